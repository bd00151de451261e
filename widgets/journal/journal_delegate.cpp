#include "widgets/journal/journal_delegate.h"

#include "widgets/controls/reading_order.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scarbook {
namespace {

constexpr int entryPadding = 4;
constexpr int entrySide = 7;
constexpr int footerHeight = 19;
constexpr int runIndent = 14;
constexpr int briefLines = 2;
constexpr int foldedHeadlineLines = 2;
constexpr int foldedStepLines = 5;
constexpr int foldedLength = 600;
/// Beyond this, laying a note out would hold up the window. Copy and Export give all of it.
constexpr int openLength = 12'000;

QString buttonText(JournalDelegate::Button button) {
    return button == JournalDelegate::Button::TakeBack ? JournalDelegate::tr("Take back")
                                                       : JournalDelegate::tr("Undo to here");
}

QFont entryFont(TextStyle style, const JournalEntry& entry) {
    QFont font = fontOf(style);
    font.setStrikeOut(entry.undone || entry.takenBack);
    return font;
}

} // namespace

JournalDelegate::JournalDelegate(const JournalModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), m_model(model) {
    connect(&model, &JournalModel::dataChanged, this, &JournalDelegate::remeasure);
    // The number of an entry that was dropped is used again, and one that is filtered out may be rewritten unseen.
    connect(&model, &JournalModel::rowsAboutToBeRemoved, this,
            [this](const QModelIndex& /*parent*/, int first, int last) {
                for (int row = first; row <= last; ++row) {
                    m_measures.remove(m_model.entry(row).number);
                    m_open.remove(m_model.entry(row).number);
                }
            });
    connect(&model, &JournalModel::modelAboutToBeReset, this, [this] { m_measures.clear(); });
}

bool JournalDelegate::setWidth(int width) {
    if (width == m_width && textZoom() == m_zoom)
        return false;
    m_width = width;
    m_zoom = textZoom();
    m_measures.clear();
    return true;
}

void JournalDelegate::setOpen(const QModelIndex& index, bool open) {
    const qint64 number = m_model.entry(index.row()).number;
    if (open && isLong(index))
        m_open.insert(number);
    else
        m_open.remove(number);
    remeasure(index);
}

void JournalDelegate::remeasure(const QModelIndex& index) {
    m_measures.remove(m_model.entry(index.row()).number);
    emit sizeHintChanged(index);
}

bool JournalDelegate::isBrief(const QModelIndex& index) const {
    const JournalRow& row = m_model.row(index.row());
    const bool minor = row.entry.kind == JournalKind::Edit || row.entry.kind == JournalKind::Turn;
    return minor && !row.inRun && m_model.search().isEmpty() && !isOpen(index);
}

int JournalDelegate::indentOf(const QModelIndex& index) const {
    return m_model.row(index.row()).inRun ? scaled(runIndent) : 0;
}

JournalDelegate::Measure JournalDelegate::setText(const QModelIndex& index, QPainter* painter, QPoint topLeft) const {
    const JournalEntry& entry = m_model.entry(index.row());
    const bool open = isOpen(index);
    const int width = std::max(scaled(40), m_width - 2 * scaled(entrySide) - indentOf(index));
    const auto lines = [&](int folded) { return open ? openLength : folded; };

    if (painter)
        painter->setPen(entry.undone || entry.takenBack || isBrief(index) ? colors().muted : colors().text);
    if (isBrief(index)) {
        const QString headline =
            entry.by.name.isEmpty() ? entry.headline : fill(tr("%1, by %2"), entry.headline, entry.by.name);
        const QString text = entry.steps.isEmpty() ? headline : Account{headline, entry.steps}.text();
        const WrappedText brief =
            m_wrapper.set(inReadingOrder(text.left(foldedLength)), entryFont(TextStyle::Small, entry), width,
                          briefLines, painter, topLeft);
        return {brief.height + scaled(2 * entryPadding + 4), true};
    }
    const WrappedText headline = m_wrapper.set(inReadingOrder(entry.headline), entryFont(TextStyle::Body, entry), width,
                                               lines(foldedHeadlineLines), painter, topLeft);

    const qsizetype most = open ? openLength : foldedLength;
    const QString whole = entry.steps.join(open ? u'\n' : u' ');
    const QString shown = whole.size() > most ? whole.first(most) + u'…' : whole;
    if (painter)
        painter->setPen(colors().muted);
    topLeft.ry() += headline.height + scaled(2);
    // A note's step is the user's own prose, in whichever direction it runs.
    const WrappedText steps = m_wrapper.set(entry.kind == JournalKind::Note ? shown : inReadingOrder(shown),
                                            fontOf(TextStyle::Small), width, lines(foldedStepLines), painter, topLeft);
    return {headline.height + steps.height + scaled(2 * entryPadding + footerHeight + 4),
            open || headline.cut || steps.cut || whole.size() > most};
}

JournalDelegate::Measure JournalDelegate::measure(const QModelIndex& index) const {
    if (m_model.row(index.row()).isRun())
        return {QFontMetrics(fontOf(TextStyle::Small)).height() + scaled(2 * entryPadding + 4)};
    Measure& known = m_measures[m_model.entry(index.row()).number];
    if (known.height == 0 && m_width > 0)
        known = setText(index, nullptr, {});
    return known;
}

QSize JournalDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    return {m_width, std::max(measure(index).height, scaled(footerHeight))};
}

QRect JournalDelegate::buttonRect(Button button, const QRect& row, const QModelIndex& index) const {
    const auto widthOf = [&](Button one) {
        const auto refusal =
            one == Button::TakeBack ? m_model.whyNotTakeBack(index.row()) : m_model.whyNotUndoTo(index.row());
        return refusal ? 0 : QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(buttonText(one)) + scaled(14);
    };
    if (m_model.row(index.row()).isRun() || isBrief(index) || widthOf(button) == 0)
        return {};
    const int beside = button == Button::UndoToHere ? widthOf(Button::TakeBack) : 0;
    const QSize size(widthOf(button), scaled(footerHeight));
    const QPoint inset(scaled(entryPadding - 1) + (beside > 0 ? beside + scaled(4) : 0), scaled(entryPadding - 1));
    return {row.bottomRight() - QPoint(size.width(), size.height()) - inset, size};
}

void JournalDelegate::paintFooter(QPainter& painter, const QStyleOptionViewItem& option,
                                  const QModelIndex& index) const {
    const Colors& c = colors();
    const JournalEntry& entry = m_model.entry(index.row());
    QRect rest =
        option.rect.adjusted(scaled(entrySide) + indentOf(index), 0, -scaled(entrySide), -scaled(entryPadding));
    rest.setTop(rest.bottom() + 1 - scaled(footerHeight));
    painter.setFont(fontOf(TextStyle::Small));
    const auto putAtRight = [&](const QString& text, const QColor& color) {
        painter.setPen(color);
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, text);
        rest.setRight(rest.right() - painter.fontMetrics().horizontalAdvance(text) - scaled(8));
    };
    if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected | QStyle::State_HasFocus)) {
        for (const Button button : {Button::TakeBack, Button::UndoToHere}) {
            const QRect place = buttonRect(button, option.rect, index);
            if (place.isEmpty())
                continue;
            paintPanel(painter, place, c.raised, c.outline, 4);
            painter.setPen(c.text);
            painter.drawText(place, Qt::AlignCenter, buttonText(button));
            rest.setRight(place.left() - scaled(8));
        }
    }
    if (entry.undone || entry.takenBack)
        putAtRight(entry.undone ? tr("Undone") : tr("Taken back"), c.warning);
    if (isLong(index))
        putAtRight(isOpen(index) ? tr("less") : tr("more"), c.heading);

    // The fullest that fits. Who acted is the last thing to go.
    QString when;
    for (const QString& time : {JournalModel::whenOf(entry), entry.clock.text(), fill(tr("entry %1"), entry.number)}) {
        when = entry.by.name.isEmpty() ? time : fill(tr("by %1 · %2"), isolated(entry.by.name), time);
        if (painter.fontMetrics().horizontalAdvance(when) <= rest.width())
            break;
    }
    painter.setPen(c.muted);
    painter.drawText(rest, Qt::AlignVCenter, painter.fontMetrics().elidedText(when, Qt::ElideRight, rest.width()));
}

void JournalDelegate::paintRun(QPainter& painter, const QRect& rect, const QModelIndex& index) const {
    const JournalRow& run = m_model.row(index.row());
    const QRect line = rect.adjusted(scaled(entrySide), 0, -scaled(entrySide), 0);
    iconOf(run.open ? Icon::Down : Icon::Right, &Colors::heading)
        .paint(&painter, {line.left(), line.top(), scaled(10), line.height()});
    const QRect room = line.adjusted(scaled(runIndent), 0, 0, 0);
    painter.setFont(entryFont(TextStyle::Small, run.entry));
    painter.setPen(colors().muted);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(inReadingOrder(run.summary), Qt::ElideRight, room.width()));
}

void JournalDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int left = scaled(entrySide) + indentOf(index);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        paintPanel(*painter, option.rect, colors().raised, Qt::transparent);
    else if (index.row() > 0)
        painter->fillRect(option.rect.adjusted(left, 0, -scaled(entrySide), 1 - option.rect.height()), colors().border);
    if (option.state.testFlag(QStyle::State_HasFocus) && showsFocus(option.widget))
        paintFocusRing(*painter, option.rect);
    if (m_model.row(index.row()).isRun()) {
        paintRun(*painter, option.rect, index);
    } else {
        setText(index, painter, option.rect.topLeft() + QPoint(left, scaled(entryPadding + 2)));
        if (!isBrief(index))
            paintFooter(*painter, option, index);
    }
    painter->restore();
}

} // namespace scarbook
