#pragma once

#include "model/change/action.h"

#include <QPageSize>

namespace scarbook {

class Document;

enum class PrintLayout { Sheets, Cards, Roster, Blank, Moves, Coterie };
Names<PrintLayout> namesOf(PrintLayout);
/// Whether it is a layout of chosen characters.
bool isPeopled(PrintLayout layout);

enum class Paper { A4, Letter };
Names<Paper> namesOf(Paper);
/// The paper of the user's locale.
Paper usualPaper();
QPageSize pageSizeOf(Paper paper);

struct PrintOptions {
    PrintLayout layout = PrintLayout::Sheets;
    Paper paper = usualPaper();
    bool damage = true;
    bool notes = true;
    bool portraits = true;
    bool storytellerNotes = false;
};

/// All that a printing needs, as a value that another thread may have. What the options leave off is not in it.
struct PrintJob {
    PrintOptions options;
    QString title;
    QString chroniclePath;
    Clock clock;
    HouseRules houseRules;
    std::vector<Character> characters;
    QHash<QUuid, QString> patronNames; ///< a patron need not be among the characters
    Portraits portraits;
    Rulebook rulebook;
    CoteriePapers papers;
    QStringList members; ///< of the Coterie
};

enum class PortraitImages { Load, Skip };

/// Refuses a job with nobody in it, if its layout is peopled.
Result<PrintJob> makePrintJob(const Document& document, const Ids& who, const PrintOptions& options,
                              PortraitImages images = PortraitImages::Load);

} // namespace scarbook
