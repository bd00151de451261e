#include "model/seats/knowledge.h"

#include "model/change/telling.h"
#include "model/combat/in_sight.h"
#include "model/play/offers.h"
#include "model/seats/hearing.h"
#include "model/store/action_json.h"

namespace scarbook {
namespace {

/// What another character might be. An action is allowed if it would be for any of these.
enum class Guise { Peer, Mortal, Ghoul, OtherSystem, Torpid, Staked };

Character standIn(const Character& real, Rules seatRules, Guise guise) {
    const bool health = seatRules == Rules::Health ? guise == Guise::Peer : guise == Guise::OtherSystem;
    Character blank = blankCharacter(health ? Rules::Health : Rules::Harm);
    blank.id = real.id;
    blank.name = real.name;
    blank.playerCharacter = real.playerCharacter;
    blank.reveal = isSeenByPlayers(real) ? Reveal::Name : Reveal::Hidden;
    blank.body().marks = {.slash = guise == Guise::Torpid ? limits::boxes.max : 1};
    if (HarmSheet* sheet = blank.harm()) {
        sheet->hp = limits::boxes.max;
        sheet->staked = guise == Guise::Staked;
        sheet->kind = guise == Guise::Mortal ? Kind::Mortal : guise == Guise::Ghoul ? Kind::Ghoul : Kind::Kindred;
        sheet->bloodPotency = int(sheet->isVampire());
        sheet->hunger = int(guise != Guise::Mortal);
    }
    // An ally's last roll was made in the open, and can be helped.
    for (const Usage& use : real.uses)
        if (use.roll && real.playerCharacter)
            blank.uses.append(use);
    return blank;
}

QString unseenPatronName() {
    return Words::tr("the patron");
}

/// A ghoul's own numbers depend on this much of their patron.
Character patronAsKnown(const Character& real) {
    Character patron = standIn(real, Rules::Harm, Guise::Peer);
    if (!isSeenByPlayers(real))
        patron.name = unseenPatronName();
    if (real.harm()) {
        patron.harm()->bloodPotency = real.harm()->bloodPotency;
        patron.harm()->disciplines = real.harm()->disciplines;
    }
    return patron;
}

QStringList namesIn(const QJsonObject& action) {
    QStringList names;
    for (const QString key : {"who", "target", "spare", "patron", "party", "from"})
        for (const QJsonValue name : action[key].isArray() ? action[key].toArray() : QJsonArray{action[key]})
            if (name.isString())
                names.append(name.toString());
    return names;
}

/// Any other box is the target's, and trying one would tell whether they have it.
void keepOfferedTicks(Action& action, const QList<TickOffer>& offers) {
    const auto isUnoffered = [&](const QString& id) { return std::ranges::count(offers, id, &TickOffer::id) == 0; };
    std::visit(
        [&](auto& one) {
            if constexpr (requires { one.replies.ticks; }) {
                one.replies.ticks.on.removeIf(isUnoffered);
                one.replies.ticks.off.removeIf(isUnoffered);
            }
        },
        action);
}

Change ownPartOf(const Chronicle& real, const QUuid& seat, Change change) {
    std::erase_if(change.characters, [&](const CharacterChange& one) { return one.either().id != seat; });
    for (CharacterChange& own : change.characters) {
        own.before = *real.cast.find(seat);
        own.after->storytellerNotes = own.before->storytellerNotes;
    }
    if (change.stage) {
        Stage after = real.stage;
        after.masquerade = change.stage->after.masquerade;
        after.coterie = change.stage->after.coterie;
        change.stage = {real.stage, after};
    }
    std::erase_if(change.events, [&](const Event& event) {
        const QUuid who = subjectOf(event);
        return !who.isNull() && who != seat;
    });
    change.revision = real.revision;
    const Ids about = change.account.about;
    change.account = tell(real, change);
    change.account.about = about;
    return change;
}

} // namespace

Chronicle knownTo(const Chronicle& real, const QUuid& seat) {
    Chronicle known{.stage = real.stage};
    known.stage.encounter = {};
    known.stage.templates.clear();
    known.stage.clocks.removeIf([](const ProgressClock& clock) { return clock.secret; });
    std::vector<Character> cast{*real.cast.find(seat)};
    cast.front().storytellerNotes.clear();
    if (const Character* patron = cast.front().harm() ? real.cast.find(cast.front().harm()->patron) : nullptr)
        cast.push_back(patronAsKnown(*patron));
    known.cast.playBy(known.stage.rulebook);
    known.cast.update(std::move(cast));
    return known;
}

bool Guess::reachesOthers(const QUuid& seat) const {
    const auto isAnother = [&](const CharacterChange& one) { return one.either().id != seat; };
    return namesOthers ||
           (trial.change && (trial.change->stage || std::ranges::any_of(trial.change->characters, isAnother)));
}

Guess guess(const Chronicle& real, const QUuid& seat, const QJsonObject& action, Dice& dice) {
    const Chronicle alone = knownTo(real, seat);
    QList<const Character*> others;
    bool namesHidden = false;
    for (const QString& name : namesIn(action)) {
        if (const Character* known = alone.cast.findByName(name); known && !isSeenByPlayers(*known))
            refuse(fill(Words::tr("There is no character named “%1”."), excerpt(name)));
        const Character* named = real.cast.findByName(name);
        if (named && !isSeenByPlayers(*named))
            namesHidden = true;
        else if (named && named->id != seat && !others.contains(named))
            others.append(named);
    }
    const auto guessAs = [&](Guise guise) {
        std::vector<Character> standIns;
        for (const Character* other : std::as_const(others))
            if (!alone.cast.find(other->id))
                standIns.push_back(standIn(*other, alone.cast.find(seat)->rules(), guise));
        Chronicle known = alone;
        known.cast.update(std::move(standIns));
        JsonReader in(action);
        const QString verb = in.text("do");
        Action read = readAction(verb, in, known);
        Trial trial = tryOut(known, read, dice);
        trial.options = answerableIn(read, std::move(trial.options));
        keepOfferedTicks(read, trial.options.ticks);
        return Guess{std::move(known), std::move(read), std::move(trial), !others.isEmpty(), namesHidden};
    };
    Guess first = guessAs(Guise::Peer);
    if (first.trial.change || others.isEmpty())
        return first;
    for (const Guise guise : {Guise::Mortal, Guise::Ghoul, Guise::OtherSystem, Guise::Torpid, Guise::Staked})
        if (Guess another = guessAs(guise); another.trial.change)
            return another;
    return first;
}

Change playOut(const Chronicle& real, const QUuid& seat, const Guess& guess, Dice& dice) {
    if (guess.namesHidden)
        return ownPartOf(real, seat, *guess.trial.change);
    Action action = guess.action;
    Trial trial = tryOut(real, action, dice);
    if (!trial.change) {
        // The target's effects may have made it a result with fewer picks.
        std::visit(
            [&](auto& one) {
                if constexpr (requires { one.replies.picks; })
                    one.replies.picks = picksThatFit(one.replies.picks, trial.options.picks);
            },
            action);
        trial = tryOut(real, action, dice);
    }
    if (trial.change)
        return std::move(*trial.change);
    Change futile = ownPartOf(real, seat, *guess.trial.change);
    futile.account.steps.append(fill(Words::tr("It has no effect on anyone else: %1"), trial.change.reason()));
    return futile;
}

QList<Roll> ownRolls(const Change& change, const QUuid& seat) {
    QList<Roll> rolls;
    for (const Event& event : change.events)
        std::visit(
            [&](const auto& one) {
                if constexpr (requires { one.roll.pool; })
                    if (one.who == seat && one.roll.kind != RollKind::Damage)
                        rolls.append(one.roll);
            },
            event);
    return rolls;
}

} // namespace scarbook
