#include "widgets/help/manual_page.h"

#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace scarbook {
namespace {

constexpr int pageMargin = 22;

/// Changes the format of each run of text for which `change` returns true.
void reformat(QTextDocument* document, const std::function<bool(QTextCharFormat&, const QTextBlock&)>& change) {
    QList<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            QTextCharFormat format = run.fragment().charFormat();
            if (!change(format, block))
                continue;
            QTextCursor cursor(document);
            cursor.setPosition(run.fragment().position());
            cursor.setPosition(cursor.position() + run.fragment().length(), QTextCursor::KeepAnchor);
            changes.append({cursor, format});
        }
    }
    for (auto& [cursor, format] : changes)
        cursor.setCharFormat(format);
}

bool dressRun(QTextCharFormat& format, const QTextBlock& block) {
    if (const int level = block.blockFormat().headingLevel(); level > 0) {
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.setFont(fontOf(level == 1 ? TextStyle::Title : level == 2 ? TextStyle::Heading : TextStyle::Strong));
        format.setForeground(level == 2 ? colors().heading : colors().text);
        return true;
    }
    if (format.isAnchor())
        format.setForeground(colors().heading);
    if (format.fontFixedPitch())
        format.setFontPointSize(fontOf(TextStyle::Small).pointSizeF());
    return format.isAnchor() || format.fontFixedPitch();
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent) {
    setObjectName("page");
    setAccessibleName(tr("Page of the manual"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setSearchPaths({":/docs"});
    document()->setDocumentMargin(pageMargin);
    followTheme(this, [this] { display(m_markdown); });
}

void ManualPage::display(const QString& markdown) {
    setExtraSelections({});
    setMarkdown(m_markdown = markdown);
    QTextCursor oneLayout(document());
    oneLayout.beginEditBlock();
    dress();
    fitImages();
    oneLayout.endEditBlock();
}

void ManualPage::dress() {
    reformat(document(), dressRun);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        if (format.headingLevel() > 1)
            format.setTopMargin(scaled(18));
        if (format.headingLevel() > 0)
            format.setBottomMargin(scaled(6));
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderBrush(colors().border);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderCollapse(true);
            format.setCellSpacing(0);
            format.setCellPadding(scaled(5));
            format.setTopMargin(scaled(6));
            format.setBottomMargin(scaled(8));
            table->setFormat(format);
        }
    }
}

void ManualPage::fitImages() {
    reformat(document(), [this](QTextCharFormat& format, const QTextBlock& /*block*/) {
        if (!format.isImageFormat())
            return false;
        const QString name = format.toImageFormat().name();
        const QImage whole(":/docs/" + name);
        const int width = std::clamp(viewport()->width() - 3 * pageMargin, 1, std::max(1, whole.width()));
        // The document would scale without smoothing.
        document()->addResource(QTextDocument::ImageResource, name,
                                whole.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
        format.setProperty(QTextFormat::ImageWidth, qreal(width));
        return true;
    });
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitImages();
}

void ManualPage::findNext(const QString& text) {
    QList<ExtraSelection> marks;
    QTextCharFormat marked;
    marked.setBackground(colors().heading);
    marked.setForeground(colors().page);
    for (QTextCursor found = document()->find(text); !found.isNull(); found = document()->find(text, found))
        marks.append({found, marked});
    setExtraSelections(marks);
    if (!find(text)) {
        moveCursor(QTextCursor::Start);
        find(text);
    }
}

void ManualPage::scrollToHeading(const QString& anchor) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(u' ', u'-') == anchor)
            return verticalScrollBar()->setValue(int(document()->documentLayout()->blockBoundingRect(block).top()));
}

} // namespace scarbook
