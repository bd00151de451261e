#pragma once

#include "widgets/controls/card.h"
#include "widgets/sheet/sheet_binding.h"

namespace scarbook {

class OwnTraitLine;
class PoolPicker;
class RowOrder;

/// One section of a character's own traits.
class TraitCard : public Card {
public:
    /// `picker` is null on a Harm sheet, where traits are not rolled.
    TraitCard(SheetBinding& sheet, PoolPicker* picker);

    /// On a Health sheet it leaves out the usual Attributes and Skills, which have their own places.
    void display(const QString& section);

private:
    OwnTraitLine* addLine();
    void moveTrait(qsizetype from, qsizetype to) const;

    SheetBinding& m_sheet;
    PoolPicker* m_picker;
    QString m_section;
    QVBoxLayout* m_list;
    QWidget* m_add;
    RowOrder* m_order;
    QList<OwnTraitLine*> m_lines;
    QList<qsizetype> m_places; ///< in `Character::traits`, of the lines on show
};

} // namespace scarbook
