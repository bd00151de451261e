#pragma once

#include "model/history/step.h"

// Once Help or Hinder has changed the tier of a roll that was applied, that action can be played again in its place.
namespace scarbook {

/// An applied action, with the dice that fell in it.
struct PlayedRoll {
    QUuid who;
    LastRoll roll;
    Action action;
    Dice dice;
    Step step;
};

/// The last that each character applied in a dialog. They are kept only while the chronicle is open.
class PlayedRolls {
public:
    /// Does nothing for an action without tiers of results, or whose roller keeps no last roll.
    void remember(const Change& change, const Action& action, const Dice& dice, const Step& step);
    /// Their last roll with the help added to its modifier, if that makes it another tier.
    std::optional<PlayedRoll> helpedRollOf(const Chronicle& chronicle, const QUuid& who) const;

private:
    QHash<QUuid, PlayedRoll> m_rolls;
};

/// The chronicle without what one step did.
class Revision {
public:
    /// Throws a Refusal if the same has been changed since.
    Revision(const Chronicle& chronicle, const Step& step);

    const Chronicle& chronicle() const { return m_without; }
    /// One change to the real chronicle, that takes the step back and makes `change`.
    Change with(Change change) const;

private:
    Change m_takenBack;
    Chronicle m_without;
};

} // namespace scarbook
