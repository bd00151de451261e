#pragma once

#include "widgets/controls/card.h"
#include "widgets/sheet/sheet_binding.h"

namespace scarbook {

class PoolPicker;
class TraitLine;

/// One section of traits with dots: any that the rules define, and then the character's own.
class TraitCard : public Card {
public:
    /// `picker` is null on a Harm sheet, where traits are not rolled.
    TraitCard(SheetBinding& sheet, PoolPicker* picker, const QList<Field>& fields = {});

    void display(const QString& section);

private:
    TraitLine* addLine();
    TraitLine* addOwnLine();
    void displayPicks();

    SheetBinding& m_sheet;
    PoolPicker* m_picker;
    bool m_hasFields;
    QString m_section;
    QVBoxLayout* m_list;
    QWidget* m_add;
    QList<TraitLine*> m_lines;
    QList<TraitLine*> m_ownLines;
};

} // namespace scarbook
