#include "widgets/roster/character_row.h"

#include "model/document/character_list_model.h"
#include "widgets/controls/plain_text.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QDrag>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace scarbook {

QRect CharacterRowDelegate::nameLine(const QRect& row) {
    constexpr int margin = 16;
    return {row.left() + margin, row.center().y() - scaled(18), row.width() - 2 * margin, scaled(18)};
}

QRect CharacterRowDelegate::trackLine(const QRect& row) {
    const QRect name = nameLine(row);
    return {name.left(), name.bottom() + scaled(4), name.width(), scaled(14)};
}

bool CharacterRowDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) {
    if (event->type() != QEvent::ToolTip || !index.isValid())
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    const QString text = index.data().toString() + u'\n' + index.data(Qt::AccessibleDescriptionRole).toString();
    QToolTip::showText(event->globalPos(), plainToolTip(text.trimmed()), view->viewport(), option.rect);
    return true;
}

void CharacterRowDelegate::paintBackground(QPainter& painter, const QStyleOptionViewItem& option) {
    const QRect panel = option.rect.adjusted(6, 1, -6, -1);
    if (option.state.testFlag(QStyle::State_Selected))
        paintPanel(painter, panel, colors().selection,
                   currentTheme() == Theme::HighContrast ? colors().border : colors().selection);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        paintPanel(painter, panel, colors().raised, colors().raised);
    if (option.state.testFlag(QStyle::State_HasFocus) && showsFocus(option.widget))
        paintFocusRing(painter, panel);
}

QRect CharacterRowDelegate::paintAside(QPainter& painter, const QRect& line, const QString& text, const QColor& color) {
    if (text.isEmpty())
        return line;
    QRect taken;
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(color);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter | int(Qt::TextDontClip), text, &taken);
    return line.adjusted(0, 0, -taken.width() - scaled(8), 0);
}

void CharacterRowDelegate::paintNameLine(QPainter& painter, const QRect& line, const Character& character, bool strong,
                                         const std::optional<Reserve>& reserve, const QList<Pill>& pills) {
    const Colors& c = colors();
    const bool dead = isDead(character.status());
    QRect rest = paintAside(painter, line, standingOf(character),
                            dead                 ? c.danger
                            : character.canAct() ? c.muted
                                                 : c.warning);
    const QFont font = fontOf(strong ? TextStyle::Strong : TextStyle::Body);
    const int nameWidth = QFontMetrics(font).horizontalAdvance(character.name);
    // In a narrow list the rest gives way before the name becomes unreadable. The tooltip still tells it all.
    const auto leavesName = [&](int taken) { return rest.width() - taken >= std::min(nameWidth, scaled(56)); };
    const QString reserveText = reserve && character.canAct() ? reserve->text() + QStringLiteral("  ·") : QString();
    if (reserve && leavesName(QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(reserveText) + scaled(8))) {
        const int toSpare =
            reserve->counter == Counter::Hunger ? reserve->maximum - reserve->value - 1 : reserve->value;
        rest = paintAside(painter, rest, reserveText, toSpare <= 0 ? c.danger : c.muted);
    }
    if (!character.playerCharacter && character.reveal != Reveal::Hidden) {
        const int side = scaled(13);
        iconOf(Icon::Eye).paint(&painter, {rest.right() - side + 2, rest.center().y() - side / 2 + 1, side, side});
        rest.setRight(rest.right() - side - scaled(4));
    }
    if (!pills.isEmpty() && leavesName(leastWidthOfPills(pills))) {
        const int room = std::max(rest.width() - nameWidth - scaled(4), leastWidthOfPills(pills));
        paintPills(painter, rest.adjusted(rest.width() - room, 0, 0, 0), pills);
        rest.setRight(rest.right() - room);
    }
    painter.setFont(font);
    painter.setPen(dead ? c.muted : c.text);
    painter.drawText(rest, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter | int(Qt::TextSingleLine),
                     painter.fontMetrics().elidedText(character.name, Qt::ElideMiddle, rest.width()));
}

void setUpCharacterList(QAbstractItemView& view, RowsDrag drag) {
    view.setFrameShape(QFrame::NoFrame);
    view.setSelectionMode(QAbstractItemView::ExtendedSelection);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setDragDropMode(drag == RowsDrag::Yes ? QAbstractItemView::DragDrop : QAbstractItemView::NoDragDrop);
    view.setDefaultDropAction(Qt::MoveAction);
    view.setDropIndicatorShown(false);
    view.viewport()->setBackgroundRole(QPalette::Window);
    view.viewport()->setAttribute(Qt::WA_Hover);
}

void dragSelectedRows(QAbstractItemView& view) {
    auto* drag = new QDrag(&view);
    drag->setMimeData(view.model()->mimeData(view.selectionModel()->selectedIndexes()));
    drag->setPixmap(view.viewport()->grab(view.visualRect(view.currentIndex()).adjusted(6, 1, -6, -1)));
    drag->setHotSpot({-scaled(10), -scaled(10)});
    drag->exec(Qt::MoveAction);
}

void paintEmptyList(QWidget* viewport, const QString& advice) {
    QPainter painter(viewport);
    painter.setFont(fontOf(TextStyle::Body));
    painter.setPen(colors().muted);
    painter.drawText(viewport->rect().adjusted(16, scaled(12), -16, 0), int(Qt::AlignTop) | Qt::TextWordWrap, advice);
}

} // namespace scarbook
