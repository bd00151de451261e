#pragma once

#include <QGuiApplication>

namespace scarbook {

/// Qt has several plugins for it, such as "wayland-egl".
inline bool isOnWayland() {
    return QGuiApplication::platformName().startsWith("wayland");
}

} // namespace scarbook
