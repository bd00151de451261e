#include "widgets/sheet/prose_edit.h"

#include "model/core/text_merge.h"
#include "model/core/words.h"
#include "widgets/controls/label.h"
#include "widgets/controls/text_area.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QPushButton>
#include <QTextBoundaryFinder>

namespace scarbook {
namespace {

class GrowingArea : public TextArea {
public:
    GrowingArea() {
        setUndoRedoEnabled(false);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &QWidget::updateGeometry);
    }

    QSize sizeHint() const override {
        const int lines = std::clamp(int(document()->size().height()), 3, 18);
        return {scaled(160), (lines + 1) * fontMetrics().lineSpacing() + scaled(12)};
    }
    QSize minimumSizeHint() const override { return {scaled(80), sizeHint().height()}; }
};

bool isSlowToTypeIn(QStringView paragraph) {
    return paragraph.size() > ProseEdit::longestQuickParagraph;
}

/// A space becomes the line break where there is one, so that text at the size limit stays within it.
QString splitParagraph(QStringView paragraph) {
    constexpr int pieceLength = ProseEdit::longestQuickParagraph / 4;
    QString pieces;
    while (paragraph.size() > pieceLength) {
        const qsizetype space = paragraph.first(pieceLength).lastIndexOf(u' ');
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, paragraph.first(pieceLength));
        letters.toEnd();
        const qsizetype end = space > 0 ? space : std::max<qsizetype>(1, letters.toPreviousBoundary());
        pieces.append(paragraph.first(end)).append(u'\n');
        paragraph = paragraph.sliced(space > 0 ? end + 1 : end);
    }
    return pieces.append(paragraph);
}

} // namespace

ProseEdit::ProseEdit() : m_area(new GrowingArea) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_area, 1);
    connect(m_area, &QPlainTextEdit::textChanged, this, [this] {
        // The raw text keeps the no-break spaces that `toPlainText` would change.
        const QString text = m_area->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
        if (text == m_text)
            return;
        hold(text);
        emit edited(text);
    });
}

void ProseEdit::setText(const QString& text) {
    if (text == m_text)
        return;
    // A player's edit may arrive in the middle of a word.
    const qsizetype position =
        m_area->hasFocus() ? positionAfterEdit(m_text, text, m_area->textCursor().position()) : 0;
    hold(text);
    const QSignalBlocker quiet(m_area);
    m_area->setPlainText(text);
    QTextCursor cursor = m_area->textCursor();
    cursor.setPosition(int(std::min<qsizetype>(position, m_area->document()->characterCount() - 1)));
    m_area->setTextCursor(cursor);
}

void ProseEdit::hold(const QString& text) {
    m_text = text;
    const bool slow = isSlowToTypeIn(text) && std::ranges::any_of(QStringView(text).split(u'\n'), isSlowToTypeIn);
    if (slow && !m_slowNotice) {
        auto* split = new QPushButton(tr("Split It"));
        split->setObjectName("splitParagraph");
        setButtonRole(split, ButtonRole::Compact);
        connect(split, &QPushButton::clicked, this, &ProseEdit::splitLongParagraphs);
        auto* row = new QHBoxLayout(m_slowNotice = new QWidget);
        row->setContentsMargins(0, 0, 0, 0);
        row->addWidget(new Label(fill(tr("A paragraph of over %1 characters is slow to type in."),
                                      QLocale().toString(longestQuickParagraph)),
                                 Label::Role::Warning, Label::Fit::Wrap),
                       1);
        row->addWidget(split);
        layout()->addWidget(m_slowNotice);
        setTabOrder(m_area, split);
    }
    if (m_slowNotice)
        m_slowNotice->setVisible(slow);
}

void ProseEdit::splitLongParagraphs() {
    m_area->setFocus();
    emit finished();
    QStringList paragraphs = m_text.split(u'\n');
    for (QString& paragraph : paragraphs)
        if (isSlowToTypeIn(paragraph))
            paragraph = splitParagraph(paragraph);
    const QString text = paragraphs.join(u'\n');
    setText(text);
    emit edited(text);
    emit finished();
}

} // namespace scarbook
