#pragma once

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QEvent>
#include <QFile>
#include <QMainWindow>
#include <QTimer>

#include <chrono>
#include <cstdio>
#include <optional>

namespace scarbook {

/// By a clock that all processes share.
inline double nowMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Notes when a main window has first been painted, and when the program has done its last work before a long rest.
/// Then it prints both, with the kernel's account of this process, and ends it.
class LaunchWatch : public QObject {
public:
    static void install() { QCoreApplication::instance()->installEventFilter(new LaunchWatch); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && qobject_cast<QMainWindow*>(watched) && !std::exchange(m_painting, true))
            QMetaObject::invokeMethod(
                this, [this] { notePaint(); }, Qt::QueuedConnection);
        if (!m_woke)
            m_woke = nowMs();
        return false;
    }

private:
    void notePaint() {
        m_painted = m_idle = nowMs();
        m_rest.callOnTimeout(this, &LaunchWatch::report);
        m_rest.start(std::chrono::milliseconds(300));
        connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, this, [this] {
            // The tick that looks for a signal to end is no work.
            constexpr double briefestWorkMs = 0.25;
            if (const auto woke = std::exchange(m_woke, {}); !woke || nowMs() - *woke < briefestWorkMs)
                return;
            m_idle = nowMs();
            m_rest.start();
        });
    }

    void report() const {
        std::printf("Painted: %f\nIdle: %f\n", m_painted, m_idle);
        if (QFile status("/proc/self/status"); status.open(QIODevice::ReadOnly))
            std::puts(status.readAll());
        std::fflush(stdout);
        std::_Exit(0);
    }

    QTimer m_rest;
    double m_painted = 0;
    double m_idle = 0;
    bool m_painting = false;
    std::optional<double> m_woke;
};

} // namespace scarbook
