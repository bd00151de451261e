#include "widgets/table/qr_code.h"

#include <QPainter>
#include <qrcodegen/qrcodegen.hpp>

namespace scarbook {
namespace {

constexpr int quietZone = 4;
constexpr int codeSide = 246;

} // namespace

QrCode::QrCode(QWidget* parent) : QWidget(parent) {
    setFixedSize(codeSide, codeSide);
    setAccessibleName(tr("QR code of the link"));
}

void QrCode::setLink(const QString& link) {
    m_modules = {};
    if (!link.isEmpty()) {
        const auto code = qrcodegen::QrCode::encodeText(link.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
        const int side = code.getSize() + 2 * quietZone;
        m_modules = QImage(side, side, QImage::Format_RGB32);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                m_modules.setPixelColor(x, y, code.getModule(x - quietZone, y - quietZone) ? Qt::black : Qt::white);
    }
    update();
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    if (m_modules.isNull())
        return;
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    const int wholePixels = width() / m_modules.width();
    QRect target(QPoint(), m_modules.size() * wholePixels);
    target.moveCenter(rect().center());
    painter.drawImage(target, m_modules);
}

} // namespace scarbook
