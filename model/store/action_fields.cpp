#include "model/store/action_fields.h"

#include "model/cast/holdings.h"
#include "model/cast/released_names.h"
#include "model/powers/using.h"

namespace scarbook {

namespace {

/// Of two entries with one id, the one that the character has.
EntryKey entryNamed(const Character& who, const QList<EntryKind>& kinds, const QString& name) {
    for (const EntryKind kind : kinds)
        if (const Entry* entry = who.book.find(kind, idOf(name)); entry && holdingsOf(who).contains(entry))
            return entry->key();
    const Entry* entry = who.book.findNamed(kinds, name);
    if (!entry)
        refuse(fill(Words::tr("The rulebook has no “%1”."), excerpt(name)));
    return entry->key();
}

/// All but who uses what, and on whom.
void readUseOptions(JsonReader& in, Use& use) {
    use.number = in.optionalNumber("number", {-limits::amount.max, limits::amount.max});
    use.stat = in.optionalChoice<Stat>("stat");
    use.modifier = in.optionalNumber("modifier", limits::modifier).value_or(0);
    use.edge = in.optionalChoice<Edge>("edge");
    use.force = in.flag("force");
    use.replies = readRepliesAndDice(in, &use.dice);
}

Use readUseOf(const Fields& f, const QString& key, const QList<EntryKind>& kinds) {
    const Character& who = f.character("who");
    Use use{who.id, entryNamed(who, kinds, f.in.text(key)), f.optionalIds("target").value_or(Ids())};
    readUseOptions(f.in, use);
    use.replies.spared = f.optionalIds("spare").value_or(Ids());
    use.meanwhile = f.in.flag("meanwhile");
    // A Move that rolls nothing but a Hunger Check takes its die as a plain list too.
    if (const auto& how = who.book.find(use.what)->use;
        how && !how->roll && use.dice != GivenDice() && use.replies.checks == GivenDice())
        use.replies.checks = std::exchange(use.dice, {});
    return use;
}

} // namespace

GivenDice readDice(JsonReader& in, const QString& key) {
    const auto value = in.take(key);
    if (!value)
        return {};
    if (value->isObject()) {
        JsonReader tally(value->toObject());
        const int total = tally.number("total", {-99, 999});
        tally.refuseRest();
        return Tally{total};
    }
    Faces faces;
    for (const QJsonValue face : listValue(key, *value))
        faces.append(wholeNumber(key, face, {0, 10}));
    return faces;
}

JsonReader readDiceByRoll(JsonReader& in) {
    const QJsonValue dice = in.take("dice").value_or(QJsonValue());
    if (!dice.isNull() && !dice.isObject())
        listValue("dice", dice);
    return JsonReader(dice.isObject() && dice["total"].isUndefined() ? dice.toObject() : QJsonObject{{"roll", dice}});
}

Ticks readTicks(JsonReader& in, const QString& tick) {
    return {idsUnder(in, tick), idsUnder(in, "unless")};
}

Replies readReplies(JsonReader& in, const QString& tick) {
    return {readTicks(in, tick), idsUnder(in, "pick")};
}

Replies readRepliesAndDice(JsonReader& in, GivenDice* own, const QString& tick) {
    Replies replies = readReplies(in, tick);
    JsonReader dice = readDiceByRoll(in);
    replies.checks = readDice(dice, "checks");
    replies.amount = readDice(dice, "amount");
    if (const GivenDice roll = readDice(dice, "roll"); own)
        *own = roll;
    else if (roll != GivenDice())
        refuse(Words::tr("This makes no roll of its own. Give “dice” as “checks” or “amount”."));
    dice.refuseRest();
    return replies;
}

std::optional<Use> readReaction(const Fields& f, const Ids& targets) {
    const auto given = f.in.take("react");
    if (!given || targets.isEmpty())
        return std::nullopt;
    JsonReader in(objectValue("react", *given));
    const Cast& cast = f.chronicle.cast;
    Use use{targets.first(), entryNamed(*cast.find(targets.first()), usableKinds(), in.text("what"))};
    const auto hasIt = [&](const QUuid& id) {
        return holdingsOf(*cast.find(id)).contains(f.chronicle.stage.rulebook.find(use.what));
    };
    if (const auto who = in.take("who"))
        use.who = namedCharacter("who", *who, cast).id;
    else if (const auto holder = std::ranges::find_if(targets, hasIt); holder != targets.end())
        use.who = *holder;
    readUseOptions(in, use);
    in.refuseRest();
    return use;
}

Action readUse(const Fields& f) {
    return readUseOf(f, "what", usableKinds());
}

Action readMove(const Fields& f) {
    return readUseOf(f, "move", {EntryKind::Move});
}

Action readTouch(const Fields& f) {
    return Use{.who = f.id("who"),
               .what = touchPerk(),
               .targets = {f.id("target")},
               .replies = {.picks = {keyOf(f.in.choice<DamageType>("type"))}}};
}

Action readSpend(const Fields& f) {
    SpendHold spend{f.id("who"), f.in.text("hold"), f.in.optionalNumber("count", {1, limits::amount.max}).value_or(1),
                    f.optionalIds("target").value_or(Ids()), readRepliesAndDice(f.in)};
    spend.replies.spared = f.optionalIds("spare").value_or(Ids());
    return spend;
}

Action readHomebrew(const Fields& f) {
    const auto readKey = [](const QString& key, const QJsonValue& json) {
        JsonReader in(objectValue(key, json));
        EntryKey removed{in.choice<EntryKind>("kind"), idOf(in.text("id"))};
        in.refuseRest();
        return removed;
    };
    const QList<EntryKey> removed = f.in.list("remove", readKey);
    const auto entries = removed.isEmpty() ? f.in.require("entries") : f.in.take("entries");
    return SetHomebrew{entries ? listValue("entries", *entries) : QJsonArray(), removed};
}

} // namespace scarbook
