#include "model/document/journal_model.h"
#include "model/store/database.h"
#include "model/store/journal_markdown.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace scarbook {
namespace {

QStringList journalRows(const JournalModel& model) {
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row)
        rows.append(model.index(row).data().toString());
    return rows;
}

QList<int> entriesFound(testing::Table& table, const QString& search) {
    QList<int> numbers;
    for (const JournalEntry& entry : table.document().journal({.search = search}).orRefuse())
        numbers.append(int(entry.number));
    return numbers;
}

} // namespace

class JournalTest : public QObject {
    Q_OBJECT
private slots:
    void anEntryIsStruckWhileItsTakeBackStands() {
        testing::Table table;
        table.add("'name':'A','rules':'harm'");
        table.play("{'do':'damage','who':'A','amount':3,'source':'blade'}");
        table.play("{'do':'take-back','entry':2}");
        table.reopen();
        const JournalModel model(table.document());
        const auto hit = [&] { return journalRows(model).at(model.rowCount() - 2); };
        QCOMPARE(hit(), "A takes 3 Superficial (taken back)");
        QCOMPARE(table.play("{'do':'journal'}").value("entries")[1]["takenBack"], true);
        table.play("{'do':'undo'}");
        QCOMPARE(hit(), "A takes 3 Superficial");
        table.play("{'do':'redo'}");
        QCOMPARE(hit(), "A takes 3 Superficial (taken back)");
        table.play("{'do':'take-back','entry':3}");
        QCOMPARE(hit(), "A takes 3 Superficial");
    }

    void undoingToAnEntryIsAllOrNothing() {
        testing::Table table;
        table.add("'name':'A','rules':'harm'");
        const Chronicle start = table.chronicle();
        for (int step = 0; step < 3; ++step)
            table.play("{'do':'damage','who':'A','amount':1,'source':'blade'}");
        const QSignalSpy changes(&table.document(), &Document::changed);
        table.play("{'do':'undo','to':1}");
        QCOMPARE(changes.size(), 1);
        table.reopen();
        QVERIFY(table.chronicle() == start);

        for (int step = 0; step < 3; ++step)
            table.play("{'do':'redo'}");
        table.close();
        Database(table.path()).run("UPDATE undo SET data = '{' WHERE entry = 2");
        table.reopen();
        const QByteArray file = testing::readFile(table.path());
        QVERIFY(table.document().undoTo(1).reason().contains("cannot be read"));
        QCOMPARE(table["A"].body().marks.slash, 3);
        QVERIFY(testing::readFile(table.path()) == file);

        table.close();
        Database(table.path()).run("DELETE FROM undo WHERE entry <= 2");
        table.reopen();
        QVERIFY(table.document().undoTo(1).reason().contains("only to entry 2"));
        QVERIFY(table.document().undoTo(2));
        QCOMPARE(table["A"].body().marks.slash, 1);
    }

    void aSearchIsForPlainWordsInAnyCase() {
        testing::Table table;
        for (const char* text : {"100% sure", "a_b", "Élodie’s \"key\"", "ЖАННА\nwaits", "'; DROP TABLE journal; --",
                                 "back\\slash [x]", "שרה"})
            QVERIFY(table.document().perform(Note{text}));
        const std::pair<const char*, QList<int>> searches[] = {
            {"%", {1}},           {"_", {2}},     {"éLODIE's", {3}},  {"\"", {3}},
            {"WAITS жанна", {4}}, {"nwaits", {}}, {"'; drop", {5}},   {"\\", {6}},
            {"[", {6}},           {"שר", {7}},    {"sure waits", {}}, {"note sure 100", {1}}};
        for (const auto& [search, entries] : searches)
            QVERIFY2(entriesFound(table, search) == entries, search);
        QCOMPARE(table.play("{'do':'journal','search':'NOTE','count':2}")["entries"].toArray().size(), 2);
    }

    void anEntryKeepsWhoActedAndWhetherDiceFell() {
        testing::Table table;
        const QUuid ines = table.add("'name':'In*es','rules':'harm','playerCharacter':true");
        testing::submit(table.document(), {ines}, Note{"Hello"});
        testing::submit(table.document(), {ines}, RollStat{ines});
        table.play("{'do':'edit','who':'In*es','set':{'name':'Agnes'}}");
        for (const bool reopened : {false, true}) {
            if (reopened)
                table.reopen();
            Document& document = table.document();
            QVERIFY(document.nextStep(Direction::Undo)->actor.isStoryteller());
            QVERIFY(document.undo());
            const NextStep roll = *document.nextStep(Direction::Undo);
            QVERIFY(roll.actor == Actor{ines} && roll.rolled && roll.actorName == "In*es");
            QVERIFY(document.undo());
            QVERIFY(document.nextStep(Direction::Undo)->actor == Actor{ines});
            QVERIFY(!document.nextStep(Direction::Undo)->rolled);
            QVERIFY(document.redo() && document.redo());
        }
        QCOMPARE(table.play("{'do':'journal'}").value("entries")[2]["by"], "In*es");
        QCOMPARE(entriesFound(table, "hello in*es"), QList{2});
        QVERIFY(writeJournalMarkdown({table.path(), "Night"}, table.file("out.md")));
        QCOMPARE(testing::readFile(table.file("out.md")).replace("\r\n", "\n").count(", by In\\*es\n"), 2);
    }

    void runsOfEditsAndOfTurnsFold() {
        testing::Table table;
        table.add("'name':'A','rules':'health'");
        table.add("'name':'B','rules':'health'");
        table.play("{'do':'encounter','order':['A','B']}");
        JournalModel model(table.document());
        const QAbstractItemModelTester tester(&model);
        for (const char* line : {"'next-turn'", "'next-turn'", "'next-turn'", "'edit','who':'A','set':{'wits':3}",
                                 "'edit','who':'B','set':{'wits':3}", "'edit','who':'B','set':{'bashing':5}"})
            table.play(fill("{'do':%1}", line));
        const QStringList folded{"B’s track is marked by hand", "2 sheet edits: B and A",
                                 "Round 2: A’s turn, after 2 other turns", "An encounter begins"};
        QCOMPARE(journalRows(model).first(4), folded);
        QCOMPARE(journalRows(JournalModel(table.document())), journalRows(model));
        QVERIFY(model.whyNotTakeBack(1));

        model.setRunOpen(1, true);
        QCOMPARE(journalRows(model).sliced(2, 2), QStringList({"B is edited", "A is edited"}));
        model.setRunOpen(1, false);
        QCOMPARE(journalRows(model).first(4), folded);
        model.setSearch("wits");
        QCOMPARE(journalRows(model), QStringList({"B is edited", "A is edited"}));
        table.play("{'do':'scene'}");
        QCOMPARE(model.rowCount(), 2);
        model.setSearch({});
        table.play("{'do':'undo','to':4}");
        QCOMPARE(journalRows(model), journalRows(JournalModel(table.document())));
        QCOMPARE(journalRows(model).value(2), "2 sheet edits: B and A (undone)");
    }

    void aLongRunIsReadWhole() {
        testing::Table table;
        table.add("'name':'A','rules':'health'");
        for (int step = 1; step <= 60; ++step)
            table.play(fill("{'do':'edit','who':'A','set':{'experience':%1}}", step));
        QCOMPARE(journalRows(JournalModel(table.document())),
                 QStringList({"60 sheet edits: A", "A joins the chronicle"}));
    }
};
SCARBOOK_TEST(JournalTest)

} // namespace scarbook

#include "journal_test.moc"
