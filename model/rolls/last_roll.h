#pragma once

#include "model/change/draft.h"
#include "model/rolls/move_plan.h"

// Help or Hinder comes after the roll that it changes, so a character with a Playbook keeps the scene's last.
namespace scarbook {

std::optional<LastRoll> lastRollOf(const Character& character, const Clock& clock);
void keepRoll(Draft& draft, const QUuid& who, const Entry* entry, const MovePlan& plan, int total,
              const Verdict& verdict);

/// The last roll of `target`, unless the table says that `helping` is for their next.
std::optional<LastRoll> rollToAnswer(Draft& draft, const Entry& helping, const Character& target);
/// Returns whether that turned a failure into a success. Without a last roll it does nothing.
bool addToLastRoll(Draft& draft, const QUuid& who, int amount);

} // namespace scarbook
