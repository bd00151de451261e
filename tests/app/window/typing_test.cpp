#include "tests/app/window/window_rig.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>

namespace scarbook {

class TypingTest : public QObject {
    Q_OBJECT

    /// Hears what Orca reads out wherever the focus is: a notification that is shown.
    struct Listener : QObject {
        Listener() { qApp->installEventFilter(this); }
        bool eventFilter(QObject* watched, QEvent* event) override {
            const auto* shown =
                event->type() == QEvent::Show ? QAccessible::queryAccessibleInterface(watched) : nullptr;
            if (shown && shown->role() == QAccessible::Notification)
                spoken.append(shown->text(QAccessible::Name));
            return false;
        }
        QStringList spoken;
    };

    std::unique_ptr<testing::Table> m_table;

    static QString notesShown(const testing::WindowRig& rig) {
        return rig.hand.get<QPlainTextEdit>("notes").toPlainText();
    }

    static void typeIntoFailure(const testing::WindowRig& rig, const QString& text) {
        rig.hand.type("notes", text);
        QTRY_VERIFY(rig.banner("notice").contains("until it can be saved"));
    }

    static void pasteNothingInto(QWidget& window) {
        int fields = 0;
        for (QWidget* field : window.findChildren<QWidget*>()) {
            const char* property = qobject_cast<QLineEdit*>(field)        ? "text"
                                   : qobject_cast<QPlainTextEdit*>(field) ? "plainText"
                                                                          : nullptr;
            if (!property || !field->isVisible())
                continue;
            ++fields;
            const QVariant before = field->property(property);
            field->setFocus();
            testing::pressKey(window, Qt::Key_A, Qt::ControlModifier);
            testing::pressKey(window, Qt::Key_V, Qt::ControlModifier);
            QCOMPARE(field->property(property), before);
        }
        QVERIFY(fields > 0);
    }

private slots:
    void init() {
        testing::forgetUser();
        m_table = std::make_unique<testing::Table>();
        m_table->add("'name':'Mara','rules':'health','concept':'Nurse','gear':'Rope'");
        m_table->add("'name':'Ines','rules':'harm'");
        m_table->close();
    }

    void pastingNothingDoesNothingInEveryTextField() {
        testing::WindowRig rig(m_table->path());
        QApplication::clipboard()->setMimeData(new QMimeData);
        pasteNothingInto(rig.window);
        rig.press(QKeySequence("Ctrl+J"));
        const auto note = rig.dialog("noteDialog");
        note.keys("Dawn");
        pasteNothingInto(*note.widget());
        QCOMPARE(rig.document().newestEntry(), 2);

        QApplication::clipboard()->setText("Dusk");
        testing::pressKey(*note.widget(), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(note.get<QPlainTextEdit>("noteText").toPlainText(), "Dusk");
    }

    void aFullDiskTakesNoKeysAndLosesNoText() {
        SKIP_ON_WINDOWS(noFullDisk);
        testing::WindowRig rig(m_table->path());
        {
            const testing::FullDisk full;
            typeIntoFailure(rig, "Owes");
            QVERIFY(!QApplication::activeModalWidget());
            rig.hand.keys(" Ines a\nfavour, go on and on");
            rig.turnTo("Ines");
            auto& tabs = rig.hand.get<QTabBar>("sheetTabs");
            testing::clickTab(tabs, tabs.count() - 1);
            QCOMPARE(notesShown(rig), "");
            rig.turnTo("Mara");
            QCOMPARE(notesShown(rig), "Owes Ines a\nfavour, go on and on");
            QCOMPARE(rig["Mara"].notes, "");
            QVERIFY(rig.hand.text("saved").contains("not saved"));
        }
        rig.press(QKeySequence("Ctrl+1"));
        QCOMPARE(rig["Mara"].notes, "Owes Ines a\nfavour, go on and on");
        QCOMPARE(rig.banner("notice"), "");
        QVERIFY(rig.hand.text("saved").startsWith("Saved"));
    }

    void aSmallChangeThatFitsDoesNotPassUnsavedTextOffAsSaved() {
        SKIP_ON_WINDOWS(noFullDisk);
        testing::WindowRig rig(m_table->path());
        const testing::FullDisk nearlyFull(QFileInfo(m_table->path()).size() + 50'000);
        QApplication::clipboard()->setText(QString("A long story.\n").repeated(10'000));
        rig.hand.get("notes").setFocus();
        testing::pressKey(rig.window, Qt::Key_V, Qt::ControlModifier);
        rig.press(QKeySequence("Ctrl+L"));
        QVERIFY(rig["Mara"].locked);
        QCOMPARE(rig["Mara"].notes.size(), 0);
        QCOMPARE(rig.hand.text("saved"), "Typed text is not saved");
        QVERIFY(rig.banner("notice").contains("until it can be saved"));
    }

    void strayKeysDoNotAnswerTheQuestionAndUnsavedTextGoesOnInTheCopy() {
        testing::WindowRig rig(m_table->path());
        rig.hand.type("notes", "Owes");
        testing::writeFile(m_table->path(), "a shopping list");
        QTRY_VERIFY(qobject_cast<QDialog*>(QApplication::activeWindow()));
        const auto question = rig.dialog("question");
        question.keys(" Ines\n\tdearly ");
        QVERIFY(question.isOpen());
        do
            question.keys("\t");
        while (!question.get("goOnInCopy").hasFocus());
        question.keys(" ");
        rig.chooseFile(m_table->file("copy.scarbook"));
        QTRY_COMPARE(rig.document().title(), "copy");
        QCOMPARE(notesShown(rig), "Owes Ines\ndearly ");
        QTRY_COMPARE(rig["Mara"].notes, "Owes Ines\ndearly ");
    }

    void quittingWithUnsavedTextAsksFirst() {
        SKIP_ON_WINDOWS(noFullDisk);
        testing::WindowRig rig(m_table->path());
        const testing::FullDisk full;
        typeIntoFailure(rig, "Owes");
        rig.press(QKeySequence("Ctrl+Q"));
        QVERIFY(rig.window.isVisible());
        rig.dialog("question").click("quitAnyway");
        QTRY_VERIFY(!rig.window.isVisible());
    }

    void theWindowNeitherClosesNorChangesChroniclesDuringAnAction() {
        const testing::Table other;
        testing::WindowRig rig(m_table->path());
        QVERIFY(rig.document().saveCopy(other.file("other.scarbook")));
        {
            const auto busy = rig.document().hold();
            rig.window.files().open(other.file("other.scarbook"));
            QVERIFY(!rig.window.close());
            QTest::qWait(1);
            QCOMPARE(rig.document().title(), "night");
        }
        QTRY_VERIFY(rig.document().title() == "other" && !rig.window.isVisible());
    }

    void aRefusalIsSpoken() {
        Listener listener;
        const QStringList& spoken = listener.spoken;
        testing::WindowRig rig(m_table->path());
        rig.hand.type("name", "Ines\n");
        rig.hand.type("name", "Ines\n");
        QTRY_COMPARE(spoken, QStringList(2, rig.banner("refusal")));

        rig.hand.click("addTrait");
        rig.dialog("traitDialog").keys("\n");
        QTRY_COMPARE(spoken.last(), "A trait’s name cannot be empty.");
    }
};

SCARBOOK_TEST(TypingTest)

} // namespace scarbook

#include "typing_test.moc"
