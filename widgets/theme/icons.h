#pragma once

#include "widgets/theme/colors.h"

#include <QIcon>

namespace scarbook {

enum class Icon { Lock, Unlock, Close, Plus, Up, Down, Left, Right, Search, Warning, Eye, EyeSlash, More, Pencil };

/// An icon that is drawn in one of the current theme's colours, whenever it is drawn.
QIcon iconOf(Icon icon, QColor Colors::*tint = &Colors::muted);
/// The icon in its own colours whose file is `stem` and the system's suffix.
QIcon programIcon(const QString& stem);

} // namespace scarbook
