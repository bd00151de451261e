#pragma once

#include "app/window/main_window.h"
#include "tests/support/play_dialog.h"
#include "tests/support/table.h"

#include <QKeySequence>

namespace scarbook::testing {

/// The real main window, worked by clicks and keys.
class WindowRig {
public:
    explicit WindowRig(const QString& path = {}) : window(path) {}

    Document& document() const { return window.workspace()->document; }
    const Character& operator[](const QString& name) const;
    PlayDialog dialog(const QString& name) const { return {window, name}; }
    QString banner(const QString& name) const { return window.findChild<Banner*>(name)->text(); }

    /// Waits until the window has the keyboard again after a dialog, and presses a shortcut.
    void press(const QKeySequence& keys);
    /// Opens a menu by its mnemonic, and clicks its way down `path`.
    void menu(char mnemonic, const QStringList& path);
    /// Finds a character in the roster, by keyboard.
    void turnTo(const QString& name);
    void chooseFile(const QString& path) const { testing::chooseFile(window, path); }

    MainWindow window;
    PlayDialog hand{window};
};

/// As at the very first launch.
void forgetUser();

} // namespace scarbook::testing
