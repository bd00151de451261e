#include "model/powers/performance.h"

#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/rolls/rolling.h"
#include "model/vampire/bonds.h"
#include "model/wounds/wounding.h"

namespace scarbook {

Performance::Performance(Draft& draft, const QUuid& self, Ids targets, Origin origin, Circumstances facts,
                         const Weapon* weapon)
    : m_draft(draft), m_self(self), m_user(origin.effect ? origin.effect->user : self), m_targets(std::move(targets)),
      m_origin(origin), m_facts(std::move(facts)), m_weapon(weapon) {
    m_facts[Figure::Targets] = int(m_targets.size());
}

Setting Performance::setting(const QUuid& other) const {
    Setting setting = m_draft.setting(other.isNull() ? m_targets.value(0) : other, m_facts);
    setting.weapon = m_weapon;
    return setting;
}

int Performance::valueOf(const Formula& formula, const QUuid& other) const {
    if (const auto constant = formula.constant())
        return *constant;
    return formula.valueIn(Situation(m_draft.get(m_self), setting(other), m_origin));
}

bool Performance::allows(const Proviso& proviso, const QUuid& other) const {
    return Situation(m_draft.get(m_self), setting(other), m_origin).allows(proviso);
}

Ids Performance::recipientsOf(Recipient recipient) const {
    Ids found;
    switch (recipient) {
    case Recipient::Self: return {m_self};
    case Recipient::Target: return m_targets;
    case Recipient::User: found = {m_user}; break;
    case Recipient::Linked:
        found = m_origin.effect ? m_origin.effect->linked : Ids();
        for (const Effect& effect : m_draft.get(m_self).running)
            if (found.isEmpty() && effect.id == m_origin.id())
                found = effect.linked;
    }
    found.removeIf([this](const QUuid& who) { return !m_draft.chronicle().cast.find(who); });
    return found;
}

void Performance::run(const Instructions& instructions) {
    for (const Instruction& instruction : instructions) {
        const auto otherFor = [&](const QUuid& who) { return instruction.to == Recipient::Self ? QUuid() : who; };
        Ids chosen = recipientsOf(instruction.to);
        chosen.removeIf([&](const QUuid& who) { return !allows(instruction.proviso, otherFor(who)); });
        for (qsizetype place = 0; place < chosen.size(); ++place) {
            const Aim aim{chosen[place], otherFor(chosen[place]), place, chosen.size()};
            std::visit([&](const auto& deed) { carryOut(deed, aim); }, instruction.deed);
        }
    }
}

void Performance::choose(const std::vector<Option>& options, std::optional<int> most, Chooser chooser) {
    const QStringList& picks = m_draft.dialogue().picks;
    PickOffer offer{chooser, most};
    QList<const Option*> taken;
    const Option* first = nullptr;
    int price = 0;
    for (const Option& option : options) {
        const int times = int(picks.count(option.id));
        if (valueOf(option.condition) == 0) {
            if (times > 0 && !most)
                refuse(fill(Words::tr("“%1” cannot be picked here."), option.name));
            continue;
        }
        first = first ? first : &option;
        offer.items.append({option.id, textFor(m_draft.get(m_self), option.name), valueOf(option.price), times > 0});
        taken.insert(taken.size(), most ? times : std::min(times, 1), &option);
        price += times * offer.items.last().price;
    }
    if (!first || (most == 0 && taken.isEmpty()))
        return;
    if (!most && taken.isEmpty()) {
        taken.append(first);
        offer.items.first().picked = true;
    }
    if (QList<PickOffer>& offers = m_draft.dialogue().options.picks; !offers.contains(offer))
        offers.append(offer);
    if (most ? price > *most : taken.size() > 1)
        refuse(Words::tr("Only %n of these can be picked.", nullptr, most.value_or(1)));
    for (const Option* option : std::as_const(taken)) {
        m_draft.record(Remarked{m_self, Remark::Picked, textFor(m_draft.get(m_self), option->name)});
        run(option->instructions);
    }
}

int Performance::amountFor(const Formula& amount, const Formula& dice, const Aim& aim) {
    // All the targets suffer one roll.
    const int count = valueOf(dice, aim.other);
    if (count > 0 && aim.place == 0)
        m_facts[Figure::Rolled] = rollAmount(m_draft, m_self, count, m_facts.entry);
    return limits::amount.clamp(valueOf(amount, aim.other) + (count > 0 ? m_facts[Figure::Rolled] : 0));
}

void Performance::carryOut(const Inflict& harm, const Aim& aim) {
    Hit hit = harm.hit;
    hit.amount = amountFor(harm.amount, harm.dice, aim);
    if (harm.shared)
        hit.amount = int((hit.amount + aim.among - 1 - aim.place) / aim.among);
    if (hit.amount == 0 || isDead(m_draft.get(aim.who).status()))
        return;
    hit.spare = m_draft.dialogue().spared.contains(aim.who);
    if (!m_user.isNull()) {
        hit.undefended = true;
        hit.qualities.append(Quality::Power);
        if (aim.who == m_user)
            hit.qualities.append(Quality::Backlash);
    }
    land(m_draft, aim.who, aim.who == m_self ? QUuid() : m_self, hit, m_facts);
}

void Performance::carryOut(const Restore& healing, const Aim& aim) {
    int left = amountFor(healing.amount, healing.dice, aim);
    const Rules rules = m_draft.get(aim.who).rules();
    for (const DamageType type : typesOf(rules)) {
        const bool fits = !healing.type || healing.type == type ||
                          (healing.type == DamageType::Superficial && type != DamageType::Aggravated);
        if (fits && left > 0 && m_draft.get(aim.who).body().marks[markOf(type)] > 0)
            left -= healWounds(m_draft, aim.who, type, left);
    }
}

void Performance::carryOut(const Retype& retype, const Aim& aim) {
    retypeWounds(m_draft, aim.who, valueOf(retype.amount, aim.other));
}

void Performance::carryOut(const Count& count, const Aim& aim) {
    const int by = valueOf(count.amount, aim.other);
    if (by != 0 && count.counter == Counter::Bond && m_draft.chronicle().cast.find(m_user))
        takeDrinks(m_draft, aim.who, m_draft.get(m_user).name,
                   std::clamp(swayed(m_draft, aim.who, Counter::Bond, by), -limits::drinks.max, limits::drinks.max));
    else if (by != 0)
        shift(m_draft, aim.who, count.counter, by);
}

void Performance::carryOut(const Check& check, const Aim& aim) {
    if (!appliesTo(Field::Hunger, m_draft.get(aim.who)))
        return;
    for (int left = limits::checks.clamp(valueOf(check.amount, aim.other)); left > 0; --left)
        m_facts[Figure::CheckDie] = checkHunger(m_draft, aim.who, m_facts, check.edge, false);
}

std::optional<Effect> makeEffect(const Begin& begin, const Scope& scope) {
    Effect effect{.name = begin.name,
                  .changes = begin.changes,
                  .until = begin.until,
                  .length = begin.until >= Until::Turns ? limits::amount.clamp(begin.length.valueIn(scope)) : 0,
                  .meter = begin.meter,
                  .count = begin.meter ? limits::amount.clamp(begin.count.valueIn(scope)) : 0,
                  .prompt = begin.prompt,
                  .stacks = begin.stacks,
                  .thisHit = begin.thisHit};
    if ((begin.until >= Until::Turns && effect.length == 0) || (begin.meter && effect.count == 0))
        return std::nullopt;
    for (const QString& name : begin.changes->frozenNames)
        effect.frozen.insert(name, scope.valueOf(FrozenName{name}));
    return effect;
}

void Performance::carryOut(const Begin& begin, const Aim& aim) {
    auto effect = makeEffect(begin, Situation(m_draft.get(m_self), setting(aim.other), m_origin));
    if (!effect || isDead(m_draft.get(aim.who).status()))
        return;
    const bool isWeapons = begin.meter == Meter::Tally && tallyIdOf(m_origin, m_weapon) != m_origin.id();
    effect->id = isWeapons ? tallyIdOf(m_origin, m_weapon) : m_origin.id();
    effect->user = m_user;
    if (begin.linked)
        effect->linked = m_targets;
    if (begin.meter == Meter::Hold && aim.who == m_self && m_origin.entry && m_origin.entry == m_facts.entry)
        effect->count = limits::amount.clamp(
            std::max(1, sheetNumber(m_draft.get(m_self), SheetNumber::Hold, effect->count, setting())));
    if (effect->name.isEmpty())
        effect->name = isWeapons ? m_weapon->name : m_origin.name();
    beginEffect(m_draft, aim.who, std::move(*effect));
}

void Performance::carryOut(const Stop& stop, const Aim& aim) {
    const QString what = stop.what.isEmpty() ? m_origin.id() : stop.what;
    endEffects(m_draft, aim.who, [&](const Effect& effect) {
        return answersTo(effect, what, m_draft.stage().rulebook) ||
               (what == keyOf(Meter::Hold) && effect.meter == Meter::Hold);
    });
}

void Performance::carryOut(Fate fate, const Aim& aim) {
    Character& character = m_draft.edit(aim.who);
    if (fate == Fate::Dead) {
        slay(character.sheet, character.track().maximum);
    } else if (fate == Fate::Mortal && character.harm()) {
        applyEdit(character,
                  {{Field::Kind, Kind::Mortal}, {Field::Playbook, QString()}, {Field::PredatorType, QString()}});
        m_draft.record(Remarked{aim.who, Remark::Words, fill(Words::tr("%1 is mortal again."), character.name)});
    } else if (character.isVampire()) {
        (fate == Fate::Fed ? character.harm()->fed : character.harm()->staked) = fate == Fate::Fed;
    }
}

void Performance::carryOut(const Tell& tell, const Aim& /*aim*/) {
    m_draft.record(Remarked{m_self, Remark::Words, textFor(m_draft.get(m_self), tell.text)});
}

void Performance::carryOut(const Choice& choice, const Aim& aim) {
    if (aim.place > 0)
        return;
    auto most = choice.count ? std::optional(std::max(0, valueOf(*choice.count))) : std::nullopt;
    const bool isResult = m_origin.entry && m_origin.entry == m_facts.entry;
    if (most && isResult && choice.chooser == Chooser::Player && !std::exchange(m_picksCounted, true))
        most = sheetNumber(m_draft.get(m_self), SheetNumber::Picks, *most, setting());
    choose(choice.options, most, choice.chooser);
}

void runTriggers(Draft& draft) {
    while (const auto pending = draft.nextPending()) {
        const Origin origin{pending->entry, pending->effect ? &*pending->effect : nullptr, pending->number};
        if (const auto& once = pending->trigger->once) {
            if (hasActedOnce(draft.get(pending->bearer), origin, draft.setting()))
                continue;
            countUse(draft.edit(pending->bearer).uses, draft.stage().clock, onceIdOf(origin), *once);
        }
        std::deque<Event>& events = draft.change().events;
        events.emplace_back(Remarked{pending->bearer, Remark::SetsOff, origin.name()});
        const std::size_t announced = events.size();
        Performance(draft, pending->bearer, pending->other.isNull() ? Ids() : Ids{pending->other}, origin,
                    pending->facts, pending->weapon ? &*pending->weapon : nullptr)
            .run(pending->trigger->instructions);
        // A Move's own general rule is part of its result, and an effect that only ends says so itself.
        const bool isOwnRule = origin.entry && origin.entry->kind == EntryKind::Move && !origin.effect;
        const auto endsItself = [&](const Event& event) {
            const auto* ended = std::get_if<EffectEnded>(&event);
            return ended && ended->name == origin.name();
        };
        if (isOwnRule || std::all_of(events.begin() + announced, events.end(), endsItself))
            events.erase(events.begin() + announced - 1);
    }
}

} // namespace scarbook
