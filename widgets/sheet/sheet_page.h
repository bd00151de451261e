#pragma once

#include "widgets/sheet/sheet_binding.h"

#include <QWidget>

class QGridLayout;

namespace scarbook {

class Card;
class PoolPicker;
class TraitCard;

/// One system's sheet: its cards in two columns, or in one where there is no room for two.
class SheetPage : public QWidget {
public:
    SheetPage(Document& document, Typing& typing, Rules rules, QWidget* parent);

    SheetBinding& binding() { return m_sheet; }
    /// Chooses the columns for this much width.
    void fitTo(int width);

private:
    void displaySections(const Character& character);
    void arrange();
    void orderTabs();

    SheetBinding m_sheet;
    PoolPicker* m_picker = nullptr;
    QGridLayout* m_grid;
    QList<QWidget*> m_top;     ///< across the page
    QList<QWidget*> m_leading; ///< before the character's own sections
    QList<TraitCard*> m_sections;
    QList<QWidget*> m_trailing;
    QWidget* m_gear = nullptr;
    QList<QWidget*> m_bottom; ///< across the page
    QList<QWidget*> m_arranged;
    int m_columns = 2;
    qsizetype m_controlsOrdered = 0;
};

} // namespace scarbook
