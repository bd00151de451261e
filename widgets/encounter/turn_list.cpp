#include "widgets/encounter/turn_list.h"

#include "widgets/roster/character_row.h"
#include "widgets/theme/theme.h"
#include "widgets/track/track_painter.h"

#include <QDropEvent>
#include <QPainter>

namespace scarbook {
namespace {

class TurnDelegate : public CharacterRowDelegate {
public:
    TurnDelegate(const EncounterModel& model, QObject* parent) : CharacterRowDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, scaled(41)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Character* character = m_model.characterAt(index.row());
        if (!character)
            return;
        painter->save();
        paintBackground(*painter, option);
        const bool acting = m_model.isActing(index.row());
        const int gutter = scaled(22);
        const QRect place(option.rect.left() + 10, option.rect.top(), gutter, option.rect.height());
        if (acting) {
            paintPanel(*painter, option.rect.adjusted(6, 1, -6, -1), Qt::transparent, colors().heading);
            paintArrow(*painter, QRectF(place).center());
        } else {
            painter->setFont(fontOf(TextStyle::Small));
            painter->setPen(colors().muted);
            painter->drawText(place, Qt::AlignCenter,
                              m_model.hasActed(index.row()) ? QStringLiteral("✓") : numeral(index.row() + 1));
        }

        const QRect row = option.rect.adjusted(gutter, 0, 0, 0);
        paintNameLine(*painter, nameLine(row), *character, acting, reserveOf(*character));
        QList<Pill> pills;
        // The arrow says the first state of whoever is acting.
        for (const QString& state : m_model.statesAt(index.row()).mid(acting ? 1 : 0))
            pills.append({state, true});
        pills += pillsOf(*character);
        const QRect line = trackLine(row);
        const int kept = std::min(widthOfPills(pills), line.width() / 2);
        const qreal taken = paintTrackInLine(*painter, line.adjusted(0, 0, -kept, 0), character->track(), screenInk());
        paintPills(*painter, line.adjusted(int(taken), 0, 0, 0), pills);
        painter->restore();
    }

private:
    static void paintArrow(QPainter& painter, const QPointF& center) {
        const qreal size = scaled(6);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().heading);
        painter.drawPolygon(
            QPolygonF{QPointF(-0.7 * size, -size), QPointF(size, 0), QPointF(-0.7 * size, size)}.translated(center));
    }

    const EncounterModel& m_model;
};

} // namespace

TurnList::TurnList(EncounterModel& model, QWidget* parent) : QListView(parent) {
    setObjectName("turnList");
    setAccessibleName(tr("Turn order"));
    setUpCharacterList(*this, RowsDrag::Yes);
    setUniformItemSizes(true);
    setItemDelegate(new TurnDelegate(model, this));
    setModel(&model);
    followTheme(this, [this] { scheduleDelayedItemsLayout(); });
}

QSize TurnList::minimumSizeHint() const {
    return {scaled(160), scaled(44)};
}

void TurnList::paintEvent(QPaintEvent* event) {
    if (model()->rowCount() == 0)
        return paintEmptyList(viewport(),
                              tr("When a fight breaks out, select the NPCs in the roster and roll initiative. "
                                 "Or drag everyone here, in an order of your own."));
    QListView::paintEvent(event);
    if (state() != DraggingState)
        return;
    const int y =
        m_dropGap == 0 ? visualRect(model()->index(0, 0)).top() : visualRect(model()->index(m_dropGap - 1, 0)).bottom();
    QPainter(viewport()).fillRect(6, y, viewport()->width() - 12, 2, colors().focus);
}

int TurnList::gapAt(const QPoint& point) const {
    const QModelIndex index = indexAt(point);
    if (!index.isValid())
        return model()->rowCount();
    return index.row() + (point.y() > visualRect(index).center().y() ? 1 : 0);
}

void TurnList::startDrag(Qt::DropActions /*actions*/) {
    dragSelectedRows(*this);
}

void TurnList::dragMoveEvent(QDragMoveEvent* event) {
    QListView::dragMoveEvent(event);
    m_dropGap = gapAt(event->position().toPoint());
    event->acceptProposedAction();
    viewport()->update();
}

// The base class would move the rows one at a time, where a drop is one step to undo.
void TurnList::dropEvent(QDropEvent* event) {
    stopAutoScroll();
    setState(NoState);
    event->setAccepted(
        model()->dropMimeData(event->mimeData(), Qt::MoveAction, gapAt(event->position().toPoint()), 0, {}));
    viewport()->update();
}

} // namespace scarbook
