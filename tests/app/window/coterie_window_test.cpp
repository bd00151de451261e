#include "tests/app/window/window_rig.h"
#include "tests/support/pdf.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "widgets/roster/roster_panel.h"

#include <QDesktopServices>

namespace scarbook {

class CoterieWindowTest : public QObject {
    Q_OBJECT

    QList<QUrl> m_opened;

public slots:
    void noteOpened(const QUrl& url) { m_opened.append(url); }

private slots:
    void init() {
        testing::forgetUser();
        QDesktopServices::setUrlHandler("file", this, "noteOpened");
    }
    void cleanup() { QDesktopServices::unsetUrlHandler("file"); }

    void theSheetTakesTheMiddleUntilACharacterIsWanted() {
        testing::Table table;
        table.add("'name':'Ada','rules':'harm','playerCharacter':true");
        table.add("'name':'Bo','rules':'harm','playerCharacter':true,'hunger':3");
        table.play("{'do':'coterie','set':{'type':'the-cult'}}");
        table.play("{'do':'coterie-move','move':'sate-your-hunger','who':'Bo','dice':{'Bo':[6,6]}}");
        table.close();
        testing::WindowRig rig(table.path());
        rig.turnTo("Ada");
        rig.press(QKeySequence("Ctrl+7"));
        QVERIFY(!rig.hand.find("track"));
        rig.hand.keys("3");
        QCOMPARE(rig.document().stage().masquerade, 3);
        rig.press(QKeySequence::Undo);
        rig.press(QKeySequence::Undo);
        QCOMPARE(rig["Bo"].harm()->hunger, 3);
        QCOMPARE(rig.hand.text("state Masquerade"), "0 of 8");

        const QList<std::function<void()>> waysBack{
            [&] { rig.press(QKeySequence("Ctrl+1")); }, [&] { rig.press(QKeySequence("Ctrl+7")); },
            [&] { rig.turnTo("Ada"); }, [&] { rig.turnTo("Ada"); },
            [&] { testing::clickRow(*rig.window.workspace()->roster->findChild<QAbstractItemView*>(), "Ada"); }};
        for (const auto& goBack : waysBack) {
            goBack();
            QVERIFY(rig.hand.find("track") && !rig.hand.find("coterieSheet"));
            rig.hand.click("coterieTool");
            QVERIFY(rig.hand.find("coterieSheet"));
        }
    }

    void aHealthTableHasNoButtonForItButMayKeepClocks() {
        testing::Table table;
        table.add("'name':'Mara','rules':'health','playerCharacter':true");
        table.close();
        testing::WindowRig rig(table.path());
        QVERIFY(!rig.hand.find("coterieTool"));
        rig.press(QKeySequence("Ctrl+7"));
        rig.hand.keys("\t ");
        rig.dialog("clockDialog").keys("Dawn\n");
        rig.press(QKeySequence("Ctrl+1"));
        QVERIFY(rig.hand.find("coterieTool"));
    }

    void whatIsExportedIsToldAndCanBeOpened() {
        testing::Table table;
        table.add("'name':'Ada','rules':'harm','playerCharacter':true");
        table.play("{'do':'coterie','set':{'name':'Gulls'}}");
        table.close();
        testing::WindowRig rig(table.path());
        rig.press(QKeySequence("Ctrl+7"));
        rig.press(QKeySequence::Print);
        rig.dialog("printDialog").click("exportPdf");
        rig.chooseFile(table.file("gulls"));
        QTRY_VERIFY(rig.banner("refusal").startsWith("Saved gulls.pdf in "));
        QVERIFY(testing::Pdf(table.file("gulls.pdf")).text().startsWith("Gulls Ada"));
        rig.hand.click("openSaved");
        QCOMPARE(m_opened, QList{QUrl::fromLocalFile(table.file("gulls.pdf"))});
        QCOMPARE(rig.banner("refusal"), "");

        rig.press(QKeySequence("Ctrl+E"));
        rig.dialog("exportDialog").click("primary");
        rig.chooseFile(table.file("ada.json"));
        QTRY_VERIFY(rig.banner("refusal").startsWith("Saved ada.json in "));
    }
};

SCARBOOK_TEST(CoterieWindowTest)

} // namespace scarbook

#include "coterie_window_test.moc"
