#pragma once

#include "model/rulebook/formula.h"

#include <QJsonValue>
#include <QStringList>

#include <array>

// What the rulebook says of making a character, and of XP.
namespace scarbook {

class JsonReader;
class MechanicsReader;

/// In the order of `Stat`.
using StatLine = std::array<int, 5>;
/// A list of five numbers, or an object with one for each stat. Throws a Refusal.
StatLine statLineValue(const QString& key, const QJsonValue& json);
/// "Blood +2 · Shadow −1 · …".
QString statLineText(const StatLine& stats);

struct Archetype {
    QString id;
    QString name;
    QString text;
    StatLine stats{};
};

/// Something that a Playbook has its player make up, such as a treasure.
struct PlaybookQuestion {
    QString name;
    QString ask;
};

struct PlaybookTerms {
    QString group;
    QString exclusive;       ///< a Discipline that it brings
    QStringList disciplines; ///< to pick from; without any, all that are not exclusive
    int picks = 0;
    QList<Archetype> archetypes;
    QStringList xpTriggers;
    std::optional<PlaybookQuestion> question;
    QStringList features; ///< that it must have, outside any limit
    int featuresXp = 0;   ///< for all of those together
    int mostHumanity = 0;
    int debtsFromEachMate = 0;
    bool hasPredatorType = true;
    bool learnsRituals = false;
    Formula disciplineSurcharge;
    Formula powerSurcharge; ///< outside the Disciplines that were picked
};

struct Prices {
    Formula bloodPotency;
    Formula stat;
    Formula advancedMove;
    Formula ownDiscipline;
    Formula otherDiscipline;
    Formula power;
    Formula ritual;
    Formula teacherSaves;
};

/// What Surprise Me draws its words from.
struct Surprises {
    QStringList names;
    QStringList surnames;
    QStringList convictions;
    QStringList touchstones;
};

struct AdvancementFacts {
    Formula startingXp;
    int bothBanesXp = 0;
    StatLine spread{}; ///< for a Playbook without archetypes
    Formula mostMeritsAndFlaws;
    int mostFolkloricBanes = 0;
    int mostConvictions = 0;
    Formula extraRituals;
    Prices prices;
    Formula statCap;
    Formula penalty; ///< on the group's questions, and again on the storyteller's award
    QStringList questions;
    QList<int> xpByYeses;
    QStringList awards; ///< what earns 1 XP, 2 XP and so on
    Surprises surprises;
};

// Each throws a Refusal.
PlaybookTerms readPlaybookTerms(JsonReader& in, MechanicsReader& mechanics);
AdvancementFacts readAdvancement(JsonReader& in, MechanicsReader& mechanics);

} // namespace scarbook
