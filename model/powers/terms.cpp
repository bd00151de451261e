#include "model/powers/using.h"

namespace scarbook {

namespace {

QString amountInTerms(const Formula& formula, const Character* user) {
    return user && formula.isPersonal() ? numeral(formula.valueIn(Situation(*user, noSetting()))) : formula.words();
}

QString checksInTerms(const Procedure& how, const Character* user) {
    const auto count =
        user && how.checks.isPersonal() ? how.checks.valueIn(Situation(*user, noSetting())) : how.checks.constant();
    const QString checks = !count        ? Words::tr("Hunger Checks")
                           : *count == 1 ? Words::tr("Hunger Check")
                                         : Words::tr("%n Hunger Check(s)", nullptr, *count);
    return count == 0      ? QString()
           : how.checkEdge ? fill(Words::tr("%1 with %2"), checks, labelOf(*how.checkEdge))
                           : checks;
}

/// How long the first lasting effect that it gives its user runs.
QString spanInTerms(const Procedure& how, const Character* user) {
    QList<const Instructions*> lists{&how.first, &how.success};
    if (const auto full = how.outcomes.find(Tier::Full); full != how.outcomes.end())
        lists.append(&full->second.instructions);
    for (const Instructions* list : std::as_const(lists)) {
        for (const Instruction& instruction : *list) {
            const auto* begin = std::get_if<Begin>(&instruction.deed);
            if (!begin || begin->thisHit || begin->meter == Meter::Rolls || !begin->prompt.isEmpty())
                continue;
            if (begin->until >= Until::Turns && !begin->length.constant() && !(user && begin->length.isPersonal()))
                return {};
            const Effect effect{.until = begin->until,
                                .length = amountInTerms(begin->length, user).toInt(),
                                .meter = begin->meter == Meter::Hits && begin->count.constant() == 1 ? begin->meter
                                                                                                     : std::nullopt,
                                .count = 1};
            return effect.remainder();
        }
    }
    return {};
}

QString limitInTerms(const Limit& limit, const Character* user) {
    const QString times = amountInTerms(limit.times, user);
    switch (limit.period) {
    case Period::Scene:
        return fill(limit.eachTarget ? Words::tr("%1 a scene for each target") : Words::tr("%1 a scene"), times);
    case Period::Night:
        return fill(limit.eachTarget ? Words::tr("%1 a night for each target") : Words::tr("%1 a night"), times);
    case Period::Evening: break;
    }
    return fill(Words::tr("%1 an evening of play"), times);
}

} // namespace

QStringList termsOf(const Entry& entry, const Character* user) {
    QStringList terms;
    if (const auto* power = entry.as<PowerFacts>())
        terms.append(power->form == PowerForm::Power
                         ? fill(Words::tr("level %1"), power->level)
                         : fill(Words::tr("level %1 %2"), power->level, labelOf(power->form)));
    if (const auto& how = entry.use ? entry.use : entry.reaction) {
        terms.append(checksInTerms(*how, user));
        if (how->hunger.constant() != 0)
            terms.append(how->hunger.constant() ? fill(Words::tr("+%1 Hunger"), *how->hunger.constant())
                                                : Words::tr("Hunger"));
        if (how->roll) {
            QStringList stats;
            for (const Stat stat : how->roll->stats)
                stats.append(labelOf(stat));
            terms.append(stats.size() > 2 ? Words::tr("roll a stat") : fill(Words::tr("roll %1"), stats.join(u'/')));
        }
        if (how->limit)
            terms.append(limitInTerms(*how->limit, user));
        terms.append(spanInTerms(*how, user));
    }
    if (entry.reaction)
        terms.append(entry.use ? Words::tr("also a reaction") : Words::tr("reaction"));
    terms.removeAll(QString());
    return terms;
}

} // namespace scarbook
