#include "app/desktop/open_requests.h"

#include "app/window/chronicle_files.h"

#include <QApplication>
#include <QFileInfo>
#include <QFileOpenEvent>

namespace scarbook {

OpenRequests::OpenRequests(ChronicleFiles& files, QObject* parent) : QObject(parent), m_files(files) {
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, &OpenRequests::openIfFree);
    QCoreApplication::instance()->installEventFilter(this);
}

bool OpenRequests::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen || static_cast<QFileOpenEvent*>(event)->file().isEmpty())
        return false;
    // Of several files that are sent together, only the last could stay open.
    m_path = static_cast<QFileOpenEvent*>(event)->file();
    m_retry.start(0);
    return true;
}

void OpenRequests::openIfFree() {
    constexpr int retryMs = 200;
    const Document* open = m_files.document();
    if (open && QFileInfo(open->path()) == QFileInfo(m_path))
        return;
    // Another chronicle would close the dialog, and lose what is typed in it.
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        m_retry.start(retryMs);
    else
        m_files.open(m_path);
}

} // namespace scarbook
