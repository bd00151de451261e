#include "model/healing/healing.h"

#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/harm/blood.h"
#include "model/rolls/rolling.h"
#include "model/vampire/bonds.h"
#include "model/wounds/wounding.h"

namespace scarbook {
namespace {

const Character& requirePatron(const Draft& draft, const QUuid& id) {
    const Character& patron = draft.get(id);
    if (const auto refusal = whyNotPatron(patron))
        refuse(refusal->reason);
    return patron;
}

} // namespace

QString usageOf(MendTime when) {
    // No entry's id has a space.
    return when == MendTime::Start ? QStringLiteral("mend start") : QStringLiteral("mend end");
}

bool hasMended(const Character& character, MendTime when, const Clock& clock) {
    return timesUsed(character.uses, clock, usageOf(when)) > 0;
}

void play(Draft& draft, const Heal& action) {
    const Ids who = distinct(action.who);
    checkRange("amount", action.amount, limits::amount);
    for (const QUuid& id : who) {
        requireCanHeal(draft.get(id));
        requireType(draft.get(id), action.type);
        healWounds(draft, id, action.type, action.amount);
    }
    draft.headline({Deed::IsHealed, who});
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
    draft.headline({Deed::IsTreated, who});
    draft.record(Remarked{who.first(), Remark::TreatmentBegins});
}

void play(Draft& draft, const Mend& action) {
    draft.dialogue() = Dialogue(action.replies, action.dice);
    Character& character = draft.edit(action.who);
    if (!character.isVampire())
        refuse(fill(Words::tr("%1 cannot Mend: only vampires do."), character.name));
    requireCanAct(character);
    requireCanHeal(character);
    if (character.body().marks.slash == 0)
        refuse(fill(Words::tr("%1 has no Superficial Harm to Mend."), character.name));
    const bool atStart = action.when == MendTime::Start;
    const Clock& clock = draft.stage().clock;
    const bool anyMoment = draft.stage().houseRules.mendAnyMoment;
    if (action.when == MendTime::Now && !anyMoment)
        refuse(Words::tr("Mending is for a scene’s start or end, without the house rule “Mend at any moment”."));
    if (!anyMoment && hasMended(character, action.when, clock))
        refuse(fill(atStart ? Words::tr("%1 has already Mended at this scene’s start. A new scene allows it again.")
                            : Words::tr("%1 has already Mended at this scene’s end. A new scene allows it again."),
                    character.name));
    if (!anyMoment)
        countUse(character.uses, clock, usageOf(action.when), Period::Scene);

    draft.headline(
        {std::array{Deed::MendsAtStart, Deed::MendsAtEnd, Deed::MendsNow}[std::size_t(action.when)], {action.who}});
    checkHunger(draft, action.who, {});
    healWounds(draft, action.who, DamageType::Superficial, mendAmount(character, draft.setting()));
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
        draft.headline({.deed = Deed::DrinksVitae, .who = {action.who}, .number = potency});
    } else {
        const auto* named = std::get_if<QUuid>(&action.patron);
        const bool hasOwn = draft.chronicle().cast.find(ghoul.harm()->patron) != nullptr;
        if (!named && !hasOwn)
            refuse(fill(Words::tr("%1 has no patron on the roster. Name a patron, or a Blood Potency."), ghoul.name));
        const Character& patron = requirePatron(draft, named ? *named : ghoul.harm()->patron);
        potency = ratingOf(patron, Rating::Potency);
        if (!hasOwn)
            ghoul.harm()->patron = patron.id;
        draft.headline({Deed::DrinksVitaeFrom, {action.who}, {patron.id}}, {action.who, patron.id});
        renewBond(ghoul, patron.name);
        shift(draft, patron.id, Counter::Hunger, 1);
    }
    shift(draft, action.who, Counter::Hunger, -hungerSlakedByVitae);
    const auto second = action.first == DamageType::Aggravated ? DamageType::Superficial : DamageType::Aggravated;
    for (const DamageType type : {action.first, second})
        if (potency > 0 && ghoul.body().marks[markOf(type)] > 0)
            potency -= healWounds(draft, action.who, type, potency);
}

void play(Draft& draft, const Revive& action) {
    const Character& character = draft.get(action.who);
    checkRange("blood", action.blood, limits::blood);
    requireCanHeal(character);
    if (character.status() != Status::Torpor || !character.track().full())
        refuse(fill(Words::tr("%1 is not in Torpor, so there is nothing to revive."), character.name));
    draft.headline({.deed = Deed::IsRevived, .who = {action.who}, .number = action.blood});
    healWounds(draft, action.who, DamageType::Superficial, character.track().overflow() + action.blood);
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
        draft.headline({Deed::Unstakes, {helper.id}, {action.who}}, {action.who, helper.id});
    } else {
        draft.headline({Deed::IsUnstaked, {action.who}});
    }
    body.harm()->staked = false;
}

} // namespace scarbook
