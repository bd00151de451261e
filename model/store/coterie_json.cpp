#include "model/store/coterie_json.h"

#include "model/coterie/coterie_moves.h"
#include "model/coterie/coterie_sheet.h"
#include "model/effects/effect_json.h"
#include "model/rulebook/mechanics_reader.h"

namespace scarbook {
namespace {

constexpr Range anySceneNumber{0, std::numeric_limits<int>::max()};
constexpr Range anyRollTotal{-9999, 9999};

/// Keys of a later version are passed over.
template <typename Read>
auto storedObjects(JsonReader& in, const QString& key, Read&& read) {
    return in.list(key, [&](const QString& name, const QJsonValue& json) {
        JsonReader item(objectValue(name, json));
        return read(item);
    });
}

Debt coterieDebtFrom(JsonReader& in) {
    return {in.text("party").simplified(), in.flag("owedByParty"), in.optionalText("reason").value_or(QString())};
}

QJsonObject sharedHoldJson(const SharedHold& hold) {
    QJsonArray results;
    for (const auto& [who, total, succeeded] : hold.results)
        results.append(QJsonObject{{"who", idText(who)}, {"total", total}, {"succeeded", succeeded}});
    return {{"move", hold.move},
            {"scene", hold.scene},
            {"count", hold.count},
            {"results", results},
            {"gone", QJsonArray::fromStringList(hold.gone)}};
}

SharedHold sharedHoldFrom(JsonReader& in) {
    const auto result = [](JsonReader& one) {
        return MemberResult{QUuid::fromString(one.text("who")), one.number("total", anyRollTotal),
                            one.flag("succeeded")};
    };
    return {in.text("move"), in.number("scene", anySceneNumber), in.number("count", anySceneNumber),
            storedObjects(in, "results", result), in.texts("gone")};
}

/// What the hand may set, and the stake.
QJsonObject coterieSheetJson(const Coterie& coterie) {
    QJsonArray debts;
    for (const Debt& debt : coterie.debts)
        debts.append(QJsonObject{{"party", debt.party}, {"owedByParty", debt.owedByParty}, {"reason", debt.reason}});
    QJsonObject object{{"name", coterie.name},
                       {"type", coterie.type},
                       {"haven", coterie.haven},
                       {"goodFeatures", QJsonArray::fromStringList(coterie.goodFeatures)},
                       {"badFeatures", QJsonArray::fromStringList(coterie.badFeatures)},
                       {"debts", debts},
                       {"notes", coterie.notes},
                       {"halfRoundsDown", coterie.halfRoundsDown},
                       {"allButOne", coterie.allButOne},
                       {"staked", coterie.staked}};
    for (const CoterieStat stat : allOf<CoterieStat>())
        object.insert(keyOf(stat), coterie.stats[stat]);
    return object;
}

Coterie coterieFrom(JsonReader in) {
    const auto words = [&in](const QString& key) { return in.optionalText(key).value_or(QString()); };
    Coterie coterie{.name = words("name"),
                    .type = words("type"),
                    .stats = readCoterieStats(in),
                    .haven = words("haven"),
                    .goodFeatures = in.texts("goodFeatures"),
                    .badFeatures = in.texts("badFeatures"),
                    .debts = storedObjects(in, "debts", coterieDebtFrom),
                    .notes = words("notes"),
                    .halfRoundsDown = in.flag("halfRoundsDown"),
                    .allButOne = in.flag("allButOne"),
                    .staked = in.optionalNumber("staked", {0, coterieStatRange.max}).value_or(0),
                    .stakeScene = in.optionalNumber("stakeScene", anySceneNumber).value_or(0),
                    .holds = storedObjects(in, "holds", sharedHoldFrom),
                    .uses = usesFromJson(in.take("uses").value_or(QJsonValue()).toArray())};
    checkCoterie(coterie);
    return coterie;
}

/// Each is an id, or `{id, who, name}`.
QList<GroupPick> readGroupPicks(const Fields& f) {
    return f.in.list("pick", [&](const QString& key, const QJsonValue& json) {
        return readObject(key, json.isObject() ? json : QJsonObject{{"id", textValue(key, json)}}, [&](JsonReader& in) {
            return GroupPick{idOf(in.text("id")), Fields{in, f.chronicle}.optionalIds("who").value_or(Ids()),
                             in.optionalText("name").value_or(QString())};
        });
    });
}

} // namespace

QJsonValue coterieJson(const std::optional<Coterie>& coterie) {
    if (!coterie)
        return {};
    QJsonObject object = coterieSheetJson(*coterie);
    QJsonArray holds;
    for (const SharedHold& hold : coterie->holds)
        holds.append(sharedHoldJson(hold));
    QJsonArray uses;
    for (const Usage& use : coterie->uses)
        uses.append(itemJson(use));
    object.insert("stakeScene", coterie->stakeScene);
    object.insert("holds", holds);
    object.insert("uses", uses);
    return object;
}

QJsonArray clocksJson(const QList<ProgressClock>& clocks) {
    QJsonArray list;
    for (const auto& [name, segments, filled, secret] : clocks)
        list.append(QJsonObject{{"name", name}, {"segments", segments}, {"filled", filled}, {"secret", secret}});
    return list;
}

CoteriePapers papersFromJson(const QJsonObject& object) {
    JsonReader in(object);
    CoteriePapers papers;
    if (const auto coterie = in.take("coterie"))
        papers.coterie = within("coterie", [&] { return coterieFrom(JsonReader(objectValue("coterie", *coterie))); });
    papers.masquerade = in.optionalNumber("masquerade", {0, masqueradeSegments}).value_or(0);
    papers.clocks = storedObjects(in, "clocks", [](JsonReader& clock) {
        const int segments = clock.number("segments", clockSegments);
        return ProgressClock{clock.text("name"), segments, clock.number("filled", {0, segments}), clock.flag("secret")};
    });
    return papers;
}

QJsonObject papersJson(const CoteriePapers& papers) {
    QJsonObject object;
    if (papers.coterie)
        object.insert("coterie", coterieSheetJson(*papers.coterie));
    if (papers.masquerade > 0)
        object.insert("masquerade", papers.masquerade);
    if (!papers.clocks.isEmpty())
        object.insert("clocks", clocksJson(papers.clocks));
    return object;
}

QJsonValue shownCoterie(const Chronicle& chronicle) {
    const Stage& stage = chronicle.stage;
    if (!stage.coterie)
        return {};
    QJsonArray members;
    for (const QUuid& id : membersOf(chronicle.cast))
        members.append(chronicle.cast.find(id)->name);
    QJsonObject hold;
    QJsonArray made;
    for (const Entry* move : stage.rulebook.all(EntryKind::CoterieMove)) {
        if (const SharedHold* held = stage.coterie->holdOf(move->id, stage.clock))
            hold.insert(move->id, held->count);
        if (hasMadeThisEvening(*stage.coterie, stage.clock, *move))
            made.append(move->id);
    }
    QJsonObject object = coterieSheetJson(*stage.coterie);
    object.insert("members", members);
    object.insert("hold", hold);
    object.insert("made", made);
    return object;
}

Action readEditCoterie(const Fields& f) {
    JsonReader in(objectValue("set", f.in.require("set")));
    const auto features = [&in](const QString& key) {
        return in.has(key) ? std::optional(in.texts(key)) : std::nullopt;
    };
    EditCoterie edit{.name = in.optionalText("name"),
                     .haven = in.optionalText("haven"),
                     .goodFeatures = features("goodFeatures"),
                     .badFeatures = features("badFeatures"),
                     .notes = in.optionalText("notes"),
                     .halfRoundsDown = in.optionalFlag("halfRoundsDown"),
                     .allButOne = in.optionalFlag("allButOne")};
    if (in.has("type"))
        edit.type = in.optionalText("type").value_or(QString());
    for (const CoterieStat stat : allOf<CoterieStat>())
        if (const auto value = in.optionalNumber(keyOf(stat), coterieStatRange))
            edit.stats.emplace(stat, *value);
    if (in.has("debts"))
        edit.debts = in.list(
            "debts", [](const QString& key, const QJsonValue& json) { return readObject(key, json, coterieDebtFrom); });
    in.refuseRest();
    return edit;
}

Action readSettleCoterieDebt(const Fields& f) {
    SettleCoterieDebt settle{.refused = f.in.flag("refuse")};
    if (const QJsonValue debt = f.in.require("debt"); debt.isString())
        settle.debt = debt.toString();
    else
        settle.debt = qsizetype(wholeNumber("debt", debt, {1, coterieListLength}) - 1);
    return settle;
}

Action readMakeCoterieMove(const Fields& f) {
    MakeCoterieMove move{.move = f.in.text("move"), .picks = readGroupPicks(f), .force = f.in.flag("force")};
    if (const auto who = f.optionalIds("who"))
        for (const QUuid& id : *who)
            move.rolls.append({id});
    else
        move.rolls = usualRollers(f.chronicle.cast);

    // Each of these is one value for everyone, or an object with a value by name.
    QJsonObject forAll;
    QHash<QUuid, QJsonObject> own;
    for (const QString key : {"stat", "modifier", "edge", "dice", "when", "unless"}) {
        const QJsonValue given = f.in.take(key).value_or(QJsonValue());
        if (!given.isObject() && (given.isNull() || key != u"dice")) {
            forAll.insert(key, given);
            continue;
        }
        const QJsonObject byName = objectValue(key, given);
        for (auto one = byName.begin(); one != byName.end(); ++one) {
            const Character& member = namedCharacter(key, one.key(), f.chronicle.cast);
            if (std::ranges::count(move.rolls, member.id, &MemberRoll::who) == 0)
                refuse(fill(Words::tr("“%1” names %2, who is not among those who roll."), key, member.name));
            own[member.id].insert(key, one.value());
        }
    }
    for (MemberRoll& roll : move.rolls) {
        QJsonObject fields = own.value(roll.who);
        for (const QString& key : forAll.keys())
            fields.insert(key, forAll.value(key));
        JsonReader in(fields);
        roll = {roll.who,
                in.optionalChoice<Stat>("stat"),
                Fields{in, f.chronicle}.modifier(),
                in.optionalChoice<Edge>("edge"),
                readDice(in, "dice"),
                readTicks(in)};
    }
    JsonReader shared(forAll);
    move.ticks = readTicks(shared);
    return move;
}

Action readSpendSharedHold(const Fields& f) {
    return SpendSharedHold{f.in.text("hold"), readGroupPicks(f), readTicks(f.in)};
}

Action readSetClock(const Fields& f) {
    return SetClock{f.in.text("name"),
                    f.in.optionalNumber("filled", {0, clockSegments.max}),
                    f.in.optionalNumber("by", {-clockSegments.max, clockSegments.max}).value_or(0),
                    f.in.optionalNumber("segments", clockSegments),
                    f.in.optionalFlag("secret"),
                    f.in.optionalText("rename")};
}

} // namespace scarbook
