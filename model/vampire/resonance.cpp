#include "model/vampire/resonance.h"

#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/rulebook/mechanics_reader.h"

namespace scarbook {
namespace {

QList<Stat> statsOf(Humor humor) {
    switch (humor) {
    case Humor::Choleric: return {Stat::Blood};
    case Humor::Melancholic: return {Stat::Shadow};
    case Humor::Sanguine: return {Stat::Demeanor};
    case Humor::Phlegmatic: break;
    }
    return {Stat::Resolve, Stat::Wits};
}

Effect resonanceOf(const QUuid& who, Humor humor, int count) {
    QStringList fits;
    for (const Stat stat : statsOf(humor))
        fits.append(fill("stat(%1)", keyOf(stat)));
    const QJsonObject bonus{{"edge", keyOf(Edge::Advantage)},
                            {"if", fits.join(" or ")},
                            {"ask", Words::tr("you spend a stocked Advantage")}};
    return {.id = generalTicks::resonance,
            .name = fill(Words::tr("%1 Resonance"), labelOf(humor)),
            .user = who,
            .changes = MechanicsReader().changes(QJsonArray{bonus}),
            .until = Until::Slumber,
            .meter = Meter::Rolls,
            .count = count};
}

bool isResonance(const Effect& effect) {
    return effect.id == generalTicks::resonance;
}

} // namespace

QString humorText(Humor humor) {
    QStringList stats;
    for (const Stat stat : statsOf(humor))
        stats.append(labelOf(stat));
    return fill(Words::tr("%1: %2 rolls"), labelOf(humor), listed(stats));
}

void stockResonance(Draft& draft, const QUuid& who, Humor humor, int count) {
    if (count <= 0 || !draft.get(who).harm())
        return;
    if (const auto cause = stateOf(draft.get(who), State::NoResonance, draft.setting()))
        return draft.record(Remarked{who, Remark::NoResonance, *cause});
    Effect stock = resonanceOf(who, humor, count);
    endEffects(draft, who, [&](const Effect& held) { return isResonance(held) && held.name != stock.name; });
    stock.count = limits::resonance.clamp(count + metered(draft.get(who).running, Meter::Rolls, stock.id));
    beginEffect(draft, who, std::move(stock));
}

void play(Draft& draft, const SetResonance& action) {
    Character& character = draft.edit(action.who);
    requireHarm(character, Words::tr("Resonance"));
    requireAlive(character);
    checkRange("count", action.count, limits::resonance);
    draft.headline({Deed::Resonates, {action.who}});
    character.running.removeIf(isResonance);
    stockResonance(draft, action.who, action.humor, action.count);
}

} // namespace scarbook
