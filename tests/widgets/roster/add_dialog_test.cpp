#include "tests/support/play_dialog.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/roster/add_dialog.h"

#include <QSettings>

namespace scarbook {

using namespace testing;

class AddDialogTest : public QObject {
    Q_OBJECT

    std::optional<Table> m_table;
    std::optional<QWidget> m_window;

    PlayDialog open(const QString& group = {}) {
        openAddCharacter(m_table->document(), group, &*m_window);
        return {*m_window, "addDialog"};
    }
    void addThugs(const QString& count) {
        const PlayDialog dialog = open("Mob");
        dialog.click("fromTemplate");
        clickRow(dialog.get<QAbstractItemView>("templates"), "Thug");
        dialog.type("count", count);
        QCOMPARE(dialog.text("primary"), "Add " + count);
        dialog.click("primary");
    }
    QString names() const {
        QStringList names;
        for (const Character& character : m_table->chronicle().cast)
            names.append(character.name);
        return names.join(u'|');
    }

private slots:
    void init() {
        QSettings().clear();
        m_table.emplace();
        showActive(m_window.emplace());
    }
    void cleanup() { m_window.reset(); }

    void aNameAndEnterAreEnough() {
        const PlayDialog dialog = open("Coterie");
        dialog.keys("\n");
        QVERIFY(dialog.isOpen());
        dialog.keys("Ines\n");
        QVERIFY(!dialog.isOpen());
        QCOMPARE((*m_table)["Ines"].group, "Coterie");
        QVERIFY((*m_table)["Ines"].isVampire());
    }

    void remembersTheSystemAndTheKind() {
        const PlayDialog dialog = open();
        dialog.type("name", "Hound");
        QVERIFY(dialog.text("rules-health").contains("d10"));
        dialog.click("rules-health");
        QVERIFY(!dialog.find("kind-ghoul"));
        dialog.click("supernatural");
        dialog.click("npc");
        dialog.click("primary");
        open().keys("Wolf\n");
        const Character& wolf = (*m_table)["Wolf"];
        QVERIFY(wolf.health() && !wolf.health()->mortal && !wolf.playerCharacter);
    }

    void remembersTheGroupOfEachWayAndTakesOneInUseAtOnce() {
        m_table->add("'name':'Ines','rules':'harm','group':'Coterie'");
        const PlayDialog first = open();
        first.keys("Oskar");
        first.type("group", "cot\n");
        QVERIFY(!first.isOpen());
        QCOMPARE((*m_table)["Oskar"].group, "Coterie");
        addThugs("1");
        open().keys("Wick\n");
        QCOMPARE((*m_table)["Wick"].group, "Coterie");
        const PlayDialog last = open();
        last.click("fromTemplate");
        QCOMPARE(last.text("group"), "Mob");
    }

    void aTemplateTakesAName() {
        const PlayDialog dialog = open();
        dialog.keys("Docker");
        dialog.click("fromTemplate");
        dialog.keys("2\n");
        QCOMPARE(names(), "Docker 1|Docker 2");
        QCOMPARE((*m_table)["Docker 2"].health()->strength, 3);
    }

    void saysThatANameIsTaken() {
        m_table->add("'name':'Ines','rules':'harm'");
        const PlayDialog dialog = open();
        dialog.click("kind-ghoul");
        dialog.type("name", "ines");
        QVERIFY(dialog.text("outcome").contains("ines", Qt::CaseInsensitive));
        QVERIFY(!dialog.get("primary").isEnabled());
        dialog.keys("a\n");
        QCOMPARE((*m_table)["inesa"].harm()->kind, Kind::Ghoul);
    }

    void addsIndependentCopiesInOneStep() {
        addThugs("6");
        QCOMPARE(names(), "Thug 1|Thug 2|Thug 3|Thug 4|Thug 5|Thug 6");
        QCOMPARE((*m_table)["Thug 6"].group, "Mob");
        m_table->play("{'do':'edit','who':'Thug 2','set':{'strength':5}}");
        QCOMPARE((*m_table)["Thug 1"].health()->strength, 3);
        QVERIFY(m_table->document().undo());
        QVERIFY(m_table->document().undo());
        QCOMPARE(names(), "");
    }

    void neverTakesANumberInUse() {
        addThugs("3");
        m_table->play("{'do':'remove','who':'Thug 2'}");
        addThugs("1");
        QCOMPARE(names(), "Thug 1|Thug 3|Thug 4");
        QVERIFY(m_table->document().undo());
        QVERIFY(m_table->document().undo());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_table->reopen();
        addThugs("2");
        QCOMPARE(names(), "Thug 1|Thug 2|Thug 3|Thug 4|Thug 5");
    }

    void showsAndRemovesAnOwnTemplate() {
        m_table->add("'name':'Denny','rules':'health','strength':4");
        m_table->play("{'do':'save-template','who':'Denny','name':'Thug'}");
        const PlayDialog dialog = open();
        dialog.click("fromTemplate");
        QVERIFY(dialog.text("templateDetails").contains("Strength\u00a04"));
        QCOMPARE(dialog.text("outcome"), "Adds Thug.");
        dialog.click("removeTemplate");
        QVERIFY(m_table->chronicle().stage.templates.isEmpty());
        QVERIFY(dialog.text("templateDetails").contains("Strength\u00a03"));
        QVERIFY(!dialog.find("removeTemplate"));
    }
};

SCARBOOK_TEST(AddDialogTest)

} // namespace scarbook

#include "add_dialog_test.moc"
