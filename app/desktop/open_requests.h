#pragma once

#include <QTimer>

namespace scarbook {

class ChronicleFiles;

/// Opens the chronicles that the desktop sends as events. The Finder does so, and passes no arguments.
class OpenRequests : public QObject {
public:
    OpenRequests(ChronicleFiles& files, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openIfFree();

    ChronicleFiles& m_files;
    QString m_path;
    QTimer m_retry;
};

} // namespace scarbook
