#include "model/change/running.h"

#include "model/cast/editing.h"
#include "model/change/coterie_changes.h"
#include "model/harm/blood.h"

namespace scarbook {

namespace {

void setCounter(Draft& draft, const QUuid& who, Counter counter, int& held, int value) {
    draft.record(Counted{who, counter, std::exchange(held, value), value});
}

void setHumanity(Draft& draft, Character& character, int humanity) {
    const bool isLost = humanity == 0 && character.harm()->humanity > 0 && hasPlaybook(character);
    setCounter(draft, character.id, Counter::Humanity, character.harm()->humanity, humanity);
    if (isLost)
        draft.record(Remarked{character.id, Remark::Wight});
}

bool servesConviction(Draft& draft, const Character& character) {
    return !character.harm()->convictions.isEmpty() &&
           draft.dialogue().questions.ask({generalTicks::conviction, Words::tr("Conviction"),
                                           fill(Words::tr("%1 acts in its service"), character.name),
                                           Words::tr("1 Stain fewer")});
}

void markStains(Draft& draft, Character& character, int count) {
    HarmSheet& sheet = *character.harm();
    if (count > 0 && stateOf(character, State::NoStains, draft.setting()))
        return;
    if (count > 0 && servesConviction(draft, character)) {
        draft.record(Remarked{character.id, Remark::ServesConviction});
        --count;
    }
    int stains = std::max(0, sheet.stains + std::min(count, 0));
    int humanity = sheet.humanity;
    for (int marked = 0; marked < count; ++marked) {
        stains = std::min(stains + 1, mostStains);
        if (!sheet.playbook.isEmpty() && stains >= stainsThatCostHumanity(humanity)) {
            humanity = std::max(0, humanity - 1);
            stains = 0;
        }
    }
    if (humanity != sheet.humanity)
        setHumanity(draft, character, humanity);
    setCounter(draft, character.id, Counter::Stains, sheet.stains, stains);
    if (count > 0) {
        Setting setting = draft.setting();
        setting.facts[Figure::Amount] = count;
        draft.occur(Moment::Stained, character.id, setting);
    }
}

void shiftHunger(Draft& draft, Character& character, int by) {
    HarmSheet& sheet = *character.harm();
    const int before = sheet.hunger;
    const bool still = sheet.staked && !draft.actsWhileStaked(character.id);
    setCounter(draft, character.id, Counter::Hunger, sheet.hunger,
               still ? before : std::clamp(before + by, 0, mostHunger));
    if (sheet.hunger == before)
        return;
    Setting setting = draft.setting();
    setting.facts[Figure::Amount] = sheet.hunger - before;
    draft.occur(Moment::Hungers, character.id, setting);
    if (sheet.hunger == 0)
        endEffects(draft, character.id, &Effect::isFrenzy);
}

} // namespace

void beginEffect(Draft& draft, const QUuid& who, Effect effect) {
    Character& bearer = draft.edit(who);
    const bool frenzies = effect.isFrenzy() && !isFrenzied(bearer);
    const auto isSame = [&](const Effect& held) {
        return !effect.stacks && held.id == effect.id && held.name == effect.name && held.prompt == effect.prompt &&
               held.meter == effect.meter && held.thisHit == effect.thisHit &&
               held.changes->json == effect.changes->json;
    };
    // Not a number that an effect had at the start of the action, which something may be about to spend.
    for (const Effect& held : requireCharacter(draft.chronicle(), who).running + bearer.running)
        effect.serial = std::max(effect.serial, held.serial + 1);
    for (const Effect& held : std::as_const(bearer.running)) {
        if (effect.meter == Meter::Tally && isSame(held))
            effect.count = limits::amount.clamp(effect.count + held.count);
    }
    bearer.running.removeIf(isSame);
    if (bearer.running.size() >= limits::runningEffects)
        refuse(fill(Words::tr("%1 already has %2 effects running, which is the most. End some first."), bearer.name,
                    limits::runningEffects));
    // The turn in which it begins has had its start already, and so is not one of those that it was meant for.
    if (effect.until == Until::Turns && draft.stage().encounter.acting == who && effect.hasTrigger(Moment::TurnBegins))
        ++effect.length;
    bearer.running.append(effect);
    if (!effect.thisHit)
        draft.record(EffectBegan{who, std::move(effect)});
    if (frenzies)
        draft.occur(Moment::Frenzies, who, draft.setting());
}

qsizetype endEffects(Draft& draft, const QUuid& who, const std::function<bool(const Effect&)>& matches) {
    const QList<Effect>& running = draft.get(who).running;
    EffectSieve::Ending ending(running.size());
    std::ranges::transform(running, ending.begin(), std::cref(matches));
    const qsizetype count = std::ranges::count(ending, true);
    if (count == 0)
        return 0;
    bool endsFrenzy = false;
    const Effect* told = nullptr;
    QList<Effect> linked;
    for (qsizetype index = 0; index < running.size(); ++index) {
        if (!ending[index])
            continue;
        const Effect& effect = running[index];
        endsFrenzy |= effect.isFrenzy();
        if (!effect.thisHit && effect.prompt.isEmpty() && (!told || told->name != effect.name))
            draft.record(EffectEnded{who, (told = &effect)->name});
        if (effect.hasTrigger(Moment::Ends))
            draft.occur(Moment::Ends, who, draft.setting(), &effect);
        if (!effect.linked.isEmpty())
            linked.append(effect);
    }
    draft.removeEffects(who, ending);
    if (endsFrenzy && !isFrenzied(draft.get(who)))
        draft.occur(Moment::FrenzyEnds, who, draft.setting());
    for (const Effect& effect : std::as_const(linked))
        endLinked(draft, effect);
    return count;
}

void endLinked(Draft& draft, const Effect& effect) {
    for (const QUuid& other : effect.linked)
        if (draft.chronicle().cast.find(other))
            endEffects(draft, other,
                       [&](const Effect& held) { return held.id == effect.id && held.user == effect.user; });
}

void countDown(Draft& draft, const QUuid& who, Until unit, qint64 by) {
    if (std::ranges::count(draft.get(who).running, unit, &Effect::until) == 0)
        return;
    for (Effect& effect : draft.edit(who).running)
        if (effect.until == unit)
            effect.length = int(std::max<qint64>(0, effect.length - by));
    endEffects(draft, who, [unit](const Effect& effect) { return effect.until == unit && effect.length == 0; });
}

void spend(Draft& draft, const QList<Spent>& spent) {
    for (const Spent& one : spent) {
        const auto isIt = [&](const Effect& effect) {
            return effect.serial == one.serial && effect.meter == one.meter;
        };
        for (Effect& effect : draft.edit(one.bearer).running)
            if (isIt(effect))
                effect.count = std::max(0, effect.count - one.count);
        endEffects(draft, one.bearer, [&](const Effect& effect) { return isIt(effect) && effect.count == 0; });
    }
}

void spendMeter(Draft& draft, const QUuid& who, Meter meter, int count, const QString& id) {
    QList<Spent> spent;
    for (const Effect& effect : draft.get(who).running) {
        if (count > 0 && effect.meter == meter && (id.isEmpty() || effect.id == id)) {
            spent.append({who, effect.serial, meter, std::min(count, effect.count)});
            count -= effect.count;
        }
    }
    spend(draft, spent);
}

int swayed(Draft& draft, const QUuid& who, Counter counter, int by) {
    const int sign = by < 0 ? -1 : 1;
    Setting setting = draft.setting();
    int& size = setting.facts[Figure::Amount] = std::abs(by);
    QList<Spent> spent;
    const auto fits = [&](const Sway& sway) { return by != 0 && sway.counter == counter && sway.loss == (by < 0); };
    for (const auto& [sway, origin, alone] : actingOn<Sway>(draft.get(who), setting, fits)) {
        // Each acts on what the last one left.
        int wanted = limits::amount.clamp(sway->amount.valueIn(Situation(draft.get(who), setting, origin)));
        if (origin.effect && origin.effect->meter == Meter::Points)
            wanted = std::clamp(wanted, size - origin.effect->count, size + origin.effect->count);
        if (wanted == size)
            continue;
        noteSpent(spent, draft.get(who), origin, Meter::Points, std::abs(wanted - size));
        draft.record(Remarked{who, Remark::Words,
                              fill(Words::tr("%1: %2 %3 in place of %4."), origin.name(), labelOf(counter),
                                   signedNumeral(sign * wanted), signedNumeral(sign * size))});
        size = wanted;
        if (sway->once)
            countUse(draft.edit(who).uses, draft.stage().clock, onceIdOf(origin), *sway->once);
    }
    spend(draft, spent);
    return sign * size;
}

void shift(Draft& draft, const QUuid& who, Counter counter, int by) {
    if (by != 0) {
        by = swayed(draft, who, counter, by);
        if (by == 0)
            return;
    }
    Character& character = draft.edit(who);
    HarmSheet* harm = character.harm();
    switch (counter) {
    case Counter::Hunger:
        if (appliesTo(Field::Hunger, character))
            shiftHunger(draft, character, by);
        return;
    case Counter::Stains:
        if (harm && by != 0)
            markStains(draft, character, by);
        return;
    case Counter::Humanity:
        if (harm)
            setHumanity(draft, character, limits::dots.clamp(harm->humanity + by));
        return;
    case Counter::Experience: {
        const int most = harm && !harm->playbook.isEmpty() ? std::max(mostExperience, character.experience)
                                                           : findField(character.rules(), Field::Experience)->range.max;
        return setCounter(draft, who, counter, character.experience, std::clamp(character.experience + by, 0, most));
    }
    case Counter::Willpower:
        if (HealthSheet* sheet = character.health())
            setCounter(draft, who, counter, sheet->willpower,
                       std::clamp(sheet->willpower + by, 0, sheet->maxWillpower));
        return;
    case Counter::Masquerade: return moveClock(draft, keyOf(counter), by);
    case Counter::Bond: return draft.record(Remarked{who, Remark::BondGrows, {}, by});
    }
}

} // namespace scarbook
