#include "model/time/time.h"

#include "model/cast/editing.h"
#include "model/change/running.h"
#include "model/growth/buying.h"
#include "model/harm/blood.h"
#include "model/healing/healing.h"
#include "model/powers/performance.h"
#include "model/time/ghouls.h"
#include "model/vampire/bonds.h"
#include "model/vampire/conscience.h"

namespace scarbook {

namespace {

/// Among their effects and their entries, whether or not it applies just now.
template <typename Change, typename Fits>
bool hasModifier(const Character& character, const Fits& fits) {
    const auto holds = [&](const std::vector<Modifier>& modifiers) {
        return std::ranges::any_of(modifiers, [&](const Modifier& modifier) {
            const auto* change = std::get_if<Change>(&modifier.change);
            return change && fits(*change);
        });
    };
    return std::ranges::any_of(character.running, [&](const Effect& one) { return holds(one.changes->modifiers); }) ||
           std::ranges::any_of(holdingsThatMayHave<Change>(character),
                               [&](const Entry* one) { return holds(one->passive); });
}

bool hasTrigger(const Character& character, std::initializer_list<Moment> moments) {
    return hasModifier<Trigger>(
        character, [&](const Trigger& trigger) { return std::ranges::count(moments, trigger.moment) > 0; });
}

void endSceneEffects(Draft& draft, const QUuid& who) {
    endEffects(draft, who, &Effect::endsWithScene);
    countDown(draft, who, Until::Scenes);
}

void endScene(Draft& draft, const QList<Mend>& mends, const Replies& replies) {
    for (const Mend& mend : mends) {
        draft.record(Remarked{mend.who, Remark::Mends});
        play(draft, mend);
        runTriggers(draft);
        draft.dialogue().checks.checkUsedUp();
    }
    draft.dialogue() = Dialogue(replies);
    draft.forEveryone([&](const Character& character) {
        if (hasTrigger(character, {Moment::SceneEnds}) && !isDead(character.status())) {
            draft.occur(Moment::SceneEnds, character.id, draft.setting());
            runTriggers(draft);
        }
        // Drafted at once, so that what follows need not look them up again and again.
        if (std::ranges::any_of(character.running, &Effect::endsWithScene))
            draft.edit(character.id);
        if (!character.running.isEmpty() || draft.touches(character.id))
            endSceneEffects(draft, character.id);
    });
    runTriggers(draft);
    Stage& stage = draft.editStage();
    if (stage.clock.scene == std::numeric_limits<int>::max())
        refuse(Words::tr("This chronicle has run out of scene numbers. Start another."));
    ++stage.clock.scene;
    if (!std::exchange(stage.encounter, {}).order.isEmpty())
        draft.record(Remarked{.remark = Remark::EncounterEnds});
}

/// One character's share of a span of time.
class Passage {
public:
    Passage(Draft& draft, const Character& before, const Advance& action)
        : m_draft(draft), m_who(before.id), m_action(action), m_before(before) {}

    void run(qint64 from, qint64 to) {
        const Marks marks = character().body().marks;
        const int hunger = character().harm() ? character().harm()->hunger : 0;
        if (character().harm() && !character().harm()->bonds.isEmpty())
            wearBonds(m_draft, m_who, Clock{from}.wakingsIn(to - from));
        // Night by night while effects count them or answer them, and otherwise by arithmetic.
        for (bool first = true; from < to; first = false) {
            const auto before = !first && answersNights() ? std::make_unique<Character>(character()) : nullptr;
            const qsizetype earlierEvents = std::ssize(m_draft.change().events);
            if (!first && !character().running.isEmpty())
                beginHour();
            const bool answers = answersNights();
            const qint64 next = std::min(nextTurningPoint(from, answers), to);
            pass(from, next, answers);
            // A whole night that changed nothing, and not by luck, will be followed by others like it.
            const bool steady = before && next - from == hoursPerDay && next % hoursPerDay == 0 &&
                                isAsBefore(*before) && !hasRolledSince(earlierEvents);
            from = steady ? to - to % hoursPerDay : next;
        }
        recordWhatTimeDid(marks, hunger);
    }

private:
    const Character& character() const {
        // Once in the draft they stay at one address, which spares a look-up for each of the many questions below.
        if (!m_drafted && m_draft.touches(m_who))
            m_drafted = &m_draft.get(m_who);
        return m_drafted ? *m_drafted : m_before;
    }

    bool answersNights() const {
        return hasDawnReckoning(character()) || hasTrigger(character(), {Moment::Slumbers, Moment::Wakes});
    }

    /// Each hour is a scene, so that it is all one whether time stops on the way or not.
    void beginHour() {
        endSceneEffects(m_draft, m_who);
        runTriggers(m_draft);
    }

    /// How far arithmetic alone can go: to the next hour in which an effect ends, or dusk if that matters.
    qint64 nextTurningPoint(qint64 from, bool answers) const {
        const qint64 dusk = from - from % hoursPerDay + hoursPerDay;
        qint64 next = answers || growsInSlumber(character()) ? dusk : std::numeric_limits<qint64>::max();
        for (const Effect& effect : character().running) {
            if (effect.endsWithScene())
                next = from + 1;
            else if (effect.until == Until::Scenes)
                next = std::min(next, from + effect.length);
            else if (effect.countsNights())
                next = std::min(next, dusk);
        }
        return next;
    }

    SlumberTerms slumberTerms() const {
        const Character& vampire = character();
        const Setting setting = m_draft.setting();
        const bool slakes = m_action.feeding && !stateOf(vampire, State::NoSlaking, setting);
        return {.aggravatedHealed = slumberAmount(vampire, setting),
                .heals = !stateOf(vampire, State::NoHealing, setting),
                .wakingHunger = m_draft.stage().houseRules.wakingHunger
                                    ? sheetNumber(vampire, SheetNumber::WakingHunger, 1, setting)
                                    : 0,
                .slakedOffScreen = slakes ? usualOffScreenSlake : 0,
                .feeding = m_action.feeding,
                .hungerFloor = slakes ? hungerFloorOf(vampire, setting) : 0};
    }

    void passPlainly(qint64 from, qint64 to) {
        const Character& before = character();
        if (before.isVampire()) {
            qint64 wakings = Clock{from}.wakingsIn(to - from);
            // What a slumber does may depend on Hunger or wounds, so each has its own terms until nothing moves.
            const bool varies = hasTermsOfItsOwn(before);
            while (wakings > 0 && character().canAct()) {
                const SlumberTerms terms = slumberTerms();
                HarmSheet& sheet = *m_draft.edit(m_who).harm();
                const auto state = std::tuple(sheet.body.marks, sheet.hunger, sheet.fed);
                slumber(sheet, varies ? 1 : wakings, terms);
                wakings = varies && state != std::tuple(sheet.body.marks, sheet.hunger, sheet.fed) ? wakings - 1 : 0;
            }
        } else if (before.body().marks.total() > 0 && !isDead(before.status()) && !stateOf(before, State::NoHealing)) {
            Character& after = m_draft.edit(m_who);
            for (const Mark mark : lightestFirst)
                if (const auto rate = after.healingRate(mark, m_draft.stage().houseRules, m_action.resting))
                    runClock(after.body(), mark, *rate, to - from);
        }
    }

    static bool hasTermsOfItsOwn(const Character& vampire) {
        const auto isOfASlumber = [](const NumberChange& change) {
            using enum SheetNumber;
            constexpr std::array numbers{Potency, MaxHp, HungerFloor, SlumberHealing, WakingHunger};
            return std::ranges::count(numbers, change.number) > 0;
        };
        return hasModifier<NumberChange>(vampire, isOfASlumber) ||
               hasModifier<State>(vampire, [](State /*any*/) { return true; });
    }

    void happen(Moment moment) {
        if (!isDead(character().status()))
            m_draft.occur(moment, m_who, m_draft.setting());
        runTriggers(m_draft);
    }

    /// Up to a turning point at most.
    void pass(qint64 from, qint64 to, bool answers) {
        if (!character().running.isEmpty())
            countDown(m_draft, m_who, Until::Scenes, to - from - 1);
        const bool dusk = to % hoursPerDay == 0;
        const bool answered = dusk && answers;
        // What a slumber sets off comes before its healing, but after the hours that led up to it.
        const qint64 lastHour = answered ? to - 1 : from;
        if (lastHour > from)
            passPlainly(from, lastHour);
        if (answered) {
            beginSlumber(m_draft, m_who, [this] { return slumberTerms(); });
            happen(Moment::Slumbers);
        }
        passPlainly(lastHour, to);
        if (dusk && !character().running.isEmpty()) {
            endEffects(m_draft, m_who, [](const Effect& effect) { return effect.until == Until::Slumber; });
            countDown(m_draft, m_who, Until::Nights);
            runTriggers(m_draft);
        }
        if (dusk && growsInSlumber(character()))
            wakeGrown(m_draft, m_who);
        if (answered)
            happen(Moment::Wakes);
    }

    bool hasRolledSince(qsizetype earlierEvents) const {
        const auto& events = m_draft.change().events;
        return std::any_of(events.begin() + earlierEvents, events.end(), [](const Event& event) {
            return std::holds_alternative<Rolled>(event) || std::holds_alternative<HungerChecked>(event) ||
                   std::holds_alternative<RemorseChecked>(event);
        });
    }

    /// But for the serials of effects that begin anew each night.
    bool isAsBefore(Character before) const {
        const QList<Effect>& running = character().running;
        for (qsizetype index = 0; index < std::min(running.size(), before.running.size()); ++index)
            before.running[index].serial = running[index].serial;
        return before == character();
    }

    void recordWhatTimeDid(const Marks& was, int hunger) {
        const Character& after = character();
        Marks healed;
        for (const Mark mark : lightestFirst)
            healed[mark] = std::max(0, was[mark] - after.body().marks[mark]);
        if (healed.total() > 0)
            m_draft.record(Healed{m_who, healed, {.rules = after.rules()}});
        if (after.harm() && after.harm()->hunger != hunger)
            m_draft.record(Counted{m_who, Counter::Hunger, hunger, after.harm()->hunger});
    }

    Draft& m_draft;
    QUuid m_who;
    const Advance& m_action;
    const Character& m_before;
    mutable const Character* m_drafted = nullptr;
};

} // namespace

void play(Draft& draft, const NewScene& action) {
    endScene(draft, action.mends, action.replies);
    draft.headline({.deed = Deed::SceneBegins, .number = draft.stage().clock.scene});
}

void play(Draft& draft, const Advance& action) {
    checkRange(keyOf(action.unit), action.count, {1, mostAtOnce(action.unit)});
    const Clock from = draft.stage().clock;
    const Clock to{from.hour + from.hoursIn(action.unit, action.count)};
    draft.record(Remarked{{}, Remark::TimeIs, to.text()});
    endScene(draft, action.mends, action.replies);
    const Ids who = action.who ? distinct(*action.who) : Ids();
    const auto pass = [&](const Character& character, qint64 start, qint64 end) {
        Passage(draft, character, action).run(start, end);
    };
    const auto reached = action.vitae ? feedGhouls(draft, action, from.hour, to.hour, pass) : QHash<QUuid, qint64>();
    for (const QUuid& id : who)
        pass(requireCharacter(draft.chronicle(), id), reached.value(id, from.hour), to.hour);
    if (!action.who)
        draft.forEveryone(
            [&](const Character& character) { pass(character, reached.value(character.id, from.hour), to.hour); });
    draft.headline({Deed::TimePasses, {}, who, spanText(action.unit, action.count), action.count});
    draft.editStage().clock.hour = to.hour;
}

} // namespace scarbook
