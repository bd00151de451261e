#pragma once

#include <QList>

class QAction;
class QWidget;

namespace scarbook {

class Workspace;

/// Take Up a Playbook, Spend XP and Award XP, each disabled with the reason while it does not suit the selection. They
/// leave with the workspace.
QList<QAction*> makeGrowthCommands(Workspace& workspace, QWidget* window);

} // namespace scarbook
