#pragma once

#include "model/document/selection.h"

#include <QPointer>
#include <QWidget>

namespace scarbook {

class CoterieView;
class DowntimePanel;
class EncounterPanel;
class JournalPanel;
class RosterPanel;
class SheetView;
class TableHost;

/// The panels of one open chronicle. They are made when it opens and deleted before it closes, so that none of them
/// ever has to change documents.
class Workspace {
public:
    explicit Workspace(Document& opened);
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    Document& document;
    Selection selection; ///< a child of the document, where a window that is given only that finds it
    RosterPanel* roster;
    SheetView* sheet;
    DowntimePanel* downtime;
    EncounterPanel* encounter;
    JournalPanel* journal;
    CoterieView* coterie = nullptr; ///< made when it is first shown
    bool showsCoterie = false;      ///< in place of the character's sheet
    QPointer<QWidget> playerView;
    std::unique_ptr<TableHost> table; ///< made when it is first asked for
    QPointer<QWidget> requests;
};

} // namespace scarbook
