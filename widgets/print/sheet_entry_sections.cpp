#include "model/cast/holdings.h"
#include "model/cast/situation.h"
#include "model/powers/using.h"
#include "widgets/controls/reading_order.h"
#include "widgets/print/sheet_rows.h"
#include "widgets/print/sheet_sections.h"

#include <QRegularExpression>

namespace scarbook {
namespace {

using EntryGroup = QList<const Entry*>;

/// What a character has, by where it goes on the sheet.
struct SortedHoldings {
    explicit SortedHoldings(const Character& character) {
        QStringList disciplinePerks;
        const Holdings held = holdingsOf(character);
        for (const Entry* entry : held) {
            if (const auto* discipline = entry->as<DisciplineFacts>()) {
                disciplinePerks.append(discipline->perk);
                EntryGroup& group = disciplines[entry->id];
                if (const Entry* perk = character.book.find(EntryKind::Perk, discipline->perk))
                    group.append(perk);
            }
        }
        for (const Entry* entry : held) {
            if (const auto* power = entry->as<PowerFacts>())
                disciplines[power->discipline].append(entry);
            else if (entry->as<FeatureFacts>())
                features.append(entry);
            else if (entry->kind == EntryKind::Playbook)
                playbook = entry;
            else if (entry->kind == EntryKind::Bane || entry->kind == EntryKind::Compulsion ||
                     (entry->kind == EntryKind::Perk && !disciplinePerks.contains(entry->id)))
                perks.append(entry);
        }
        for (auto& [id, group] : disciplines)
            std::ranges::stable_sort(group, {}, [](const Entry* entry) {
                return entry->as<PowerFacts>() ? entry->as<PowerFacts>()->level : 0;
            });
    }

    /// Whether the Perks are too many to stand beside the stats.
    bool perksNeedRoom() const { return playbook || perks.size() > 2; }

    const Entry* playbook = nullptr;
    EntryGroup perks; ///< with the Bane and the Compulsion, but without those of Disciplines
    std::map<QString, EntryGroup> disciplines;
    EntryGroup features;
};

Rows heldRows(Press& press, const Character& character, const EntryGroup& entries, bool namesKind = true) {
    Rows rows;
    for (const Entry* entry : entries) {
        const QString kind = namesKind && entry->kind != EntryKind::Power ? labelOf(entry->kind) : QString();
        const QString terms =
            dotted(QStringList{kind} << termsOf(*entry, &character) << whyOutOfReach(character, *entry));
        append(rows, entryRows(press, widthOfColumns(press, 1), entry->name, terms, textFor(character, entry->text),
                               PlayNotes(&character).of(*entry)));
    }
    return rows;
}

Rows disciplineRows(Press& press, const Character& character, const SortedHoldings& held) {
    constexpr Type nameType{Face::SerifBold, 10.5, redInk};
    Rows rows;
    for (const auto& [id, entries] : held.disciplines) {
        const QString name =
            id.isEmpty() ? Words::tr("Other Powers") : entryName(character.book, {EntryKind::Discipline}, id);
        Rows heading{Row{.height = 16, .keepWithNext = true}};
        heading.back().drawing.text({0, 13}, press.elided(name, nameType, widthOfColumns(press, 1)), 0);
        if (const Entry* discipline = character.book.find(EntryKind::Discipline, id))
            append(heading, noteRows(press, widthOfColumns(press, 1),
                                     {{{}, textFor(character, discipline->text), PlayNote::Kind::Picks}}));
        heading.back().keepWithNext = !entries.isEmpty();
        append(rows, unsplit(std::move(heading)));
        append(rows, heldRows(press, character, entries));
    }
    return rows;
}

/// How they Hunt, and what earns them XP.
Rows playbookRows(Press& press, const Character& character, const Entry& playbook) {
    const qreal width = widthOfColumns(press, 1);
    Rows rows;
    if (const Entry* predator = character.book.find(EntryKind::PredatorType, character.harm()->predatorType)) {
        const std::optional<Stat> stat = predator->as<PredatorFacts>()->huntStat;
        rows = entryRows(
            press, width, predator->name,
            dotted({labelOf(predator->kind), stat ? fill(Words::tr("Hunt with %1"), labelOf(*stat)) : QString()}),
            textFor(character, predator->text), PlayNotes(&character).of(*predator));
    }
    QList<PlayNote> triggers;
    for (const QString& trigger : playbook.as<PlaybookFacts>()->terms.xpTriggers)
        triggers.append({QStringLiteral("•"), trigger});
    if (!triggers.isEmpty())
        append(rows, entryRows(press, width, Words::tr("XP triggers"), {}, {}, triggers));
    return rows;
}

Rows tagRows(Press& press, const Character& character) {
    QStringList ids = character.armorTags;
    for (const Weapon& weapon : character.weapons)
        ids += weapon.tags;
    ids.removeDuplicates();
    static const QRegularExpression itsNumber(R"(\bN\b)");
    Rows rows;
    for (const QString& id : std::as_const(ids))
        if (const auto [tag, number] = character.book.findTag(id); tag)
            append(rows, entryRows(press, widthOfColumns(press, 1), tagName(character.book, id), {},
                                   textFor(character, tag->text).replace(itsNumber, numeral(number))));
    return rows;
}

} // namespace

Section natureSection(Press& press, const Character& character) {
    const qreal width = widthOfColumns(press, 1);
    const SortedHoldings held(character);
    Section section{.title = held.perksNeedRoom() ? Words::tr("Nature") : Words::tr("Perks"), .spare = ruledRow(width)};
    if (!held.perksNeedRoom())
        section.rows = heldRows(press, character, held.perks, false);
    for (const Field field : {Field::Playbook, Field::PredatorType, Field::Age, Field::AdvancedMoves}) {
        const FieldInfo& info = *findField(Rules::Harm, field);
        if (!entryIdsIn(info, character).isEmpty())
            append(section.rows, ratingRows(press, width,
                                            fill(Words::tr("%1: %2"), info.label(),
                                                 isolated(valueText(info, info.get(character), character.book))),
                                            0, 0));
    }
    return section;
}

std::vector<Band> entryBands(Press& press, const Character& character) {
    const SortedHoldings held(character);
    std::vector<Band> bands;
    const auto add = [&](const QString& title, Rows rows) {
        if (!rows.empty())
            bands.push_back(acrossThePage({.title = title, .rows = std::move(rows)}, 0));
    };
    add(Words::tr("Disciplines and Powers"), disciplineRows(press, character, held));
    if (held.perksNeedRoom()) {
        Rows rows = heldRows(press, character, held.perks);
        if (held.playbook)
            append(rows, playbookRows(press, character, *held.playbook));
        add(held.playbook ? held.playbook->name : Words::tr("Perks"), std::move(rows));
    }
    add(Words::tr("Merits and Flaws"), heldRows(press, character, held.features));
    add(Words::tr("Tags"), tagRows(press, character));
    return bands;
}

} // namespace scarbook
