#include "tests/app/window/window_rig.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>

#include <csignal>
#include <sys/resource.h>

namespace scarbook {

class TypingTest : public QObject {
    Q_OBJECT

    /// While one exists, this process can write to no file.
    class FullDisk {
    public:
        FullDisk() {
            std::signal(SIGXFSZ, SIG_IGN);
            getrlimit(RLIMIT_FSIZE, &m_usual);
            const rlimit none{0, m_usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &none);
        }
        ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
        Q_DISABLE_COPY_MOVE(FullDisk)

    private:
        rlimit m_usual{};
    };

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

    /// Types until the write fails and the question is up.
    static testing::PlayDialog typeIntoFailure(const testing::WindowRig& rig, const QString& text) {
        rig.hand.type("notes", text);
        if (!QTest::qWaitFor([] { return qobject_cast<QDialog*>(QApplication::activeWindow()) != nullptr; }))
            qFatal("No question came");
        return rig.dialog("question");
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
        testing::WindowRig rig(m_table->path());
        {
            const FullDisk full;
            const auto question = typeIntoFailure(rig, "Owes");
            question.keys(" Ines a\nfavour, go on ");
            QVERIFY(question.isOpen());
            testing::pressKey(*question.widget(), Qt::Key_Escape);
            QVERIFY(!question.isOpen());

            testing::showActive(rig.window);
            rig.hand.keys("and on");
            rig.turnTo("Ines");
            QCOMPARE(notesShown(rig), "");
            rig.turnTo("Mara");
            QVERIFY(!QApplication::activeModalWidget());
            QCOMPARE(notesShown(rig), "Owes Ines a\nfavour, go on and on");
            QCOMPARE(rig["Mara"].notes, "");
            QVERIFY(rig.hand.text("saved").contains("not saved"));
        }
        rig.press(QKeySequence("Ctrl+1"));
        QCOMPARE(rig["Mara"].notes, "Owes Ines a\nfavour, go on and on");
        QCOMPARE(rig.banner("notice"), "");
        QVERIFY(rig.hand.text("saved").startsWith("Saved"));
    }

    void unsavedTextGoesOnInTheCopy() {
        testing::WindowRig rig(m_table->path());
        {
            const FullDisk full;
            const auto question = typeIntoFailure(rig, "Owes");
            for (int tabs = 0; tabs < 5 && (tabs == 0 || !question.get("goOnInCopy").hasFocus()); ++tabs)
                question.keys("\t");
            question.keys(" ");
            QVERIFY(!question.isOpen());
            QFile::remove(m_table->path());
        }
        rig.chooseFile(m_table->file("copy.scarbook"));
        QTRY_COMPARE(rig.document().title(), "copy");
        QCOMPARE(notesShown(rig), "Owes");
        QTRY_COMPARE(rig["Mara"].notes, "Owes");
    }

    void quittingWithUnsavedTextAsksFirst() {
        testing::WindowRig rig(m_table->path());
        const FullDisk full;
        testing::pressKey(*typeIntoFailure(rig, "Owes").widget(), Qt::Key_Escape);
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
        QCOMPARE(spoken, QStringList(2, rig.banner("refusal")));

        rig.hand.click("addTrait");
        rig.dialog("traitDialog").keys("\n");
        QTRY_COMPARE(spoken.last(), "A trait’s name cannot be empty.");
    }
};

SCARBOOK_TEST(TypingTest)

} // namespace scarbook

#include "typing_test.moc"
