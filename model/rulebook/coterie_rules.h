#pragma once

#include "model/rulebook/mechanics.h"

// What the rulebook says of the Coterie as a whole: its stats, its types, and the Moves that everyone rolls at once.
namespace scarbook {

enum class CoterieStat { Clout, Cohesion, Charm, Claim, Currency };
Names<CoterieStat> namesOf(CoterieStat);
inline constexpr Range coterieStatRange{-3, 3};

struct CoterieStats {
    std::array<int, 5> values{};

    int& operator[](CoterieStat stat) { return values[std::size_t(stat)]; }
    int operator[](CoterieStat stat) const { return values[std::size_t(stat)]; }
    bool operator==(const CoterieStats&) const = default;
};

/// The good Features of a Haven, or the bad ones, that a type begins with.
struct FeatureMenu {
    int count = 0;
    QStringList choices; ///< empty where those of any type will do
};

struct CoterieTypeFacts {
    std::optional<CoterieStats> stats; ///< none where the players share them out
    FeatureMenu good;
    FeatureMenu bad;
};

/// How many of those who rolled succeeded. `Everyone` needs 10 or more of each.
enum class GroupTier { Nobody, Fewer, Half, Everyone };
Names<GroupTier> namesOf(GroupTier);

/// Whom a part of a Coterie Move falls on. `One` and `Two` are the table's to choose.
enum class Whom { Everyone, Succeeded, Failed, LowestRoll, LowestHumanity, One, Two };
Names<Whom> namesOf(Whom);

struct ForMembers {
    Whom whom = Whom::Everyone;
    int slake = 0; ///< Hunger, within their feeding limits
    Instructions instructions;
};

struct ShiftCoterieStat {
    CoterieStat stat = CoterieStat::Clout;
    int by = 0;
};

struct AdvanceClock {
    int by = 1;
    QString name; ///< empty where the table names it
};

struct GainSharedHold {
    int count = 0;
};

/// Takes an option of the Move's Hold off the list.
struct BarOption {
    QString id;
};

/// What the table then names.
enum class Acquisition { Feature, DebtOwing, DebtOwed };
Names<Acquisition> namesOf(Acquisition);

/// A Debt between two members whom the table chooses. A new one is owed by the first.
enum class MemberDebt { Made, Settled };
Names<MemberDebt> namesOf(MemberDebt);

using GroupStep =
    std::variant<ForMembers, ShiftCoterieStat, AdvanceClock, GainSharedHold, BarOption, Acquisition, MemberDebt>;

struct GroupOption {
    QString id;
    QString name;
    QString insteadOf; ///< another option, of which this is the other form
    std::vector<GroupStep> steps;
};

struct GroupOutcome {
    QString text;
    std::vector<GroupStep> steps;
    int benefits = 0;
    int complications = 0;
};

struct CoterieMoveFacts {
    QList<Stat> stats;
    bool byPredatorType = false;
    bool sparesHunger = false;
    bool oneStatForAll = false;
    std::vector<GroupStep> first;
    std::array<GroupOutcome, 4> outcomes; ///< by GroupTier
    std::vector<GroupOption> benefits;
    std::vector<GroupOption> complications;
    std::vector<GroupOption> spending;

    const GroupOutcome& outcome(GroupTier tier) const { return outcomes[std::size_t(tier)]; }
    QStringList optionIds() const;
};

/// "Clout +1, Cohesion 0…".
QString statsText(const CoterieStats& stats);
/// "All roll the same stat + Cohesion".
QString rollTermsOf(const CoterieMoveFacts& move);

class JsonReader;
class MechanicsReader;
/// Each throws a Refusal.
CoterieStats readCoterieStats(JsonReader& in);
CoterieTypeFacts readCoterieType(JsonReader& in);
CoterieMoveFacts readCoterieMove(JsonReader& in, MechanicsReader& mechanics);

} // namespace scarbook
