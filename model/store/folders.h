#pragma once

#include <QDir>

namespace scarbook {

/// Where the sample, backups, seats and the user's translations are kept. It may not exist yet.
QDir userFolder();

/// Whether the folder is there, and the user may not make files in it.
bool isReadOnlyFolder(const QString& path);

/// On Windows, refuses a name such as NUL.json, which means a device in any folder.
void refuseDeviceName(const QString& path);

} // namespace scarbook
