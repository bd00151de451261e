#pragma once

#include "model/effects/effect.h"
#include "model/harm/ties.h"

namespace scarbook {

/// One member's part in a Coterie Move.
struct MemberResult {
    QUuid who;
    int total = 0;
    bool succeeded = false;

    bool operator==(const MemberResult&) const = default;
};

/// What a Coterie Move has left the whole group to spend. It names its scene, so that the next one rewrites nothing.
struct SharedHold {
    QString move;
    int scene = 0;
    int count = 0;
    QList<MemberResult> results;
    QStringList gone; ///< the options that have been bought, or barred

    bool operator==(const SharedHold&) const = default;
};

/// The group's own sheet. Its members are the player characters who play by the Harm rules.
struct Coterie {
    QString name;
    QString type; ///< an id, or empty
    CoterieStats stats;
    QString haven;
    QStringList goodFeatures;
    QStringList badFeatures;
    QList<Debt> debts;
    QString notes;
    bool halfRoundsDown = false; ///< two of five are half
    bool allButOne = false;      ///< of six or more, one may roll under 10
    int staked = 0;              ///< Clout that is off the sheet until its conflict is won or lost
    int stakeScene = 0;          ///< the last scene in which Clout was staked
    QList<SharedHold> holds;
    QList<Usage> uses;

    /// Its name or, without one, "The Coterie".
    QString title() const;
    /// What Cohesion adds to each roll of a Coterie Move just now.
    int cohesionIn(const Clock& clock) const;
    /// Null if that Move has left none in this scene.
    const SharedHold* holdOf(const QString& move, const Clock& clock) const;
    bool operator==(const Coterie&) const = default;
};

/// A circle of segments, which fills as something draws near.
struct ProgressClock {
    QString name;
    int segments = 6;
    int filled = 0;
    bool secret = false; ///< from the players

    bool isFull() const { return filled >= segments; }
    bool operator==(const ProgressClock&) const = default;
};

constexpr int masqueradeSegments = 8;
inline constexpr Range clockSegments{2, 12};
/// Of Clocks, of a Haven's good or bad Features, and of the Coterie's Debts.
constexpr int coterieListLength = 100;

ProgressClock masqueradeClock(int filled);
/// In any case, in English or in the user's language.
bool namesMasquerade(const QString& name);
/// −1 if there is none of that name.
qsizetype indexOfClock(const QList<ProgressClock>& clocks, const QString& name);

/// The Coterie and the Clocks, as they travel in an export.
struct CoteriePapers {
    std::optional<Coterie> coterie;
    int masquerade = 0;
    QList<ProgressClock> clocks;

    bool operator==(const CoteriePapers&) const = default;
};

/// Each throws a Refusal for a value past its limits.
void checkCoterie(const Coterie& coterie);
void checkClocks(const QList<ProgressClock>& clocks);

} // namespace scarbook
