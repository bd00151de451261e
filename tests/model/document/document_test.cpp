#include "model/document/preview.h"
#include "model/document/selection.h"
#include "model/document/typing.h"
#include "model/play/resolve.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QSignalSpy>

#include <future>

namespace scarbook {

class DocumentTest : public QObject {
    Q_OBJECT
private slots:
    void aBurstOfTypingIsSavedAsItGoesAndIsOneStep() {
        testing::Table table;
        Typing typing(table.document());
        const QUuid mara = table.add("'name':'Mara','rules':'health'");
        const auto onDisk = [&] { return (*Document::open(table.path(), Access::Read))->cast()[0].notes; };
        typing.type(mara, Field::Notes, QString("Owes"));
        QTRY_COMPARE(onDisk(), "Owes");
        typing.type(mara, Field::Notes, QString("Owes Ines"));
        typing.end();
        table.reopen();
        QCOMPARE(table["Mara"].notes, "Owes Ines");
        QCOMPARE(table.document().journal()->size(), 2);
        QVERIFY(table.document().undo());
        QCOMPARE(onDisk(), "");
    }

    void anythingElseEndsTheBurstFirst() {
        testing::Table table;
        Typing typing(table.document());
        Document& document = table.document();
        const QUuid mara = table.add("'name':'Mara','rules':'health'");
        typing.type(mara, Field::Notes, QString("one"));
        typing.type(mara, Field::Gear, QString("rope"));
        table.play("{'do':'scene'}");
        typing.type(mara, Field::Gear, QString("rope, lamp"));
        QVERIFY(document.undo());
        QCOMPARE(table["Mara"].gear, "rope");
        QVERIFY(document.undo() && document.undo());
        QCOMPARE(table["Mara"].gear, "");
        QCOMPARE(table["Mara"].notes, "one");
    }

    void typingThatIsRefusedOrChangesNothingIsNoStep() {
        testing::Table table;
        Typing typing(table.document());
        Document& document = table.document();
        const QUuid mara = table.add("'name':'Mara','rules':'health'");
        table.add("'name':'Ines','rules':'harm'");
        const QSignalSpy refusals(&document, &Document::refused);
        typing.type(mara, Field::Name, QString("ines"));
        typing.type(mara, Field::Notes, QString());
        QVERIFY(document.edit({mara}, {{Field::Wits, 2}}));
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(document.newestEntry(), 2);
        QCOMPARE(table["Mara"].id, mara);
    }

    void aStaleChangeIsRefused() {
        testing::Table table;
        const QUuid mara = table.add("'name':'Mara','rules':'health'");
        Dice dice(0);
        const Change stale = resolve(table.chronicle(), Damage{{mara}, {1, Source::Blade}}, dice).orRefuse();
        table.play("{'do':'edit','who':'Mara','set':{'lethal':3}}");
        QVERIFY(table.document().commit(stale).reason().contains("has changed"));
        QCOMPARE(table["Mara"].body().marks.cross, 3);
    }

    void aPreviewCommitsTheDiceThatItShowed() {
        testing::Table table;
        Typing typing(table.document());
        const QUuid mara = table.add("'name':'Mara','rules':'health','wits':10");
        Preview preview(table.document());
        preview.set(RollTraits{mara, {Field::Wits}, 20});
        const QString shown = facesText(preview.result()->rolls().first());
        typing.type(mara, Field::Notes, QString("typed meanwhile"));
        QVERIFY(preview.commit());
        QVERIFY(table.document().journal()->first().steps.first().contains(shown));
        QVERIFY(facesText(preview.result()->rolls().first()) != shown);
    }

    void undoSelectsWhoeverItChanged() {
        testing::Table table;
        Selection selection(table.document());
        const QUuid mara = table.add("'name':'Mara','rules':'health'");
        const QUuid ines = table.add("'name':'Ines','rules':'harm'");
        table.play("{'do':'damage','who':'Mara','amount':1,'source':'fire'}");
        QCOMPARE(selection.current(), ines);
        table.play("{'do':'undo'}");
        QCOMPARE(selection.current(), mara);
    }

    void undoReachesBackOnlySoManySteps() {
        testing::Table table;
        for (int step = 0; step < limits::undoSteps + 5; ++step)
            table.play("{'do':'scene'}");
        table.reopen();
        QVERIFY(!table.document().remembers(5));
        QVERIFY(table.document().remembers(6));
        QCOMPARE(table.document().journal({.before = 6})->size(), 5);
        while (table.document().next(Direction::Undo))
            QVERIFY(table.document().undo());
        QCOMPARE(table.chronicle().stage.clock.scene, 6);
    }

    void undoReachesBackOnlySoManyBytes() {
        testing::Table table;
        Ids everyone;
        for (int index = 0; index < 30; ++index)
            everyone.append(table.add(fill("'name':'N%1','rules':'harm'", index)));
        for (const QChar letter : {'a', 'b', 'c'})
            QVERIFY(table.document().edit(everyone, {{Field::Notes, QString(limits::notesBytes, letter)}}));
        QVERIFY(table.document().undo());
        QVERIFY(!table.document().undo());
        QCOMPARE(table["N0"].notes.front(), QChar('b'));
    }

    void onlyAVeryLargeStepIsWrittenOnAnotherThread() {
        testing::Table table;
        const Ids both{table.add("'name':'A','rules':'harm'"), table.add("'name':'B','rules':'harm'")};
        Document& document = table.document();
        int waits = 0;
        document.setWaiter([&](const std::function<void()>& work) {
            auto working = std::async(std::launch::async, work);
            waits += int(!document.journal());
            working.get();
        });
        QVERIFY(document.edit(both, {{Field::Hunger, 3}}));
        QCOMPARE(waits, 0);
        const QString notes(limits::notesBytes, 'x');
        QVERIFY(document.edit(both, {{Field::Notes, notes}}));
        QCOMPARE(waits, 1);
        QVERIFY(document.undo());
        QCOMPARE(table["B"].notes, "");
        QVERIFY(document.redo());
        table.play("{'do':'scene'}");
        table.reopen();
        QVERIFY(table["B"].notes == notes);
    }

    void aPortraitIsStoredOnceAndComesBackWithUndo() {
        testing::Table table;
        const QUuid mara = table.add("'name':'Mara','rules':'health'");
        const QByteArray image("\x89PNG\0\xff", 6);
        QVERIFY(table.document().perform(SetPortrait{mara, image}));
        table.play("{'do':'copy','who':'Mara'}");
        table.play("{'do':'portrait','who':'Mara'}");
        table.reopen();
        QCOMPARE(table["Mara"].portrait, "");
        QCOMPARE(table.document().portrait(table["Mara 2"].portrait), image);
        table.play("{'do':'undo'}");
        QCOMPARE(table.document().portrait(table["Mara"].portrait), image);
    }
};
SCARBOOK_TEST(DocumentTest)

} // namespace scarbook

#include "document_test.moc"
