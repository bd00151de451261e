#pragma once

#include "model/cast/character_json.h"
#include "model/change/action.h"
#include "model/core/json_reader.h"

// What the readers of a script's actions share, and those that read uses of the rulebook. Each throws a Refusal.
namespace scarbook {

/// One action's fields, with the chronicle that its names refer to.
struct Fields {
    JsonReader& in;
    const Chronicle& chronicle;

    const Character& character(const QString& key) const {
        return namedCharacter(key, in.require(key), chronicle.cast);
    }
    QUuid id(const QString& key) const { return character(key).id; }
    /// Null if the key is left out.
    QUuid optionalId(const QString& key) const {
        const auto name = in.take(key);
        return name ? namedCharacter(key, *name, chronicle.cast).id : QUuid();
    }
    int modifier() const { return in.optionalNumber("modifier", limits::modifier).value_or(0); }
    int copies() const { return in.optionalNumber("count", limits::copies).value_or(1); }

    /// A name or a list of names.
    Ids idsIn(const QString& key, const QJsonValue& value) const {
        Ids found;
        for (const QJsonValue name : value.isArray() ? value.toArray() : QJsonArray{value})
            found.append(namedCharacter(key, name, chronicle.cast).id);
        return found;
    }
    Ids ids(const QString& key) const { return idsIn(key, in.require(key)); }
    std::optional<Ids> optionalIds(const QString& key) const {
        const auto value = in.take(key);
        return value ? std::optional(idsIn(key, *value)) : std::nullopt;
    }
};

GivenDice readDice(JsonReader& in, const QString& key);
/// `dice` as an object with a key for each roll. A plain list or a total is that of `roll`.
JsonReader readDiceByRoll(JsonReader& in);
/// `when` and `unless`.
Ticks readTicks(JsonReader& in, const QString& tick = QStringLiteral("when"));
/// Those, and `pick`. Mend's `when` is taken, so `tick` names the key that stands for it.
Replies readReplies(JsonReader& in, const QString& tick = QStringLiteral("when"));
/// The same, and `dice`: the action's own, which go in `own` if it has any, or `{roll, checks, amount}`.
Replies readRepliesAndDice(JsonReader& in, GivenDice* own = nullptr, const QString& tick = QStringLiteral("when"));
/// `react`, by the one that it names or else by the first of `targets` who has it.
std::optional<Use> readReaction(const Fields& f, const Ids& targets);

Action readUse(const Fields& f);
Action readMove(const Fields& f);
Action readTouch(const Fields& f);
Action readSpend(const Fields& f);
Action readHomebrew(const Fields& f);

} // namespace scarbook
