#include "app/window/workspace.h"

#include "widgets/coterie/coterie_view.h"
#include "widgets/downtime/downtime_panel.h"
#include "widgets/encounter/encounter_panel.h"
#include "widgets/journal/journal_panel.h"
#include "widgets/roster/roster_panel.h"
#include "widgets/sheet/sheet_view.h"
#include "widgets/table/table_host.h"

#include <QSettings>

namespace scarbook {
namespace {

constexpr const char* selectionKey = "window/selection";

/// Selects before any panel is made, so that launching builds one sheet and not two.
Selection& withRememberedChoice(Selection& selection) {
    Ids ids;
    for (const QString& id : QSettings().value(selectionKey).toStringList())
        ids.append(QUuid::fromString(id));
    selection.select(ids.value(0), ids.mid(1));
    return selection;
}

} // namespace

Workspace::Workspace(Document& opened)
    : document(opened), selection(opened, &opened), roster(new RosterPanel(opened, withRememberedChoice(selection))),
      sheet(new SheetView(opened, selection)), downtime(new DowntimePanel(opened, selection)),
      encounter(new EncounterPanel(opened, selection)), journal(new JournalPanel(opened, selection)) {}

Workspace::~Workspace() {
    QStringList ids{selection.current().toString()};
    for (const QUuid& id : selection.selected().mid(0, limits::listLength))
        ids.append(id.toString());
    QSettings().setValue(selectionKey, ids);
    for (const QWidget* panel :
         QList<QWidget*>{playerView, requests, roster, sheet, coterie, downtime, encounter, journal})
        delete panel;
}

} // namespace scarbook
