#pragma once

#include "model/play/moves.h"
#include "widgets/sheet/sheet_binding.h"

#include <QPushButton>

class QGridLayout;
class QToolButton;

// The small parts that the sheet's cards are made of.
namespace scarbook {

class Card;

/// Text that can be clicked, set flush with the labels round it, and elided where it does not fit.
class TextButton : public QPushButton {
public:
    enum class Tone { Body, Muted };
    explicit TextButton(const QString& text = {}, Tone tone = Tone::Body);

    /// Users' text: shown as typed.
    void setPlainText(const QString& text);
    void setCentered(bool centered) { m_centered = centered; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_text;
    Tone m_tone;
    bool m_centered = false;
};

/// Labels down the left of a card, and a control beside each.
class FieldRows {
public:
    FieldRows(SheetBinding& sheet, Card* card);

    /// The row is hidden for a character whom the field means nothing for.
    void add(Field field, QWidget* editor, const QString& text = {});

private:
    SheetBinding& m_sheet;
    QGridLayout* m_grid;
};

/// Opens the move's dialog. It is hidden where the move does not apply, and disabled, with the reason, where the
/// rules forbid it. Its object name is `name`.
QPushButton* moveButton(SheetBinding& sheet, Move move, const QString& text, const QString& name, const QString& tip);

/// "Defense 5 dice", with its sum.
QWidget* makeDefenseLine(SheetBinding& sheet);

/// Sets the accessible name only if it is new, since Qt tells a screen reader even of no change.
void giveSpokenName(QWidget* control, const QString& name);

/// A small × that ends or removes something.
QToolButton* makeCrossButton();

/// Showing a widget lays out all that holds it, there and then. While this lasts, `widget` waits, and so does that once
/// for any number of rows.
class LayoutPause {
public:
    explicit LayoutPause(QWidget* widget);
    ~LayoutPause();
    Q_DISABLE_COPY_MOVE(LayoutPause)

private:
    QLayout* m_layout;
};

/// Rows that are made when first needed and then used again, which keeps turning to another character quick.
template <typename Row>
void showRows(QList<Row*>& rows, qsizetype count, const std::function<Row*()>& make) {
    while (rows.size() < count)
        rows.append(make());
    for (qsizetype index = 0; index < rows.size(); ++index)
        rows[index]->setHidden(index >= count);
}

} // namespace scarbook
