#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace scarbook {

/// Tells how far the work is. It returns false once the user has cancelled, and the work should then stop.
using ReportProgress = std::function<bool(qint64 done, qint64 total)>;

enum class Cancellable { Yes, No };

/// Runs `work` on another thread and returns when it has ended: true unless the user cancelled. Work that takes more
/// than a moment gets a modal dialog ("progressDialog") and the window stays alive. `work` must not touch widgets or
/// an open database; whatever it throws, such as a refusal, is thrown again here.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const ReportProgress&)>& work,
                     Cancellable cancellable = Cancellable::Yes);

} // namespace scarbook
