#pragma once

class QMenuBar;
class QWidget;

namespace scarbook {

/// The pages of docs/, offline and searchable, in a window beside the main one.
void openManual(QWidget* parent); // manualWindow
/// Lists the shortcuts that the menus have just now, and the keys of the controls.
void openShortcuts(const QMenuBar* menus, QWidget* parent); // shortcutsDialog
void openAbout(QWidget* parent);                            // aboutDialog

} // namespace scarbook
