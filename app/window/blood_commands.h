#pragma once

#include <QList>

class QAction;
class QWidget;

namespace scarbook {

class Workspace;

/// Mend, Feed and Hunger Check for the current character, each disabled with the reason while the rules forbid it.
/// They leave with the workspace.
QList<QAction*> makeBloodCommands(Workspace& workspace, QWidget* window);

} // namespace scarbook
