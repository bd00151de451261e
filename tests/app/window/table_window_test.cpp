#include "tests/app/window/window_rig.h"
#include "tests/support/phone.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QTabBar>

namespace scarbook {

/// The storyteller's side of the table.
class TableWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Table> m_file;
    std::unique_ptr<testing::WindowRig> m_rig;
    QString m_link; ///< Odile's
    const QByteArray m_attack = "{'do':'attack','target':'Big Denny','weapon':'knife','dice':[4,3]}";

    int dennysMarks() const { return (*m_rig)["Big Denny"].body().marks.total(); }

private slots:
    void init() {
        testing::forgetUser();
        m_file = std::make_unique<testing::Table>(Contents::Sample);
        m_file->play("{'do':'edit','who':'Big Denny','set':{'bashing':0,'lethal':0}}");
        m_file->play(
            "{'do':'edit','who':'Odile Varga','set':{'bloodPotency':3,'powers':['defy-bane'],'notes':'Old.'}}");
        m_file->close();
        m_rig = std::make_unique<testing::WindowRig>(m_file->path());
        m_rig->press(QKeySequence("Ctrl+8"));
        const auto dialog = m_rig->dialog("tableDialog");
        dialog.choose("address", "127.0.0.1");
        dialog.type("port", "0\t");
        dialog.click("primary");
        m_link = dialog.text("link");
        QVERIFY(dialog.text("advice").contains("Only this computer"));
        dialog.click("primary");
    }
    void cleanup() { m_rig.reset(); }

    void theWindowShowsWhoIsConnectedAndCanWithdrawASeatAndClose() {
        QVERIFY(m_rig->hand.text("tableStatus").contains("nobody is connected"));
        testing::Phone phone(m_link);
        phone.listen();
        QVERIFY(m_rig->hand.text("tableStatus").endsWith("Odile Varga"));
        m_rig->hand.click("tableStatus");
        const auto dialog = m_rig->dialog("tableDialog");
        dialog.click("withdraw");
        QTRY_VERIFY(phone.isClosed());
        QVERIFY(dialog.text("link").isEmpty());
        dialog.click("withdraw");
        QCOMPARE(testing::Phone(dialog.text("link")).get("/api/view").status, 200);
        dialog.click("closeTable");
        QVERIFY(testing::Phone(m_link).isClosed());
        QVERIFY(!m_rig->hand.find("tableStatus"));
    }

    void aRequestIsAppliedByKeyboardAndUndoNamesItsPlayer() {
        testing::Phone(m_link).act(m_attack);
        QVERIFY(m_rig->hand.text("requestText").contains("Big Denny takes"));
        m_rig->press(QKeySequence("Ctrl+9"));
        m_rig->hand.keys(" ");
        QTRY_VERIFY(dennysMarks() > 0);
        QVERIFY(!m_rig->hand.find("requests"));
        QVERIFY(m_rig->window.findChild<QAction*>("undo")->text().contains("Odile Varga’s step"));
    }

    void aRequestIsDeclinedOrAdjusted() {
        testing::Phone phone(m_link);
        phone.act(m_attack);
        m_rig->hand.click("decline");
        QCOMPARE(dennysMarks(), 0);
        phone.act(m_attack);
        m_rig->hand.click("adjust");
        const auto dialog = m_rig->dialog("adjustDialog");
        dialog.type("harm", "5\t");
        dialog.click("primary");
        QCOMPARE(dennysMarks(), 5);
        QVERIFY(!m_rig->hand.find("requests"));
    }

    void neitherARequestNorAPlayersNotesDisturbTheStorytellersTyping() {
        m_rig->turnTo("Odile Varga");
        const auto& tabs = m_rig->hand.get<QTabBar>("sheetTabs");
        testing::clickTab(tabs, tabs.count() - 1);
        QWidget* notes = &m_rig->hand.get("notes");
        notes->setFocus();
        testing::pressKey(m_rig->window, Qt::Key_End);
        m_rig->hand.keys(" Hal");
        testing::Phone phone(m_link);
        phone.act(m_attack);
        phone.act("{'do':'edit','set':{'notes':'Mine. Old.'},'base':{'notes':'Old.'}}");
        QCOMPARE(QApplication::focusWidget(), notes);
        m_rig->hand.keys("f done.");
        m_rig->document().endTyping();
        QCOMPARE((*m_rig)["Odile Varga"].notes, "Mine. Old. Half done.");
    }

    void aReactionIsAskedOfThePlayer() {
        m_rig->turnTo("Odile Varga");
        m_rig->hand.click("damageTool");
        const auto dialog = m_rig->dialog("damageDialog");
        dialog.choose("source", "Fire");
        dialog.click("askPlayer");
        testing::Phone phone(m_link);
        QVERIFY(phone.get("/api/view").body.contains("You are about to be hit"));
        QVERIFY(phone.act("{'do':'react','what':'defy-bane'}").json().value("ok").toBool());
        QVERIFY(dialog.get<QAbstractButton>("react-defy-bane").isChecked());
        QVERIFY(!phone.get("/api/view").body.contains("You are about to be hit"));
    }
};
SCARBOOK_TEST(TableWindowTest)

} // namespace scarbook

#include "table_window_test.moc"
