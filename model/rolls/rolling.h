#pragma once

#include "model/change/draft.h"
#include "model/rolls/move_plan.h"

// Each rolls, records what fell, spends what lasted for one roll, and sets off what follows from it.
namespace scarbook {

/// What lasts one roll may also act on the hit that follows it, so an attack spends it afterwards.
enum class Spending { Now, Later };

/// `setting` gains the total and the tier.
Verdict rollMove(Draft& draft, const QUuid& who, const MovePlan& plan, const GivenDice& given, Setting& setting,
                 Spending spending = Spending::Now);
Roll rollPool(Draft& draft, const QUuid& who, RollKind kind, const Sum& pool, const GivenDice& given);
/// Returns the die that counted. `isCost` says that faces which were given must reach to this check.
int checkHunger(Draft& draft, const QUuid& who, const Circumstances& facts, std::optional<Edge> edge = {},
                bool isCost = true);
/// The sum of that many d6s.
int rollAmount(Draft& draft, const QUuid& who, int count, const Entry* purpose);
/// What formulas read of a result.
void noteResult(Circumstances& facts, int total, const Verdict& verdict);

void play(Draft& draft, const RollTraits& action);
void play(Draft& draft, const RollStat& action);
void play(Draft& draft, const HungerCheck& action);

} // namespace scarbook
