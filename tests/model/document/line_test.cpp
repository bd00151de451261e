#include "model/document/preview.h"
#include "model/document/selection.h"
#include "model/document/typing.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QSignalSpy>

#include <future>

namespace scarbook {

class LineTest : public QObject {
    Q_OBJECT

    struct Rig : testing::Table {
        QUuid mara = add("'name':'Mara','rules':'health','stamina':10");
        QUuid ines = add("'name':'Ines','rules':'harm'");

        Damage cut(int amount) const { return {{mara}, {amount, Source::Blade}}; }
        int wounds() const { return chronicle().cast.find(mara)->body().marks.total(); }
        bool isOnDisk() const { return (*Document::open(path(), Access::Read))->chronicle() == chronicle(); }

        /// Makes a very large step, and calls `meanwhile` while it is being written.
        bool writeAtLength(const std::function<void()>& meanwhile) {
            document().setWaiter([&](const std::function<void()>& work) {
                auto working = std::async(std::launch::async, work);
                meanwhile();
                QCoreApplication::processEvents();
                working.get();
            });
            const bool written(document().edit({mara, ines}, {{Field::Notes, QString(limits::notesBytes, 'x')}}));
            document().setWaiter({});
            return written;
        }
    };

private slots:
    void whatArrivesDuringALongWriteWaitsItsTurn() {
        Rig rig;
        Document& document = rig.document();
        Typing typing(document);
        QList<int> woundsAtReply;
        QVERIFY(rig.writeAtLength([&] {
            QVERIFY(document.perform(rig.cut(1)).reason().contains("waits in line"));
            testing::submit(document, {rig.mara}, rig.cut(2), [&](const Result<Change>& change) {
                QVERIFY(change && rig.isOnDisk());
                woundsAtReply.append(rig.wounds());
            });
            typing.type(rig.mara, Field::Gear, QString("rope"));
            std::ignore = document.perform(rig.cut(4));
            std::ignore = document.undo();
            QCoreApplication::processEvents();
            QCOMPARE(rig.wounds(), 0);
            QCOMPARE(document.newestEntry(), 2);
            QCOMPARE(document.next(Direction::Undo), "Ines joins the chronicle");
        }));
        QTRY_VERIFY(document.next(Direction::Redo));
        QCOMPARE(woundsAtReply, QList{3});
        QCOMPARE(rig.wounds(), 3);
        QCOMPARE(rig["Mara"].gear, "rope");
        QCOMPARE(rig["Mara"].notes.size(), limits::notesBytes);
        QVERIFY(rig.isOnDisk());
    }

    void aPreviewIsNotCommittedDuringALongWrite() {
        Rig rig;
        Preview preview(rig.document());
        preview.set(rig.cut(1));
        QVERIFY(rig.writeAtLength([&] { QVERIFY(!preview.commit()); }));
        QCoreApplication::processEvents();
        QCOMPARE(rig.wounds(), 0);
        QVERIFY(preview.commit());
        QCOMPARE(rig["Mara"].notes.size(), limits::notesBytes);
        QVERIFY(rig.isOnDisk());
    }

    void everyoneHearsOfOneChangeBeforeTheNextIsMade() {
        Rig rig;
        Document& document = rig.document();
        connect(
            &document, &Document::changed, this, [&] { std::ignore = document.perform(rig.cut(2)); },
            Qt::SingleShotConnection);
        QList<int> heard;
        connect(&document, &Document::changed, this, [&] { heard.append(rig.wounds()); });
        QVERIFY(document.perform(rig.cut(1)));
        QTRY_COMPARE(heard, (QList{1, 3}));
    }

    void theStorytellerDoesNotJumpTheLine() {
        Rig rig;
        QString reason;
        testing::submit(rig.document(), {rig.ines}, Remove{{rig.mara}});
        testing::submit(rig.document(), {rig.mara}, rig.cut(1),
                        [&](const Result<Change>& change) { reason = change.reason(); });
        const QSignalSpy refusals(&rig.document(), &Document::refused);
        QCOMPARE(rig.chronicle().cast.size(), 2);
        QVERIFY(!rig.document().perform(rig.cut(1)));
        QVERIFY(!reason.isEmpty());
        QCOMPARE(refusals.size(), 1);
    }

    void someoneElsesActionIsTheirsAndDoesNotTurnTheSheet() {
        Rig rig;
        Selection selection(rig.document());
        QList<Actor> actors;
        connect(&rig.document(), &Document::changed, this,
                [&](const Change& /*change*/, Cause /*cause*/, const Actor& actor) { actors.append(actor); });
        testing::submit(rig.document(), {rig.ines}, AddCopies{rig["Ines"]});
        QTRY_COMPARE(rig.chronicle().cast.size(), 3);
        QCOMPARE(selection.current(), rig.mara);
        rig.play("{'do':'scene'}");
        QVERIFY(actors == (QList<Actor>{{rig.ines}, {}}));
    }

    void typingNeverTakesThePlaceOfSomeoneElsesStep() {
        Rig rig;
        Typing typing(rig.document());
        typing.type(rig.mara, Field::Experience, 1, Save::AtOnce);
        testing::submit(rig.document(), {rig.mara}, rig.cut(2));
        typing.type(rig.mara, Field::Experience, 12, Save::AtOnce);
        QCOMPARE(rig["Mara"].experience, 12);
        QVERIFY(rig.document().undo());
        QCOMPARE(rig["Mara"].experience, 1);
        QCOMPARE(rig.wounds(), 2);
        QVERIFY(rig.isOnDisk());
    }

    void aHeldLineWaitsAndClosingFinishesIt() {
        Rig rig;
        bool idle = false;
        {
            const auto held = rig.document().hold();
            testing::submit(rig.document(), {}, rig.cut(1));
            rig.document().whenIdle(this, [&] { idle = true; });
            QTest::qWait(1);
            QVERIFY(!idle && rig.wounds() == 0);
        }
        QTRY_VERIFY(idle && rig.wounds() == 1);
        testing::submit(rig.document(), {}, rig.cut(1));
        rig.reopen();
        QCOMPARE(rig.wounds(), 2);
    }
};
SCARBOOK_TEST(LineTest)

} // namespace scarbook

#include "line_test.moc"
