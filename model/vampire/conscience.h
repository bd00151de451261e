#pragma once

#include "model/change/draft.h"
#include "model/harm/blood.h"

// Stains, Remorse and Touchstones, and what dawn does about them.
namespace scarbook {

/// Returns the die that counted; none where an effect spares them the check.
std::optional<int> checkRemorse(Draft& draft, const QUuid& who, const GivenDice& given = {});

/// Whether `beginSlumber` has anything to do. Quick enough to ask of a whole cast.
inline bool hasDawnReckoning(const Character& character) {
    const HarmSheet* sheet = character.harm();
    return sheet && ((sheet->stains > 0 && !sheet->playbook.isEmpty()) ||
                     (!character.running.isEmpty() && isFrenzied(character)));
}
/// Remorse, and the end of a Frenzy that feeding off-screen is about to sate. `terms` is asked only for that.
void beginSlumber(Draft& draft, const QUuid& who, const std::function<SlumberTerms()>& terms);

void play(Draft& draft, const MarkStains& action);
void play(Draft& draft, const RemorseCheck& action);
void play(Draft& draft, const LoseTouchstone& action);

} // namespace scarbook
