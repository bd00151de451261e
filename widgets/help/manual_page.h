#pragma once

#include <QTextBrowser>

namespace scarbook {

/// Shows one page of the manual in the theme's fonts and colours.
class ManualPage : public QTextBrowser {
    Q_OBJECT
public:
    explicit ManualPage(QWidget* parent = nullptr);

    void display(const QString& markdown);
    /// Marks every place where `text` stands, and goes to the next.
    void findNext(const QString& text);
    /// `anchor` is a heading as a Markdown link spells it.
    void scrollToHeading(const QString& anchor);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void dress();
    void fitImages();

    QString m_markdown;
};

} // namespace scarbook
