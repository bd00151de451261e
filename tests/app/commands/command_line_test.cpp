#include "model/core/json_reader.h"
#include "tests/support/confined.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"

namespace scarbook {

class CommandLineTest : public QObject {
    Q_OBJECT
private slots:
    void wrongUsageIsStatusTwo() {
        const QList<QStringList> usages{
            {"aply", "x.scarbook"}, {"new"}, {"show", "x", "--jsn"}, {"shw"}, {"apply", "x", "--seed", "many"}};
        for (const QStringList& arguments : usages) {
            const testing::Ran ran = testing::runScarbook(arguments);
            QVERIFY2(ran.status == 2 && !ran.error.isEmpty(), qPrintable(arguments.join(' ')));
        }
        QCOMPARE(testing::runScarbook({"--help"}).status, 0);
        QVERIFY(testing::runScarbook({"--version"}).out.startsWith("Scarbook "));
    }

    void newRefusesToOverwriteAndNothingElseCreates() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(testing::onWindows ? "Żółć #1 100%.scarbook" : "Żółć #1 100%?.scarbook");
        for (const char* command : {"show", "apply"}) {
            const testing::Ran ran = testing::runScarbook({command, path});
            QVERIFY(ran.status == 1 && ran.error.contains("does not exist"));
        }
        QCOMPARE(testing::runScarbook({"new", path, "--sample"}).status, 0);
        const QByteArray bytes = testing::readFile(path);
        const testing::Ran again = testing::runScarbook({"new", path});
        QVERIFY(again.status == 1 && again.error.contains("already exists"));
        QVERIFY(testing::readFile(path) == bytes);
        QVERIFY(testing::runScarbook({"show", path}).out.contains("Odile Varga"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void eachAnswerComesAtOnceAndAfterTheChangeIsOnDisk() {
        testing::Table table;
        table.close();
        testing::Running apply({"apply", table.path()});
        QVERIFY(
            apply.ask("{'do':'add','character':{'name':'A','rules':'health','aggravated':1,'lethal':1,'bashing':1}}")
                .value("ok")
                .toBool());
        const testing::Ran shown = testing::runScarbook({"show", table.path()});
        QVERIFY2(shown.out.startsWith("Night 1, 20:00, scene 1\nA  [#][X][/][ ][ ]"), shown.out.data());

        QJsonObject answered = apply.ask("{'do':'show'}");
        answered.remove("ok");
        QCOMPARE(parseObject(testing::runScarbook({"show", table.path(), "--json"}).out), answered);
        const testing::Ran second = testing::runScarbook({"apply", table.path()});
        QVERIFY(second.status == 1 && second.error.contains("open in another Scarbook"));
        QCOMPARE(apply.finish().status, 0);
    }

    void stopsAtARefusalUnlessToldToKeepGoing() {
        testing::Table table;
        table.close();
        const QByteArray lines = "{\"do\":\"scene\"}\n{\"do\":\"redo\"}\n{\"do\":\"scene\"}\n";
        testing::Ran ran = testing::runScarbook({"apply", table.path()}, lines);
        QVERIFY(ran.status == 1 && ran.out.count('\n') == 2 && ran.error.contains("line 2: There is nothing to redo"));
        ran = testing::runScarbook({"apply", table.path(), "--keep-going"}, lines);
        QVERIFY(ran.status == 1 && ran.out.count('\n') == 3);
        table.reopen();
        QCOMPARE(table.chronicle().stage.clock.scene, 4);
    }

    void aSeedRollsTheSameDice() {
        testing::Table table;
        table.add("'name':'A','rules':'health','wits':10");
        table.close();
        const auto rolled = [&](const char* seed) {
            const QByteArray roll = R"({"do":"roll","who":"A","pool":["wits"],"modifier":20})"
                                    "\n";
            QStringList logs;
            for (const QByteArray& line :
                 testing::runScarbook({"apply", table.path(), "--seed", seed}, roll + roll).out.trimmed().split('\n'))
                logs.append(parseObject(line).value("log").toString());
            return logs;
        };
        const QStringList first = rolled("5");
        QCOMPARE(rolled("5"), first);
        QVERIFY(first[0] != first[1] && rolled("6") != first);
    }

    void aSlipIsRefusedByName() {
        testing::Table table(Contents::Sample);
        table.close();
        testing::Running apply({"apply", table.path(), "--keep-going"});
        const QList<std::pair<const char*, const char*>> slips{
            {"{'do':'dance'}", "dance"},
            {"{'do':'scene','loudly':true}", "loudly"},
            {"{'do':'treat','who':'Nobody'}", "Nobody"},
            {"{'do':'treat','whom':'Wick'}", "whom"},
            {"{'do':'edit','who':'Wick','set':{'stamina':2}}", "stamina"},
            {"{'do':'edit','who':'Wick','set':{'kind':'wraith'}}", "wraith"},
            {"{'do':'edit','who':'Wick','set':{'hunger':1.5}}", "hunger"},
            {"{'do':'edit','who':'Wick','set':{'fed':'yes'}}", "fed"},
            {"{'do':'house-rules','set':{'frenzy':1}}", "frenzy"},
            {"{'do':'attack','who':'Wick','target':'Big Denny','weapon':'knife','willpower':true}", "willpower"},
            {"{'do':'odds','attack':{'who':'Wick','target':'Big Denny','weapon':'knife','dice':[1,1]}}", "dice"},
            {"{'do':'scene'", "not valid JSON"},
            {"[]", "one object"},
        };
        for (const auto& [line, named] : slips)
            QVERIFY2(apply.ask(line).value("error").toString().contains(named), line);
        QCOMPARE(apply.finish().status, 1);
    }

    void readsActionsAsEditorsSaveThem() {
        testing::Table table;
        table.close();
        const QByteArray lines = "\xef\xbb\xbf{\"do\":\"scene\"}\r\n\r\n  {\"do\":\"scene\"} \r\n{\"do\":\"scene\"}";
        testing::writeFile(table.file("actions.jsonl"), lines);
        for (const testing::Ran& ran : {testing::runScarbook({"apply", table.path(), table.file("actions.jsonl")}),
                                        testing::runScarbook({"apply", table.path()}, lines)})
            QVERIFY(ran.status == 0 && ran.out.count('\n') == 3);
        QCOMPARE(testing::runScarbook({"apply", table.path(), table.file("none.jsonl")}).status, 1);
    }

    void bytesThatAreNotTextCostOnlyTheirLine() {
        testing::Table table;
        table.close();
        const QByteArray scene = "{\"do\":\"scene\"}\n";
        const testing::Ran ran = testing::runScarbook({"apply", table.path(), "--keep-going"},
                                                      QByteArray(1, '\0') + scene + "\xff\xfe" + scene + scene);
        QCOMPARE(ran.out.count("not UTF-8"), 2);
        QCOMPARE(ran.out.count("\"ok\":true"), 1);
    }
};
SCARBOOK_TEST(CommandLineTest)

} // namespace scarbook

#include "command_line_test.moc"
