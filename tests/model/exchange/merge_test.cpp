#include "model/cast/character_json.h"
#include "model/core/json_reader.h"
#include "model/store/exchange/exchange.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QRandomGenerator>

namespace scarbook {

/// A sheet that goes from a storyteller's chronicle to a player's and back.
class MergeTest : public QObject {
    Q_OBJECT
    using Table = testing::Table;

    static const Character& mara(const Table& table) { return table.chronicle().cast[0]; }
    static QByteArray exported(Table& table) {
        exportCharacters(table.file("out.json"), {table.document().cast(), {mara(table).id}});
        return testing::readFile(table.file("out.json"));
    }
    static ImportPlan planFor(const Table& table, const QByteArray& file) {
        ImportPlan plan = planImport(file, std::nullopt, {table.chronicle().cast, table.chronicle().stage.rulebook});
        plan.choose(plan.rowsAlreadyHere(), ImportChoice::Merge);
        return plan;
    }
    static QStringList conflicts(const ImportPlan& plan) {
        QStringList labels;
        for (const int row : plan.merge(0) ? plan.merge(0)->undecided() : QList<int>())
            labels.append(plan.merge(0)->difference(row, {}).label);
        return labels;
    }
    /// Returns the journal's lines.
    static QStringList carryOut(Table& table, const ImportPlan& plan) {
        return plan.changes(0) ? table.document().perform(plan.action("file")).orRefuse().account.steps : QStringList();
    }
    /// Returns the conflicts, and imports only without any.
    static QStringList receive(Table& table, const QByteArray& file) {
        const ImportPlan plan = planFor(table, file);
        if (conflicts(plan).isEmpty())
            carryOut(table, plan);
        return conflicts(plan);
    }
    static QStringList send(Table& from, Table& to) { return receive(to, exported(from)); }
    static void edit(Table& table, const QString& fields) {
        table.play("{'do':'edit','who':'" + mara(table).name + "','set':{" + fields + "}}");
    }
    static QString traits(const QString& words) {
        QStringList items;
        for (const QString& word : words.split(u' '))
            items.append(fill("{'section':'Own','name':'%1','dots':%2}", word.chopped(1), word.right(1)));
        return "'traits':[" + items.join(u',') + ']';
    }
    static QString traitsOf(const Table& table) {
        QStringList words;
        for (const Trait& trait : mara(table).traits)
            words.append(trait.name + numeral(trait.dots));
        return words.join(u' ');
    }
    void sendOut(const QString& fields) {
        m_teller->add("'name':'Mara','rules':'harm'," + fields);
        send(*m_teller, *m_player);
        m_player->reopen();
    }

    std::unique_ptr<Table> m_teller;
    std::unique_ptr<Table> m_player;

private slots:
    void init() {
        m_teller = std::make_unique<Table>();
        m_player = std::make_unique<Table>();
    }

    void whatEitherSideChangedIsKeptAndTheJournalListsIt() {
        sendOut("'blood':1,'group':'Docks','storytellerNotes':'a spy'");
        edit(*m_teller, "'stains':1,'superficial':2");
        edit(*m_player, "'blood':2,'name':'Mara Quill','group':'Mine','locked':true,'storytellerNotes':'none'");
        const Chronicle before = m_teller->chronicle();
        const QString journal = carryOut(*m_teller, planFor(*m_teller, exported(*m_player))).join(u' ');
        QCOMPARE(journal, "Merged: Mara Quill. Name: Mara → Mara Quill. Blood: 1 → 2.");
        QCOMPARE(mara(*m_teller).harm()->stains, 1);
        QCOMPARE(mara(*m_teller).body().marks.slash, 2);
        QCOMPARE(mara(*m_teller).storytellerNotes, "a spy");
        QVERIFY(!planFor(*m_teller, exported(*m_player)).changes(0));
        m_teller->reopen();
        m_teller->play("{'do':'undo'}");
        QVERIFY(m_teller->chronicle() == before);
    }

    void anUpdateListsWhatItOverwrote() {
        sendOut("'blood':1");
        edit(*m_teller, "'stains':1");
        edit(*m_player, "'blood':2");
        ImportPlan plan = planFor(*m_teller, exported(*m_player));
        plan.choose({0}, ImportChoice::Update);
        QCOMPARE(carryOut(*m_teller, plan).join(u' '), "Updated: Mara. Blood: 1 → 2. Stains: 1 → 0.");
    }

    void listsAreMergedItemByItem() {
        sendOut(traits("A1 B1 C1 D1") +
                ",'disciplines':['potence','auspex'],'debts':[{'party':'Vlad','reason':'a life'}],"
                "'convictions':[{'rule':'Never kill'}],'bonds':[{'regnant':'Vlad'}]");
        edit(*m_teller, traits("A2 B1 D1 E1") +
                            ",'disciplines':['potence'],'bonds':[{'regnant':'Vlad','drinks':2}],"
                            "'debts':[{'party':'Vlad','reason':'a life'},{'party':'Ana','reason':'a car'}],"
                            "'convictions':[{'rule':'Never kill','touchstone':'Jo'}]");
        edit(
            *m_player,
            traits("A1 F1 B3 C1 G1") +
                ",'disciplines':['potence','auspex','celerity'],"
                "'debts':[{'party':'Ana','reason':'a lie'}],'convictions':[{'rule':'Never kill'},{'rule':'Always pay'}],"
                "'bonds':[{'regnant':'Vlad'},{'regnant':'Ana'}]");
        m_teller->play("{'do':'condition','who':'Mara','name':'Dazed'}");
        m_player->play("{'do':'condition','who':'Mara','name':'Soaked'}");
        QCOMPARE(send(*m_player, *m_teller), QStringList());
        QCOMPARE(traitsOf(*m_teller), "A2 F1 B3 E1 G1");
        const HarmSheet& sheet = *mara(*m_teller).harm();
        QCOMPARE(sheet.disciplines, QStringList({"potence", "celerity"}));
        QVERIFY(sheet.debts == QList<Debt>({{"Ana", false, "a car"}, {"Ana", false, "a lie"}}));
        QVERIFY(sheet.convictions == QList<Conviction>({{"Never kill", "Jo"}, {"Always pay"}}));
        QVERIFY(sheet.bonds == QList<Bond>({{"Vlad", 2}, {"Ana", 1}}));
        const QList<Effect>& running = mara(*m_teller).running;
        QVERIFY(running.size() == 2 && running[0].serial != running[1].serial);
    }

    void aNewOrderComesHomeWithTheOtherSidesItems() {
        sendOut(traits("A1 B1 C1"));
        edit(*m_teller, traits("A1 B2 C1 D1"));
        edit(*m_player, traits("C1 B1 A1"));
        QCOMPARE(send(*m_player, *m_teller), QStringList());
        QCOMPARE(traitsOf(*m_teller), "C1 D1 B2 A1");
    }

    void aConflictWaitsForAChoiceAndIsNotAskedTwice() {
        sendOut(traits("A1 B1") + ",'humanity':7,'notes':'old'");
        edit(*m_teller, traits("A2") + ",'humanity':6,'blood':2,'notes':'ours','superficial':3");
        edit(*m_player, traits("A3 B2") + ",'humanity':5,'blood':2,'notes':'theirs','aggravated':1");
        ImportPlan plan = planFor(*m_teller, exported(*m_player));
        QCOMPARE(conflicts(plan), QStringList({"Wounds", "Humanity", "A", "B", "Notes"}));
        QCOMPARE(reasonOf(plan.problem()), "Mara has 5 conflicts to settle.");
        plan.decide(0, [](SheetMerge& merge) {
            merge.chooseForConflicts(MergeSide::File);
            merge.choose(1, MergeSide::Here);
            merge.choose(2, MergeSide::Here);
            merge.choose(4, MergeSide::Both);
        });
        QCOMPARE(carryOut(*m_teller, plan).last(), "Not taken from the file for Mara: Humanity and A.");
        QCOMPARE(traitsOf(*m_teller), "A2 B2");
        QCOMPARE(mara(*m_teller).notes, "ours\n\ntheirs");
        QCOMPARE(mara(*m_teller).body().marks, mara(*m_player).body().marks);
        QCOMPARE(send(*m_player, *m_teller), QStringList());
        QCOMPARE(send(*m_teller, *m_player), QStringList());
        QCOMPARE(mara(*m_player).harm()->humanity, 6);
    }

    void aMixtureAgainstTheRulesIsRefusedUntilARowIsChanged() {
        sendOut("'bloodPotency':1");
        edit(*m_teller, "'kind':'ghoul'");
        edit(*m_player, "'staked':true");
        ImportPlan plan = planFor(*m_teller, exported(*m_player));
        QVERIFY(reasonOf(plan.problem()).contains("cannot be staked"));
        plan.decide(0, [](SheetMerge& merge) { merge.choose(0, MergeSide::Here); });
        QVERIFY(!plan.problem());
    }

    void aSecondReturnStartsFromTheFirst() {
        sendOut("'blood':0,'wits':0");
        edit(*m_player, "'blood':1,'wits':1");
        send(*m_player, *m_teller);
        edit(*m_teller, "'wits':0");
        edit(*m_player, "'blood':2");
        QCOMPARE(send(*m_player, *m_teller), QStringList());
        QCOMPARE(mara(*m_teller).harm()->blood, 2);
        QCOMPARE(mara(*m_teller).harm()->wits, 0);
    }

    void oneHoldersSheetDoesNotUndoAnothers() {
        sendOut("'blood':0");
        Table other;
        send(*m_teller, other);
        edit(*m_player, "'blood':1");
        edit(other, "'wits':1");
        send(*m_player, *m_teller);
        QCOMPARE(send(other, *m_teller), QStringList());
        QCOMPARE(mara(*m_teller).harm()->blood, 1);
        QCOMPARE(mara(*m_teller).harm()->wits, 1);
    }

    void exportsThatCrossedAskWhereTheyLeaveDoubt() {
        sendOut("'stains':0");
        edit(*m_teller, "'stains':1");
        edit(*m_player, "'blood':1");
        const QByteArray tellers = exported(*m_teller);
        send(*m_player, *m_teller);
        receive(*m_player, tellers);
        edit(*m_teller, "'stains':0");
        edit(*m_player, "'wits':1");
        QCOMPARE(send(*m_player, *m_teller), QStringList{"Stains"});
    }

    void anExportOfTheFirstReleaseAsksOnceAndThenHasABase() {
        m_teller->add("'name':'Mara','rules':'harm','stains':1,'disciplines':['potence']");
        const auto released = [&](int blood) {
            const QJsonObject sheet{{"id", idText(mara(*m_teller).id)},
                                    {"name", "Mara"},
                                    {"rules", "harm"},
                                    {"stains", 0},
                                    {"blood", blood}};
            return compactJson({{"format", "scarbook-characters"}, {"version", 1}, {"characters", QJsonArray{sheet}}});
        };
        ImportPlan plan = planFor(*m_teller, released(1));
        QVERIFY(!plan.merge(0)->hasBase());
        QCOMPARE(conflicts(plan), QStringList({"Blood", "Stains"}));
        plan.decide(0, [](SheetMerge& merge) {
            merge.chooseForConflicts(MergeSide::Here);
            merge.choose(0, MergeSide::File);
        });
        carryOut(*m_teller, plan);
        QCOMPARE(receive(*m_teller, released(2)), QStringList());
        QCOMPARE(mara(*m_teller).harm()->blood, 2);
        QCOMPARE(mara(*m_teller).harm()->stains, 1);
        QCOMPARE(mara(*m_teller).harm()->disciplines, QStringList{"potence"});
    }

    void aDamagedReceiptIsNoBase() {
        sendOut("'blood':0");
        edit(*m_player, "'blood':1");
        const QByteArray receipt = mara(*m_player).received.toLatin1();
        for (const QByteArray& damaged : {receipt.chopped(4), QByteArray("last week"), receipt.left(8)})
            QCOMPARE(receive(*m_teller, exported(*m_player).replace(receipt, damaged)), QStringList{"Blood"});
    }

    void whatWasDeletedDoesNotGoOutAgain() {
        m_player->add("'name':'Mara','rules':'harm','notes':'Diablerist','storytellerNotes':'a spy'," +
                      traits("Diablerist1"));
        const auto withNotes = [&] {
            exportCharacters(m_player->file("all.json"), {m_player->document().cast(), {mara(*m_player).id}, {}, true});
            return testing::readFile(m_player->file("all.json"));
        };
        const QByteArray secret = withNotes();
        edit(*m_player, "'storytellerNotes':''");
        QCOMPARE(receiptIn(planFor(*m_teller, secret).outcome(0)->received)->parts,
                 receiptIn(planFor(*m_teller, withNotes()).outcome(0)->received)->parts);
        receive(*m_teller, secret);
        edit(*m_teller, "'notes':'','traits':[]");
        QVERIFY(!(exported(*m_teller) + QByteArray::fromBase64(mara(*m_teller).received.toLatin1()))
                     .contains("Diablerist"));
    }

    void sidesThatChangeDifferentThingsNeverConflictOverManyTrips() {
        sendOut("'blood':0");
        QRandomGenerator random(12);
        const std::array tables{m_teller.get(), m_player.get()};
        const std::array owned{std::array{"blood", "stains"}, std::array{"wits", "shadow"}};
        QHash<QString, int> wanted;
        for (int step = 0; step < 80; ++step) {
            const int side = random.bounded(2);
            const QString key = owned[side][random.bounded(2)];
            edit(*tables[side], fill("'%1':%2", key, wanted[key] = random.bounded(3)));
            if (random.bounded(2) != 0)
                continue;
            QCOMPARE(send(*tables[side], *tables[1 - side]), QStringList());
            for (const QString name : owned[side])
                QCOMPARE(recordOf(mara(*tables[1 - side])).value(name).toInt(), wanted.value(name));
            for (const QString name : owned[1 - side])
                QCOMPARE(recordOf(mara(*tables[1 - side])).value(name).toInt(), wanted.value(name));
        }
    }
};
SCARBOOK_TEST(MergeTest)

} // namespace scarbook

#include "merge_test.moc"
