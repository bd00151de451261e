#include "widgets/sheet/row_order.h"

#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>

namespace scarbook {
namespace {

class RowGrip : public QWidget {
public:
    RowGrip() {
        setObjectName("grip");
        setCursor(Qt::SizeVerCursor);
        setToolTip(RowOrder::tr("Drag to move this row, or press Alt+Up or Alt+Down on it"));
        followTheme(this, [this] { setFixedSize(scaled(14), scaled(22)); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().disabled);
        const qreal unit = width() / 14.0;
        for (const int x : {-1, 3})
            for (const int y : {-4, 0, 4})
                painter.drawEllipse(QRectF(rect()).center() + QPointF(x, y) * unit, 1.1 * unit, 1.1 * unit);
    }
};

class DropLine : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), colors().heading); }
};

} // namespace

RowOrder::RowOrder(Mover move, QWidget* list) : QObject(list), m_move(std::move(move)), m_dropLine(new DropLine(list)) {
    m_dropLine->hide();
}

QWidget* RowOrder::addRow(QWidget* row, QWidget* name) {
    const qsizetype place = m_rows.size();
    const auto addMove = [&](const QString& text, const QString& objectName, Qt::Key key, int by) {
        QAction* action = row->addAction(text, Qt::ALT | key, this, [this, place, by] { move(place, place + by); });
        action->setObjectName(objectName);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        return action;
    };
    row->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* grip = new RowGrip;
    grip->installEventFilter(this);
    m_rows.append({row, name, grip, addMove(tr("Move &Up"), "moveUp", Qt::Key_Up, -1),
                   addMove(tr("Move &Down"), "moveDown", Qt::Key_Down, 1)});
    return grip;
}

void RowOrder::display(qsizetype count, bool movable) {
    m_count = movable ? count : 0;
    for (qsizetype place = 0; place < count; ++place) {
        const Row& row = m_rows[place];
        row.grip->setHidden(m_count < 2);
        // They stay enabled at either end, or the key would go on to the dots and change them.
        row.up->setEnabled(movable);
        row.down->setEnabled(movable);
    }
}

void RowOrder::move(qsizetype from, qsizetype to) {
    if (from == to || std::min(from, to) < 0 || std::max(from, to) >= m_count)
        return;
    m_move(from, to);
    m_rows[to].name->setFocus();
}

qsizetype RowOrder::rowAt(int globalY) const {
    qsizetype place = 0;
    while (place + 1 < m_count && m_rows[place + 1].widget->mapToGlobal(QPoint()).y() <= globalY)
        ++place;
    return place;
}

void RowOrder::showDrop(qsizetype from, qsizetype to) {
    const QWidget* row = m_rows[to].widget;
    const QPoint corner = row->mapTo(m_dropLine->parentWidget(), QPoint(0, (to > from ? row->height() : 0) - 1));
    m_dropLine->setGeometry({corner, QSize(row->width(), scaled(2))});
    m_dropLine->raise();
    m_dropLine->setVisible(from != to);
}

bool RowOrder::eventFilter(QObject* grip, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Hide)
        m_dropLine->hide();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (!((mouse->buttons() | mouse->button()) & Qt::LeftButton))
        return false;
    const qsizetype from = std::ranges::find(m_rows, grip, &Row::grip) - m_rows.begin();
    const qsizetype to = rowAt(mouse->globalPosition().toPoint().y());
    if (type == QEvent::MouseButtonRelease) {
        m_dropLine->hide();
        move(from, to);
    } else {
        showDrop(from, to);
    }
    return true;
}

} // namespace scarbook
