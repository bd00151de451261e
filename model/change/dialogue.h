#pragma once

#include "model/change/options.h"
#include "model/rulebook/rulebook.h"

namespace scarbook {

/// Hands out the table's dice to one roll after another. Once they are used up, Scarbook rolls.
class FaceQueue {
public:
    explicit FaceQueue(GivenDice given = {}) : m_given(std::move(given)) {}

    /// With `required`, a list that is used up is too short.
    GivenDice take(int count, bool required);
    /// Refuses faces that are left over from a list that was used.
    void checkUsedUp() const;
    int taken() const { return m_taken; }

private:
    GivenDice m_given;
    int m_taken = 0;
};

/// The rules' questions and the table's answers, in one action.
struct Dialogue {
    explicit Dialogue(const Replies& replies = {});
    /// For an action whose own `dice` are the faces of its Hunger Checks.
    Dialogue(const Replies& replies, const GivenDice& dice);

    /// Refuses a tick or a pick that the rulebook does not know, and dice that were one too many.
    void checkAllWasUsed(const Rulebook& book) const;
    Options offered() const;

    Questions questions;
    QStringList picks;
    FaceQueue checks;
    FaceQueue amounts;
    Ids spared;
    Options options;
};

} // namespace scarbook
