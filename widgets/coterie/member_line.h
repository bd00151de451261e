#pragma once

#include "model/play/resolve.h"
#include "widgets/actions/options.h"

namespace scarbook {

class DiceRow;
class Label;
class TermList;

/// One member's part in a Coterie Move: whether and what they roll, their tick boxes, and their dice. Its controls are
/// named "rolls", "stat", "modifier", "edge" and "dice", after the member's name and a space.
class MemberLine : public QWidget {
    Q_OBJECT
public:
    /// With no `stats` there is no choice of one.
    MemberLine(const Character& member, const QList<Stat>& stats);

    const QUuid& who() const { return m_who; }
    bool takesPart() const { return m_takesPart->isChecked(); }
    /// With Scarbook's dice.
    MemberRoll roll() const;
    /// Draws their sum and their tick boxes, and returns what is typed for their dice. Throws a Refusal if that is not
    /// dice.
    GivenDice offer(const Options& options);
    /// Typed dice are left as they are unless `typedToo`.
    void showDice(const Change& change, bool typedToo);
    void focusDice();

signals:
    void edited();

private:
    QUuid m_who;
    QCheckBox* m_takesPart;
    QWidget* m_choices = new QWidget;
    EnumBox<Stat>* m_stat;
    QSpinBox* m_modifier = modifierOption();
    EnumBox<Edge>* m_edge = edgeOption();
    TermList* m_ticks;
    Label* m_working;
    DiceRow* m_dice;
};

} // namespace scarbook
