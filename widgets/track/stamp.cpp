#include "widgets/track/stamp.h"

#include <QPainter>
#include <QPixmapCache>

#include <map>

namespace scarbook {
namespace {

/// A copy would be blurred anywhere else.
bool fillsWholeScreenPixels(const QPainter& painter, const QRectF& rect) {
    const QRectF pixels = painter.deviceTransform().mapRect(rect);
    return painter.device()->devType() == QInternal::Widget &&
           painter.worldTransform().type() <= QTransform::TxTranslate && !pixels.isEmpty() && pixels == pixels.toRect();
}

} // namespace

void paintStamped(QPainter& painter, const QRectF& rect, const StampLook& look,
                  const std::function<void(QPainter&, const QRectF&)>& draw) {
    if (!fillsWholeScreenPixels(painter, rect))
        return draw(painter, rect);
    static std::map<std::tuple<StampLook, qreal, qreal, qreal>, QPixmapCache::Key> keys;
    const qreal ratio = painter.deviceTransform().m11();
    QPixmapCache::Key& key = keys[{look, rect.width(), rect.height(), ratio}];
    QPixmap stamp;
    if (!QPixmapCache::find(key, &stamp)) {
        stamp = QPixmap((rect.size() * ratio).toSize());
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter onStamp(&stamp);
        onStamp.setRenderHint(QPainter::Antialiasing);
        draw(onStamp, {QPointF(), rect.size()});
        onStamp.end();
        key = QPixmapCache::insert(stamp);
    }
    painter.drawPixmap(rect.topLeft(), stamp);
}

} // namespace scarbook
