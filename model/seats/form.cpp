#include "model/seats/form.h"

#include "model/cast/situation.h"
#include "model/play/offers.h"
#include "model/powers/using.h"
#include "model/seats/allowance.h"
#include "model/seats/form_fields.h"
#include "model/seats/gestures.h"
#include "model/seats/hearing.h"
#include "model/seats/roll_json.h"

namespace scarbook {
namespace {

const Entry* entryOfAction(const Character& own, const QJsonObject& action) {
    if (action.contains(u"move"))
        return own.book.findNamed({EntryKind::Move}, action["move"].toString());
    return own.book.findNamed(usableKinds(), action["what"].toString(action["hold"].toString()));
}

QJsonValue givenJson(const GivenDice& given) {
    if (const auto* tally = std::get_if<Tally>(&given))
        return QJsonObject{{"total", tally->value}};
    QJsonArray faces;
    for (const int face : std::get<Faces>(given))
        faces.append(face);
    return faces;
}

/// What befalls a stand-in says nothing of what will befall the one whom it stands for.
QStringList ownConsequences(const Guess& guessed, const QUuid& seat) {
    Change own = *guessed.trial.change;
    std::erase_if(own.events, [&](const Event& event) {
        const auto* moved = std::get_if<ClockMoved>(&event);
        const QUuid who = subjectOf(event);
        return moved ? moved->clock.secret : !who.isNull() && who != seat;
    });
    return consequencesOf(guessed.known, own) + throwsOf(own, guessed.trial.options).byHand;
}

class Form {
public:
    Form(const Chronicle& real, const QUuid& seat, QJsonObject action, const TableRules& rules)
        : m_real(real), m_seat(seat), m_own(*real.cast.find(seat)), m_rules(rules), m_action(std::move(action)) {}

    QJsonObject filledIn(const Enquiry& enquiry, Cup& cup) {
        const auto filled = attempt([&] {
            const bool stands = cup.standsFor(m_action);
            drawChoices();
            if (!m_rolls.isEmpty())
                requireNoOtherRoll(m_real, m_seat, m_action, cup);
            if (!m_rolls.isEmpty() && !stands && !enquiry.roll)
                return drawBeforeRoll();
            drawResult(cup, stands ? std::nullopt : std::optional(takeTypedDice(enquiry)));
        });
        const Entry* entry = entryOfAction(m_own, m_action);
        m_json["ok"] = bool(filled);
        if (!filled)
            m_json["error"] = filled.reason();
        m_json["title"] = titleOfAction(m_own, m_action);
        m_json["about"] = entry ? textFor(m_own, entry->text) : QString();
        m_json["action"] = m_action;
        m_json["tickKey"] = tickKeyOf(m_action);
        m_json["stands"] = cup.standsFor(m_action);
        return m_json;
    }

private:
    Guess guessWith(const QJsonObject& action, Dice& dice) const {
        return guess(m_real, m_seat, asScript(action, m_own), dice);
    }

    /// Keeps those of the action's picks that its result offers.
    Guess withPicksThatFit(QJsonObject& action, Dice& dice) const {
        const QStringList wishes = action.take(u"pick").toVariant().toStringList();
        Guess guessed = guessWith(action, dice);
        settlePicks(wishes, guessed.trial.options.picks, [&](const QStringList& picks) {
            action["pick"] = QJsonArray::fromStringList(picks);
            guessed = guessWith(action, dice);
            return guessed.trial.options.picks;
        });
        return guessed;
    }

    /// All that does not depend on the player's dice, found with dice that are nobody's.
    void drawChoices() {
        m_json["fields"] = fieldsBeforeRoll(m_real, m_seat, m_action, {});
        m_blindAction = withoutResultFields(m_action);
        Dice scratch(0);
        Guess blind = withPicksThatFit(m_blindAction, scratch);
        m_blind = blind.trial.options;
        m_json["fields"] = fieldsBeforeRoll(m_real, m_seat, m_action, m_blind);
        m_json["request"] = blind.reachesOthers(m_seat) && !m_rules.appliesAtOnce;
        const Change change = std::move(blind.trial.change).orRefuse();
        m_rolls = ownRolls(change, m_seat);
        for (const Event& event : change.events)
            if (const auto* rolled = std::get_if<Rolled>(&event); rolled && rolled->roll.kind == RollKind::Attack)
                m_pool = rolled->working;
    }

    void drawSum(const Options& options) {
        std::optional<RollOffer> sum = options.roll;
        if (m_pool)
            sum = RollOffer{.bonus = *m_pool};
        m_json["terms"] = termsJson(termLines(sum, options.ticks));
    }

    const Roll* mainRoll() const {
        const auto main = std::ranges::find_if(
            m_rolls, [](const Roll& roll) { return roll.kind != RollKind::Hunger && roll.kind != RollKind::Amount; });
        return main == m_rolls.end() ? nullptr : &*main;
    }

    bool takesOneRollOnly() const { return m_action["do"] == "feed" || m_action["do"] == "remorse"; }
    int typeableChecks() const { return takesOneRollOnly() || m_action["do"] == "attack" ? 0 : m_blind.checkDice; }

    void drawBeforeRoll() {
        // A box that only some results ask about comes with the result.
        Options sure = m_blind;
        for (const quint32 seed : {1U, 2U, 3U, 4U, 5U}) {
            Dice scratch(seed);
            const QList<TickOffer> asked = guessWith(m_blindAction, scratch).trial.options.ticks;
            sure.ticks.removeIf(
                [&](const TickOffer& tick) { return std::ranges::count(asked, tick.id, &TickOffer::id) == 0; });
        }
        drawSum(sure);
        m_json["odds"] = m_pool ? oddsBySuccesses(m_pool->total()) : sure.roll ? oddsByTier(*sure.roll) : QJsonArray();
        if (!mainRoll())
            m_json["picks"] = picksJson(sure.picks);
        m_json["rolls"] = true;
        QJsonArray typeable;
        if (const int checks = typeableChecks(); checks > 0 && m_rules.allowsTypedDice)
            typeable.append(
                QJsonObject{{"key", "checks"}, {"label", Words::tr("Your %n Hunger (die|dice)", nullptr, checks)}});
        if (const Roll* main = mainRoll(); main && m_rules.allowsTypedDice)
            typeable.append(QJsonObject{{"key", "roll"},
                                        {"label", fill(Words::tr("Your %1d%2"), main->pool, sidesOf(main->kind))}});
        m_json["typeable"] = typeable;
    }

    /// Returns how many dice the action now brings.
    int takeTypedDice(const Enquiry& enquiry) {
        QJsonObject dice;
        int count = 0;
        const auto take = [&](const QString& key, const QString& text, RollKind kind, int pool) {
            if (const GivenDice given = readTypedDice(text, kind, pool).orRefuse(); given != GivenDice() && pool > 0) {
                dice[key] = givenJson(given);
                count += pool;
            }
        };
        if (const Roll* main = mainRoll())
            take(m_pool && m_action["do"] == "attack" ? "attack" : "roll", enquiry.typedRoll, main->kind, main->pool);
        take("checks", enquiry.typedChecks, RollKind::Hunger, typeableChecks());
        if (!dice.isEmpty())
            m_action["dice"] = takesOneRollOnly() ? dice.value(u"roll") : QJsonValue(dice);
        return count;
    }

    /// `typedDice` is none for a roll that stands already.
    void drawResult(Cup& cup, std::optional<int> typedDice) {
        Guess guessed = withPicksThatFit(m_action, cup.dice);
        if (guessed.trial.change && std::holds_alternative<Feed>(guessed.action)) {
            if (const QJsonObject field = healingField(m_own, *guessed.trial.change->tier, m_action); !field.isEmpty())
                m_json["resultFields"] = QJsonArray{field};
            guessed = guessWith(m_action, cup.dice);
        }
        if (!guessed.trial.change)
            refuse(guessed.trial.change.reason());
        const Change& change = *guessed.trial.change;
        if (const auto* attack = std::get_if<Attack>(&guessed.action);
            attack && m_own.harm() && !attack->stake && change.tier > Tier::Miss)
            m_json["resultFields"] = QJsonArray{extraHarmField()};
        int fallen = 0;
        for (const Roll& roll : ownRolls(change, m_seat))
            fallen += roll.pool;
        if (!typedDice || fallen > *typedDice)
            cup.action = m_action;
        const Options& options = guessed.trial.options;
        drawSum(options);
        m_json["request"] = guessed.reachesOthers(m_seat) && !m_rules.appliesAtOnce;
        m_json["thrown"] = thrownIn(change, m_seat);
        m_json["heading"] = options.roll && change.tier ? labelOf(*change.tier) : QString();
        m_json["text"] = options.resultText;
        m_json["picks"] = picksJson(options.picks);
        m_json["consequences"] = QJsonArray::fromStringList(ownConsequences(guessed, m_seat));
    }

    const Chronicle& m_real;
    QUuid m_seat;
    const Character& m_own;
    TableRules m_rules;
    QJsonObject m_action;
    QJsonObject m_blindAction;
    Options m_blind;
    QList<Roll> m_rolls;       ///< with nobody's dice: only their kinds and sizes mean anything
    std::optional<Sum> m_pool; ///< of a Health character's roll
    QJsonObject m_json;
};

} // namespace

QJsonObject formOf(const Chronicle& real, const QUuid& seat, const Enquiry& enquiry, const TableRules& rules,
                   Cup& cup) {
    return Form(real, seat, enquiry.action, rules).filledIn(enquiry, cup);
}

void requireNoOtherRoll(const Chronicle& real, const QUuid& seat, const QJsonObject& action, const Cup& cup) {
    if (!cup.action.isEmpty() && !cup.standsFor(action))
        refuse(fill(Words::tr("Your roll for %1 stands. Settle that first."),
                    titleOfAction(*real.cast.find(seat), cup.action)));
}

QString titleOfAction(const Character& own, const QJsonObject& action) {
    static const QMap<QString, const char*> titles{
        {"attack", QT_TRANSLATE_NOOP("Words", "Attack")},
        {"roll", QT_TRANSLATE_NOOP("Words", "Roll")},
        {"hunger-check", QT_TRANSLATE_NOOP("Words", "Hunger Check")},
        {"mend", QT_TRANSLATE_NOOP("Words", "Mend")},
        {"feed", QT_TRANSLATE_NOOP("Words", "Feed")},
        {"vitae", QT_TRANSLATE_NOOP("Words", "Drink Vitae")},
        {"stain", QT_TRANSLATE_NOOP("Words", "Mark Stains")},
        {"remorse", QT_TRANSLATE_NOOP("Words", "Remorse Check")},
        {"buy", QT_TRANSLATE_NOOP("Words", "Spend XP")},
        {"raise", QT_TRANSLATE_NOOP("Words", "Spend XP")},
    };
    if (const Entry* entry = entryOfAction(own, action))
        return entry->name;
    if (action["do"] == "attack" && action["target"].isString())
        return fill(Words::tr("Attack %1"), excerpt(action["target"].toString()));
    return Words::tr(titles.value(action["do"].toString(), QT_TRANSLATE_NOOP("Words", "Your action")));
}

} // namespace scarbook
