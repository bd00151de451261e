#include "tests/app/window/window_rig.h"
#include "tests/support/registry.h"

#include <QAbstractItemView>
#include <QApplication>

namespace scarbook {

/// The real window, worked by keys that go wherever the focus happens to be.
class FightTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Table> m_table;
    std::unique_ptr<testing::WindowRig> m_rig;

    const Character& who(const QString& name) const { return (*m_rig)[name]; }
    Marks marksOf(const QString& name) const { return who(name).body().marks; }
    const Encounter& encounter() const { return m_rig->document().stage().encounter; }
    QString nameOf(const QUuid& id) const {
        const Character* character = m_rig->document().cast().find(id);
        return character ? character->name : QString();
    }
    QString lastStep() const { return m_rig->document().next(Direction::Undo).value_or(QString()); }

    void open() {
        m_table->close();
        m_rig = std::make_unique<testing::WindowRig>(m_table->path());
    }

    /// There is no window manager to hand the keyboard over.
    QWindow* front() const {
        QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_rig->window;
        return testing::PlayDialog(*top).widget()->windowHandle();
    }

    /// Text, with named keys in braces: "{Ctrl+K}55{Enter}".
    void keys(const QString& script) const {
        for (const QRegularExpressionMatch& key : QRegularExpression(R"(\{(.+?)\}|.)").globalMatch(script)) {
            if (key.hasCaptured(1))
                QTest::keySequence(front(), QKeySequence(key.captured(1)));
            else
                QTest::keyClick(front(), key.captured().front().toLatin1());
            QCoreApplication::processEvents();
        }
    }

    void playRound(int round, const QList<std::pair<QString, QString>>& turns) const {
        for (const auto& [name, script] : turns) {
            QCOMPARE(nameOf(encounter().acting), name);
            QCOMPARE(encounter().round, round);
            keys(script);
            QVERIFY2(!QApplication::activeModalWidget(), qPrintable(script));
        }
    }

private slots:
    void init() {
        testing::forgetUser();
        m_table = std::make_unique<testing::Table>();
        for (const char* fields : {"'name':'Ines','rules':'harm','bloodPotency':2,'blood':2,'hunger':2",
                                   "'name':'Mara','rules':'health','strength':3,'stamina':3,'melee':3,"
                                   "'weapons':[{'name':'Machete','number':2,'source':'blade','skill':'melee'}]",
                                   "'name':'Oskar','rules':'harm','blood':1,"
                                   "'weapons':[{'name':'Razor','number':2,'source':'blade','skill':'melee'}]",
                                   "'name':'Rao','rules':'health','dexterity':3,'firearms':2,"
                                   "'weapons':[{'name':'Pistol','number':2,'source':'bullet','skill':'firearms'}]"})
            m_table->add(QString("'playerCharacter':true,") + fields);
    }
    void cleanup() { m_rig.reset(); }

    void threeRoundsByKeyboardAndAMistakeFiveStepsBack() {
        open();
        keys("{Ctrl+N}{Alt+T}5{Enter}{Ctrl+R}{Ctrl+N}{Alt+T}enf{Enter}");
        keys("{Ctrl+Shift+I}65{Tab}55{Tab}43{Tab}32{Alt+R}n{Enter}{Ctrl+G}");
        QCOMPARE(encounter().order.size(), 10);

        playRound(1, {{"Ines", "{Ctrl+K}thug 155{Enter}{Ctrl+G}"},
                      {"Thug 1", "{Ctrl+K}3{Tab}1{Tab}2{Enter}{Ctrl+G}"},
                      {"Mara", "{Ctrl+K}thug 2 4{Tab}1{Tab}5{Enter}{Ctrl+G}"},
                      {"Oskar", "{Ctrl+Shift+W}{Enter}"},
                      {"Thug 3", "{Ctrl+K}osk2{Tab}0{Tab}1{Enter}{Ctrl+G}"},
                      {"Oskar", "{Ctrl+K}44{Enter}{Ctrl+G}"},
                      {"Rao", "{Ctrl+Shift+G}"},
                      {"Thug 4", "{Ctrl+K}rao1{Tab}2{Enter}{Ctrl+G}"},
                      {"Thug 5", "{Ctrl+F}mara{Enter}{Ctrl+D}2{Alt+N}Pipe bomb{Alt+B}thug 5{Enter}"
                                 "{Alt+V}rao{Enter}1{Enter}{Ctrl+G}"},
                      {"Enforcer", "{Ctrl+K}ines1 2{Enter}{Ctrl+G}"}});
        QCOMPARE(who("Thug 1").reveal, Reveal::Name);
        QCOMPARE(who("Thug 2").status(), Status::Dying);
        QCOMPARE(marksOf("Mara"), (Marks{.slash = 2}));
        QCOMPARE(marksOf("Rao"), (Marks{.slash = 1}));

        playRound(2, {{"Ines", "{Ctrl+K}64{Enter}{Ctrl+G}"},
                      {"Thug 1", "{Ctrl+K}2{Tab}1{Tab}1{Enter}{Ctrl+G}"},
                      {"Mara", "{Ctrl+K}thug 4 3{Tab}1{Tab}3{Enter}{Ctrl+G}"},
                      {"Thug 3", "{Ctrl+K}0{Tab}1{Enter}{Ctrl+G}"},
                      {"Oskar", "{Ctrl+K}=11{Enter}{Ctrl+G}"},
                      {"Rao", "{Ctrl+K}3{Tab}1{Tab}2{Enter}{Ctrl+G}"},
                      {"Thug 5", "{Ctrl+K}mara2{Tab}1{Tab}1{Enter}{Ctrl+G}"},
                      {"Enforcer", "{Ctrl+K}2 1{Enter}{Ctrl+G}"}});
        QCOMPARE(who("Thug 4").status(), Status::Dying);

        playRound(3, {{"Ines", "{Ctrl+K}55{Enter}{Ctrl+G}"},
                      {"Mara", "{Ctrl+K}3{Tab}1{Tab}2{Enter}{Ctrl+G}"},
                      {"Thug 3", "{Ctrl+K}3{Tab}0{Tab}3{Enter}"}});
        // That blow was meant for Ines.
        const qint64 mistake = m_rig->document().newestEntry();
        QCOMPARE(lastStep(), "Thug 3 attacks Oskar (Baseball bat)");
        keys("{Ctrl+G}");
        playRound(3, {{"Oskar", "{Ctrl+K}33{Enter}{Ctrl+G}"},
                      {"Rao", "{Ctrl+Shift+G}"},
                      {"Thug 5", "{Ctrl+K}osk2{Tab}1{Tab}1{Enter}"}});
        QCOMPARE(m_rig->document().newestEntry(), mistake + 5);
        QCOMPARE(marksOf("Oskar"), (Marks{.slash = 5}));

        keys("{Ctrl+5}{Home}");
        const auto& journal = m_rig->hand.get<QAbstractItemView>("journalList");
        for (int row = 0; row < 6 && !journal.currentIndex().data().toString().contains("Thug 3 attacks"); ++row)
            keys("{Down}");
        keys("{Del}{Ctrl+F}ines{Enter}{Ctrl+D}3{Enter}{Ctrl+G}");
        playRound(3, {{"Enforcer", "{Ctrl+Shift+G}"}});

        const QList<std::pair<QString, Marks>> wounds{
            {"Ines", {.slash = 6}},   {"Mara", {.slash = 3}},   {"Oskar", {.slash = 2}},  {"Rao", {.slash = 1}},
            {"Thug 2", {.cross = 5}}, {"Thug 4", {.cross = 5}}, {"Thug 5", {.cross = 2}}, {"Enforcer", {}}};
        for (const auto& [name, marks] : wounds)
            QVERIFY2(marksOf(name) == marks, qPrintable(name));
        QVERIFY(!who("Thug 1").canAct() && !who("Thug 3").canAct());
        QCOMPARE(encounter().round, 4);
    }

    void anNpcsAttackNeedsNoKeyToRoll() {
        open();
        keys("{Ctrl+N}{Alt+T}3{Enter}");
        QCOMPARE(m_rig->document().cast().size(), 7);
        for (const char* script : {"{Ctrl+K}in{Enter}{Enter}", "{Ctrl+K}{Enter}"}) {
            const qint64 before = m_rig->document().newestEntry();
            keys(script);
            QCOMPARE(m_rig->document().newestEntry(), before + 1);
            QCOMPARE(lastStep(), "Thug 1 attacks Ines (Baseball bat)");
        }
    }

    void theBloodsCommandsHaveKeys() {
        m_table->play("{'do':'edit','who':'Ines','set':{'superficial':3}}");
        open();
        keys("{Ctrl+Shift+H}1{Enter}");
        QCOMPARE(who("Ines").harm()->hunger, 3);
        keys("{Ctrl+Shift+M}6{Enter}");
        QCOMPARE(marksOf("Ines"), (Marks{.slash = 1}));
        keys("{Ctrl+Shift+K}54{Enter}");
        QCOMPARE(who("Ines").harm()->hunger, 1);
    }

    void fiveStatsAreTypedInOneRun_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("bare") << "2-1110";
        QTest::newRow("with Tab") << "2{Tab}-1{Tab}1{Tab}1{Tab}0{Enter}";
        QTest::newRow("as written") << "+2, -1, +1, +1, 0";
    }
    void fiveStatsAreTypedInOneRun() {
        QFETCH(QString, script);
        m_table->play("{'do':'edit','who':'Ines','set':{'blood':0,'wits':3}}");
        open();
        m_rig->hand.click("blood");
        keys(script);
        QList<int> stats;
        for (const Stat stat : allOf<Stat>())
            stats.append(who("Ines").harm()->rating(stat));
        QCOMPARE(stats, (QList<int>{2, -1, 1, 1, 0}));
        QVERIFY(!QApplication::activePopupWidget() && !QApplication::activeModalWidget());
    }

    void findGoesToAWholeNameAndThenToItsStart_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("found");
        QTest::newRow("whole") << "Ann"
                               << "Ann";
        QTest::newRow("start") << "anna"
                               << "Annabel";
        QTest::newRow("inside") << "oan"
                                << "Joanna";
        QTest::newRow("number") << "Thug 1"
                                << "Thug 1";
        QTest::newRow("before a group") << "thug"
                                        << "Thug 10";
    }
    void findGoesToAWholeNameAndThenToItsStart() {
        QFETCH(QString, typed);
        QFETCH(QString, found);
        m_table->add("'name':'Joanna','rules':'health','playerCharacter':true,'group':'Thugs'");
        for (const char* name : {"Annabel", "Ann", "Thug 10", "Thug 1"})
            m_table->add(fill("'name':'%1','rules':'health'", name));
        open();
        keys("{Ctrl+F}" + typed + "{Enter}{Ctrl+D}{Enter}");
        QCOMPARE(marksOf(found), (Marks{.slash = 1}));
    }

    void oneEnterTakesACompletedSection() {
        m_table->play("{'do':'edit','who':'Mara','set':{'traits':[{'section':'Contacts','name':'Fence','dots':1}]}}");
        open();
        keys("{Ctrl+F}mara{Enter}");
        m_rig->hand.click("addTrait");
        keys("Coroner");
        m_rig->dialog("traitDialog").type("section", "cont\n");
        QCOMPARE(std::ranges::count(who("Mara").traits, QString("Contacts"), &Trait::section), 2);
    }

    void aPlayerAloneInTheirFileRollsAnAttack() {
        m_table->play("{'do':'remove','who':['Mara','Oskar','Rao']}");
        open();
        keys("{Ctrl+K}54{Enter}");
        QCOMPARE(lastStep(), "Ines rolls an attack (Unarmed)");
    }

    void aBlastHasANameAThrowerAndAnAmountEach() {
        open();
        keys("{Ctrl+D}3{Alt+N}Grenade{Alt+B}osk{Tab}{Alt+V}mara{Enter}{Alt+V}rao1{Enter}");
        QCOMPARE(marksOf("Ines"), (Marks{.slash = 3}));
        QCOMPARE(marksOf("Mara"), (Marks{.slash = 3}));
        QCOMPARE(marksOf("Rao"), (Marks{.slash = 1}));
        QVERIFY2(lastStep().contains("Grenade") && lastStep().contains("Oskar"), qPrintable(lastStep()));
    }
};

SCARBOOK_TEST(FightTest)

} // namespace scarbook

#include "fight_test.moc"
