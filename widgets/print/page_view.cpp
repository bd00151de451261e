#include "widgets/print/page_view.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace scarbook {

PageView::PageView(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PageView::showPage(const Drawing& page, const QSizeF& paper) {
    m_page = page;
    m_paper = paper;
    m_picture = {};
    update();
}

void PageView::showNothing() {
    showPage({}, {});
}

QSize PageView::minimumSizeHint() const {
    return {220, 280};
}

void PageView::paintEvent(QPaintEvent* /*event*/) {
    if (m_paper.isEmpty())
        return;
    QRect sheet({}, m_paper.scaled(size() - QSize(2, 2), Qt::KeepAspectRatio).toSize());
    sheet.moveCenter(rect().center());

    const QSize pixels = sheet.size() * devicePixelRatio();
    if (m_picture.size() != pixels) {
        // Drawn large and then reduced, since type this small would be snapped to whole pixels.
        QImage large(pixels * 2, QImage::Format_RGB32);
        large.fill(Qt::white);
        QPainter painter(&large);
        painter.scale(large.width() / m_paper.width(), large.width() / m_paper.width());
        m_page.paint(painter);
        painter.end();
        m_picture = large.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QPainter painter(this);
    painter.fillRect(sheet.adjusted(-1, -1, 1, 1), colors().border);
    painter.drawImage(sheet, m_picture);
}

} // namespace scarbook
