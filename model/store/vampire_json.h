#pragma once

#include "model/play/attention.h"
#include "model/store/action_fields.h"

// A script's actions on conscience and ties, and its question about what needs attention. Each throws a Refusal.
namespace scarbook {

Action readStain(const Fields& f);
Action readRemorse(const Fields& f);
Action readResonance(const Fields& f);
Action readLoseTouchstone(const Fields& f);
Action readDebt(const Fields& f);
Action readDrink(const Fields& f);

/// The action that settles a notice, as a script would give it.
QJsonObject remedyJson(const Notice::Remedy& remedy, const Character& character);
QJsonObject attentionAnswer(const Fields& f);

} // namespace scarbook
