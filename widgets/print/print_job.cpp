#include "widgets/print/print_job.h"

#include "model/coterie/coterie_sheet.h"
#include "model/document/document.h"

#include <QLocale>

namespace scarbook {
namespace {

Character asPrinted(Character character, const PrintOptions& options) {
    if (!options.damage) {
        character.body().marks = {};
        character.running.clear();
        forgetHealedWounds(character.body());
    }
    if (!options.notes)
        character.notes.clear();
    if (!options.storytellerNotes)
        character.storytellerNotes.clear();
    if (!options.portraits)
        character.portrait.clear();
    return character;
}

} // namespace

Names<PrintLayout> namesOf(PrintLayout /*tag*/) {
    static constexpr Named<PrintLayout> names[] = {
        {PrintLayout::Sheets, "sheets", QT_TRANSLATE_NOOP("Words", "Sheets")},
        {PrintLayout::Cards, "cards", QT_TRANSLATE_NOOP("Words", "Cards")},
        {PrintLayout::Roster, "roster", QT_TRANSLATE_NOOP("Words", "Roster")},
        {PrintLayout::Blank, "blank", QT_TRANSLATE_NOOP("Words", "Blank")},
        {PrintLayout::Moves, "moves", QT_TRANSLATE_NOOP("Words", "Moves")},
        {PrintLayout::Coterie, "coterie", QT_TRANSLATE_NOOP("Words", "Coterie")},
    };
    return names;
}

bool isPeopled(PrintLayout layout) {
    return layout == PrintLayout::Sheets || layout == PrintLayout::Cards || layout == PrintLayout::Roster;
}

Names<Paper> namesOf(Paper /*tag*/) {
    static constexpr Named<Paper> names[] = {
        {Paper::A4, "a4", QT_TRANSLATE_NOOP("Words", "A4")},
        {Paper::Letter, "letter", QT_TRANSLATE_NOOP("Words", "Letter")},
    };
    return names;
}

Paper usualPaper() {
    // Qt knows nothing of a locale that is set for paper alone.
    const QString forPaper = qEnvironmentVariableIsEmpty("LC_ALL") ? qEnvironmentVariable("LC_PAPER") : QString();
    const QLocale locale = forPaper.isEmpty() ? QLocale::system() : QLocale(forPaper);
    // The territories for which the Unicode CLDR gives Letter.
    static constexpr QLocale::Territory onLetter[] = {
        QLocale::Belize,      QLocale::Canada,     QLocale::Chile,        QLocale::Colombia,  QLocale::CostaRica,
        QLocale::ElSalvador,  QLocale::Guatemala,  QLocale::Mexico,       QLocale::Nicaragua, QLocale::Panama,
        QLocale::Philippines, QLocale::PuertoRico, QLocale::UnitedStates, QLocale::Venezuela,
    };
    return std::ranges::count(onLetter, locale.territory()) > 0 ? Paper::Letter : Paper::A4;
}

QPageSize pageSizeOf(Paper paper) {
    return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

Result<PrintJob> makePrintJob(const Document& document, const Ids& who, const PrintOptions& options,
                              PortraitImages images) {
    PrintJob job{options, document.title(), document.path(), document.stage().clock, document.stage().houseRules};
    job.rulebook = document.stage().rulebook;
    if (options.layout == PrintLayout::Coterie) {
        job.papers = papersOf(document.stage(), options.storytellerNotes);
        if (job.papers.coterie && !options.notes)
            job.papers.coterie->notes.clear();
        for (const QUuid& id : membersOf(document.cast()))
            job.members.append(document.cast().find(id)->name);
    }
    if (!isPeopled(options.layout))
        return job;

    job.characters.reserve(who.size());
    for (const QUuid& id : who)
        if (const Character* character = document.cast().find(id))
            job.characters.push_back(asPrinted(*character, options));
    if (job.characters.empty())
        return Refusal{Words::tr("There is nobody to print. Add a character, or print the blank sheets.")};

    for (const Character& character : job.characters)
        if (const Character* patron = character.harm() ? document.cast().find(character.harm()->patron) : nullptr)
            job.patronNames.insert(patron->id, patron->name);

    if (images == PortraitImages::Load && options.layout != PrintLayout::Roster)
        for (const Character& character : job.characters)
            if (!character.portrait.isEmpty() && !job.portraits.contains(character.portrait))
                job.portraits.insert(character.portrait, document.portrait(character.portrait));
    return job;
}

} // namespace scarbook
