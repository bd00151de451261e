#include "model/rulebook/condition.h"

#include "model/rulebook/mechanics_reader.h"

namespace scarbook {

Names<ConditionTerms::Lasts> namesOf(ConditionTerms::Lasts /*tag*/) {
    using enum ConditionTerms::Lasts;
    static constexpr Named<ConditionTerms::Lasts> names[] = {
        {Roll, "roll", QT_TRANSLATE_NOOP("Words", "The next roll")},
        {Scene, "scene", QT_TRANSLATE_NOOP("Words", "This scene")},
        {Slumber, "slumber", QT_TRANSLATE_NOOP("Words", "Until slumber")},
        {Ended, "ended", QT_TRANSLATE_NOOP("Words", "Until ended")},
        {Turns, "turns", QT_TRANSLATE_NOOP("Words", "Some turns")},
    };
    return names;
}

Begin ConditionTerms::asEffect(const QString& name) const {
    QJsonArray changes;
    // Even with no number it must fit a roll, to be spent by one.
    if (modifier != 0 || edge || lasts == Lasts::Roll) {
        QJsonObject bonus{{"modifier", modifier}};
        if (edge)
            bonus.insert("edge", keyOf(*edge));
        changes.append(bonus);
    }
    if (armor != 0)
        changes.append(QJsonObject{{"take", keyOf(TakeOp::Armor)}, {"amount", armor}});
    if (eachTurn) {
        QJsonObject harm{{"harm", eachTurn->amount}};
        if (eachTurn->source)
            harm.insert("source", keyOf(*eachTurn->source));
        if (eachTurn->type)
            harm.insert("type", keyOf(*eachTurn->type));
        changes.append(QJsonObject{{"on", keyOf(Moment::TurnBegins)}, {"do", QJsonArray{harm}}});
    }
    constexpr Until ends[] = {Until::Ended, Until::Scene, Until::Slumber, Until::Ended, Until::Turns};
    return {.name = name,
            .changes = MechanicsReader().changes(changes),
            .until = ends[std::size_t(lasts)],
            .length = turns,
            .meter = lasts == Lasts::Roll ? std::optional(Meter::Rolls) : std::nullopt,
            .count = 1,
            .stacks = lasts == Lasts::Roll};
}

ConditionTerms readConditionTerms(JsonReader& in) {
    ConditionTerms terms{in.optionalNumber("modifier", limits::modifier).value_or(0), in.optionalChoice<Edge>("edge"),
                         in.optionalNumber("armor", limits::armor).value_or(0)};
    if (const auto json = in.take("eachTurn"))
        terms.eachTurn = readObject("eachTurn", *json, [](JsonReader& hit) {
            return Hit{hit.number("amount", limits::amount), hit.optionalChoice<Source>("source"),
                       hit.optionalChoice<DamageType>("type")};
        });
    const auto until = in.optionalChoice<ConditionTerms::Lasts>("until");
    const auto turns = in.optionalNumber("turns", limits::turns);
    if (until && turns.has_value() != (until == ConditionTerms::Lasts::Turns))
        refuse(Words::tr("Give “until” or “turns”, not both."));
    terms.lasts = turns ? ConditionTerms::Lasts::Turns : until.value_or(terms.lasts);
    terms.turns = turns.value_or(1);
    return terms;
}

} // namespace scarbook
