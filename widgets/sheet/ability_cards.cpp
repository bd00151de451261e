#include "widgets/controls/plain_text.h"
#include "widgets/sheet/ability_row.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/entry_editors.h"
#include "widgets/sheet/rows.h"

#include <QToolButton>

namespace scarbook {
namespace {

class AbilityCard : public Card {
public:
    explicit AbilityCard(SheetBinding& sheet) : m_sheet(sheet) {
        body()->setSpacing(0);
        addToHeader(m_add);
        addToHeader(m_remove);
        connect(m_add, &QPushButton::clicked, this, [this] {
            offerEntries(m_sheet, {m_add->accessibleName(), {.kinds = {EntryKind::Power}, .discipline = m_discipline}},
                         this);
        });
        connect(m_remove, &QToolButton::clicked, this,
                [this] { m_sheet.edit(withoutEntry(m_sheet.character(), Field::Disciplines, m_discipline)); });
    }

    void display(const AbilityGroup& group) {
        const LayoutPause pause(this);
        if (std::exchange(m_title, group.title) != group.title) {
            setHeading(group.title);
            layout()->setContentsMargins(16, group.title.isEmpty() ? 6 : 9, 16, 6);
        }
        m_discipline = group.discipline.value_or(EntryKey()).id;
        m_add->setHidden(!group.discipline);
        m_add->setObjectName("addPower " + m_discipline);
        giveSpokenName(m_add, fill(Words::tr("Add a Power of %1"), group.title));
        setRefusal(m_add, m_sheet.lockOn(Field::Powers));
        m_remove->setHidden(!group.removable);
        m_remove->setObjectName("removeDiscipline " + m_discipline);
        giveSpokenName(m_remove, fill(Words::tr("Remove %1, with its Powers"), group.title));
        setRefusal(m_remove, m_sheet.lockOn(Field::Disciplines), m_remove->accessibleName());
        showRows<AbilityRow>(m_rows, group.abilities.size(), [this] {
            auto* row = new AbilityRow(m_sheet);
            body()->addWidget(row);
            return row;
        });
        for (qsizetype index = 0; index < group.abilities.size(); ++index)
            m_rows[index]->display(group.abilities[index]);
    }

private:
    SheetBinding& m_sheet;
    QString m_title;
    QString m_discipline;
    TextButton* m_add = new TextButton(Words::tr("+ Power"), TextButton::Tone::Muted);
    QToolButton* m_remove = makeCrossButton();
    QList<AbilityRow*> m_rows;
};

} // namespace

Card* makeMovesCard(SheetBinding& sheet) {
    auto* card = new AbilityCard(sheet);
    sheet.follow(card, [&sheet, card](const Character& character) {
        card->display({.title = Words::tr("Moves"), .abilities = movesOf(sheet.document().chronicle(), character)});
    });
    return card;
}

QWidget* makePowerCards(SheetBinding& sheet) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(11);
    auto* add = new TextButton(Words::tr("+ Add a Discipline, Power, Perk or Merit"), TextButton::Tone::Muted);
    add->setObjectName("addEntry");
    column->addWidget(add, 0, Qt::AlignLeft);
    QObject::connect(add, &QPushButton::clicked, &sheet, [&sheet, add] {
        using enum EntryKind;
        offerEntries(sheet,
                     {fill(Words::tr("Add to %1"), sheet.character().name),
                      {{Discipline, Power, Perk, Merit, Flaw, FolkloricBane}}},
                     add);
    });
    sheet.follow(page, [&sheet, page, column, add, cards = QList<AbilityCard*>()](const Character& character) mutable {
        const LayoutPause pause(page);
        const QList<AbilityGroup> groups = repertoireOf(sheet.document().chronicle(), character);
        showRows<AbilityCard>(cards, groups.size(), [&] {
            auto* card = new AbilityCard(sheet);
            column->insertWidget(int(cards.size()), card);
            return card;
        });
        for (qsizetype index = 0; index < groups.size(); ++index)
            cards[index]->display(groups[index]);
        setRefusal(add, sheet.lockOn(Field::Powers));
    });
    return page;
}

} // namespace scarbook
