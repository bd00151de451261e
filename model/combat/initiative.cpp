#include "model/combat/fighting.h"
#include "model/combat/in_sight.h"
#include "model/combat/turn_order.h"
#include "model/rulebook/mechanics_reader.h"

namespace scarbook {

Sum initiativeBonus(const Character& character) {
    // An ordinary Health character has 2 dots where a Harm character has 0.
    constexpr int ordinaryWits = 2;
    if (character.health())
        return Sum().add(labelOf(Stat::Wits), character.health()->wits).add(Words::tr("average"), -ordinaryWits);
    const Stat stat = ratingOf(character, Stat::Blood) > ratingOf(character, Stat::Wits) ? Stat::Blood : Stat::Wits;
    return Sum().add(labelOf(stat), ratingOf(character, stat));
}

void play(Draft& draft, const Initiative& action) {
    const Ids who = distinct(action.who);
    for (const QUuid& id : action.dice.keys())
        if (!who.contains(id) || !draft.get(id).playerCharacter)
            refuse(
                fill(Words::tr("%1 does not roll: only the player characters who take part do."), draft.get(id).name));

    std::vector<std::pair<int, QUuid>> players;
    Ids others;
    for (const QUuid& id : who) {
        if (!draft.get(id).playerCharacter) {
            others.append(id);
            continue;
        }
        const Sum bonus = initiativeBonus(draft.get(id));
        const Roll roll = within(draft.get(id).name, [&] {
            return draft.dice().move(draft.keyFor(RollKind::Move, id), bonus.total(), {}, action.dice.value(id));
        });
        draft.record(RolledInitiative{id, roll, bonus});
        players.emplace_back(roll.value, id);
    }
    std::ranges::stable_sort(players, std::greater(), &std::pair<int, QUuid>::first);
    Ids order;
    for (const auto& [total, id] : players) {
        order.append(id);
        if (!others.isEmpty())
            order.append(others.takeFirst());
    }
    play(draft, SetTurnOrder{order + others});
    for (Combatant& combatant : draft.editStage().encounter.order)
        if (action.reveal != Reveal::Hidden && !isSeenByPlayers(draft.get(combatant.who)))
            combatant.revealOnTurn = action.reveal;
    draft.headline({Deed::RollsInitiative});
}

} // namespace scarbook
