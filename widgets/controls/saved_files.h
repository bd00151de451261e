#pragma once

#include <QObject>

namespace scarbook {

/// Hears of the files that are written from anywhere in its parent window, so that the window can say so.
class SavedFiles : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// `from` is the dialog or the panel that wrote it.
    static void report(const QObject* from, const QString& path);

signals:
    void saved(const QString& path);
};

} // namespace scarbook
