#include "model/rolls/last_roll.h"

namespace scarbook {
namespace {

void setLastRoll(Draft& draft, const QUuid& who, const LastRoll& roll) {
    QList<Usage>& uses = draft.edit(who).uses;
    uses.removeIf([](const Usage& use) { return use.roll.has_value(); });
    // No entry's id has a space.
    uses.append({.id = QStringLiteral("last roll"), .when = draft.stage().clock.scene, .roll = roll});
}

} // namespace

std::optional<LastRoll> lastRollOf(const Character& character, const Clock& clock) {
    for (const Usage& use : character.uses)
        if (use.roll && use.when == clock.scene)
            return use.roll;
    return std::nullopt;
}

void keepRoll(Draft& draft, const QUuid& who, const Entry* entry, const MovePlan& plan, int total,
              const Verdict& verdict) {
    if (hasPlaybook(draft.get(who)))
        setLastRoll(draft, who,
                    {entry ? entry->name : labelOf(plan.offer.stat), plan.offer.stat, total, verdict.tier, plan.hasPeak,
                     verdict.fanged ? limits::amount.max : plan.threshold.total});
}

std::optional<LastRoll> rollToAnswer(Draft& draft, const Entry& helping, const Character& target) {
    auto roll = lastRollOf(target, draft.stage().clock);
    if (roll && !draft.dialogue().questions.ask(
                    {.id = helping.id,
                     .name = Words::tr("Their last roll"),
                     .question = fill(Words::tr("%1, a total of %2; otherwise it is for their next"), roll->name,
                                      roll->totalNow()),
                     .on = true}))
        roll.reset();
    return roll;
}

bool addToLastRoll(Draft& draft, const QUuid& who, int amount) {
    const auto before = lastRollOf(draft.get(who), draft.stage().clock);
    if (!before)
        return false;
    LastRoll after = *before;
    after.help += amount;
    setLastRoll(draft, who, after);
    draft.record(Helped{who, *before, after});
    return before->tierNow() == Tier::Miss && after.tierNow() != Tier::Miss;
}

} // namespace scarbook
