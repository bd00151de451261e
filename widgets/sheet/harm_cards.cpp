#include "model/cast/editing.h"
#include "model/cast/numbers.h"
#include "model/harm/blood.h"
#include "model/play/at_a_glance.h"
#include "model/play/choices.h"
#include "widgets/actions/character_picker.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/entry_editors.h"
#include "widgets/sheet/field_editors.h"
#include "widgets/sheet/growth_parts.h"
#include "widgets/sheet/rows.h"
#include "widgets/sheet/stat_tiles.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <QVBoxLayout>

namespace scarbook {
namespace {

CharacterPicker* addPatronPicker(SheetBinding& sheet, QWidget* place) {
    const FieldInfo& info = sheet.info(Field::Patron);
    auto* picker = new CharacterPicker(info.key, info.label());
    place->layout()->addWidget(picker);
    place->setFocusProxy(picker);
    QObject::connect(picker, &QComboBox::activated, &sheet, [&sheet, picker] {
        sheet.edit({{Field::Patron, picker->current()}});
    });
    return picker;
}

/// The picker and its two lists are built when the first ghoul is shown.
QWidget* patronEditor(SheetBinding& sheet) {
    auto* place = new QWidget;
    (new QHBoxLayout(place))->setContentsMargins(0, 0, 0, 0);
    sheet.follow(place, [&sheet, place](const Character& character) {
        if (!appliesTo(Field::Patron, character))
            return;
        auto* picker =
            place->focusProxy() ? static_cast<CharacterPicker*>(place->focusProxy()) : addPatronPicker(sheet, place);
        const auto isOffered = [&](const Character& one) {
            return one.id == character.harm()->patron || canBePatron(one);
        };
        picker->offer(sheet.document().cast(), isOffered, Words::tr("Nobody on the roster"));
        picker->setCurrent(character.harm()->patron);
        setRefusal(picker, sheet.lockOn(Field::Patron));
    });
    return place;
}

void setStains(SheetBinding& sheet, int stains) {
    if (const auto marking = markingUpTo(sheet.character(), stains))
        std::ignore = sheet.document().perform(*marking);
    else
        sheet.edit({{Field::Stains, stains}});
}

/// The dots, and what they cost.
QWidget* withToll(SheetBinding& sheet, DotsWidget* dots, QString (*tollOf)(const Character&)) {
    auto* row = new QWidget;
    auto* toll = new Label({}, Label::Role::Small, Label::Fit::Elide);
    toll->setObjectName(dots->objectName() + "Toll");
    toll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(dots);
    layout->addWidget(toll, 1);
    sheet.follow(toll, [toll, tollOf](const Character& character) { toll->setText(tollOf(character)); });
    return row;
}

QWidget* hungerEditor(SheetBinding& sheet) {
    DotsWidget* hunger = dotsEditor(sheet, Field::Hunger);
    hunger->setDanger(true);
    return withToll(sheet, hunger, [](const Character& character) {
        const int penalty = hungerTollOf(character);
        return penalty == 0 ? QString() : fill(Words::tr("%1 to most rolls"), penalty);
    });
}

/// With a Playbook there are only as many dots as cost Humanity.
QWidget* stainsEditor(SheetBinding& sheet) {
    DotsWidget* stains = dotsEditor(sheet, Field::Stains, [&sheet](int count) { setStains(sheet, count); });
    sheet.follow(stains, [stains](const Character& character) {
        stains->setUsualCount(hasPlaybook(character) ? stainsThatCostHumanity(character.harm()->humanity) : mostStains);
    });
    return withToll(sheet, stains, [](const Character& character) {
        return hasPlaybook(character)
                   ? fill(Words::tr("at %1, −1 Humanity"), stainsThatCostHumanity(character.harm()->humanity))
                   : QString();
    });
}

} // namespace

Card* makeBloodCard(SheetBinding& sheet) {
    auto* card = new Card;
    card->setAccessibleName(Words::tr("The Blood"));
    FieldRows rows(sheet, card);
    rows.add(Field::Hunger, hungerEditor(sheet));
    for (const Field field : {Field::BloodPotency, Field::Humanity})
        rows.add(field, dotsEditor(sheet, field));
    rows.add(Field::Stains, stainsEditor(sheet));
    rows.add(Field::Patron, patronEditor(sheet));
    return card;
}

Card* makeStatsCard(SheetBinding& sheet) {
    auto* card = new Card;
    card->setAccessibleName(Words::tr("Stats"));
    auto* tiles = new QHBoxLayout;
    tiles->setSpacing(4);
    card->body()->addLayout(tiles);
    addStatTiles(sheet, tiles);

    QPushButton* check = moveButton(sheet, Move::HungerCheck, Words::tr("Hunger Check…"), "hungerCheck",
                                    Words::tr("Roll a die; failing adds 1 Hunger"));
    setButtonRole(check, ButtonRole::Compact);
    auto* switches = new FlowLayout(nullptr, 6);
    card->body()->addLayout(switches);
    switches->addWidget(check);
    switches->addWidget(makeBeastButton(sheet));
    // As one, so that neither is left alone on a line.
    auto* states = new QWidget;
    auto* pair = new QHBoxLayout(states);
    pair->setContentsMargins(0, 0, 0, 0);
    pair->addWidget(switchEditor(sheet, Field::Fed));
    pair->addWidget(switchEditor(sheet, Field::Staked));
    switches->addWidget(states);
    return card;
}

Card* makeNatureCard(SheetBinding& sheet) {
    auto* card = new Card(Words::tr("Nature"));
    card->addToHeader(makeTakeUpButton(sheet));
    FieldRows nature(sheet, card);
    nature.add(Field::Kind, choiceEditor<Kind>(sheet, Field::Kind));
    for (const Field field : {Field::Playbook, Field::PredatorType, Field::Age})
        nature.add(field, entriesEditor(sheet, field, Words::tr("Choose…")));
    nature.add(Field::Bane, choiceEditor<BaneChoice>(sheet, Field::Bane));
    FieldRows rows(sheet, card);
    for (const Field field : {Field::BonusHp, Field::Hp, Field::UnarmedBonus, Field::AggravatedArmor})
        rows.add(field, numberEditor(sheet, field));
    return card;
}

} // namespace scarbook
