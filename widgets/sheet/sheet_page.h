#pragma once

#include "widgets/sheet/sheet_binding.h"

#include <QWidget>

class QGridLayout;

namespace scarbook {

class PoolPicker;
class SheetPage;
class TraitCard;

/// What a page holds, from the top down.
struct PageCards {
    QList<QWidget*> top; ///< across the page
    QList<QWidget*> leading;
    bool sections = false; ///< then a card for each section of the character's own traits
    PoolPicker* picker = nullptr;
    QList<QWidget*> trailing;
    QWidget* filler = nullptr; ///< looks well at any size, so it goes wherever it lets tall cards stand side by side
    QList<QWidget*> bottom;    ///< across the page
};
using PageMaker = PageCards (*)(SheetPage&);

/// A whole sheet, or one tab of it: cards in two columns, or in one where there is no room for two.
class SheetPage : public QWidget {
public:
    SheetPage(Document& document, Typing& typing, Rules rules, PageMaker make, QWidget* parent);

    SheetBinding& binding() { return m_sheet; }
    /// A page to go inside this one. It has a binding of its own, so that it does no work while it is out of sight.
    SheetPage* addInner(PageMaker make, QWidget* parent);
    /// Chooses the columns for this much width.
    void fitTo(int width);

private:
    void displaySections(const Character& character);
    void arrange();
    void orderTabs();

    SheetBinding m_sheet;
    Typing& m_typing;
    QGridLayout* m_grid;
    PageCards m_cards;
    QList<TraitCard*> m_sections;
    QList<QWidget*> m_arranged;
    SheetPage* m_outer = nullptr;
    QList<SheetPage*> m_inner;
    int m_width = 0;
    int m_columns = 2;
    qsizetype m_controlsOrdered = 0;
};

// sheet_contents.cpp
PageMaker wholeSheet(Rules rules);

} // namespace scarbook
