#include "model/core/json_reader.h"
#include "model/play/resolve.h"
#include "model/store/action_json.h"
#include "tests/model/play/brute_force.h"
#include "tests/model/play/generators.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {
namespace {

using Vocabulary = QHash<QString, QStringList>;

/// Much of the rulebook's format, as forms with blanks. A `$change` is never a trigger; a `$rule` may be.
Vocabulary wholeVocabulary() {
    return {
        {"amount", {"1", "2", "'BP1'", "'max(1, Blood)'", "'half(Hunger)'", "'superficial - 1'", "'target.BP + 1'"}},
        {"if", {"'1'", "'1'", "'hit(melee)'", "'target.mortal'", "'Hunger > 2'", "'full'", "'not running()'"}},
        {"type", {"'superficial'", "'aggravated'"}},
        {"edge", {"'advantage'", "'disadvantage'"}},
        {"until",
         {"'until':'scene'", "'until':'slumber'", "'until':'ended'", "'until':'roll'", "'until':'hit'", "'turns':2",
          "'nights':3", "'scenes':30"}},
        {"moment",
         {"'hurt'", "'hit'", "'kill'", "'attack'", "'roll'", "'use'", "'heal'", "'hunger'", "'turn'", "'scene-end'",
          "'slumber'", "'wake'", "'end'", "'check'"}},
        {"effect",
         {"'modifier':$amount",
          "'modifier':-1,'against':true",
          "'edge':$edge",
          "'countsAs':'10+','result':'7-9'",
          "'missBelow':9",
          "'number':'max-hp','add':2",
          "'number':'slumber-healing','add':$amount",
          "'number':'unarmed-base','set':3",
          "'deal':'add','amount':$amount",
          "'deal':'multiply','amount':2",
          "'deal':'extra','amount':$amount,'type':$type",
          "'deal':'extra','dice':1,'type':'aggravated'",
          "'deal':'aggravate'",
          "'deal':'pierce','amount':1",
          "'deal':'kill'",
          "'take':'more','amount':1",
          "'take':'multiply','amount':2",
          "'edge':$edge,'firm':true",
          "'number':'max-hp','most':9",
          "'gain':'hunger','amount':$amount",
          "'loss':'hunger','amount':0,'once':'scene'",
          "'take':'immune','type':$type",
          "'take':'soften','amount':$amount",
          "'take':'armor','amount':$amount",
          "'take':'halve','least':1",
          "'take':'less','amount':1",
          "'take':'survive'",
          "'state':'no-healing'"}},
        {"change", {"{$effect,'if':$if}"}},
        {"rule",
         {"$change", "$change", "{'on':$moment,'do':[$act]}", "{'on':$moment,'do':[{'begin':[$change],$until}]}"}},
        {"act",
         {"{'harm':$amount,'type':$type}", "{'harm':$amount,'type':$type,'to':'target'}", "{'heal':$amount}",
          "{'hunger':1}", "{'hunger':-1}", "{'tempHp':$amount}", "{'hold':2}", "{'end':true}",
          "{'heal':1,'to':'linked'}", "{'bestow':'compulsion'}"}},
        {"step",
         {"$act", "$act", "{'begin':[$rule,$rule],$until}", "{'begin':[$rule],$until,'to':'target'}",
          "{'begin':[$rule],$until,'linked':true}"}},
        {"entry",
         {"'kind':'power','discipline':'potence','level':1,'passive':[$rule],'use':{'checks':1,'do':[$step],"
          "'target':{'optional':true},'roll':{'stat':'blood'},'7+':[$step],'10+':{'text':'Well.','do':[$step]},"
          "'7-9':{'text':'Barely.'},'6-':{'text':'No.','do':[$step]}},'reaction':{'do':[$step]},"
          "'meanwhile':{'name':'More','do':[$step]}"}},
        {"who", {"'A'", "'B'", "'C'"}},
        {"power", {"'p'", "'q'", "'r'"}},
        {"use", {"'do':'use','who':$who,'what':$power", "'do':'use','who':$who,'what':$power,'target':$who"}},
        {"action",
         {"$use", "$use", "'do':'attack','who':$who,'target':$who,'weapon':'knife'",
          "'do':'damage','who':$who,'amount':2,'source':'blade'",
          "'do':'damage','who':$who,'amount':2,'source':'fire','react':{'what':$power}",
          "'do':'use','who':$who,'what':$power,'meanwhile':true", "'do':'end','who':$who,'what':$power",
          "'do':'spend','who':$who,'hold':$power", "'do':'scene'", "'do':'advance','hours':30",
          "'do':'encounter','order':['A','B','C']", "'do':'next-turn'"}},
    };
}

QString anyText(const Vocabulary& words, const QString& form) {
    QString text = testing::filledIn(form, [&](const QString& blank) { return testing::anyOf(words[blank]); });
    RC_LOG() << text.toStdString() << '\n';
    return text;
}

/// Three random Powers, and three characters who have them all if their system lets them.
QStringList anyBeginning(const Vocabulary& words) {
    QStringList lines{anyText(words, "{'do':'homebrew','entries':[{'name':'P',$entry},{'name':'Q',$entry},"
                                     "{'name':'R',$entry}]}")};
    for (const char* name : {"A", "B", "C"}) {
        const QString sheet =
            testing::anyNumber(0, 3) == 0
                ? "'rules':'health','lethal':1"
                : fill("'rules':'harm','powers':['p','q','r'],'kind':'%1','blood':%2,'superficial':1",
                       testing::anyOf(QStringList{"kindred", "kindred", "ghoul"}), testing::anyNumber(0, 3));
        lines.append(anyText(words, fill("{'do':'add','character':{'name':'%1',%2}}", name, sheet)));
    }
    return lines;
}

Result<Change> resolveLine(const Chronicle& chronicle, QString line) {
    return attempt([&] {
        JsonReader in(parseObject(line.replace(u'\'', u'"').toUtf8()));
        Dice dice(testing::anyNumber(0, 99));
        return resolve(chronicle, readAction(in.text("do"), in, chronicle), dice).orRefuse();
    });
}

Chronicle anyChronicleWithEffects(const Vocabulary& words) {
    Chronicle chronicle;
    for (const QString& line : anyBeginning(words)) {
        const auto change = resolveLine(chronicle, line);
        RC_ASSERT(change.reason().toStdString() == "");
        applyChange(chronicle, *change);
    }
    for (int uses = 0; uses < 6; ++uses)
        if (const auto change = resolveLine(chronicle, anyText(words, "{$use}")))
            applyChange(chronicle, *change);
    return chronicle;
}

/// Serials only tell one effect from another, and nights that are skipped as all alike hand out none.
std::vector<Character> castWithoutSerials(const Chronicle& chronicle) {
    std::vector<Character> cast(chronicle.cast.begin(), chronicle.cast.end());
    for (Character& character : cast)
        for (Effect& effect : character.running)
            effect.serial = 0;
    return cast;
}

} // namespace

class PowerPropertiesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { testing::seedProperties(60); }

    void aRefusalChangesNothingAndUndoRestoresAll() {
        int refused = 0;
        int running = 0;
        QVERIFY(rc::check([&] {
            const Vocabulary words = wholeVocabulary();
            testing::Table table;
            for (const QString& line : anyBeginning(words))
                table.play(line);
            std::vector<Chronicle> states{table.chronicle()};
            for (int lines = 0; lines < 20; ++lines) {
                const QByteArray file = testing::readFile(table.path());
                if (table.ask(anyText(words, "{$action}")).value("ok").toBool()) {
                    states.push_back(table.chronicle());
                    running += int(table["A"].running.size());
                } else {
                    ++refused;
                    RC_ASSERT(bool(table.chronicle() == states.back() && testing::readFile(table.path()) == file));
                }
            }
            table.reopen();
            for (; states.size() > 1; states.pop_back()) {
                RC_ASSERT(bool(table.chronicle() == states.back()));
                RC_ASSERT(bool(table.document().undo()));
            }
            RC_ASSERT(bool(table.chronicle() == states.back()));
        }));
        QVERIFY(refused > 0 && running > 0);
    }

    void oddsAgreeWithEveryFallOfTheDice() {
        QVERIFY(rc::check([] {
            // Odds are of the hit itself, and not of what it sets off.
            Vocabulary words = wholeVocabulary();
            words["rule"] = QStringList{"$change"};
            testing::checkOddsOfAnyAttack(anyChronicleWithEffects(words));
        }));
    }

    void splittingTimeChangesNothing() {
        QVERIFY(rc::check([] {
            // Each part begins a scene of its own, and characters pass their time one after another.
            Vocabulary words = wholeVocabulary();
            words["moment"] = QStringList{"'slumber'", "'wake'", "'end'", "'hurt'"};
            words["act"].removeIf([](const QString& act) { return act.contains("'to'"); });
            // What acts once in a period is renewed only when time stops.
            words["effect"].removeIf([](const QString& effect) { return effect.contains("'once'"); });
            Chronicle whole = anyChronicleWithEffects(words);
            Chronicle split = whole;
            Advance advance{.feeding = testing::anyFlag()};
            for (int parts = testing::anyNumber(2, 5); parts > 0; --parts) {
                advance.count = testing::anyOf(QList{1, 5, 23, 24, 48, 200});
                testing::playOn(split, advance);
            }
            advance.count = int(split.stage.clock.hour);
            testing::playOn(whole, advance);
            RC_ASSERT(bool(castWithoutSerials(whole) == castWithoutSerials(split)));
        }));
    }

    void triggersAlwaysEnd() {
        qsizetype longest = 0;
        QVERIFY(rc::check([&] {
            Vocabulary words = wholeVocabulary();
            words["rule"] = QStringList{"{'on':$moment,'do':[$echo,$echo]}"};
            words["moment"] = QStringList{"'hurt'", "'hurt'", "'heal'", "'hit'", "'hunger'"};
            words["echo"] = QStringList{"{'harm':1,'type':'superficial'}", "{'heal':1}", "{'hunger':1},{'hunger':-1}",
                                        "{'harm':1,'type':'superficial','to':'target'}"};
            const Chronicle chronicle = anyChronicleWithEffects(words);
            const auto change =
                resolveLine(chronicle, "{'do':'damage','who':['A','B','C'],'amount':1,'source':'blade'}");
            RC_PRE(bool(change));
            RC_ASSERT(change->events.size() < 10'000U);
            longest = std::max(longest, qsizetype(change->events.size()));
        }));
        QVERIFY2(longest > 30, "No trigger set off another.");
    }
};
SCARBOOK_TEST(PowerPropertiesTest)

} // namespace scarbook

#include "power_properties_test.moc"
