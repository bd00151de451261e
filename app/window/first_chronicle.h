#pragma once

#include "app/window/errand.h"
#include "model/document/document.h"

namespace scarbook {

/// The chronicle that the window starts on. It is read on another thread while the fonts and the window are made.
struct FirstChronicle {
    /// Without a path: the last chronicle, or else the sample.
    explicit FirstChronicle(const QString& asked);

    /// Whether the window would have to wait for it.
    bool isSlow() const;

    QString path;
    /// For writing. Null for a sample that has yet to be made.
    std::unique_ptr<Errand<Result<Document::Opened>>> reading;
};

} // namespace scarbook
