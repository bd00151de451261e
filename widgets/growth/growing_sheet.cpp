#include "widgets/growth/growing_sheet.h"

#include "model/cast/holdings.h"
#include "model/play/repertoire.h"
#include "model/powers/learning.h"
#include "widgets/growth/text_column.h"
#include "widgets/track/track_widget.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace scarbook {
namespace {

void addStatFigures(TextColumn& page, const HarmSheet& sheet) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    page.body()->addLayout(row);
    for (const Stat stat : allOf<Stat>()) {
        auto* figure = new Label(signedNumeral(sheet.rating(stat)), Label::Role::Lead);
        figure->setObjectName("made-" + keyOf(stat));
        // Spare room goes between the names, which would otherwise read as one phrase.
        if (!row->isEmpty())
            row->addStretch(1);
        auto* column = new QVBoxLayout;
        column->setSpacing(0);
        row->addLayout(column);
        column->addWidget(figure, 0, Qt::AlignHCenter);
        column->addWidget(new Label(labelOf(stat), Label::Role::Small, Label::Fit::Elide), 0, Qt::AlignHCenter);
    }
}

void addRepertoire(TextColumn& page, const Chronicle& chronicle, const Character& character) {
    for (const AbilityGroup& group : repertoireOf(chronicle, character)) {
        QStringList names;
        for (const Ability& ability : group.abilities)
            if (ability.key.kind != EntryKind::Discipline && ability.key.kind != EntryKind::PredatorType)
                names.append(ability.name);
        if (names.isEmpty() && !group.discipline)
            continue;
        page.addCaption(group.title);
        page.add(names.isEmpty() ? Words::tr("No Powers yet") : joinedTerms(names),
                 names.isEmpty() ? Label::Role::Muted : Label::Role::Body, "made " + group.title);
    }
}

template <Tie Item>
void addTies(TextColumn& page, const QString& caption, const QList<Item>& ties) {
    constexpr qsizetype mostShown = 12;
    if (!ties.isEmpty())
        page.addCaption(caption);
    for (const Item& tie : ties.mid(0, mostShown))
        page.add(tieText(tie));
}

} // namespace

GrowingSheet::GrowingSheet()
    : m_left(new Label({}, Label::Role::Heading, Label::Fit::Elide)),
      m_working(wrappedLabel("xpWorking", Label::Role::Small)),
      m_pane(makeTextPane("growingSheet", tr("The sheet so far"))) {
    m_left->setObjectName("xpLeft");
    auto* budget = new TextColumn;
    budget->body()->addWidget(m_left);
    budget->body()->addWidget(m_working);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(budget);
    layout->addWidget(m_pane, 1);
}

void GrowingSheet::display(const Chronicle& chronicle, const Assessment& made) {
    using enum Label::Role;
    const Character& character = made.character;
    const HarmSheet& sheet = *character.harm();
    const auto labelFor = [](Field field) { return findField(Rules::Harm, field)->label(); };
    const int left = made.xp.total();
    m_left->setText(left < 0 ? fill(tr("%1 XP overspent"), -left) : fill(tr("%1 XP to spend"), left));
    m_left->setRole(left < 0 ? Danger : Heading);
    m_working->setText(made.xp.working());

    auto* page = new TextColumn;
    page->add(character.name.isEmpty() ? tr("No name yet") : excerpt(character.name), Lead, "madeName");
    page->add(joinedTerms(natureNamesOf(character)), Muted, "madeNature");
    auto* track = new TrackWidget;
    track->setReadOnly(true);
    track->setFocusPolicy(Qt::NoFocus);
    track->setBoxSize(18);
    track->setTrack(character.track());
    page->body()->addWidget(track);
    page->add(joinedTerms({fill(tr("%1 HP"), character.track().maximum),
                           fill(tr("Blood Potency %1"), sheet.bloodPotency), fill(tr("Humanity %1"), sheet.humanity)}),
              Body, "madeBlood");
    addStatFigures(*page, sheet);
    addRepertoire(*page, chronicle, character);
    QStringList moves;
    for (const QString& id : sheet.advancedMoves)
        moves.append(entryName(character.book, {EntryKind::Move}, id));
    if (!moves.isEmpty())
        page->addCaption(labelFor(Field::AdvancedMoves));
    page->add(joinedTerms(moves));
    addTies(*page, labelFor(Field::Convictions), sheet.convictions);
    addTies(*page, labelFor(Field::Debts), sheet.debts);

    const int place = m_pane->verticalScrollBar()->value();
    m_pane->setWidget(page);
    m_pane->verticalScrollBar()->setValue(place);
}

} // namespace scarbook
