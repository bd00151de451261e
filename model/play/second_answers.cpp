#include "model/play/second_answers.h"

namespace scarbook {
namespace {

/// The action and, of an attack, the options of its system.
template <typename Visit>
void visitParts(Action& action, const Visit& visit) {
    std::visit(visit, action);
    if (auto* attack = std::get_if<Attack>(&action))
        std::visit(visit, attack->options);
}

/// Calls `visit` with each of the action's answers and its place in `answers`.
template <typename Visit>
void pairAnswers(Action& action, Answers& answers, const Visit& visit) {
    const auto pair = [&](auto& one) {
        if constexpr (requires { one.modifier; })
            visit(one.modifier, answers.modifier);
        if constexpr (requires { one.edge; })
            visit(one.edge, answers.edge);
        if constexpr (requires { one.meanwhile; }) {
            visit(one.number, answers.number);
            visit(one.stat, answers.stat);
        }
        if constexpr (requires { one.replies.picks; }) {
            visit(one.replies.ticks, answers.replies.ticks);
            visit(one.replies.picks, answers.replies.picks);
        }
    };
    visitParts(action, pair);
}

/// The storyteller's typed dice take the place of the player's.
void takeDice(Action& action, const Answers& answers) {
    const auto take = [](GivenDice& held, const GivenDice& typed) { held = typed == GivenDice() ? held : typed; };
    const auto takeAll = [&](auto& one) {
        if constexpr (requires { GivenDice(one.dice); })
            take(one.dice, answers.dice);
        if constexpr (requires { one.replies.checks; }) {
            take(one.replies.checks, answers.replies.checks);
            take(one.replies.amount, answers.replies.amount);
        }
    };
    visitParts(action, takeAll);
}

} // namespace

Answers answersIn(Action action) {
    Answers answers;
    pairAnswers(action, answers, [](const auto& held, auto& answer) { answer = held; });
    return answers;
}

Action withAnswers(Action action, Answers answers) {
    pairAnswers(action, answers, [](auto& held, const auto& answer) { held = answer; });
    takeDice(action, answers);
    return action;
}

QUuid whoseTierChanges(const Change& change) {
    for (const Event& event : change.events)
        if (const auto* helped = std::get_if<Helped>(&event);
            helped && helped->after.tierNow() != helped->before.tierNow())
            return helped->who;
    return {};
}

Replies repliesAgain(Replies first, const Replies& now) {
    first.ticks.off.removeIf([&](const QString& id) { return now.ticks.on.contains(id); });
    first.ticks.on += now.ticks.on;
    first.ticks.off += now.ticks.off;
    first.picks = now.picks;
    first.amount = now.amount;
    if (now.checks != GivenDice())
        first.checks = now.checks;
    return first;
}

} // namespace scarbook
