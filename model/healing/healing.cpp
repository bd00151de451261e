#include "model/cast/editing.h"
#include "model/harm/blood.h"
#include "model/play/resolvers.h"
#include "model/rolls/pools.h"

namespace scarbook {
namespace {

int healAndTell(Draft& draft, const QUuid& who, DamageType type, int amount) {
    Character& character = draft.edit(who);
    const int healed = heal(character.body(), markOf(type), amount);
    const Track track = character.track();
    draft.say(fill(Words::tr("%1 heals %2 and has %3 of %4 left."), character.name, amountOf(healed, type, track.rules),
                   track.left(), track.maximum));
    return healed;
}

const Character& requirePatron(const Draft& draft, const QUuid& id) {
    const Character& patron = draft.get(id);
    if (const auto refusal = whyNotPatron(patron))
        refuse(refusal->reason);
    return patron;
}

} // namespace

Names<MendTime> namesOf(MendTime /*tag*/) {
    static constexpr Named<MendTime> names[] = {
        {MendTime::Start, "start", QT_TRANSLATE_NOOP("Words", "At the scene’s start")},
        {MendTime::End, "end", QT_TRANSLATE_NOOP("Words", "At the scene’s end")},
    };
    return names;
}

void play(Draft& draft, const Heal& action) {
    const Ids who = distinct(action.who);
    checkRange("amount", action.amount, limits::amount);
    for (const QUuid& id : who) {
        requireCanHeal(draft.get(id));
        requireType(draft.get(id), action.type);
        healAndTell(draft, id, action.type, action.amount);
    }
    draft.headline(fill(Words::tr("%1 (is|are) healed", nullptr, int(who.size())), draft.namesOf(who)), who);
}

void play(Draft& draft, const Treat& action) {
    const Ids who = distinct(action.who);
    for (const QUuid& id : who) {
        Character& patient = draft.edit(id);
        requireAlive(patient);
        if (patient.isVampire())
            refuse(fill(Words::tr("%1 is a vampire, and no doctor can help. Mend, Feed or slumber instead."),
                        patient.name));
        if (patient.body().marks.total() == 0)
            refuse(fill(Words::tr("%1 is unhurt, so there is nothing to treat."), patient.name));
        patient.body().treated = true;
    }
    draft.headline(fill(Words::tr("%1 (is|are) treated", nullptr, int(who.size())), draft.namesOf(who)), who);
    draft.say(Words::tr("Treatment lasts until a new serious wound, or until the track is empty."));
}

void play(Draft& draft, const Mend& action) {
    Character& character = draft.edit(action.who);
    if (!character.isVampire())
        refuse(fill(Words::tr("%1 cannot Mend: only vampires do."), character.name));
    requireCanAct(character);
    HarmSheet& sheet = *character.harm();
    if (sheet.body.marks.slash == 0)
        refuse(fill(Words::tr("%1 has no Superficial Harm to Mend."), character.name));
    const bool atStart = action.when == MendTime::Start;
    const int scene = draft.stage().clock.scene;
    if (std::exchange(atStart ? sheet.mendedAtStart : sheet.mendedAtEnd, scene) == scene)
        refuse(fill(atStart ? Words::tr("%1 has already Mended at this scene’s start. A new scene allows it again.")
                            : Words::tr("%1 has already Mended at this scene’s end. A new scene allows it again."),
                    character.name));
    draft.headline(fill(atStart ? Words::tr("%1 Mends as the scene starts") : Words::tr("%1 Mends as the scene ends"),
                        character.name),
                   {action.who});
    checkHunger(draft, action.who, action.dice);
    healAndTell(draft, action.who, DamageType::Superficial, mendAmount(sheet));
}

void play(Draft& draft, const Feed& action) {
    Character& character = draft.edit(action.who);
    const Sum bonus = bonusOf(character, action).orRefuse();
    checkRange("slake", action.slake.value_or(0), limits::slake);
    if (action.heal)
        requireType(character, *action.heal);
    draft.headline(fill(Words::tr("%1 Feeds"), character.name), {action.who});

    const Tier tier = tierOf(rollMove(draft, bonus, action.edge, action.dice).value);
    HarmSheet& sheet = *character.harm();
    sheet.fed = true;
    shiftHunger(draft, action.who, -action.slake.value_or(slakedByFeeding(tier)));
    if (tier == Tier::Miss) {
        sheet.stains = std::min(sheet.stains + 1, mostStains);
        draft.say(Words::tr("It goes too far, and marks a Stain."));
    }
    if (!action.heal)
        return;
    if (const int amount = healedByFeeding(tier, *action.heal); amount > 0)
        healAndTell(draft, action.who, *action.heal, amount);
    else
        draft.say(fill(Words::tr("This roll is too low to heal %1 Harm."), labelOf(*action.heal)));
}

void play(Draft& draft, const Vitae& action) {
    Character& ghoul = draft.edit(action.who);
    if (!ghoul.harm() || ghoul.harm()->kind != Kind::Ghoul)
        refuse(fill(Words::tr("%1 cannot heal by drinking Vitae: only ghouls do."), ghoul.name));
    requireAlive(ghoul);
    requireType(ghoul, action.first);

    int potency = 0;
    if (const auto* given = std::get_if<int>(&action.patron)) {
        checkRange("bloodPotency", potency = *given, limits::blood);
        draft.headline(fill(Words::tr("%1 drinks Vitae of Blood Potency %2"), ghoul.name, potency), {action.who});
    } else {
        const auto* named = std::get_if<QUuid>(&action.patron);
        const bool hasOwn = draft.chronicle().cast.find(ghoul.harm()->patron) != nullptr;
        if (!named && !hasOwn)
            refuse(fill(Words::tr("%1 has no patron on the roster. Name a patron, or a Blood Potency."), ghoul.name));
        const Character& patron = requirePatron(draft, named ? *named : ghoul.harm()->patron);
        potency = patron.harm()->bloodPotency;
        if (!hasOwn)
            ghoul.harm()->patron = patron.id;
        draft.headline(fill(Words::tr("%1 drinks Vitae from %2"), ghoul.name, patron.name), {action.who, patron.id});
        shiftHunger(draft, patron.id, 1);
    }
    shiftHunger(draft, action.who, -hungerSlakedByVitae);
    const auto second = action.first == DamageType::Aggravated ? DamageType::Superficial : DamageType::Aggravated;
    for (const DamageType type : {action.first, second})
        if (potency > 0 && ghoul.body().marks[markOf(type)] > 0)
            potency -= healAndTell(draft, action.who, type, potency);
}

void requireCanTouch(const Character& healer, const Clock& clock) {
    const HarmSheet& sheet = requireHarm(healer, labelOf(Perk::MendingTouch));
    if (!sheet.perks.has(Perk::MendingTouch))
        refuse(fill(Words::tr("%1 does not have the Mending Touch perk."), healer.name));
    if (sheet.kind == Kind::Mortal)
        refuse(fill(Words::tr("%1 is mortal, and has no Hunger to pay for Mending Touch."), healer.name));
    requireCanAct(healer);
    if (sheet.touchedIn == clock.scene)
        refuse(fill(Words::tr("%1 has used Mending Touch in this scene. A new scene allows it again."), healer.name));
}

void play(Draft& draft, const Touch& action) {
    Character& healer = draft.edit(action.who);
    const Character& target = draft.get(action.target);
    requireCanTouch(healer, draft.stage().clock);
    if (action.who == action.target)
        refuse(fill(Words::tr("%1 can use Mending Touch only on someone else."), healer.name));
    requireCanHeal(target);
    requireType(target, action.type);
    if (target.body().marks[markOf(action.type)] == 0)
        refuse(fill(Words::tr("%1 has no %2 mark to heal."), target.name, labelOf(action.type)));

    draft.headline(fill(Words::tr("%1 uses Mending Touch on %2"), healer.name, target.name),
                   {action.target, action.who});
    const TouchTerms terms = mendingTouchTerms(action.type);
    healer.harm()->touchedIn = draft.stage().clock.scene;
    healAndTell(draft, action.target, action.type, terms.heals);
    shiftHunger(draft, action.who, terms.hunger);
}

void play(Draft& draft, const Revive& action) {
    const Character& character = draft.get(action.who);
    checkRange("blood", action.blood, limits::blood);
    requireCanHeal(character);
    if (character.status() != Status::Torpor)
        refuse(fill(Words::tr("%1 is not in Torpor, so there is nothing to revive."), character.name));
    draft.headline(fill(Words::tr("%1 is given blood worth %2 Hunger"), character.name, action.blood), {action.who});
    healAndTell(draft, action.who, DamageType::Superficial, character.track().overflow() + action.blood);
}

void play(Draft& draft, const Unstake& action) {
    Character& body = draft.edit(action.who);
    if (!body.harm() || !body.harm()->staked)
        refuse(fill(Words::tr("%1 is not staked."), body.name));
    if (action.by == action.who)
        refuse(fill(Words::tr("%1 cannot pull out their own stake. Someone else must."), body.name));
    if (action.by) {
        const Character& helper = draft.get(*action.by);
        requireCanAct(helper);
        draft.headline(fill(Words::tr("%1 pulls the stake out of %2"), helper.name, body.name),
                       {action.who, helper.id});
    } else {
        draft.headline(fill(Words::tr("The stake is pulled out of %1"), body.name), {action.who});
    }
    body.harm()->staked = false;
}

} // namespace scarbook
