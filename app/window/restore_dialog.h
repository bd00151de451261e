#pragma once

#include "model/store/backups.h"

#include <functional>

class QWidget;

namespace scarbook {

/// Lists the backups of every chronicle, those of `firstOf` at the top, and hands over the one that is chosen.
void openRestoreDialog(const QString& firstOf, QWidget* parent, const std::function<void(const Backup&)>& restore);

} // namespace scarbook
