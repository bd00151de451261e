#pragma once

#include <QWidget>

namespace scarbook {

class TextArea;

/// Notes on a sheet. It grows with its text, up to a point, so that the sheet scrolls as one page.
///
/// Qt lays a whole paragraph out again at each key. Under one that is long enough for that to be felt, it says so, and
/// offers to split it.
class ProseEdit : public QWidget {
    Q_OBJECT
public:
    /// In characters; stated in docs/limits.md.
    static constexpr int longestQuickParagraph = 20'000;

    ProseEdit();

    TextArea* area() const { return m_area; }
    /// Leaves the cursor alone if the text is the same.
    void setText(const QString& text);

signals:
    /// By the user.
    void edited(const QString& text);
    /// What came before is one undo step, and what follows is another.
    void finished();

private:
    void hold(const QString& text);
    void splitLongParagraphs();

    TextArea* m_area;
    QWidget* m_slowNotice = nullptr; ///< made when it is first needed
    QString m_text;                  ///< as last set or typed, which `toPlainText` would not give back exactly
};

} // namespace scarbook
