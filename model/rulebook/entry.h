#pragma once

#include "model/core/weapon.h"
#include "model/rulebook/condition.h"
#include "model/rulebook/coterie_rules.h"
#include "model/rulebook/growth_facts.h"

#include <QJsonObject>

#include <map>

namespace scarbook {

// clang-format off
enum class EntryKind {
    Discipline, Power, Perk, Move, Playbook, Bane, Compulsion, PredatorType, Age, Merit, Flaw, FolkloricBane,
    CoterieType, CoterieStat, CoterieMove,
    Tag, Condition, Weapon, Armor, Hazard, Advancement, Template,
};
// clang-format on
Names<EntryKind> namesOf(EntryKind);

struct EntryKey {
    EntryKind kind = EntryKind::Power;
    QString id;

    bool operator==(const EntryKey&) const = default;
};

/// How much of an entry Scarbook does by itself.
enum class Applied { Fully, Partly, Story };
Names<Applied> namesOf(Applied);

/// A condition of use, and what to say when it fails.
struct Need {
    Formula condition;
    QString text;
};

struct Targeting {
    bool several = false;
    bool optional = false;
    bool self = false; ///< the user may be one
    QList<Need> needs;
};

struct NumberQuestion {
    QString question;
    Formula least;
    Formula most;
};

enum class Period { Scene, Night, Evening };
Names<Period> namesOf(Period);

struct Limit {
    Formula times = 1;
    Period period = Period::Scene;
    bool eachTarget = false;
};

struct MoveRoll {
    QList<Stat> stats; ///< the highest, unless one is chosen
    std::optional<Edge> edge;
    bool sparesHunger = false;
    bool byPredatorType = false;   ///< the roller's Predator Type names the stat, if they have one
    std::optional<Proviso> waived; ///< when it holds, nothing is rolled and the result is 10+
    bool afterTarget = false;      ///< it answers the target's last roll, if there is one, and takes its stat
};

struct Outcome {
    QString text;
    Instructions instructions;
};

/// How a Power or a Move is used: what it needs and costs, its roll, and what follows.
struct Procedure {
    QList<Need> needs;
    std::optional<Targeting> target;
    std::optional<NumberQuestion> number;
    std::optional<Limit> limit;
    Formula checks;
    std::optional<Edge> checkEdge;
    Formula hunger;
    Instructions first; ///< after the cost, and before any roll
    std::optional<MoveRoll> roll;
    Instructions success; ///< on 7 or more, before the tier's own
    std::map<Tier, Outcome> outcomes;
    Instructions last;
};

/// What the bearer of an entry's effect may do, any number of times, for as long as it runs.
struct Sequel {
    QString name; ///< "Form a part"
    Procedure how;
};

enum class PowerForm { Power, Ritual, Ceremony };
Names<PowerForm> namesOf(PowerForm);

struct PowerFacts {
    QString discipline;
    int level = 1;
    PowerForm form = PowerForm::Power;
    QStringList prerequisites; ///< Powers and Disciplines
    QStringList alternatives;  ///< if there are any, one of these is a prerequisite too
    QString upgrades;          ///< the Power that holds its mechanics, and asks whether its user has this one
};

struct PerkFacts {
    QString discipline; ///< empty for a Playbook's
};

struct DisciplineFacts {
    QString perk;
    std::optional<Formula> reach; ///< the highest level that can be used, where it is not Blood Potency
    QString reachText;
    bool exclusive = false;
};

struct MoveFacts {
    /// The Moves that are the Harm chapter's own have actions of their own.
    enum class Engine { Attack, Feed };
    std::optional<Engine> engine;
    QString advancedText; ///< what its Advanced Move gives, where that is not a 12+
};
Names<MoveFacts::Engine> namesOf(MoveFacts::Engine);

struct PlaybookFacts {
    Kind kind = Kind::Kindred;
    QStringList perks;
    QString bane;
    QString variantBane;
    QString compulsion;
    PlaybookTerms terms;
};

/// Of a Merit, a Flaw or a Folkloric Bane.
struct FeatureFacts {
    int xp = 0; ///< what a Merit costs, and what the others give
    QString group;
    QList<Need> needs;
    QString cheapens; ///< a Discipline that it prices as one of the Playbook's own
};

struct PredatorFacts {
    std::optional<Stat> huntStat;
    QString discipline;
    int humanity = 0;    ///< added at creation
    QList<Need> needs;   ///< of who may take it
    int folkloricXp = 0; ///< it must come with a Folkloric Bane that gives at least this
    int debtsOwed = 0;   ///< at creation, by the character
    int debtsHeld = 0;   ///< and to them
};

struct AgeFacts {
    int bloodPotency = 0;
    Range humanity;
    QList<Kind> kinds; ///< that can be of this age
    bool defersPredatorType = false;
};

struct TagFacts {
    bool onWeapons = true;
    bool onArmor = true;
    QList<Quality> qualities; ///< of the hits of a weapon that has it
};

struct WeaponFacts {
    std::map<Rules, Weapon> rows;
};

struct ArmorFacts {
    int rating = 0;
};

struct HazardFacts {
    Source source = Source::Fire;
    QList<Quality> qualities;
    Range harm;      ///< the usual range: in all, or for each `seconds` of exposure
    int seconds = 0; ///< 0 for a hazard that strikes once

    /// Every period of exposure that has begun counts whole.
    int total(int harmEach, int secondsExposed) const;
};

struct TemplateFacts {
    QJsonObject character; ///< script fields
};

/// One thing in the rulebook, built in or homebrew.
struct Entry {
    EntryKind kind = EntryKind::Power;
    QString id;
    QString name;
    QString text;   ///< may hold `{formulas}`
    QString byHand; ///< what is left for the table to do
    std::variant<std::monostate, PowerFacts, PerkFacts, DisciplineFacts, MoveFacts, PlaybookFacts, FeatureFacts,
                 PredatorFacts, AgeFacts, TagFacts, WeaponFacts, ArmorFacts, HazardFacts, TemplateFacts, ConditionTerms,
                 CoterieTypeFacts, CoterieMoveFacts, AdvancementFacts>
        facts;
    std::vector<Modifier> passive;
    std::optional<Procedure> use;
    std::optional<Procedure> reaction; ///< to a hit, once it is known and before it lands
    std::optional<Sequel> meanwhile;
    std::vector<Option> spending; ///< what its Hold buys
    bool spendsOnOthers = false;
    QStringList ticks;      ///< the ids of its tick boxes, beside its own
    QStringList picks;      ///< the ids of all its options
    QJsonObject definition; ///< as it was read

    EntryKey key() const { return {kind, id}; }
    Applied applied() const;
    /// Of a Power, or of a Discipline's Perk; otherwise empty.
    QString discipline() const;
    /// Null for an entry of another kind.
    template <typename Facts>
    const Facts* as() const {
        return std::get_if<Facts>(&facts);
    }
};

/// A name as an id: lower case, without accents or apostrophes, and with hyphens between its words.
QString idOf(const QString& name);
/// One name or a list of them, as ids. Empty if the key is left out.
QStringList idsUnder(JsonReader& in, const QString& key);

} // namespace scarbook
