#include "widgets/print/print_choices.h"

#include "widgets/controls/card.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QRadioButton>
#include <QSettings>

namespace scarbook {
namespace {

constexpr auto layoutSetting = "print/layout";
constexpr auto paperSetting = "print/paper";

QString purposeOf(PrintLayout layout) {
    switch (layout) {
    case PrintLayout::Sheets: return PrintChoices::tr("A full sheet for each character.");
    case PrintLayout::Cards: return PrintChoices::tr("Eight cards to a page, to cut out.");
    case PrintLayout::Roster: return PrintChoices::tr("A line and a track each, by group.");
    case PrintLayout::Moves: return PrintChoices::tr("The Basic Moves, on one page.");
    case PrintLayout::Coterie: return PrintChoices::tr("The Coterie’s sheet, its Clocks and its Moves.");
    case PrintLayout::Blank: break;
    }
    return PrintChoices::tr("An empty sheet of each system.");
}

template <NamedEnum Enum>
Segmented* rememberedSegments(const QString& name, const char* setting, Enum usual) {
    auto* segments = new Segmented;
    segments->setAccessibleName(name);
    for (const Enum value : allOf<Enum>())
        segments->addSegment(int(value), labelOf(value), keyOf(value));
    segments->setCurrent(int(fromKey<Enum>(QSettings().value(setting).toString()).value_or(usual)));
    return segments;
}

} // namespace

PrintChoices::PrintChoices(const Document& document, const Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_current(selection.current()), m_selected(selection.selected()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeLayoutCard());
    column->addWidget(makeWhoCard());
    column->addWidget(makeOptionsCard());
    if (document.cast().isEmpty())
        m_layout->setCurrent(int(PrintLayout::Blank));
    chooseLayout();
}

Card* PrintChoices::makeLayoutCard() {
    m_layout = rememberedSegments(tr("Layout"), layoutSetting, PrintLayout::Sheets);
    m_layoutNote = new Label({}, Label::Role::Small, Label::Fit::Wrap);
    m_paper = rememberedSegments(tr("Paper"), paperSetting, usualPaper());
    connect(m_layout, &Segmented::chosen, this, &PrintChoices::chooseLayout);
    connect(m_paper, &Segmented::chosen, this, &PrintChoices::refresh);

    auto* card = new Card(tr("Layout and paper"));
    card->body()->addWidget(m_layout);
    card->body()->addWidget(m_layoutNote);
    card->body()->addWidget(m_paper);
    return card;
}

Card* PrintChoices::makeWhoCard() {
    m_whoCard = new Card(tr("Who"));
    m_whom = new QButtonGroup(this);
    const auto add = [this](Whom whom, const char* name, const QString& text, QBoxLayout* layout) {
        auto* button = new QRadioButton(withoutMnemonic(text));
        button->setObjectName(name);
        m_whom->addButton(button, int(whom));
        layout->addWidget(button);
        return button;
    };
    const Character* current = m_document.cast().find(m_current);
    const QString name = current ? current->name : tr("Current character");
    const QString shortName = fontMetrics().elidedText(name, Qt::ElideRight, fontMetrics().averageCharWidth() * 30);
    add(Whom::Current, "printCurrent", shortName, m_whoCard->body())->setAccessibleName(name);
    setRefusal(add(Whom::Selected, "printSelected",
                   m_selected.size() > 1 ? tr("The %n selected", nullptr, int(m_selected.size())) : tr("The selection"),
                   m_whoCard->body()),
               m_selected.size() > 1 ? QString() : tr("Select several characters in the roster first."));

    auto* groupRow = new QHBoxLayout;
    m_whoCard->body()->addLayout(groupRow);
    QAbstractButton* groupButton = add(Whom::Group, "printGroup", tr("Group"), groupRow);
    m_group = new QComboBox;
    m_group->setObjectName("printGroupName");
    m_group->setAccessibleName(tr("Group to print"));
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QStringList groups = m_document.cast().groups();
    groups.removeAll(QString());
    m_group->addItems(groups);
    m_group->setCurrentText(current ? current->group : QString());
    groupRow->addWidget(m_group, 1);
    for (QWidget* control : QWidgetList{groupButton, m_group})
        setRefusal(control, groups.isEmpty() ? tr("Nobody is in a group.") : QString());
    const auto players = std::ranges::count_if(m_document.cast(), &Character::playerCharacter);
    const auto npcs = m_document.cast().size() - players;
    auto* sides = new QHBoxLayout;
    m_whoCard->body()->addLayout(sides);
    setRefusal(add(Whom::Players, "printPlayers", fill(tr("Players (%1)"), players), sides),
               players == 0 ? tr("Nobody is a player’s character.") : QString());
    setRefusal(add(Whom::Npcs, "printNpcs", fill(tr("NPCs (%1)"), npcs), sides),
               npcs == 0 ? tr("Nobody is an NPC.") : QString());
    add(Whom::Everyone, "printEveryone", fill(tr("Everyone (%1)"), m_document.cast().size()), m_whoCard->body());

    connect(m_group, &QComboBox::activated, groupButton, &QAbstractButton::click);
    connect(m_whom, &QButtonGroup::idClicked, this, [this] {
        m_whomChosen = true;
        refresh();
    });
    return m_whoCard;
}

Card* PrintChoices::makeOptionsCard() {
    auto* card = new Card(tr("Include"));
    const auto add = [&](const char* name, const QString& text, bool checked) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(checked);
        card->body()->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &PrintChoices::refresh);
        return box;
    };
    const PrintOptions usual;
    m_damage = add("printDamage", tr("Current damage"), usual.damage);
    m_notes = add("printNotes", tr("Notes"), usual.notes);
    m_portraits = add("printPortraits", tr("Portraits"), usual.portraits);
    m_storytellerNotes = add("printStorytellerNotes", tr("Storyteller’s notes"), usual.storytellerNotes);
    return card;
}

PrintChoices::Whom PrintChoices::whom() const {
    return Whom(m_whom->checkedId());
}

void PrintChoices::setPrintLayout(PrintLayout layout) {
    m_layout->setCurrent(int(layout));
    chooseLayout();
}

void PrintChoices::chooseLayout() {
    if (!m_whomChosen) {
        const Whom likely = m_selected.size() > 1                     ? Whom::Selected
                            : options().layout == PrintLayout::Sheets ? Whom::Current
                                                                      : Whom::Everyone;
        m_whom->button(int(likely))->setChecked(true);
    }
    refresh();
}

void PrintChoices::refresh() {
    const PrintLayout layout = options().layout;
    const QString whyNobody = isPeopled(layout) ? QString() : tr("These pages have no characters on them.");
    const QString whyNoRoom = layout == PrintLayout::Roster ? tr("The roster has no notes or portraits.") : QString();
    const QString whyNoNotes = layout == PrintLayout::Coterie ? QString() : whyNobody + whyNoRoom;
    m_layoutNote->setText(purposeOf(layout));
    setRefusal(m_whoCard, whyNobody);
    setRefusal(m_damage, whyNobody, tr("Leave it off to keep the tracks in pencil."));
    setRefusal(m_notes, whyNoNotes);
    setRefusal(m_storytellerNotes, whyNoNotes, layout == PrintLayout::Coterie ? tr("The secret Clocks.") : QString());
    setRefusal(m_portraits, layout == PrintLayout::Blank ? QString() : whyNobody + whyNoRoom);
    emit changed();
}

Ids PrintChoices::who() const {
    const Whom chosen = whom();
    if (chosen == Whom::Current)
        return {m_current};
    const QSet<QUuid> selected(m_selected.begin(), m_selected.end());
    const QString group = m_group->currentText();
    const auto isChosen = [&](const Character& character) {
        switch (chosen) {
        case Whom::Selected: return selected.contains(character.id);
        case Whom::Group: return character.group == group;
        case Whom::Players: return character.playerCharacter;
        case Whom::Npcs: return !character.playerCharacter;
        case Whom::Current:
        case Whom::Everyone: break;
        }
        return true;
    };
    Ids ids;
    for (const Character& character : m_document.cast())
        if (isChosen(character))
            ids.append(character.id);
    return ids;
}

PrintOptions PrintChoices::options() const {
    return {
        PrintLayout(m_layout->current()), Paper(m_paper->current()),      m_damage->isChecked(), m_notes->isChecked(),
        m_portraits->isChecked(),         m_storytellerNotes->isChecked()};
}

QString PrintChoices::suggestedName() const {
    const PrintLayout layout = options().layout;
    const Character* current = m_document.cast().find(m_current);
    if (layout == PrintLayout::Blank)
        return tr("Blank sheets");
    if (layout == PrintLayout::Moves)
        return labelOf(layout);
    if (layout == PrintLayout::Coterie)
        return m_document.stage().coterie.value_or(Coterie()).title();
    if (layout == PrintLayout::Sheets && whom() == Whom::Current && current)
        return current->name;
    return fill(tr("%1 - %2", "a PDF’s name: who, then the layout"),
                whom() == Whom::Group ? m_group->currentText() : m_document.title(), labelOf(layout));
}

void PrintChoices::remember() const {
    QSettings settings;
    const PrintOptions chosen = options();
    // The other layouts are once-only errands.
    if (isPeopled(chosen.layout))
        settings.setValue(layoutSetting, keyOf(chosen.layout));
    settings.setValue(paperSetting, keyOf(chosen.paper));
}

} // namespace scarbook
