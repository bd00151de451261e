#include "model/play/resolve.h"
#include "model/store/action_json.h"
#include "model/store/database.h"
#include "model/store/stage_json.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QJsonDocument>

namespace scarbook {

/// Everything in tests/data/released was written or answered by commit fb5a769.
class FirstReleaseTest : public QObject {
    Q_OBJECT

    static QByteArray released(const QString& name) { return testing::readFile(testing::dataFile("released/" + name)); }
    static QList<QJsonObject> objectsIn(const QByteArray& lines) {
        QList<QJsonObject> objects;
        for (const QByteArray& line : lines.trimmed().split('\n'))
            objects.append(parseObject(line));
        return objects;
    }

    /// The path of the first value that `got` lacks or has otherwise; empty if there is none.
    static QString lacking(const QJsonValue& got, const QJsonValue& wanted) {
        for (const QString& key : wanted.toObject().keys())
            if (const QString path = lacking(got[key], wanted[key]); !path.isEmpty())
                return key + '/' + path;
        for (qsizetype index = 0; index < wanted.toArray().size(); ++index)
            if (const QString path = lacking(got[index], wanted[index]); !path.isEmpty())
                return QString::number(index) + '/' + path;
        const bool same = wanted.isDouble()  ? qAbs(got.toDouble(qInf()) - wanted.toDouble()) < 1e-9
                          : wanted.isArray() ? got.isArray() && got.toArray().size() == wanted.toArray().size()
                                             : wanted.isObject() || got == wanted;
        return same ? QString() : compactJson({{"got", got}, {"wanted", wanted}});
    }
    /// A weapon's own `tags` are now shown as `keptTags`.
    static QByteArray withTagsKept(QByteArray json) { return json.replace("\"tags\"", "\"keptTags\""); }

    static void openHistory(testing::Table& table) {
        table.close();
        testing::writeFile(table.path(), released("history.scarbook"));
        table.reopen();
    }

    static QJsonObject stateOf(const Chronicle& chronicle) {
        QJsonArray allowed;
        for (QByteArray line : {"{'do':'mend','who':'Sal','when':'start'}", "{'do':'mend','who':'Sal','when':'end'}",
                                "{'do':'touch','who':'Sal','target':'Odd','type':'superficial'}",
                                "{'do':'mend','who':'Odd','when':'start'}", "{'do':'mend','who':'Odd','when':'end'}"}) {
            JsonReader in(parseObject(line.replace('\'', '"')));
            const auto action = attempt([&] { return readAction(in.text("do"), in, chronicle); });
            allowed.append(action && !whyNot(chronicle, *action));
        }
        return {{"allowed", allowed}, {"shown", shownJson(chronicle)}};
    }

private slots:
    void itsScriptGetsTheSameAnswers() {
        testing::Table table;
        table.close();
        const QByteArray script = released("script.jsonl").replace("DATA/", testing::dataFile("").toUtf8());
        const testing::Ran ran = testing::runScarbook({"apply", table.path(), "--keep-going"}, script);
        QCOMPARE(ran.status, 1);
        const QList<QJsonObject> got = objectsIn(ran.out);
        const QList<QJsonObject> wanted = objectsIn(released("script.answers.jsonl"));
        QCOMPARE(got.size(), wanted.size());
        for (qsizetype line = 0; line < wanted.size(); ++line) {
            const QString path = lacking(got[line], wanted[line]);
            QVERIFY2(path.isEmpty(), qPrintable(fill("line %1: %2 %3", line + 1, path, got[line]["error"].toString())));
        }
    }

    void itsChronicleIsTheSameAtEveryStepOfItsHistory() {
        testing::Table table;
        openHistory(table);
        QCOMPARE(table.document().unreadable(), QStringList());
        QList<QJsonObject> states =
            objectsIn(withTagsKept(released("history.states.jsonl")).replace("\"ok\":true,", ""));
        constexpr qsizetype undone = 8;
        qsizetype at = states.size() - 1 - undone;
        const Chronicle opened = table.chronicle();
        for (const qsizetype goal : {states.size() - 1, qsizetype(0), at}) {
            while (at != goal) {
                QCOMPARE((at < goal ? table.document().redo() : table.document().undo()).reason(), "");
                at += at < goal ? 1 : -1;
                const QString path = lacking(stateOf(table.chronicle()), states[at]);
                QVERIFY2(path.isEmpty(), qPrintable(fill("after step %1: %2", at, path)));
            }
            const Chronicle reached = table.chronicle();
            table.reopen();
            QVERIFY(table.chronicle() == reached);
        }
        QVERIFY(table.chronicle() == opened);
    }

    void aMendOfItsChronicleCanBeTakenBackAlone() {
        testing::Table table;
        openHistory(table);
        table.play("{'do':'redo'}");
        table.play("{'do':'redo'}");
        QCOMPARE(table["Sal"].uses.size(), 3);
        table.play("{'do':'take-back','entry':14}");
        QCOMPARE(stateOf(table.chronicle())["allowed"].toArray(), QJsonArray({true, false, false, false, false}));
    }

    void keysThatHaveBecomeFieldsAreKeptUnderOthers() {
        testing::Table table;
        openHistory(table);
        const QJsonObject kept = parseObject(
            R"({"keptKeptAge":35,"keptAge":"taken","keptDisciplines":["fortitude"],"keptPowers":"Prowess",
                "keptFeatures":{"a":null},"keptPlaybook":"ghoul","keptBane":"Sunlight","keptPredatorType":null,
                "keptAdvancedMoves":3,"keptArmorTags":["2-fireproof"],"keptRunning":true,"keptUses":[1],
                "keptEffects":"glows","keptHold":2,"keptTempHp":4})");
        QCOMPARE(table["Odd"].unknown["keptKeptAge"], 36);
        table.play("{'do':'undo'}");
        for (const Character& odd : {table["Odd"], table.chronicle().stage.templates.value(0)}) {
            QCOMPARE(odd.unknown, kept);
            QCOMPARE(odd.harm()->disciplines, QStringList());
            QCOMPARE(odd.weapons.value(0).tags, QStringList());
            QCOMPARE(odd.weapons.value(0).unknown["keptTags"].toArray(), QJsonArray{"ignore-armor"});
        }
        QCOMPARE(table["Mara"].unknown, QJsonObject({{"age", 35}, {"keptRunning", "fast"}}));
    }

    void whatCannotBeParsedDoesNotStopTheMigration() {
        testing::Table table;
        table.close();
        testing::writeFile(table.path(), released("history.scarbook"));
        {
            const Database file(table.path());
            file.run("INSERT INTO characters VALUES (9, '{\"touchedIn\":')");
            file.run("UPDATE undo SET data = '{\"touchedIn\":' WHERE entry = 2");
            file.run("UPDATE chronicle SET value = json_set(value, '$.homebrew', 'ale') WHERE key = 'stage'");
        }
        table.reopen();
        QCOMPARE(table.document().unreadable().size(), 1);
        QCOMPARE(table.document().cast().size(), 3);
        table.close();
        const Database file(table.path());
        QCOMPARE(file.value("SELECT record FROM characters WHERE position = 9"), "{\"touchedIn\":");
        QCOMPARE(file.value("SELECT json_extract(value, '$.keptHomebrew') FROM chronicle WHERE key = 'stage'"), "ale");
    }

    void whatItImportedImportsTheSame_data() {
        QTest::addColumn<QStringList>("warnedOf");
        QTest::newRow("cast.json") << QStringList();
        QTest::newRow("cast.csv") << QStringList();
        QTest::newRow("export.csv") << QStringList();
        QTest::newRow("export.json") << QStringList{"disciplines as keptDisciplines", "tags as keptTags"};
        QTest::newRow("typed.csv") << QStringList{"“Age” is left out in rows 2, 3 and 4", "“Disciplines”", "“Bane”"};
        QTest::newRow("typed.json") << QStringList{"age as keptAge", "playbook as keptPlaybook", "effects as"};
    }
    void whatItImportedImportsTheSame() {
        QFETCH(QStringList, warnedOf);
        const QString name = QTest::currentDataTag();
        testing::Table table;
        table.close();
        const testing::Ran ran = testing::runScarbook({"import", table.path(), testing::dataFile("released/" + name)});
        QVERIFY2(ran.status == 0 && ran.error.isEmpty() == warnedOf.isEmpty(), qPrintable(ran.error));
        for (const QString& warning : warnedOf)
            QVERIFY2(ran.error.contains(warning), qPrintable(ran.error));
        table.reopen();
        QCOMPARE(lacking(table.ask("{'do':'show'}")["characters"],
                         parseObject(withTagsKept(released("imported.json"))).value(name)),
                 "");
        for (const Character& character : table.document().cast())
            for (const FieldInfo& field : fieldsOf(character.rules()))
                if (!field.kinds.empty() && field.id != Field::Perks)
                    QCOMPARE(entryIdsIn(field, character), QStringList());
    }

    void itsColumnsKeepTheirPlaces() {
        testing::Table table;
        testing::runScarbook({"export", table.path(), table.file("out.csv"), "--storyteller-notes"});
        const QByteArray header = released("cast.csv").split('\r').first();
        QVERIFY(testing::readFile(table.file("out.csv")).startsWith(header + ','));
    }
};
SCARBOOK_TEST(FirstReleaseTest)

} // namespace scarbook

#include "first_release_test.moc"
