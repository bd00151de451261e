#include "model/seats/roll_json.h"

#include "model/core/probability.h"

#include <QJsonObject>

namespace scarbook {
namespace {

QJsonObject chanceJson(const QString& label, double chance) {
    return {{"label", label}, {"text", fill(Words::tr("%1%"), qRound(chance * 100))}, {"chance", chance}};
}

QJsonObject thrownJson(const QString& label, const Roll& roll, const QString& result) {
    QJsonArray faces;
    for (const int face : roll.faces)
        faces.append(face);
    return {{"label", label}, {"faces", faces}, {"dropped", roll.dropped.value_or(-1)}, {"result", result}};
}

QJsonObject thrownJson(const Rolled& rolled) {
    const Roll& roll = rolled.roll;
    if (roll.kind == RollKind::Amount)
        return thrownJson(Words::tr("Amount"), roll, fill(Words::tr("= %1"), roll.value));
    if (roll.kind != RollKind::Move)
        return thrownJson(Words::tr("Roll"), roll, Words::tr("%n success(es)", nullptr, roll.value));
    return thrownJson(Words::tr("Roll"), roll, totalAfterDice(rolled));
}

} // namespace

QJsonArray termsJson(const QList<TermLine>& lines) {
    QJsonArray terms;
    for (const TermLine& line : lines)
        terms.append(QJsonObject{
            {"name", line.name}, {"note", line.note}, {"value", line.value}, {"tick", line.tick}, {"on", line.on}});
    return terms;
}

QJsonArray oddsByTier(const RollOffer& roll) {
    QJsonArray odds;
    for (const Tier tier : allOf<Tier>())
        if (const double chance = roll.chances[std::size_t(tier)]; tier != Tier::Peak || chance > 0)
            odds.append(chanceJson(labelOf(tier), chance));
    return odds;
}

QJsonArray oddsBySuccesses(int pool) {
    const Chances chances = successChances(pool);
    QJsonArray odds;
    for (const int least : {1, 3, 5}) {
        const auto from = chances.begin() + std::min<qsizetype>(least, qsizetype(chances.size()));
        odds.append(chanceJson(fill(Words::tr("%1 or more"), least), std::accumulate(from, chances.end(), 0.0)));
    }
    return odds;
}

QJsonArray picksJson(const QList<PickOffer>& offers) {
    QJsonArray groups;
    for (const PickOffer& offer : offers) {
        QJsonArray items;
        for (const PickOffer::Item& item : offer.items)
            items.append(QJsonObject{{"id", item.id}, {"name", item.name}, {"picked", item.picked}});
        const int most = offer.most.value_or(1);
        groups.append(QJsonObject{{"title", offer.chooser == Chooser::Player
                                                ? Words::tr("Pick %n", nullptr, most)
                                                : Words::tr("The storyteller picks %n", nullptr, most)},
                                  {"items", items}});
    }
    return groups;
}

QJsonArray thrownIn(const Change& change, const QUuid& seat) {
    QJsonArray thrown;
    const auto verdict = [](bool failed) { return failed ? Words::tr("Fails") : Words::tr("Passes"); };
    for (const Event& event : change.events) {
        if (const auto* one = std::get_if<Rolled>(&event);
            one && one->who == seat && one->roll.kind != RollKind::Damage)
            thrown.append(thrownJson(*one));
        else if (const auto* hunger = std::get_if<HungerChecked>(&event); hunger && hunger->who == seat)
            thrown.append(thrownJson(Words::tr("Hunger Check"), hunger->roll, verdict(hunger->failed)));
        else if (const auto* remorse = std::get_if<RemorseChecked>(&event))
            thrown.append(thrownJson(Words::tr("Remorse Check"), remorse->roll, verdict(remorse->failed())));
    }
    return thrown;
}

} // namespace scarbook
