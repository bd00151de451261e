#pragma once

#include "model/core/json_reader.h"
#include "model/rulebook/mechanics.h"

namespace scarbook {

/// What a storyteller's condition does, and how long it lasts. It holds for either system.
struct ConditionTerms {
    enum class Lasts { Roll, Scene, Slumber, Ended, Turns };

    int modifier = 0; ///< to rolls, or dice in attack and plain pools
    std::optional<Edge> edge;
    int armor = 0;
    std::optional<Hit> eachTurn; ///< as the bearer's turn begins
    Lasts lasts = Lasts::Scene;
    int turns = 1;

    /// The same in the rulebook's vocabulary. Throws a Refusal for numbers out of range.
    Begin asEffect(const QString& name) const;
};
Names<ConditionTerms::Lasts> namesOf(ConditionTerms::Lasts);

/// From the fields of a `condition` action, which a ready condition's entry has too. Throws a Refusal.
ConditionTerms readConditionTerms(JsonReader& in);

} // namespace scarbook
