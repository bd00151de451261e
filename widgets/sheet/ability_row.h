#pragma once

#include "model/play/repertoire.h"
#include "widgets/sheet/line_counter.h"
#include "widgets/sheet/sheet_binding.h"

#include <QLabel>

class QCheckBox;
class QPushButton;
class QToolButton;

namespace scarbook {

/// A Power, a Perk or a Move: its name, terms and text, and its controls at the right. The words are painted and the
/// controls placed by hand, since labels and layouts for forty of these would make turning to a character slow.
class AbilityRow : public QLabel {
public:
    explicit AbilityRow(SheetBinding& sheet);

    /// The row is named "ability ID", and its controls "use ID", "end ID", "adopt ID", "remove ID" and "advanced ID".
    void display(const Ability& ability);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void act();
    void displayHolding();
    QString status() const;
    void measure();
    void place();

    SheetBinding& m_sheet;
    Ability m_ability;
    QPushButton* m_button;
    QToolButton* m_remove;
    QCheckBox* m_advanced = nullptr; ///< made for a Move
    int m_sideWidth = 0;             ///< of all that is right of the words
    LineCounter m_lines;
};

} // namespace scarbook
