#include "widgets/journal/journal_delegate.h"

#include "widgets/controls/reading_order.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QTextLayout>

namespace scarbook {
namespace {

constexpr int entryPadding = 4;
constexpr int footerHeight = 19;
constexpr int foldedHeadlineLines = 2;
constexpr int foldedStepLines = 5;
constexpr int foldedLength = 600;
/// Beyond this, laying a note out would hold up the window. Copy and Export give all of it.
constexpr int openLength = 12'000;

struct WrappedText {
    int height = 0;
    bool cut = false;
};

/// Wraps `text` to at most `mostLines`, ending the last in an ellipsis if there is more.
WrappedText setWrapped(const QString& text, const QFont& font, int width, int mostLines, QPainter* painter,
                       const QPoint& topLeft) {
    if (text.isEmpty())
        return {};
    const QFontMetrics metrics(font);
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line; layout.lineCount() <= mostLines && (line = layout.createLine()).isValid();)
        line.setLineWidth(width);
    layout.endLayout();

    const int lines = std::min(layout.lineCount(), mostLines);
    const bool cut = layout.lineCount() > lines;
    for (int index = 0; painter && index < lines; ++index) {
        const QPoint at = topLeft + QPoint(0, index * metrics.height());
        if (cut && index == lines - 1) {
            const QString rest =
                restFrom(text, layout.lineAt(index).textStart()).left(foldedLength).simplified() + u'…';
            painter->setFont(font);
            painter->drawText(at + QPoint(0, metrics.ascent()), metrics.elidedText(rest, Qt::ElideRight, width));
        } else {
            layout.lineAt(index).draw(painter, at);
        }
    }
    return {lines * metrics.height(), cut};
}

/// A note's step is the user's own prose, in whichever direction it runs.
bool isNote(const JournalEntry& entry) {
    return entry.headline == Words::tr("Note") ||
           entry.headline.startsWith(Words::tr("Note on %1").section(u'%', 0, 0));
}

} // namespace

JournalDelegate::JournalDelegate(const JournalModel& model, QObject* parent)
    : QAbstractItemDelegate(parent), m_model(model) {
    connect(&model, &JournalModel::dataChanged, this, &JournalDelegate::remeasure);
    // The number of an entry that was dropped is used again, and one that is filtered out may be rewritten unseen.
    connect(&model, &JournalModel::rowsAboutToBeRemoved, this, [this](const QModelIndex& /*parent*/, int row) {
        m_measures.remove(m_model.entry(row).number);
        m_open.remove(m_model.entry(row).number);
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

JournalDelegate::Measure JournalDelegate::setText(const QModelIndex& index, QPainter* painter, QPoint topLeft) const {
    const JournalEntry& entry = m_model.entry(index.row());
    const bool open = isOpen(index);
    const int width = std::max(scaled(40), m_width - 2 * scaled(entryPadding));
    const auto lines = [&](int folded) { return open ? openLength : folded; };

    QFont font = fontOf(TextStyle::Body);
    font.setStrikeOut(entry.undone);
    if (painter)
        painter->setPen(entry.undone ? colors().muted : colors().text);
    const WrappedText headline =
        setWrapped(inReadingOrder(entry.headline), font, width, lines(foldedHeadlineLines), painter, topLeft);

    const qsizetype most = open ? openLength : foldedLength;
    const QString whole = entry.steps.join(open ? u'\n' : u' ');
    const QString shown = whole.size() > most ? whole.first(most) + u'…' : whole;
    if (painter)
        painter->setPen(colors().muted);
    topLeft.ry() += headline.height + scaled(2);
    const WrappedText steps = setWrapped(isNote(entry) ? shown : inReadingOrder(shown), fontOf(TextStyle::Small), width,
                                         lines(foldedStepLines), painter, topLeft);
    return {headline.height + steps.height + scaled(2 * entryPadding + footerHeight + 4),
            open || headline.cut || steps.cut || whole.size() > most};
}

JournalDelegate::Measure JournalDelegate::measure(const QModelIndex& index) const {
    Measure& known = m_measures[m_model.entry(index.row()).number];
    if (known.height == 0 && m_width > 0)
        known = setText(index, nullptr, {});
    return known;
}

QSize JournalDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    return {m_width, std::max(measure(index).height, scaled(footerHeight))};
}

QRect JournalDelegate::takeBackRect(const QRect& row) {
    const QSize size(QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(tr("Take back")) + scaled(14),
                     scaled(footerHeight));
    return {row.bottomRight() - QPoint(size.width(), size.height()) - QPoint(1, 1) * scaled(entryPadding - 1), size};
}

void JournalDelegate::paintFooter(QPainter& painter, const QStyleOptionViewItem& option,
                                  const QModelIndex& index) const {
    const Colors& c = colors();
    const JournalEntry& entry = m_model.entry(index.row());
    const QRect button = takeBackRect(option.rect);
    QRect rest(QPoint(option.rect.left() + scaled(entryPadding), button.top()), button.bottomRight());
    painter.setFont(fontOf(TextStyle::Small));
    const auto putAtRight = [&](const QString& text, const QColor& color) {
        painter.setPen(color);
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, text);
        rest.setRight(rest.right() - painter.fontMetrics().horizontalAdvance(text) - scaled(8));
    };
    if (entry.undone) {
        putAtRight(tr("Undone"), c.warning);
    } else if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Selected) &&
               m_model.canTakeBack(index.row())) {
        paintPanel(painter, button, c.raised, c.outline, 4);
        painter.setPen(c.text);
        painter.drawText(button, Qt::AlignCenter, tr("Take back"));
        rest.setRight(button.left() - scaled(8));
    }
    if (isLong(index))
        putAtRight(isOpen(index) ? tr("less") : tr("more"), c.heading);
    const QString whole = JournalModel::whenOf(entry);
    const QString when = painter.fontMetrics().horizontalAdvance(whole) <= rest.width() ? whole : entry.clock.text();
    painter.setPen(c.muted);
    painter.drawText(rest, Qt::AlignVCenter, painter.fontMetrics().elidedText(when, Qt::ElideRight, rest.width()));
}

void JournalDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        paintPanel(*painter, option.rect, colors().raised, Qt::transparent);
    else if (index.row() > 0)
        painter->fillRect(
            option.rect.adjusted(scaled(entryPadding), 0, -scaled(entryPadding), 1 - option.rect.height()),
            colors().border);
    if (option.state.testFlag(QStyle::State_HasFocus) && showsFocus(option.widget))
        paintFocusRing(*painter, option.rect);
    setText(index, painter, option.rect.topLeft() + QPoint(scaled(entryPadding), scaled(entryPadding + 2)));
    paintFooter(*painter, option, index);
    painter->restore();
}

} // namespace scarbook
