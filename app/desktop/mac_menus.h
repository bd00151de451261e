#pragma once

class QMenuBar;

namespace scarbook {

/// Moves commands off the keys that macOS keeps for itself, and stops Qt from guessing by their words which of them
/// belong in the application's menu. It also holds for commands that join these menus later.
void fitToMac(QMenuBar& menus);

} // namespace scarbook
