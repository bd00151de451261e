#pragma once

#include "model/cast/usual_traits.h"
#include "widgets/sheet/trait_card.h"

namespace scarbook {

class TextButton;
class TraitLine;

/// A Health sheet's Attributes or its Skills in a column for each group, above any others of that section.
class UsualTraitsCard : public TraitCard {
public:
    UsualTraitsCard(SheetBinding& sheet, PoolPicker& picker, TraitKind kind);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Line {
        const UsualTrait* usual;
        TraitLine* widget;
    };

    TraitLine* addUsualLine(const UsualTrait& usual, PoolPicker& picker);
    bool& showsAll() { return m_showsAll[m_sheet.character().playerCharacter]; }
    void displayUsual();

    SheetBinding& m_sheet;
    QBoxLayout* m_columns;
    QList<Line> m_usual;
    TextButton* m_unrated = nullptr;
    /// Whether Skills without a dot are listed: for NPCs, and for player characters.
    std::array<bool, 2> m_showsAll{false, true};
};

} // namespace scarbook
