#include "model/combat/attack_plan.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/entry_editors.h"
#include "widgets/sheet/field_editors.h"
#include "widgets/sheet/item_dialogs.h"
#include "widgets/sheet/row_order.h"
#include "widgets/sheet/rows.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace scarbook {
namespace {

class WeaponLine : public QWidget {
public:
    WeaponLine() {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(name);
        tags->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(tags, 1);
        layout->addWidget(rating);
    }

    void display(const Character& character, const Weapon& weapon, const HouseRules& rules) const {
        const Sum working = workingOf(character, weapon, rules);
        const QString number = ratingText(character, weapon, rules);
        name->setPlainText(weapon.name);
        QStringList names;
        for (const QString& id : weapon.tags)
            names.append(tagName(character.book, id));
        tags->setText(joinedTerms(names));
        rating->setText(character.harm() ? number
                                         : fill(Words::tr("%n (die|dice), %1", nullptr, working.total()), number));
        rating->setToolTip(plainToolTip(fill(Words::tr("%1\nSource: %2"), working.equation(), labelOf(weapon.source))));
    }

    TextButton* name = new TextButton;
    Label* tags = new Label({}, Label::Role::Small, Label::Fit::Elide);
    Label* rating = new Label({}, Label::Role::Muted);
};

QMenu* popUpUnder(QWidget* button) {
    auto* menu = new QMenu(button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void offerWeapons(SheetBinding& sheet, QWidget* button) {
    const Character& character = sheet.character();
    QMenu* menu = popUpUnder(button);
    const auto open = [&sheet, button](const Weapon& weapon) {
        openWeaponDialog(sheet.document(), sheet.id(), sheet.character().weapons.size(), weapon, button->window());
    };
    menu->addAction(Words::tr("A weapon of your own…"), &sheet, [open] { open({.number = 1}); });
    menu->addSeparator();
    for (const WeaponOffer& offer : bookWeapons(character.book, sheet.rules())) {
        const Weapon& weapon = offer.weapon;
        if (offer.choice != WeaponChoice(BookWeapon()))
            menu->addAction(weapon.name + u'\t' + ratingText(character, weapon, sheet.document().stage().houseRules),
                            &sheet, [open, weapon] { open(weapon); });
    }
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void offerArmor(SheetBinding& sheet, QWidget* button) {
    QMenu* menu = popUpUnder(button);
    const auto offer = [&](const QString& text, const QString& name, int rating) {
        menu->addAction(text, &sheet, [&sheet, name, rating] {
            sheet.edit({{Field::ArmorName, name}, {Field::Armor, rating}, {Field::ArmorWorn, true}});
        });
    };
    offer(Words::tr("No armor"), {}, 0);
    for (const Entry* armor : sheet.character().book.all(EntryKind::Armor)) {
        const int rating = armor->as<ArmorFacts>()->rating;
        offer(withoutMnemonic(armor->name) + u'\t' + numeral(rating), armor->name, rating);
    }
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

TextButton* offerButton(SheetBinding& sheet, Field field, const QString& text, const QString& name,
                        void (*offer)(SheetBinding&, QWidget*)) {
    auto* button = new TextButton(text, TextButton::Tone::Muted);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, &sheet, [&sheet, button, offer] { offer(sheet, button); });
    sheet.follow(button,
                 [&sheet, field, button](const Character& /*character*/) { setRefusal(button, sheet.lockOn(field)); });
    return button;
}

void addWeaponLines(SheetBinding& sheet, Card* card) {
    auto* list = new QVBoxLayout;
    list->setSpacing(2);
    card->body()->addLayout(list);
    auto* unarmed = new WeaponLine;
    unarmed->name->setEnabled(false);
    unarmed->rating->setObjectName("unarmedRating");
    list->addWidget(unarmed);

    const auto move = [&sheet](qsizetype from, qsizetype to) {
        QList<Weapon> weapons = sheet.character().weapons;
        weapons.move(from, to);
        sheet.edit({{Field::Weapons, weapons}});
    };
    auto* order = new RowOrder(move, card);
    sheet.follow(
        card, [&sheet, list, unarmed, order, lines = QList<WeaponLine*>()](const Character& character) mutable {
            const HouseRules& rules = sheet.document().stage().houseRules;
            unarmed->display(character, chosenWeapon(character, BookWeapon()), rules);
            showRows<WeaponLine>(lines, character.weapons.size(), [&] {
                auto* line = new WeaponLine;
                line->name->setObjectName(fill("weapon%1", lines.size()));
                QObject::connect(line->name, &QPushButton::clicked, &sheet, [&sheet, line, index = lines.size()] {
                    openWeaponDialog(sheet.document(), sheet.id(), index, sheet.character().weapons.value(index),
                                     line->window());
                });
                line->layout()->addWidget(order->addRow(line, line->name));
                list->addWidget(line);
                return line;
            });
            for (qsizetype index = 0; index < character.weapons.size(); ++index) {
                lines[index]->display(character, character.weapons[index], rules);
                setRefusal(lines[index]->name, sheet.lockOn(Field::Weapons), Words::tr("Edit or remove this weapon"));
            }
            order->display(character.weapons.size(), sheet.lockOn(Field::Weapons).isEmpty());
        });
}

} // namespace

Card* makeWeaponsCard(SheetBinding& sheet) {
    auto* card = new Card(Words::tr("Weapons and armor"));
    addWeaponLines(sheet, card);

    auto* armor = new QHBoxLayout;
    card->body()->addLayout(armor);
    QLineEdit* name = lineEditor(sheet, Field::ArmorName);
    name->setPlaceholderText(Words::tr("Armor"));
    armor->addWidget(name, 1);
    armor->addWidget(numberEditor(sheet, Field::Armor));
    armor->addWidget(switchEditor(sheet, Field::ArmorWorn, Words::tr("Worn")));
    card->body()->addWidget(entriesEditor(sheet, Field::ArmorTags, Words::tr("+ Armor tag")));

    auto* offers = new QHBoxLayout;
    card->body()->addLayout(offers);
    offers->addWidget(offerButton(sheet, Field::Weapons, Words::tr("+ Add a weapon"), "addWeapon", offerWeapons));
    offers->addStretch();
    offers->addWidget(offerButton(sheet, Field::Armor, Words::tr("Pick armor"), "pickArmor", offerArmor));
    if (sheet.rules() == Rules::Harm)
        card->body()->addWidget(makeDefenseLine(sheet));
    return card;
}

} // namespace scarbook
