#include "tests/fuzz/harness.h"

#include "model/cast/character_json.h"
#include "model/combat/odds.h"
#include "model/play/resolve.h"
#include "model/store/action_json.h"
#include "model/store/exchange/comparison.h"
#include "model/store/exchange/csv_exchange.h"
#include "model/store/exchange/csv_rows.h"
#include "model/store/exchange/json_exchange.h"
#include "model/store/step_json.h"

#include <QFile>

namespace scarbook::fuzzing {
namespace {

Result<ImportPlan> planFor(const QByteArray& bytes, ExchangeFormat format, const Cast& cast) {
    const auto anyPicture = [](const QByteArray& file) { return Result(file); };
    return attempt([&] { return planImport(bytes, format, {cast, sample().stage.rulebook, anyPicture}); });
}

void checkRoundTrip(const Character& character, const Cast& cast, ExchangeFormat format) {
    const QStringList columns = csvColumns(true);
    const QByteArray exported = format == ExchangeFormat::Json
                                    ? jsonOpening() + jsonEntry(character, cast, {}, true, true) + jsonEnding({})
                                    : csvLine(columns, ',') + csvLine(csvCells(character, cast, columns), ',');
    auto plan = planFor(exported, format, cast);
    require(bool(plan), qPrintable(plan.reason()));
    plan->setWounds(ImportWounds::FromFile);
    // CSV gives a patron by name, which one who is not in the cast does not have.
    const HarmSheet* sheet = character.harm();
    const bool losesPatron =
        format != ExchangeFormat::Json && sheet && !sheet->patron.isNull() && !cast.find(sheet->patron);
    require(!plan->changes(0) || !character.portrait.isEmpty() || losesPatron, exported.constData());
}

} // namespace

const Chronicle& sample() {
    static const Chronicle played = [] {
        QFile script(":/sample.jsonl");
        require(script.open(QIODevice::ReadOnly), "the sample is compiled in");
        Chronicle chronicle;
        while (!script.atEnd())
            playLine(chronicle, script.readLine());
        return chronicle;
    }();
    return played;
}

void playLine(Chronicle& chronicle, const QByteArray& line) {
    JsonReader in(parseObject(line));
    const QString verb = in.text("do");
    if (verb == "odds") {
        JsonReader attack(objectValue("attack", in.require("attack")));
        const Odds odds = oddsOf(chronicle, readAttack(attack, chronicle)).orRefuse();
        require(std::abs(std::accumulate(odds.damage.begin(), odds.damage.end(), 0.0) - 1) < 1e-6, "odds sum to 1");
        return;
    }
    const Action action = readAction(verb, in, chronicle);
    Dice dice(1);
    applyChecked(chronicle, resolve(chronicle, action, dice).orRefuse());
}

void applyChecked(Chronicle& chronicle, const Change& change) {
    const Chronicle before = chronicle;
    applyChange(chronicle, change);
    const auto checked = attempt([&] {
        for (const CharacterChange& one : change.characters) {
            if (!one.after)
                continue;
            Character stored = characterFromRecord(parseObject(compactJson(recordOf(*one.after))));
            stored.order = one.after->order;
            require(stored == *one.after, "a character is read as it was stored");
        }
        Chronicle undone = chronicle;
        applyChange(undone, replay(undone, decodeStep(encodeStep(change, stepOf(change)).undoData), Direction::Undo));
        require(undone == before, "undo restores the chronicle");
    });
    require(bool(checked), qPrintable(checked.reason()));
}

void importChecked(const QByteArray& bytes, ExchangeFormat format) {
    auto plan = planFor(bytes, format, sample().cast);
    if (!plan)
        return;
    // The length stands in for the user, so that every choice is tried.
    plan->setWounds(bytes.size() % 2 == 0 ? ImportWounds::Keep : ImportWounds::FromFile);
    for (int row = 0; row < plan->size(); ++row) {
        const QList<ImportChoice> choices = plan->choices(row);
        plan->choose({row}, choices[bytes.size() / (row + 2) % choices.size()]);
        plan->decide(row, [&](SheetMerge& merge) {
            for (int part = 0; part < merge.size(); ++part) {
                const QList<MergeSide> sides = merge.sides(part);
                merge.choose(part, sides[bytes.size() / (part + 3) % sides.size()]);
                merge.difference(part, sample().cast);
            }
        });
        if (const auto outcome = plan->outcome(row); outcome && plan->present(row))
            compareSheets(*plan->present(row), *outcome, sample().cast);
    }
    const auto action = attempt([&] { return plan->action("fuzz"); });
    if (!action || action->characters.empty())
        return;
    Chronicle chronicle = sample();
    Dice dice(1);
    const auto change = resolve(chronicle, *action, dice);
    require(bool(change), qPrintable(change.reason()));
    applyChecked(chronicle, *change);
    checkRoundTrip(*chronicle.cast.find(action->characters.back().id), chronicle.cast, format);
}

void require(bool holds, const char* promise) {
    if (!holds)
        qFatal("Broken: %s", promise);
}

} // namespace scarbook::fuzzing
