#include "model/document/typing.h"
#include "model/store/journal_markdown.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/journal/journal_delegate.h"
#include "widgets/journal/journal_list.h"
#include "widgets/journal/journal_panel.h"
#include "widgets/journal/note_dialog.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTextDocument>
#include <QToolButton>

namespace scarbook {
namespace {

struct JournalRig {
    testing::Table table;
    QUuid mara = table.add("'name':'Mara','rules':'health'");
    QUuid ines = table.add("'name':'Ines','rules':'harm'");
    Selection selection{table.document()};
    JournalPanel panel{table.document(), selection};
    JournalModel& model = *panel.findChild<JournalModel*>();
    JournalList& list = *panel.findChild<JournalList*>();
    QAbstractItemModelTester tester{&model};

    JournalRig() {
        panel.resize(340, 600);
        panel.show();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
    }
    void click(const QString& name) const { QTest::mouseClick(panel.findChild<QToolButton*>(name), Qt::LeftButton); }
    QRect rect(int row) const { return list.visualRect(model.index(row)); }
    void click(const QPoint& point) const { QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, point); }
    void click(int row, JournalDelegate::Button button) const {
        const auto* delegate = qobject_cast<const JournalDelegate*>(list.itemDelegate());
        click(delegate->buttonRect(button, rect(row), model.index(row)).center());
    }
    bool showsTheFile() {
        QList<JournalEntry> shown;
        for (int row = 0; row < model.rowCount(); ++row)
            shown.append(model.entry(row));
        return shown == *table.document().journal({.about = model.about()});
    }
};

/// A panel opened on a journal that already has several pages.
struct LongJournalRig {
    static Document& afterSixtyScenes(testing::Table& table) {
        for (int scene = 0; scene < 60; ++scene)
            table.play("{'do':'scene'}");
        return table.document();
    }

    testing::Table table;
    Selection selection{afterSixtyScenes(table)};
    JournalPanel panel{table.document(), selection};

    LongJournalRig() {
        panel.show();
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
    }
};

} // namespace

class JournalPanelTest : public QObject {
    Q_OBJECT
private slots:
    void followsActionsUndoAndRedo() {
        JournalRig rig;
        rig.table.play("{'do':'advance','hours':3}");
        rig.table.play("{'do':'roll','who':'Ines','stat':'blood','dice':[6,4]}");
        const QString spoken = rig.model.index(0).data(Qt::AccessibleTextRole).toString();
        QVERIFY2(spoken.contains("6 4") && spoken.contains("Night 1, 23:00"), qPrintable(spoken));
        for (const char* verb : {"undo", "undo", "redo", "scene", "undo"}) {
            rig.table.play(fill("{'do':'%1'}", verb));
            QVERIFY(rig.showsTheFile());
        }
        QCOMPARE(rig.model.index(0).data().toString(), "Scene 3 begins (undone)");
    }

    void typingAmendsAndDropsTheNewestEntry() {
        JournalRig rig;
        Document& document = rig.table.document();
        Typing typing(document);
        typing.type(rig.mara, Field::Group, QString("Hun"));
        QTRY_COMPARE(rig.model.rowCount(), 3);
        typing.type(rig.mara, Field::Group, QString("Hunters"));
        QTRY_COMPARE(rig.table["Mara"].group, "Hunters");
        QCOMPARE(rig.model.rowCount(), 3);
        QVERIFY(rig.showsTheFile());
        typing.type(rig.mara, Field::Group, QString());
        document.endTyping();
        QCOMPARE(rig.model.rowCount(), 2);
        rig.table.play("{'do':'scene'}");
        QVERIFY(rig.showsTheFile());
    }

    void readsAPageAtATime() {
        const LongJournalRig rig;
        auto* list = rig.panel.findChild<JournalList*>();
        QCOMPARE(list->model()->rowCount(), JournalModel::pageSize);
        for (int page = 0; page < 60 / JournalModel::pageSize; ++page) {
            QTest::keyClick(list, Qt::Key_End);
            QCoreApplication::processEvents();
        }
        QCOMPARE(list->model()->rowCount(), 60);
        QCOMPARE(list->model()->index(59, 0).data().toString(), "Scene 2 begins");
    }

    void readsAsManyPagesAsItHasRoomFor() {
        LongJournalRig rig;
        const auto* list = rig.panel.findChild<JournalList*>();
        rig.panel.resize(340, 1200);
        QTRY_VERIFY(list->viewport()->height() > 1000);
        QTRY_VERIFY(list->indexAt(list->viewport()->rect().bottomLeft()).row() > 2 * JournalModel::pageSize);
    }

    void theFilterFollowsTheCurrentCharacter() {
        JournalRig rig;
        rig.selection.select(rig.mara);
        rig.click("filterJournalButton");
        rig.table.play("{'do':'damage','who':'Ines','amount':1,'source':'fire'}");
        QCOMPARE(rig.model.rowCount(), 1);
        rig.table.play("{'do':'damage','who':['Ines','Mara'],'amount':1,'source':'fire'}");
        QCOMPARE(rig.model.rowCount(), 2);
        rig.selection.select(rig.ines);
        QTRY_COMPARE(rig.model.rowCount(), 3);
        QVERIFY(rig.showsTheFile());
        rig.click("filterJournalButton");
        QCOMPARE(rig.model.rowCount(), 4);
    }

    void addsANoteThatFolds() {
        JournalRig rig;
        rig.click("addJournalNoteButton");
        auto* dialog = rig.panel.findChild<NoteDialog*>();
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        QVERIFY(!dialog->primaryButton()->isEnabled());
        auto* text = dialog->findChild<QPlainTextEdit*>();
        QTest::keyClicks(text, QString("The harbour burns. ").repeated(25));
        QTest::keyClick(dialog->findChild<QCheckBox*>(), Qt::Key_Space);
        QTest::keyClick(text, Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(rig.model.entry(0).headline, "Note on Mara");

        const int folded = rig.rect(0).height();
        rig.click(rig.rect(0).center());
        QVERIFY(rig.rect(0).height() > folded);
        QTest::keyClick(&rig.list, Qt::Key_Space);
        QCOMPARE(rig.rect(0).height(), folded);
    }

    void takesBackAnOlderHitAndStrikesItThrough() {
        JournalRig rig;
        rig.table.play("{'do':'damage','who':'Ines','amount':3,'source':'blade'}");
        rig.table.play("{'do':'damage','who':'Ines','amount':2,'source':'blade'}");
        rig.click(1, JournalDelegate::Button::TakeBack);
        QCOMPARE(rig.table["Ines"].body().marks.slash, 2);
        QCOMPARE(rig.list.currentIndex().data().toString(), "Ines takes 3 Superficial (taken back)");
        QVERIFY(!rig.panel.findChild<QAction*>("takeBackEntry")->isEnabled());
        QVERIFY(rig.showsTheFile());
    }

    void aTakeBackFarDownBringsItsOwnEntryIntoSight() {
        JournalRig rig;
        rig.table.play("{'do':'damage','who':'Ines','amount':3,'source':'blade'}");
        constexpr int later = 20;
        for (int scene = 0; scene < later; ++scene)
            rig.table.play("{'do':'scene'}");
        rig.list.scrollTo(rig.model.index(later));
        QVERIFY(rig.rect(0).bottom() < 0);
        rig.click(later, JournalDelegate::Button::TakeBack);
        QCOMPARE(rig.table["Ines"].body().marks.slash, 0);
        QCOMPARE(rig.rect(0).top(), 0);
    }

    void anEditInARunIsTakenBackOrRefusedOnce() {
        JournalRig rig;
        for (const char* set : {"'strength':4", "'strength':5", "'wits':3"})
            rig.table.play(fill("{'do':'edit','who':'Mara','set':{%1}}", set));
        QCOMPARE(rig.model.rowCount(), 3);
        rig.click(rig.rect(0).center());
        QCOMPARE(rig.model.rowCount(), 6);
        const QSignalSpy refusals(&rig.table.document(), &Document::refused);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Delete})
            QTest::keyClick(&rig.list, key);
        QCOMPARE(refusals.size(), 1);
        QVERIFY(refusals.first().first().toString().contains("Mara’s Strength"));
        QVERIFY(!rig.panel.findChild<QDialog*>());
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Delete})
            QTest::keyClick(&rig.list, key);
        QCOMPARE(rig.table["Mara"].health()->strength, 4);
        QCOMPARE(rig.table["Mara"].health()->wits, 3);
    }

    void undoesToAnEntryByMouseOrKeys() {
        JournalRig rig;
        for (int hit = 0; hit < 4; ++hit)
            rig.table.play("{'do':'damage','who':'Ines','amount':1,'source':'blade'}");
        rig.click(2, JournalDelegate::Button::UndoToHere);
        QCOMPARE(rig.table["Ines"].body().marks.slash, 2);
        QVERIFY(rig.showsTheFile());
        QTest::keyClick(&rig.list, Qt::Key_Down);
        QTest::keyClick(&rig.list, Qt::Key_Delete, Qt::ShiftModifier);
        QCOMPARE(rig.table["Ines"].body().marks.slash, 1);
    }

    void searchesAsOneTypes() {
        JournalRig rig;
        rig.click("searchJournalButton");
        QTest::keyClicks(rig.panel.focusWidget(), "MARA join");
        QTRY_COMPARE(rig.model.rowCount(), 1);
        QTest::keyClick(rig.panel.focusWidget(), Qt::Key_Return);
        QVERIFY(rig.list.hasFocus());
        QCOMPARE(rig.list.currentIndex().data().toString(), "Mara joins the chronicle");
        QTest::keyClick(&rig.list, Qt::Key_Escape);
        QCOMPARE(rig.model.rowCount(), 2);
        QVERIFY(rig.panel.findChild<QLineEdit*>("journalSearch")->isHidden());
    }

    void whatWasFoundStaysCurrentAmongTheRest() {
        JournalRig rig;
        for (const char* set : {"'strength':4", "'stamina':5", "'wits':3"})
            rig.table.play(fill("{'do':'edit','who':'Mara','set':{%1}}", set));
        for (int note = 0; note < 2 * JournalModel::pageSize; ++note)
            rig.table.play("{'do':'note','text':'Later'}");
        rig.click("searchJournalButton");
        QTest::keyClicks(rig.panel.focusWidget(), "stamina");
        QTest::keyClick(rig.panel.focusWidget(), Qt::Key_Return);
        QTest::keyClick(&rig.list, Qt::Key_Escape);
        const int row = rig.list.currentIndex().row();
        QCOMPARE(rig.model.entry(row).steps, QStringList{"Stamina: 2 → 5."});
        QCOMPARE(rig.model.entry(row - 1).steps, QStringList{"Wits: 2 → 3."});
        QVERIFY(rig.list.hasFocus() && rig.list.viewport()->rect().contains(rig.rect(row).center()));
    }

    void exportedTextStaysText() {
        JournalRig rig;
        const QStringList lines{"<b>Vlad</b> &amp; *Co* [a](b) `c` \\ ~~d~~ _e_",
                                "# one",
                                "- two",
                                "1. three",
                                "===",
                                "> four",
                                "| a | b |"};
        QVERIFY(rig.table.document().perform(Note{lines.join("\n    ")}));
        rig.table.play("{'do':'advance','days':1}");
        rig.table.play("{'do':'undo'}");
        rig.panel.findChild<QAction*>("exportJournal")->trigger();
        auto* name = rig.panel.findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        QTest::keyClick(name, Qt::Key_Return);
        const QString path = rig.table.file("night journal.md");
        QTRY_VERIFY(QFile::exists(path));

        QTextDocument read;
        read.setMarkdown(QString::fromUtf8(testing::readFile(path)));
        const QString shown = read.toPlainText();
        QVERIFY2(shown.contains(lines.join('\n')), qPrintable(shown));
        QVERIFY(shown.indexOf("Mara") < shown.indexOf("1 day passes (undone)"));
    }

    void aCancelledOrFailedExportLeavesNothing() {
        JournalRig rig;
        const JournalExport what{rig.table.path(), "Night"};
        QVERIFY(writeJournalMarkdown(what, rig.table.file("out.md"), [](qint64 done, qint64) { return done < 1; }));
        QVERIFY(QDir(rig.table.file("")).entryList({"out*"}).isEmpty());
        QVERIFY(writeJournalMarkdown(what, rig.table.file("gone/out.md")).reason().contains("cannot be written"));
        QVERIFY(writeJournalMarkdown(what, rig.table.path()).reason().contains("the chronicle itself"));
    }
};
SCARBOOK_TEST(JournalPanelTest)

} // namespace scarbook

#include "journal_panel_test.moc"
