#pragma once

#include <QCoreApplication>
#include <QEvent>
#include <QFile>
#include <QMainWindow>

#include <cstdio>

namespace scarbook {

/// Once a main window has been painted whole, prints the kernel's account of this process and ends it.
inline void exitAtFirstPaint() {
    class Watch : public QObject {
    public:
        using QObject::QObject;

        bool eventFilter(QObject* watched, QEvent* event) override {
            if (event->type() == QEvent::Paint && qobject_cast<QMainWindow*>(watched))
                QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
            return false;
        }

        static void report() {
            if (QFile status("/proc/self/status"); status.open(QIODevice::ReadOnly))
                std::puts(status.readAll());
            std::fflush(stdout);
            std::_Exit(0);
        }
    };
    qApp->installEventFilter(new Watch(qApp));
}

} // namespace scarbook
