#include "widgets/theme/icons.h"

#include "widgets/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

#ifndef Q_OS_WIN
#include <QSvgRenderer>
#endif

namespace scarbook {
namespace {

const char* fileOf(Icon icon) {
    switch (icon) {
    case Icon::Lock: return "lock-fill";
    case Icon::Unlock: return "unlock";
    case Icon::Close: return "x-lg";
    case Icon::Plus: return "plus-lg";
    case Icon::Up: return "chevron-up";
    case Icon::Down: return "chevron-down";
    case Icon::Left: return "chevron-left";
    case Icon::Right: return "chevron-right";
    case Icon::Search: return "search";
    case Icon::Warning: return "exclamation-triangle";
    case Icon::Eye: return "eye";
    case Icon::EyeSlash: return "eye-slash";
    case Icon::More: return "three-dots";
    case Icon::Pencil: return "pencil";
    }
    return "";
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(Icon icon, QColor Colors::*tint) : m_icon(icon), m_tint(tint) {}

    QIconEngine* clone() const override { return new TintedIcon(m_icon, m_tint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString color = (mode == QIcon::Disabled ? colors().disabled : colors().*m_tint).name();
        const QString path = QStringLiteral(":/icons/%1.svg").arg(fileOf(m_icon));
        const QString key = fill(QStringLiteral("%1 %2 %3 %4"), path, color, size.width(), size.height());
        QPixmap result;
        QFile file(path);
        if (size.isEmpty() || QPixmapCache::find(key, &result) || !file.open(QIODevice::ReadOnly))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
#ifdef Q_OS_WIN
        // Qt Svg is not shipped there, so the build has drawn each icon large.
        const QImage shape =
            QImage(QString(path).replace(".svg", ".png")).scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter painter(&result);
        painter.drawImage(result.rect().center() - shape.rect().center(), shape);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), QColor(color));
#else
        QSvgRenderer renderer(file.readAll().replace("currentColor", color.toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        QPainter painter(&result);
        renderer.render(&painter);
#endif
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    Icon m_icon;
    QColor Colors::*m_tint;
};

} // namespace

QIcon iconOf(Icon icon, QColor Colors::*tint) {
    return QIcon(new TintedIcon(icon, tint));
}

QIcon programIcon(const QString& stem) {
#ifdef Q_OS_WIN
    return QIcon(stem + ".ico");
#else
    // QIcon would load a plugin for this, and draw it in four sizes for the window.
    constexpr int side = 128;
    QPixmap drawn(side, side);
    drawn.fill(Qt::transparent);
    QPainter painter(&drawn);
    QSvgRenderer(stem + ".svg").render(&painter);
    painter.end();
    return drawn;
#endif
}

} // namespace scarbook
