#include "widgets/controls/progress.h"

#include "widgets/controls/dialog.h"
#include "widgets/theme/theme.h"

#include <QProgressBar>
#include <QScopeGuard>
#include <QThread>
#include <QTimer>

#include <atomic>
#include <future>

namespace scarbook {
namespace {

using namespace std::chrono_literals;

constexpr int progressSteps = 1000;

struct SharedProgress {
    std::atomic<int> step = -1; ///< until the work first reports
    std::atomic<bool> cancelled = false;
};

class ProgressDialog : public Dialog {
public:
    ProgressDialog(const QString& label, SharedProgress& progress, Cancellable cancellable, QWidget* parent)
        : Dialog(label, {}, parent), m_progress(progress), m_bar(new QProgressBar) {
        setObjectName("progressDialog");
        setPreferredWidth(480);
        primaryButton()->hide();
        cancelButton()->setVisible(cancellable == Cancellable::Yes);
        m_bar->setAccessibleName(label);
        m_bar->setTextVisible(false);
        m_bar->setFixedHeight(scaled(10));
        body()->addWidget(m_bar);
        refresh();
    }

    void refresh() {
        const int step = m_progress.step;
        m_bar->setMaximum(step < 0 ? 0 : progressSteps);
        m_bar->setValue(step);
    }

    /// The dialog stays until the work has stopped.
    void reject() override {
        if (cancelButton()->isHidden())
            return;
        m_progress.cancelled = true;
        cancelButton()->setEnabled(false);
    }

private:
    SharedProgress& m_progress;
    QProgressBar* m_bar;
};

} // namespace

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const ReportProgress&)>& work,
                     Cancellable cancellable) {
    SharedProgress progress;
    const ReportProgress report = [&progress](qint64 done, qint64 total) {
        progress.step = total > 0 ? int(done * progressSteps / total) : -1;
        return !progress.cancelled;
    };
    std::packaged_task<void()> task([&] { work(report); });
    std::future<void> ended = task.get_future();
    // On Windows, Qt frees the fonts of any other kind of thread from the wrong one, and crashes.
    const std::unique_ptr<QThread> thread(QThread::create(std::move(task)));
    thread->start();
    const auto join = qScopeGuard([&] { thread->wait(); });

    if (ended.wait_for(200ms) != std::future_status::ready) {
        ProgressDialog dialog(label, progress, cancellable, parent);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            dialog.refresh();
            if (ended.wait_for(0ms) == std::future_status::ready)
                dialog.done(QDialog::Accepted);
        });
        poll.start(30ms);
        dialog.exec();
    }
    ended.get();
    return !progress.cancelled;
}

} // namespace scarbook
