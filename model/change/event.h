#pragma once

#include "model/change/action.h"

namespace scarbook {

// clang-format off
enum class Deed {
    Joins, IsEdited, IsRenamed, IsMarked, MovesToGroup, Leaves, TemplateSaved, TemplateRemoved, PortraitSet,
    IsMade, IsLeftUnfinished, TakesUpPlaybook, Buys, IsAwarded, EveningEnds,
    PortraitRemoved, Imported, Attacks, TriesToStake, TakesDamage, Damaged, RollsPool, RollsStat, ChecksHunger, IsHealed,
    IsTreated, MendsAtStart, MendsAtEnd, Feeds, DrinksVitae, DrinksVitaeFrom, IsRevived, Unstakes, IsUnstaked, SceneBegins,
    IsStained, ChecksRemorse, Resonates, LosesTouchstone, OwesDebt, HoldsDebt, InvokesDebt, SettlesDebt, RefusesDebt,
    ErasesDebt, Drinks, MendsNow,
    CoterieFounded, CoterieEdited, CoterieDisbanded, CloutStaked, StakeWon, StakeLost, CoterieDebtSettled,
    CoterieDebtRefused, CoterieMove, CoterieSpendsHold, ClockStarted, ClockSet, ClockRemoved,
    TimePasses, HouseRulesChange, Note, EncounterBegins, EncounterEnds, OrderChanges, Turn, Evades, IsSurprised,
    RollsInitiative, Delays, WillBeRevealed, StaysHidden, RollsAttack, Blast,
    IsNoLongerSurprised, TakenBack, Uses, MakesMove, SpendsHold, EndsEffect, IsAfflicted, HomebrewChanges,
};
// clang-format on

/// What an action was, as a whole.
struct Headline {
    Deed deed = Deed::Note;
    Ids who;
    Ids others;
    QString subject; ///< a weapon, a Power, a group or the like
    int number = 0;
};

// What happened in an action, in order. The first member of each is whom it happened to.

struct Rolled {
    QUuid who;
    Roll roll;
    Sum working; ///< the pool or the bonus
    std::optional<Edge> edge;
    std::optional<Tier> tier;
    QString changedBy; ///< what made the tier another than the total gives
};

struct RolledInitiative {
    QUuid who;
    Roll roll;
    Sum bonus;
};

struct HungerChecked {
    QUuid who;
    Roll roll;
    int hunger = 0;
    bool failed = false;
};

struct RemorseChecked {
    QUuid who;
    Roll roll;
    int bonus = 0;
    int stains = 0;

    bool failed() const { return stains > 0 && roll.value + bonus <= stains; }
};

/// Someone's Help or Hinder has changed a roll that was already made.
struct Helped {
    QUuid who;
    LastRoll before;
    LastRoll after;
};

/// The working of a hit's number.
struct Reckoned {
    QUuid who;
    Sum harm;
};

struct Struck {
    QUuid who;
    Blow blow;
    Track after;
    std::optional<Source> source;
    bool frail = false; ///< it is Aggravated only because they are not Kindred
};

struct Healed {
    QUuid who;
    Marks marks;
    Track after;
    std::optional<DamageType> tried; ///< none for what time has healed
};

/// Aggravated marks became Superficial ones or, below 0, the other way.
struct Retyped {
    QUuid who;
    int marks = 0;
};

struct Counted {
    QUuid who;
    Counter counter = Counter::Hunger;
    int before = 0;
    int after = 0;
};

struct EffectBegan {
    QUuid who;
    Effect effect;
};

struct EffectEnded {
    QUuid who;
    QString name;
};

struct FieldEdited {
    QUuid who;
    const FieldInfo* field = nullptr;
    FieldValue before;
    FieldValue after;
};

struct HouseRuleChanged {
    QUuid who;
    const HouseRuleInfo* rule = nullptr;
    HouseRules before;
    HouseRules after;
};

// clang-format off
enum class Tiding {
    Stat, Named, Typed, Edited, FeatureGained, FeatureLost, DebtOwing, DebtOwed, DebtErased, Hold, CohesionCounts,
};
// clang-format on

/// A change to the Coterie's own sheet, which happens to nobody in particular.
struct CoterieNews {
    QUuid who;
    Tiding tiding = Tiding::Stat;
    QString subject;
    int before = 0;
    int after = 0;
};

struct ClockMoved {
    QUuid who;
    ProgressClock clock;
    int before = 0;
};

/// What the rolls of a Coterie Move come to. `who` is the first of those who rolled.
struct GroupRolled {
    QUuid who;
    GroupTier tier = GroupTier::Nobody;
    int successes = 0;
    int rollers = 0;
};

struct StatusChanged {
    QUuid who;
    Status status = Status::Active;
};

// clang-format off
enum class Remark {
    Merged, Declined,
    Wight, NoRemorse, NoResonance, ServesConviction, CloutFalls, BondDebtStands, Drinks, NoBond, Bound,
    BecomesGhoul, BondWearsOff,
    Words, Picked, ByHand, Reacts, SetsOff, Kind, Added, Updated, EntrySaved, EntryRemoved, Cause, NoRoll, Misses,
    Overruled, AwaitsSlumber, PurchaseArrives, BaneXpLapses, EarnsXp, XpOverflows,
    MissesBy, MarginMisses, StakeLands, StakeMisses, HarmBack, TreatmentBegins, TreatmentEnds, FeedsTooFar, TooLowToHeal,
    Revealed, WouldDeal, DrinksVitae,
    CannotHeal, Mends, Skipped, InTurn, Evading, Turn, EncounterEnds, TimeIs, BondGrows, TriggersStop,
};
// clang-format on

/// Anything that needs no more than a few names, a word and a number.
struct Remarked {
    QUuid who;
    Remark remark = Remark::Words;
    QString subject;
    int number = 0;
    Ids others;
};

using Event = std::variant<Rolled, RolledInitiative, HungerChecked, RemorseChecked, Helped, Reckoned, Struck, Healed,
                           Retyped, Counted, EffectBegan, EffectEnded, CoterieNews, ClockMoved, GroupRolled,
                           FieldEdited, HouseRuleChanged, StatusChanged, Remarked>;

} // namespace scarbook
