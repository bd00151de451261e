#include "model/effects/effect.h"

namespace scarbook {

namespace {

qint64 numberOf(Period period, const Clock& clock) {
    return period == Period::Scene ? clock.scene : period == Period::Evening ? clock.evening : clock.night();
}

} // namespace

bool Effect::hasTrigger(Moment moment) const {
    return std::ranges::any_of(changes->modifiers, [moment](const Modifier& modifier) {
        const auto* trigger = std::get_if<Trigger>(&modifier.change);
        return trigger && trigger->moment == moment;
    });
}

bool Effect::isFrenzy() const {
    return prompt.isEmpty() &&
           (id == u"frenzy" || std::ranges::any_of(changes->modifiers, [](const Modifier& modifier) {
                const auto* state = std::get_if<State>(&modifier.change);
                return state && *state == State::Frenzy;
            }));
}

Tier LastRoll::tierNow() const {
    const auto natural = [this](int sum) { return sum < missBelow ? Tier::Miss : tierOf(sum, hasPeak); };
    // A tier that an effect changed stays so, while the total stays in its band.
    return natural(totalNow()) == natural(total) ? tier : natural(totalNow());
}

QString Effect::remainder() const {
    if (!prompt.isEmpty())
        return Words::tr("to roll");
    if (meter) {
        switch (*meter) {
        case Meter::Rolls: return count == 1 ? Words::tr("next roll") : Words::tr("%n roll(s)", nullptr, count);
        case Meter::Hits: return count == 1 ? Words::tr("next hit") : Words::tr("%n hit(s)", nullptr, count);
        case Meter::Points: return Words::tr("%n point(s)", nullptr, count);
        case Meter::Hold: return fill(Words::tr("Hold %1"), count);
        case Meter::TempHp: return Words::tr("%n temporary HP", nullptr, count);
        case Meter::Tally: return Words::tr("%n so far", nullptr, count);
        }
    }
    switch (until) {
    case Until::Scene: return Words::tr("scene");
    case Until::Slumber: return Words::tr("until slumber");
    case Until::Ended: return Words::tr("until ended");
    case Until::Turns: return Words::tr("%n turn(s)", nullptr, length);
    case Until::Scenes: return Words::tr("%n scene(s)", nullptr, length);
    case Until::Nights: return Words::tr("%n night(s)", nullptr, length);
    }
    return {};
}

bool Effect::operator==(const Effect& other) const {
    const auto parts = [](const Effect& one) {
        return std::tie(one.serial, one.id, one.name, one.user, one.until, one.length, one.meter, one.count, one.prompt,
                        one.stacks, one.thisHit, one.frozen, one.linked);
    };
    return parts(*this) == parts(other) && (changes == other.changes || changes->json == other.changes->json);
}

int metered(const QList<Effect>& effects, Meter meter, const QString& id) {
    int total = 0;
    for (const Effect& effect : effects)
        if (effect.meter == meter && (id.isEmpty() || effect.id == id))
            total += effect.count;
    return total;
}

int timesUsed(const QList<Usage>& uses, const Clock& clock, const QString& id, const QUuid& target) {
    int times = 0;
    for (const Usage& use : uses)
        if (use.id == id && use.when == numberOf(use.period, clock) && (target.isNull() || use.target == target))
            times += use.count;
    return times;
}

void countUse(QList<Usage>& uses, const Clock& clock, const QString& id, Period period, const QUuid& target) {
    uses.removeIf([&](const Usage& use) { return use.when != numberOf(use.period, clock); });
    const auto same =
        std::ranges::find_if(uses, [&](const Usage& use) { return use.id == id && use.target == target; });
    if (same == uses.end())
        uses.append({id, target, period, numberOf(period, clock)});
    else
        ++same->count;
}

QString briefly(const Modifier& modifier, int amount) {
    return std::visit(Overloaded{
                          [&](const RollBonus& bonus) {
                              const QString number = amount == 0 ? QString() : signedNumeral(amount);
                              return !bonus.edge        ? number
                                     : number.isEmpty() ? labelOf(*bonus.edge)
                                                        : fill(Words::tr("%1 and %2"), number, labelOf(*bonus.edge));
                          },
                          [](const ResultShift& shift) { return fill(Words::tr("counts as %1"), labelOf(shift.to)); },
                          [&](const MissBelow& /*miss*/) { return fill(Words::tr("misses below %1"), amount); },
                          [&](const NumberChange& change) {
                              if (change.caps)
                                  return fill(Words::tr("%1 %2 at most"), labelOf(change.number), amount);
                              return fill(Words::tr("%1 %2"), labelOf(change.number),
                                          change.replaces ? numeral(amount) : signedNumeral(amount));
                          },
                          [&](const Deal& deal) {
                              if (deal.op == DealOp::Aggravate || deal.aggravated)
                                  return labelOf(DamageType::Aggravated);
                              return deal.op == DealOp::Add || deal.op == DealOp::Extra
                                         ? fill(Words::tr("%1 Harm"), signedNumeral(amount))
                                         : QString();
                          },
                          [&](const Take& take) {
                              return take.op == TakeOp::Armor    ? fill(Words::tr("armor %1"), amount)
                                     : take.op == TakeOp::Halve  ? Words::tr("halved")
                                     : take.op == TakeOp::Immune ? Words::tr("no Harm")
                                                                 : QString();
                          },
                          [](const auto& /*other*/) { return QString(); },
                      },
                      modifier.change);
}

} // namespace scarbook
