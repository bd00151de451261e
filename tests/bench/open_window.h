#pragma once

#include "app/window/main_window.h"
#include "model/document/downtime_model.h"
#include "model/store/backups.h"
#include "tests/bench/bench.h"
#include "widgets/downtime/downtime_panel.h"
#include "widgets/track/track_widget.h"

#include <QAbstractItemView>
#include <QTest>

namespace scarbook {

/// The real window on a chronicle, and the inputs that are timed in it.
class OpenWindow {
public:
    explicit OpenWindow(const QString& path) : window(path) {
        backUpDaily(path).orRefuse();
        window.show();
        if (!window.workspace() || !QTest::qWaitForWindowExposed(&window))
            refuse("The window did not open.");
    }

    template <typename Control>
    Control* find(const QString& name) const {
        return window.findChild<Control*>(name);
    }

    /// From the input until all that it changed has been laid out and painted, after a pause such as a hand makes.
    static double untilPainted(const std::function<void()>& input) {
        QTest::qWait(200);
        return atOnceUntilPainted(input);
    }
    static double atOnceUntilPainted(const std::function<void()>& input) {
        return millisecondsOf([&] {
            input();
            // A layout asks for a repaint, so one pass is not always the last.
            for (int pass = 0; pass < 3; ++pass)
                QCoreApplication::sendPostedEvents();
        });
    }
    static double medianUntilPainted(const std::function<void()>& input) {
        std::vector<double> times(21);
        std::ranges::generate(times, [&] { return untilPainted(input); });
        return median(times);
    }

    double clickMs() const {
        auto* track = find<TrackWidget>("track");
        return medianUntilPainted([&] { QTest::mouseClick(track, Qt::LeftButton, {}, track->boxRect(3).center()); });
    }

    double switchMs() const {
        auto* list = find<QAbstractItemView>("rosterList");
        // Down and up again, so that a short roster does not run out.
        return medianUntilPainted([list, presses = 0]() mutable {
            QTest::keyClick(list, presses++ / 8 % 2 == 0 ? Qt::Key_Down : Qt::Key_Up);
        });
    }

    double weekPreviewMs() const {
        auto* model = find<DowntimeModel>({});
        window.workspace()->downtime->setSpan(TimeUnit::Days);
        return untilPainted([&] {
            window.workspace()->downtime->setSpan(TimeUnit::Weeks);
            if (model->isStale())
                model->refresh();
        });
    }

    MainWindow window;
};

} // namespace scarbook
