#include "widgets/downtime/downtime_delegate.h"

#include "widgets/controls/reading_order.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/track/track_painter.h"

#include <QPainter>
#include <QWidget>

namespace scarbook {
namespace {

constexpr int topLineHeight = 20;
constexpr int trackHeight = 13;
constexpr int wordsHeight = 18;
constexpr int warningIconRoom = 17;

int smallTextWidth(const QString& text) {
    return QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(text) + 1;
}

void drawOneLine(QPainter& painter, const QRect& rect, const QString& text, TextStyle style, const QColor& color,
                 Qt::Alignment alignment = Qt::AlignLeft) {
    painter.setFont(fontOf(style));
    painter.setPen(color);
    painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(inReadingOrder(text), Qt::ElideRight, rect.width()));
}

void paintBeforeAndAfter(QPainter& painter, const QRect& rect, const DowntimeLine& line) {
    const int arrow = scaled(20);
    const QSize half((rect.width() - arrow) / 2, rect.height());
    paintTrackInLine(painter, QRect(rect.topLeft(), half), line.before, screenInk());
    if (!line.ticked)
        return;
    drawOneLine(painter, {rect.left() + half.width(), rect.top(), arrow, rect.height()}, QStringLiteral("→"),
                TextStyle::Small, colors().muted, Qt::AlignHCenter);
    paintTrackInLine(painter, QRect(rect.topLeft() + QPoint(half.width() + arrow, 0), half), line.after, screenInk());
}

} // namespace

int DowntimeDelegate::rowHeight() {
    return scaled(topLineHeight + trackHeight + wordsHeight + 8);
}

QString DowntimeDelegate::mendText(const DowntimeLine& line) {
    return fill(tr("Mend %1"), line.mendAmount);
}

DowntimeRowLayout DowntimeDelegate::layOut(const QRect& row, const DowntimeLine& line) const {
    DowntimeRowLayout layout;
    QRect rest(row.left() + scaled(4), row.top() + scaled(3), row.width() - scaled(8), scaled(topLineHeight));
    if (m_model.options().unit) {
        layout.tick = {rest.left(), rest.top() + scaled(2), scaled(15), scaled(15)};
        rest.setLeft(rest.left() + scaled(21));
    }
    layout.tracks = {rest.left(), rest.bottom() + scaled(3), rest.width(), scaled(trackHeight)};
    layout.words = {rest.left(), layout.tracks.bottom() + 1, rest.width(), scaled(wordsHeight)};
    const auto takeFromRight = [&](int width) {
        const QRect part(rest.right() + 1 - width, rest.top(), width, rest.height());
        rest.setRight(part.left() - scaled(5));
        return part;
    };
    if (line.mendAmount > 0)
        layout.mend = takeFromRight(smallTextWidth(mendText(line)) + scaled(14));
    if (line.mendDie)
        layout.die = takeFromRight(rest.height());
    // Hunger moves down beside the words where it would leave no room for the name.
    if (const int width = smallTextWidth(line.hunger) + (line.warning ? scaled(warningIconRoom) : 0);
        rest.width() - width >= scaled(70)) {
        layout.hunger = takeFromRight(width);
    } else {
        layout.hunger = layout.words.adjusted(layout.words.width() - width, 0, 0, 0);
        layout.words.setRight(layout.hunger.left() - scaled(5));
    }
    layout.name = rest;
    return layout;
}

QSize DowntimeDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {scaled(120), rowHeight()};
}

void DowntimeDelegate::paintMend(QPainter& painter, const DowntimeRowLayout& layout, const DowntimeLine& line) {
    const Colors& c = colors();
    paintPanel(painter, layout.mend, line.mendDie ? c.primary : c.raised, line.mendDie ? c.wound : c.outline, 4);
    drawOneLine(painter, layout.mend, mendText(line), TextStyle::Small, line.mendDie ? c.onPrimary : c.text,
                Qt::AlignHCenter);
    if (!line.mendDie)
        return;
    paintPanel(painter, layout.die, line.dieTyped ? c.heading : c.text, Qt::transparent, 4);
    drawOneLine(painter, layout.die, numeral(*line.mendDie), TextStyle::Strong, c.page, Qt::AlignHCenter);
}

void DowntimeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colors& c = colors();
    const DowntimeLine line = m_model.line(index.row());
    const DowntimeRowLayout layout = layOut(option.rect, line);
    painter->save();
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        paintPanel(*painter, option.rect, c.raised, Qt::transparent);
        if (showsFocus(option.widget))
            paintFocusRing(*painter, option.rect);
    }
    if (!layout.tick.isEmpty()) {
        QStyleOptionViewItem tick = option;
        tick.rect = layout.tick;
        tick.state.setFlag(QStyle::State_On, line.ticked);
        option.widget->style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &tick, painter, option.widget);
    }
    drawOneLine(*painter, layout.name, line.name, TextStyle::Body, line.ticked ? c.text : c.muted);
    if (line.warning)
        iconOf(Icon::Warning, &Colors::warning)
            .paint(painter, {layout.hunger.topLeft(), QSize(scaled(13), layout.hunger.height())});
    drawOneLine(*painter, layout.hunger, line.hunger, TextStyle::Small, line.warning ? c.warning : c.muted,
                Qt::AlignRight);
    if (line.mendAmount > 0)
        paintMend(*painter, layout, line);
    paintBeforeAndAfter(*painter, layout.tracks, line);
    drawOneLine(*painter, layout.words, line.words, TextStyle::Small, line.pressing ? c.warning : c.muted);
    painter->restore();
}

} // namespace scarbook
