#include "model/cast/editing.h"
#include "model/cast/numbers.h"
#include "widgets/print/sheet_rows.h"
#include "widgets/print/sheet_sections.h"

namespace scarbook {
namespace {

constexpr int usualDots = 5;
constexpr int everySpareLine = 100;
/// A list longer than this gets the whole width of the page.
constexpr std::size_t longList = 9;

int dotsFor(int rating) {
    return rating > usualDots ? limits::dots.max : usualDots;
}

QList<Trait> traitsIn(const Character& character, const QString& section) {
    QList<Trait> traits = character.traits;
    traits.removeIf([&](const Trait& trait) { return !trait.isIn(section); });
    return traits;
}

Section listSection(Press& press, const Sitter& sitter, const QString& title, const QList<Field>& builtIn = {}) {
    const Character& character = sitter.character;
    const qreal width = widthOfColumns(press, 1);
    const QList<Trait> traits = traitsIn(character, title);
    // Convictions and the like have no rating, and need the room for their words.
    const bool rated = !builtIn.isEmpty() || traits.isEmpty() ||
                       std::ranges::any_of(traits, [](const Trait& trait) { return trait.dots > 0; });

    Section section{.title = sectionLabel(title),
                    .spare = ratingRows(press, width, {}, 0, rated ? usualDots : 0).front()};
    const auto add = [&](const QString& name, int rating, const QString& note) {
        append(section.rows, ratingRows(press, width, name, sitter.shown(rating), rated ? dotsFor(rating) : 0, note));
    };
    for (const Field field : builtIn)
        add(findField(character.rules(), field)->label(), valueOf<int>(character, field), {});
    for (const Trait& trait : traits)
        add(trait.name, trait.dots, trait.note);
    return section;
}

Section statsSection(Press& press, const Sitter& sitter) {
    QList<std::pair<QString, QString>> tiles;
    for (const Stat stat : allOf<Stat>())
        tiles.append({labelOf(stat), sitter.shown(signedNumeral(sitter.character.harm()->rating(stat)))});
    return {.title = Words::tr("Stats"), .span = 2, .rows = {tileRow(press, widthOfColumns(press, 2), tiles)}};
}

/// The usual sections that the character has nothing in.
QStringList unusedSections(const Sitter& sitter) {
    QStringList titles = usualSections(Rules::Harm);
    // The first is for Disciplines, which the living are the least likely to need, and others may have above.
    const HarmSheet* sheet = sitter.character.harm();
    if (!sitter.character.isVampire() || !sheet->disciplines.isEmpty() || !sheet->powers.isEmpty())
        titles.move(0, titles.size() - 1);
    if (sheet && sheet->convictions.size() + sheet->debts.size() + sheet->bonds.size() > 0)
        titles = withoutSections(titles, {"Convictions", "Debts"});
    return withoutSections(titles, sitter.character.sections());
}

Section writingSection(Press& press, const QString& title, const QString& text, int span) {
    const qreal width = widthOfColumns(press, span);
    return {.title = title,
            .span = span,
            .rows = span == sheetColumns ? proseRows(press, width, text) : ruledProseRows(press, width, text),
            .spare = ruledRow(width)};
}

/// Whether the text is a few lines, which can stand on ruled lines beside another.
bool isBrief(const QString& text, int span) {
    constexpr int lettersInColumn = 30;
    constexpr int fewLines = 7;
    return text.count(u'\n') / 2 + text.size() / (lettersInColumn * span) <= fewLines;
}

} // namespace

Band acrossThePage(Section section, int spareLines) {
    section.span = sheetColumns;
    section.snakes = true;
    return {{std::move(section)}, spareLines};
}

std::vector<Band> abilityBands(Press& press, const Sitter& sitter) {
    if (sitter.character.harm())
        return {{{statsSection(press, sitter), natureSection(press, sitter.character)}}};
    return {acrossThePage(listSection(press, sitter, attributesSection(), attributeFields()), 0),
            acrossThePage(listSection(press, sitter, skillsSection(), skillFields()), sitter.blank ? 2 : 0)};
}

std::vector<Band> traitBands(Press& press, const Sitter& sitter) {
    QStringList titles = sitter.character.sections();
    if (sitter.character.health())
        titles = withoutSections(titles, {attributesSection(), skillsSection()});

    const int spareLines = sitter.character.harm() ? 5 : 3;
    std::vector<Band> bands;
    Band open{.spareLines = spareLines};
    for (const QString& title : titles) {
        Section section = listSection(press, sitter, title);
        if (section.rows.size() > longList) {
            bands.push_back(acrossThePage(std::move(section), 1));
            continue;
        }
        open.sections.push_back(std::move(section));
        if (open.sections.size() == sheetColumns)
            bands.push_back(std::exchange(open, {.spareLines = spareLines}));
    }
    // With a Playbook, all of the usual sections are elsewhere on the sheet.
    const bool byTheBook = hasPlaybook(sitter.character);
    if (!open.sections.empty() || (bands.empty() && !byTheBook)) {
        const QStringList unused = (byTheBook ? QStringList() : unusedSections(sitter)) +
                                   QStringList{Words::tr("Other traits"), Words::tr("More traits")};
        for (qsizetype next = 0; open.sections.size() < sheetColumns; ++next)
            open.sections.push_back(listSection(press, sitter, unused[next]));
        bands.push_back(std::move(open));
    }
    return bands;
}

std::vector<Band> proseBands(Press& press, const Character& character) {
    const auto titleOf = [&](Field field) { return findField(character.rules(), field)->label(); };
    const auto wide = [&](Field field, int spareLines) {
        return Band{{writingSection(press, titleOf(field), valueOf<QString>(character, field), sheetColumns)},
                    spareLines};
    };
    std::vector<Band> bands;
    if (isBrief(character.gear, 1) && isBrief(character.notes, 2)) {
        bands.push_back({{writingSection(press, titleOf(Field::Notes), character.notes, 2),
                          writingSection(press, titleOf(Field::Gear), character.gear, 1)},
                         everySpareLine});
    } else {
        bands.push_back(acrossThePage(writingSection(press, titleOf(Field::Gear), character.gear, 1), 1));
        bands.push_back(wide(Field::Notes, everySpareLine));
    }
    if (!character.storytellerNotes.trimmed().isEmpty())
        bands.push_back(wide(Field::StorytellerNotes, 1));
    return bands;
}

} // namespace scarbook
