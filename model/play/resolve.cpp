#include "model/play/resolve.h"

#include "model/combat/fighting.h"
#include "model/coterie/coterie_moves.h"
#include "model/coterie/coterie_sheet.h"
#include "model/growth/buying.h"
#include "model/growth/creating.h"
#include "model/healing/healing.h"
#include "model/play/casting.h"
#include "model/play/debts.h"
#include "model/play/keeping.h"
#include "model/powers/performance.h"
#include "model/powers/using.h"
#include "model/rolls/rolling.h"
#include "model/time/time.h"
#include "model/vampire/bonds.h"
#include "model/vampire/conscience.h"
#include "model/vampire/resonance.h"

namespace scarbook {

Trial tryOut(const Chronicle& chronicle, const Action& action, Dice& dice) {
    Draft draft(chronicle, dice);
    const auto played = attempt([&] {
        std::visit([&](const auto& one) { play(draft, one); }, action);
        runTriggers(draft);
    });
    Options options = draft.options();
    if (!played)
        return {Refusal{played.reason()}, std::move(options)};
    return {attempt([&] { return std::move(draft).finish(); }), std::move(options)};
}

Result<Change> resolve(const Chronicle& chronicle, const Action& action, Dice& dice) {
    return tryOut(chronicle, action, dice).change;
}

std::optional<Refusal> whyNot(const Chronicle& chronicle, const Action& action) {
    // Seeding is slow beside most actions, and these rolls are thrown away.
    thread_local Dice scratch(0);
    const auto trial = resolve(chronicle, action, scratch);
    return trial ? std::nullopt : std::optional(Refusal{trial.reason()});
}

} // namespace scarbook
