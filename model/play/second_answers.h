#pragma once

#include "model/play/offers.h"

// Answering an action that has been answered once: a player's request, or a roll whose tier Help has changed.
namespace scarbook {

/// Those that it holds, but for its dice.
Answers answersIn(Action action);
/// Its dice stay wherever `answers` has none.
Action withAnswers(Action action, Answers answers);

/// Null unless Help or Hinder makes someone's last roll another tier.
QUuid whoseTierChanges(const Change& change);
/// The replies that were given the first time, but for those that the new result asks afresh.
Replies repliesAgain(Replies first, const Replies& now);

} // namespace scarbook
