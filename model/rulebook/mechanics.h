#pragma once

#include "model/core/dice.h"
#include "model/rulebook/formula.h"

#include <QJsonArray>

#include <memory>

// The vocabulary in which entries give their mechanics. docs/rulebook-format.md says what each word means.
namespace scarbook {

enum class EntryKind;
enum class Period;

/// When something applies: by a formula, and by a tick box where only the table knows.
struct Proviso {
    Formula condition = 1;
    QString question; ///< "a vampire is coercing you"; empty for no tick box
    QString tick;     ///< the box's id, where it is not the entry's own
    bool ticked = false;
    QString name; ///< what a change is called in sums and boxes, where its entry's name would mislead
};

// What an effect changes, for as long as it lasts.

enum class RollScope { Moves, HungerChecks, Remorse };

/// `against` is for the rolls that others make at the bearer.
struct RollBonus {
    Formula amount;
    std::optional<Edge> edge;
    bool flat = false; ///< cancels every edge
    RollScope scope = RollScope::Moves;
    bool against = false;
    bool firm = false; ///< nothing cancels it
};

struct ResultShift {
    std::optional<Tier> from; ///< any, unless given
    Tier to = Tier::Partial;
    bool against = false;
};

/// Attacks on the bearer miss with a total below the amount.
struct MissBelow {
    Formula amount;
};

/// `stat` stands in for `replaced` wherever it is higher.
struct StatSwap {
    Stat stat = Stat::Wits;
    Stat replaced = Stat::Blood;
};

/// The first seven are ratings, which formulas read, and so only a running effect can change them.
// clang-format off
enum class SheetNumber {
    Blood, Shadow, Resolve, Demeanor, Wits, Potency, Humanity,
    MaxHp, FrenzyHunger, DrinksToBind, DrinksToBeBound,
    Mend, UnarmedBase, FeltHunger, Checks, Slake, HungerFloor, SlumberHealing, WakingHunger,
    FeltHumanity, HungerCost, Picks, Hold,
};
// clang-format on

struct NumberChange {
    SheetNumber number = SheetNumber::MaxHp;
    Formula amount;
    bool replaces = false;
    bool caps = false; ///< the number is at most the amount, after all other changes
};

enum class Counter { Hunger, Stains, Humanity, Experience, Willpower, Masquerade, Bond };

/// What a rise of a counter becomes or, with `loss`, a fall. The formula reads its size as `amount`.
struct Sway {
    Counter counter = Counter::Stains;
    bool loss = false;
    Formula amount;
    std::optional<Period> once;
};

enum class DealOp { Add, Extra, Multiply, Then, Aggravate, Pierce, IgnoreArmor, Kill };

/// A change to the hits that the bearer deals.
struct Deal {
    DealOp op = DealOp::Add;
    Formula amount;
    Formula dice;            ///< d6s more, for Aggravated `Extra`
    bool aggravated = false; ///< of `Extra`
};

enum class TakeOp { More, Multiply, Aggravate, Immune, Only, Soften, Armor, Halve, Less, Survive };
/// The part of a hit that something acts on. Bashing and lethal damage count as Superficial.
enum class HitPart { Superficial, Aggravated, Both };

/// A change to the hits that the bearer takes.
struct Take {
    TakeOp op = TakeOp::Armor;
    Formula amount; ///< for `Halve`, the least that is left
    HitPart part = HitPart::Both;
};

// clang-format off
enum class State {
    NoBinding, Unbondable, NoResonance,
    Barred, Down, Helpless, Unstakeable, ActsWhileStaked, NoHealing, NoStains, NoSlaking, NoFrenzy, Frenzy, NoRemorse,
    NoFeedingLimit, NoPenalties, NoLimit,
};
// clang-format on

/// The bearer has a Discipline's Powers up to a level.
struct Loan {
    QString discipline;
    Formula amount;
};

/// The bearer has one more entry, and can reach it whatever its level.
struct Grant {
    EntryKind kind{};
    QString id;
};

/// A weapon that is at hand for as long as the effect lasts.
struct Armament {
    QString name;
    Formula amount;
    Source source = Source::Blade;
    bool ranged = false;
};

// clang-format off
enum class Moment {
    Frenzies, FrenzyEnds,
    Hurt, Hits, Kills, Attacks, Rolls, Uses, Feeds, Heals, Hungers, Stained, Staked, TurnBegins, Ends, SceneEnds, Slumbers, Wakes,
    Checks,
};
// clang-format on

struct Instruction;
using Instructions = std::vector<Instruction>;

struct Trigger {
    Moment moment = Moment::Hurt;
    Instructions instructions;
    std::optional<Period> once;
};

struct Modifier {
    std::variant<RollBonus, ResultShift, MissBelow, StatSwap, NumberChange, Sway, Deal, Take, State, Loan, Grant,
                 Armament, Trigger>
        change;
    Proviso proviso;
};

/// What one effect changes. A running effect is saved with the JSON, and so outlives any change to its entry.
struct Changes {
    QJsonArray json;
    std::vector<Modifier> modifiers;
    QStringList frozenNames;
};

// What happens once.

enum class Until { Scene, Slumber, Ended, Turns, Scenes, Nights };
/// What an effect counts. It ends when that is spent; only a tally counts up.
enum class Meter { Rolls, Hits, Points, Hold, TempHp, Tally };

/// Harm that a Power does to its own user skips immunities, armor and temporary HP.
struct Inflict {
    Formula amount;
    Formula dice;
    Hit hit;
    bool shared = false; ///< split evenly among the targets
};

struct Restore {
    Formula amount;
    Formula dice;
    std::optional<DamageType> type; ///< the lightest first, unless given
};

/// Turns Aggravated marks into Superficial ones or, with an amount below 0, the other way.
struct Retype {
    Formula amount;
};

struct Count {
    Counter counter = Counter::Hunger;
    Formula amount;
};

/// A Remorse Check.
struct Repent {};

/// Adds to the roll that the recipient has just made or, where there is none, to their next.
struct Aid {
    Formula amount;
};

enum class Humor { Choleric, Melancholic, Sanguine, Phlegmatic };

/// Stocks Advantages. The storyteller picks whatever is not given.
struct Resonate {
    std::optional<Humor> humor;
    std::optional<Formula> amount;
};
/// The ids of the picks for 1, 2 and 3 Advantages.
enum class Intensity { Fleeting, Intense, Acute };

struct Check {
    Formula amount;
    std::optional<Edge> edge;
};

enum class Chooser { Player, Storyteller };

struct Begin {
    QString name; ///< the entry's, unless given
    std::shared_ptr<const Changes> changes;
    Until until = Until::Scene;
    Formula length; ///< in turns, scenes or nights
    std::optional<Meter> meter;
    Formula count;
    QString prompt;       ///< a Move that its bearer must roll
    bool stacks = false;  ///< adds to what an earlier use began
    bool thisHit = false; ///< acts on the hit that is being reacted to, and on no other
    bool linked = false;  ///< its end is also the end of what its entry began on the targets
};

/// Puts an entry on the recipient: a Compulsion takes hold, and anything else is granted for as long as `span` says.
struct Bestow {
    EntryKind kind{};
    std::optional<Formula> count; ///< how many are picked from the book; none for their own Playbook's
    Formula among = 1;            ///< read with each candidate as what is being used
    Chooser chooser{};
    Begin span;
};

struct Stop {
    QString what; ///< an id or a name; the entry's own effects, unless given
};

/// Ends one of the recipient's effects that take from their rolls, as picked.
struct Relieve {};

enum class Fate { Dead, Unstaked, Fed, Mortal };

/// Words for the table.
struct Tell {
    QString text;
};

struct Option {
    QString id;
    QString name;
    Formula condition = 1;
    Formula price = 1; ///< in picks, or in Hold
    Instructions instructions;
};

struct Choice {
    std::optional<Formula> count; ///< none for "this or that", which takes exactly one
    Chooser chooser = Chooser::Player;
    std::vector<Option> options;
};

/// `Target` is each of a use's targets, or the other party to what set a trigger off. `User` began the effect.
/// `Linked` are the targets of the use that began a linked effect.
enum class Recipient { Self, Target, User, Linked };

struct Instruction {
    std::variant<Inflict, Restore, Retype, Count, Repent, Aid, Resonate, Check, Begin, Bestow, Stop, Relieve, Fate,
                 Tell, Choice>
        deed;
    Recipient to = Recipient::Self;
    Proviso proviso;
};

Names<RollScope> namesOf(RollScope);
Names<SheetNumber> namesOf(SheetNumber);
Names<DealOp> namesOf(DealOp);
Names<TakeOp> namesOf(TakeOp);
Names<HitPart> namesOf(HitPart);
Names<State> namesOf(State);
Names<Moment> namesOf(Moment);
Names<Until> namesOf(Until);
Names<Meter> namesOf(Meter);
Names<Counter> namesOf(Counter);
Names<Humor> namesOf(Humor);
Names<Intensity> namesOf(Intensity);
Names<Fate> namesOf(Fate);
Names<Chooser> namesOf(Chooser);
Names<Recipient> namesOf(Recipient);

} // namespace scarbook
