#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

class QScrollArea;

namespace scarbook {

class Label;

/// A serif title, a body that scrolls if the screen is too small for it, and a row of buttons that always shows.
/// The primary button ("primary") calls `accept`, and Cancel ("cancel") calls `reject`.
class Dialog : public QDialog {
    Q_OBJECT
public:
    Dialog(const QString& title, const QString& primaryText, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    /// The width in pixels at 100% text, where the body's own would not do.
    void setPreferredWidth(int pixels) { m_preferredWidth = pixels; }
    QVBoxLayout* body() const { return m_body; }
    QPushButton* primaryButton() const { return m_primary; }
    QPushButton* cancelButton() const { return m_cancel; }
    /// Adds a button at the left of the row.
    QPushButton* addButton(const QString& text, const QString& objectName);
    /// Scrolls the body until `widget` shows.
    void reveal(QWidget* widget);

    /// Opens the dialog window-modally and returns at once. It deletes itself when it closes.
    void openAndForget();

    QSize sizeHint() const override;
    void setVisible(bool visible) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void putButtonsLast();

    Label* m_title;
    QScrollArea* m_scroll;
    QVBoxLayout* m_body;
    QHBoxLayout* m_extraButtons;
    QPushButton* m_cancel;
    QPushButton* m_primary;
    int m_preferredWidth = 0;
};

} // namespace scarbook
