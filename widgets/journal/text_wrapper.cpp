#include "widgets/journal/text_wrapper.h"

#include "widgets/controls/reading_order.h"

#include <QPainter>

namespace scarbook {

const QTextLayout& TextWrapper::layoutOf(const Request& request) {
    if (const QTextLayout* known = m_latest.object(request))
        return *known;
    auto* layout = new QTextLayout(QString(request.text).replace(u'\n', QChar::LineSeparator), request.font);
    m_latest.insert(request, layout);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    for (QTextLine line; layout->lineCount() <= request.mostLines && (line = layout->createLine()).isValid();)
        line.setLineWidth(request.width);
    layout->endLayout();
    return *layout;
}

WrappedText TextWrapper::set(const QString& text, const QFont& font, int width, int mostLines, QPainter* painter,
                             const QPoint& topLeft) {
    constexpr qsizetype moreThanALine = 600;
    if (text.isEmpty())
        return {};
    const QFontMetrics metrics(font);
    const QTextLayout& layout = layoutOf({text, font, width, mostLines});
    const int lines = std::min(layout.lineCount(), mostLines);
    const bool cut = layout.lineCount() > lines;
    for (int index = 0; painter && index < lines; ++index) {
        const QPoint at = topLeft + QPoint(0, index * metrics.height());
        if (cut && index == lines - 1) {
            const QString rest =
                restFrom(text, layout.lineAt(index).textStart()).left(moreThanALine).simplified() + u'…';
            painter->setFont(font);
            painter->drawText(at + QPoint(0, metrics.ascent()), metrics.elidedText(rest, Qt::ElideRight, width));
        } else {
            layout.lineAt(index).draw(painter, at);
        }
    }
    return {lines * metrics.height(), cut};
}

} // namespace scarbook
