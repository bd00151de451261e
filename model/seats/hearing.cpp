#include "model/seats/hearing.h"

#include "model/change/telling.h"
#include "model/combat/in_sight.h"
#include "model/play/player_board.h"

namespace scarbook {
namespace {

constexpr int mostNpcsTold = 10;

template <typename T>
bool isAmong(T value, std::initializer_list<T> values) {
    return std::ranges::count(values, value) > 0;
}

bool isDoneInTheOpen(Deed deed) {
    using enum Deed;
    return isAmong(deed, {Attacks,    TriesToStake, RollsAttack, RollsPool, RollsStat,  ChecksHunger, MendsAtStart,
                          MendsAtEnd, MendsNow,     Feeds,       Uses,      MakesMove,  SpendsHold,   IsMarked,
                          IsHealed,   IsTreated,    IsRevived,   Unstakes,  IsUnstaked, Evades,       TakesDamage});
}

bool isOnTheOwnSheet(Deed deed) {
    using enum Deed;
    return isAmong(deed, {Buys, IsAwarded, IsStained, ChecksRemorse, Resonates, LosesTouchstone, OwesDebt, HoldsDebt,
                          InvokesDebt, SettlesDebt, RefusesDebt, ErasesDebt, Drinks, DrinksVitae, DrinksVitaeFrom,
                          EndsEffect, IsAfflicted});
}

bool isEveryonesBusiness(const Headline& headline) {
    using enum Deed;
    return isAmong(headline.deed, {SceneBegins, EveningEnds, CoterieFounded, CoterieDisbanded, CloutStaked, StakeWon,
                                   StakeLost, CoterieMove, CoterieSpendsHold}) ||
           (headline.deed == TimePasses && headline.others.isEmpty());
}

/// Without the steps that are the attacker's, which name their Powers.
Struck asFeltByItsTarget(Struck struck) {
    using enum HitStage;
    struck.blow.steps.removeIf([](const HitStep& step) {
        return !isAmong(step.stage, {Immune, Softened, Armor, Halved, Reduced, TempHp});
    });
    return struck;
}

Struck asSeenByOthers(Struck struck) {
    struck.blow.steps.clear();
    struck.blow.bypassedArmor = false;
    return struck;
}

class Listener {
public:
    Listener(const Chronicle& chronicle, const Change& change, const QUuid& seat)
        : m_company(chronicle, change), m_headline(change.headline), m_seat(seat) {}

    QString headline() const {
        const auto& [deed, who, others, subject, number] = m_headline;
        const auto isPlayer = [this](const QUuid& id) { return m_company[id].playerCharacter; };
        const auto isSeen = [this](const QUuid& id) { return isSeenByPlayers(m_company[id]); };
        if (isEveryonesBusiness(m_headline))
            return headlineText(m_headline, m_company);
        if (who.isEmpty() || !std::ranges::all_of(who + others, isSeen))
            return {};
        if (std::ranges::all_of(who, isPlayer) && (isDoneInTheOpen(deed) || (acts() && isOnTheOwnSheet(deed))))
            return headlineText(m_headline, m_company);
        // An NPC's weapon is more than their name.
        if (isAmong(deed, {Deed::Attacks, Deed::TriesToStake}) && std::ranges::any_of(others, isPlayer))
            return fill(Words::tr("%1 attacks %2"), m_company.names(who), m_company.names(others));
        return {};
    }

    /// Nobody else has a part in it, so its working can hold nothing of theirs.
    bool isOwnAffair() const {
        return acts() && m_headline.others.isEmpty() &&
               (isDoneInTheOpen(m_headline.deed) || isOnTheOwnSheet(m_headline.deed));
    }

    std::optional<Event> heard(const Event& event) const {
        if (const auto* moved = std::get_if<ClockMoved>(&event))
            return moved->clock.secret ? std::nullopt : std::optional(event);
        if (std::holds_alternative<CoterieNews>(event) || std::holds_alternative<GroupRolled>(event))
            return event;
        const QUuid who = subjectOf(event);
        if (who.isNull() || !m_company[who].playerCharacter)
            return std::nullopt;
        if (const auto* struck = std::get_if<Struck>(&event)) {
            if (who == m_seat)
                return isOwnAffair() ? *struck : asFeltByItsTarget(*struck);
            return struck->blow.taken() > 0 ? std::optional<Event>(asSeenByOthers(*struck)) : std::nullopt;
        }
        return showsOnTheBoard(event) || (who == m_seat && showsOnTheSheet(event)) ? std::optional(event)
                                                                                   : std::nullopt;
    }

private:
    bool acts() const { return !m_seat.isNull() && m_headline.who == Ids{m_seat}; }

    static bool showsOnTheBoard(const Event& event) {
        if (const auto* counted = std::get_if<Counted>(&event))
            return counted->before != counted->after &&
                   isAmong(counted->counter, {Counter::Hunger, Counter::Willpower});
        return std::holds_alternative<Healed>(event) || std::holds_alternative<StatusChanged>(event);
    }

    bool showsOnTheSheet(const Event& event) const {
        return std::visit(
            Overloaded{
                [](const FieldEdited& edited) {
                    return edited.field->role != FieldRole::Prose && edited.field->role != FieldRole::Scene &&
                           !isAmong(edited.field->id, {Field::Reveal, Field::Patron});
                },
                [this](const Remarked& remarked) {
                    return remarked.others.isEmpty() &&
                           (isOwnAffair() || (acts() && isAmong(remarked.remark, {Remark::Picked, Remark::ByHand})));
                },
                [this]<typename Kind>(const Kind& /*other*/) {
                    return isOwnAffair() || std::same_as<Kind, Counted> || std::same_as<Kind, Retyped> ||
                           std::same_as<Kind, EffectBegan> || std::same_as<Kind, EffectEnded> ||
                           std::same_as<Kind, HungerChecked> || std::same_as<Kind, RemorseChecked> ||
                           std::same_as<Kind, Helped>;
                },
            },
            event);
    }

    Company m_company;
    const Headline& m_headline;
    QUuid m_seat;
};

QStringList npcNews(const Change& change) {
    QStringList news;
    for (const auto& [before, after] : change.characters) {
        if (!before || !after || after->playerCharacter || before->reveal != after->reveal ||
            news.size() >= mostNpcsTold)
            continue;
        if (const QString now = conditionInSight(*after);
            !now.isEmpty() && (before->playerCharacter || now != conditionInSight(*before)))
            news.append(fill(Words::tr("%1: %2."), after->name, now));
    }
    return news;
}

} // namespace

QUuid subjectOf(const Event& event) {
    return std::visit([](const auto& one) { return one.who; }, event);
}

Account heardBy(const Chronicle& chronicle, const Change& change, const QUuid& seat) {
    const Listener listener(chronicle, change, seat);
    Change heard{.headline = change.headline};
    // Those who have left are no longer in the chronicle, and must still be named.
    for (const CharacterChange& one : change.characters)
        if (!one.after && one.before->playerCharacter)
            heard.characters.push_back(one);
    for (const Event& event : change.events)
        if (auto known = listener.heard(event))
            heard.events.push_back(std::move(*known));
    Account account{listener.headline(), tell(chronicle, heard).steps};
    const auto roll = listener.isOwnAffair() ? std::nullopt : boardRollOf(chronicle, change);
    if (roll && (roll->roll.kind != RollKind::Hunger || roll->roll.roller != seat))
        account.steps.prepend(roll->roll.faces.isEmpty() ? fill(Words::tr("%1 rolls %2."), roll->name, roll->result)
                                                         : fill(Words::tr("%1 rolls %2: %3."), roll->name,
                                                                facesText(roll->roll), roll->result));
    account.steps += npcNews(change);
    return account;
}

} // namespace scarbook
