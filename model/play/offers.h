#pragma once

#include "model/change/change.h"
#include "model/change/options.h"

// An action's options and its outcome, arranged for whoever draws them.
namespace scarbook {

/// What the table has answered to a set of Options.
struct Answers {
    std::optional<int> number;
    std::optional<Stat> stat;
    int modifier = 0;
    std::optional<Edge> edge;
    GivenDice dice;
    Replies replies;

    Use asUse(const QUuid& who, const EntryKey& what) const;
};

/// Leaves out what this kind of action has no field for. Scarbook rolls those dice, and picks nothing.
Options answerableIn(const Action& action, Options options);
/// Whether it is the level or the limit that stands in the way.
bool forceWouldHelp(const Chronicle& chronicle, Use use);
/// Whether a dialog would have nothing to show but its Use button.
bool asksNothing(const Chronicle& chronicle, const Use& use);

/// A term of a roll's sum, the source of an edge, or a tick box.
struct TermLine {
    QString name;
    QString note;
    QString value;
    QString tick; ///< the id of its box, if it is one
    bool on = true;
};
/// What a ticked box adds is on the box's line only.
QList<TermLine> termLines(const std::optional<RollOffer>& roll, const QList<TickOffer>& ticks);
/// Those of `wishes` that are on offer and can be afforded. A later wish displaces an earlier one.
QStringList picksThatFit(const QStringList& wishes, const QList<PickOffer>& offers);
/// The same where a pick may open further picks. `offers` are those without any, and `offersWith` tries the action with
/// some. Its last call, if any, is with those that fit.
void settlePicks(const QStringList& wishes, QList<PickOffer> offers,
                 const std::function<QList<PickOffer>(const QStringList&)>& offersWith);

/// The d6s that fell for one set of Options, and what they leave to the table.
struct Throws {
    QList<HungerChecked> checks;
    std::optional<Rolled> move;
    QList<Roll> amounts;
    QStringList byHand;
};
/// In a change with a reaction, they are the reaction's.
Throws throwsOf(const Change& change, const Options& options);
/// "+ 1 = 9", to follow the dice of a 2d6 roll.
QString totalAfterDice(const Rolled& move);
/// The account's sentences, without those that only repeat the dice, the picks and the state of a track.
QStringList consequencesOf(const Chronicle& chronicle, const Change& change);

/// A Harm attack that hits with a total of 10, from the weapon's number to what is left for the track.
struct UsualHarm {
    Sum harm;
    int extraDice = 0; ///< d6s that the sum leaves out
};
Result<UsualHarm> usualHarmOf(const Chronicle& chronicle, const Attack& attack);

/// The damage types that any of them has, lightest first.
QList<DamageType> typesAmong(const Cast& cast, const Ids& who);

} // namespace scarbook
