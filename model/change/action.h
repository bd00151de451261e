#pragma once

#include "model/cast/fields.h"
#include "model/change/coterie_action.h"
#include "model/change/growth_actions.h"
#include "model/core/clock.h"
#include "model/core/dice.h"
#include "model/effects/ticks.h"

// Everything that can be done to a chronicle, as data. docs/scripting.md says what each field means.
namespace scarbook {

using Ids = QList<QUuid>;
/// Images by their hash.
using Portraits = QHash<QString, QByteArray>;
QString portraitHash(const QByteArray& image);

// The cast

struct Add {
    Rules rules = Rules::Health;
    FieldValues values;
    QUuid id = QUuid::createUuid();
};

/// The hand on the sheet: no armor, no dice.
struct Edit {
    Ids who;
    FieldValues values;
};

struct Remove {
    Ids who;
};

/// Independent copies of a template or a character, numbered after the highest number in use.
struct AddCopies {
    Character original;
    int count = 1;
    std::optional<QString> group;
};

struct SaveTemplate {
    QUuid who;
    QString name; ///< replaces an own template of that name
};

struct RemoveTemplate {
    QString name;
};

struct SetPortrait {
    QUuid who;
    QByteArray image; ///< already scaled down; empty removes the portrait
};

/// Someone whose sheet was merged with a file's.
struct Merged {
    QUuid who;
    QStringList declined; ///< the labels of the file's changes that were not taken
};

/// Whole characters from outside. One whose id is in the cast replaces that character.
struct Import {
    std::vector<Character> characters;
    Portraits portraits;
    QString from;        ///< for the journal: a file's name
    QJsonArray homebrew; ///< entries that they bring
    QList<Merged> merged;
    CoteriePapers papers;
};

// Powers, Moves and conditions

/// What the table answers while an entry is carried out.
struct Replies {
    Ticks ticks;
    QStringList picks;
    GivenDice checks; ///< the faces of all its Hunger Checks, in turn
    GivenDice amount; ///< the d6s of its amounts
    Ids spared;       ///< whom its Harm does not kill
};

/// A Power, a Perk, a Compulsion or a Move.
struct Use {
    QUuid who;
    EntryKey what;
    Ids targets;
    std::optional<int> number;
    std::optional<Stat> stat;
    int modifier = 0;
    std::optional<Edge> edge;
    bool force = false; ///< waives the level and the limit
    GivenDice dice;
    Replies replies;
    bool meanwhile = false; ///< not the entry's use, but what its running effect allows
};

struct SpendHold {
    QUuid who;
    QString hold; ///< the id of the Move or Power that gave it
    int count = 1;
    Ids targets;
    Replies replies;
};

struct EndEffect {
    Ids who;
    QString what;              ///< an id or a name; every effect that has it ends
    std::optional<int> serial; ///< only this one of them
    Replies replies;
};

struct Afflict {
    Ids who;
    QString name;
    ConditionTerms terms;
};

struct SetHomebrew {
    QJsonArray entries;
    QList<EntryKey> removed;
};

// Violence

struct BookWeapon {
    QString id = QStringLiteral("unarmed");

    bool operator==(const BookWeapon&) const = default;
};

/// A weapon of the rulebook, or the name of a weapon on their sheet.
using WeaponChoice = std::variant<BookWeapon, QString>;

struct HealthAttack {
    std::optional<Attribute> attribute;
    bool willpower = false;
    std::optional<bool> evading;   ///< as in the encounter, unless given
    std::optional<bool> surprised; ///< as in the encounter, unless given
    std::optional<int> defense;
    GivenDice attackDice;
    GivenDice defenseDice;
    GivenDice damageDice;
};

struct HarmAttack {
    std::optional<int> harm;
    std::optional<Edge> edge;
    bool extraHarm = false;
    bool noRoll = false;
    std::optional<Hit> harmBack; ///< to the attacker, on 9 or less
    GivenDice dice;
};

struct Attack {
    QUuid who;
    QUuid target; ///< without one, the attack is only rolled
    WeaponChoice weapon = BookWeapon();
    std::variant<HealthAttack, HarmAttack> options; ///< of the attacker's system
    int modifier = 0;
    bool stake = false;
    bool helpless = false;
    bool lands = false;
    std::optional<DamageType> type;
    bool ignoreArmor = false;
    bool spare = false;
    QList<Quality> qualities;
    Replies replies;
    std::optional<Use> react; ///< the target's
};

struct Damage {
    Ids who;
    Hit hit;
    Ids spared; ///< spared one by one, beside `hit.spare` for all
    Replies replies;
    std::optional<Use> react;  ///< by one of them
    QString label;             ///< what it was, such as a grenade
    QHash<QUuid, int> amounts; ///< in place of `hit.amount`
    QUuid thrower;             ///< is named, and adds nothing; may be null
};

// Rolls

/// A place in `Character::traits`, since two traits may share a name.
struct OwnTrait {
    qsizetype index = 0;

    bool operator==(const OwnTrait&) const = default;
};

struct UsualTrait;
/// An Attribute or Skill that is a field, or Willpower; an own trait; or a usual one, which need not be on the sheet.
using PoolTrait = std::variant<Field, OwnTrait, const UsualTrait*>;

struct RollTraits {
    QUuid who;
    QList<PoolTrait> pool;
    int modifier = 0;
    bool willpower = false;
    GivenDice dice;
    Replies replies;
    QString label; ///< what the roll is for
};

struct RollStat {
    QUuid who;
    Stat stat = Stat::Blood;
    int modifier = 0;
    std::optional<Edge> edge;
    GivenDice dice;
    Replies replies;
    QString label; ///< what the roll is for
};

struct HungerCheck {
    QUuid who;
    GivenDice dice;
    Replies replies;
};

// Healing

struct Heal {
    Ids who;
    DamageType type = DamageType::Aggravated;
    int amount = 0;
};

struct Treat {
    Ids who;
};

/// `Now` needs the house rule.
enum class MendTime { Start, End, Now };
Names<MendTime> namesOf(MendTime);

struct Mend {
    QUuid who;
    MendTime when = MendTime::End;
    GivenDice dice;
    Replies replies;
};

enum class Vessel { Mortal, Animal, Bag, Vampire };
Names<Vessel> namesOf(Vessel);

struct Feed {
    QUuid who;
    std::optional<DamageType> heal;
    std::optional<int> slake;
    int modifier = 0;
    std::optional<Edge> edge;
    GivenDice dice;
    Replies replies;
    Vessel vessel = Vessel::Mortal;
    bool drained = false;
};

struct Vitae {
    QUuid who;
    /// The ghoul's own patron, someone on the roster, or the Blood Potency of someone who is not.
    std::variant<std::monostate, QUuid, int> patron;
    DamageType first = DamageType::Aggravated;
};

struct Revive {
    QUuid who;
    int blood = 1;
};

struct Unstake {
    QUuid who;
    std::optional<QUuid> by;
};

// Conscience and ties

struct MarkStains {
    QUuid who;
    int count = 1;
    Replies replies;
};

struct RemorseCheck {
    QUuid who;
    GivenDice dice;
    Replies replies;
};

/// In place of any that they have.
struct SetResonance {
    QUuid who;
    Humor humor = Humor::Choleric;
    int count = 1;
};

/// With the Conviction that they stood for.
struct LoseTouchstone {
    QUuid who;
    QString which; ///< the Touchstone, or the Conviction
};

enum class DebtAct { Incur, Invoke, CashIn, Refuse, Erase };
Names<DebtAct> namesOf(DebtAct);

/// It is the first of their Debts that fits what is given.
struct HandleDebt {
    QUuid who;
    DebtAct act = DebtAct::Invoke;
    QString party;
    std::optional<bool> owedByParty;
    std::optional<QString> reason;
    Replies replies;
};

/// Vitae, as a step towards a Blood Bond.
struct Drink {
    QUuid who;
    QString from; ///< a name, on the roster or not
    Replies replies;
};

// Time

struct NewScene {
    QList<Mend> mends; ///< made first, as the old scene ends
    Replies replies;
};

struct Advance {
    TimeUnit unit = TimeUnit::Hours;
    int count = 1;
    std::optional<Ids> who; ///< everyone, unless given
    bool resting = true;
    bool feeding = false;
    QList<Mend> mends;  ///< made first, as the old scene ends
    bool vitae = false; ///< hurt ghouls drink from their patrons at each dusk
    Replies replies;
};

// The table

struct SetHouseRules {
    HouseRules rules;
};

struct Note {
    QString text;
    Ids about;
};

/// Begins the encounter, or changes who is in it and in what order. Nobody ends it.
struct SetTurnOrder {
    Ids order;
};

/// Sets the turn order by the players' rolls.
struct Initiative {
    Ids who;
    QHash<QUuid, GivenDice> dice;
    Reveal reveal = Reveal::Hidden; ///< what each hidden NPC becomes when their turn comes
};

struct NextTurn {};

/// The acting character moves behind another, and keeps their turn for then.
struct Delay {
    QUuid after;
};

/// `Reveal::Hidden` calls it off.
struct RevealOnTurn {
    Ids who;
    Reveal reveal = Reveal::Name;
};

/// The acting character spends their turn.
struct Evade {};

struct SetSurprised {
    Ids who;
    bool surprised = true;
};

using Action =
    std::variant<Add, Edit, Remove, AddCopies, SaveTemplate, Create, Buy, Award, EndEvening, RemoveTemplate,
                 SetPortrait, Import, EditCoterie, DisbandCoterie, StakeClout, SettleStake, SettleCoterieDebt,
                 MakeCoterieMove, SpendSharedHold, SetClock, RemoveClock, Attack, Damage, RollTraits, RollStat,
                 HungerCheck, Heal, Treat, Mend, Feed, Vitae, Revive, Unstake, MarkStains, RemorseCheck, SetResonance,
                 LoseTouchstone, HandleDebt, Drink, NewScene, Advance, SetHouseRules, Note, SetTurnOrder, Initiative,
                 NextTurn, Delay, RevealOnTurn, Evade, SetSurprised, Use, SpendHold, EndEffect, Afflict, SetHomebrew>;

} // namespace scarbook
