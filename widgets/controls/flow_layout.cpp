#include "widgets/controls/flow_layout.h"

#include <QGuiApplication>
#include <QStyle>

namespace scarbook {

FlowLayout::FlowLayout(QWidget* parent, int across, int down) : QLayout(parent), m_across(across), m_down(down) {
    setContentsMargins(0, 0, 0, 0);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(m_items);
}

void FlowLayout::addItem(QLayoutItem* item) {
    m_items.append(item);
    invalidate();
}

QLayoutItem* FlowLayout::takeAt(int index) {
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

FlowLayout::Flow FlowLayout::flow(int width) const {
    const QMargins margins = contentsMargins();
    const int room = std::max(1, width - margins.left() - margins.right());
    Flow result;
    QPoint next;
    qsizetype lineStart = 0;
    const auto endLine = [&] {
        for (; lineStart < result.places.size(); ++lineStart) {
            QRect& place = result.places[lineStart].second;
            place.translate(0, (result.size.height() - next.y() - place.height()) / 2);
        }
        next = {0, result.size.height() + m_down};
    };
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        QSize size = item->sizeHint();
        size.setWidth(std::min(size.width(), room));
        if (item->hasHeightForWidth())
            size.setHeight(item->heightForWidth(size.width()));
        if (next.x() > 0 && next.x() + size.width() > room)
            endLine();
        result.places.append({item, QRect(next, size)});
        result.size = result.size.expandedTo(size + QSize(next.x(), next.y()));
        next.rx() += size.width() + m_across;
    }
    endLine();
    result.size = result.size.grownBy(margins);
    return result;
}

int FlowLayout::heightForWidth(int width) const {
    return flow(width).size.height();
}

QSize FlowLayout::sizeHint() const {
    return flow(QLAYOUTSIZE_MAX).size;
}

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    const QPoint origin = rect.marginsRemoved(contentsMargins()).topLeft();
    for (const auto& [item, place] : flow(rect.width()).places)
        item->setGeometry(QStyle::visualRect(QGuiApplication::layoutDirection(), rect, place.translated(origin)));
}

} // namespace scarbook
