#include "model/play/resolve.h"

#include "model/play/resolvers.h"

namespace scarbook {

Result<Change> resolve(const Chronicle& chronicle, const Action& action, Dice& dice) {
    return attempt([&] {
        Draft draft(chronicle, dice);
        std::visit([&](const auto& one) { play(draft, one); }, action);
        return std::move(draft).finish();
    });
}

std::optional<Refusal> whyNot(const Chronicle& chronicle, const Action& action) {
    // Seeding is slow beside most actions, and these rolls are thrown away.
    thread_local Dice scratch(0);
    const auto trial = resolve(chronicle, action, scratch);
    return trial ? std::nullopt : std::optional(Refusal{trial.reason()});
}

} // namespace scarbook
