#include "model/cast/character_json.h"
#include "model/core/json_reader.h"
#include "model/store/database.h"
#include "model/store/exchange/comparison.h"
#include "model/store/exchange/exchange.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {

/// Entries, effects and homebrew, on their way out of one chronicle and into another.
class RulebookExchangeTest : public QObject {
    Q_OBJECT

    static void addIvy(testing::Table& table) {
        table.play("{'do':'homebrew','entries':["
                   "{'kind':'perk','name':'Green Blood'},"
                   "{'kind':'discipline','name':'Viriditas','perk':'green-blood'},"
                   "{'kind':'merit','name':'Deep Roots'},"
                   "{'kind':'power','name':'Bark and Bite','discipline':'viriditas','text':'Not a (secret).',"
                   " 'use':{'do':[{'begin':[{'take':'armor','amount':'1 + has(deep-roots)'}]}]}},"
                   "{'kind':'tag','name':'Sappy'},{'kind':'merit','name':'Secret'}]}");
        table.add("'name':'Ivy','rules':'harm','bloodPotency':2,'playbook':'gangrel','bane':'both',"
                  "'disciplines':['potence'],'powers':['prowess','bark-and-bite'],'advancedMoves':['feed'],"
                  "'armorTags':['2-fireproof'],'weapons':[{'name':'Axe','source':'blade','tags':['sappy','holy']}]");
        table.play("{'do':'use','who':'Ivy','what':'bark-and-bite'}");
    }
    static QByteArray exported(testing::Table& table, const QString& name) {
        exportCharacters(table.file(name), {table.document().cast(), {table["Ivy"].id}});
        return testing::readFile(table.file(name));
    }
    static ImportPlan planFor(const testing::Table& table, const QByteArray& text) {
        return planImport(text, std::nullopt, {table.chronicle().cast, table.chronicle().stage.rulebook});
    }
    static Character sheetOf(Character character) {
        character.received.clear();
        return character;
    }
    /// Returns the warnings.
    static QString bringIn(testing::Table& table, const ImportPlan& plan) {
        table.document().perform(plan.action("file")).orRefuse();
        return plan.warnings().join(u'\n');
    }
    static QString bringIn(testing::Table& table, const QByteArray& text) {
        return bringIn(table, planFor(table, text));
    }

private slots:
    void jsonCarriesWhatIsRunningAndOnlyTheHomebrewInUse() {
        testing::Table table;
        addIvy(table);
        testing::Table other;
        const ImportPlan plan = planFor(other, exported(table, "out.json"));
        QCOMPARE(homebrewNotice(plan.homebrew()).section(": ", 1),
                 "Green Blood, Viriditas, Deep Roots, Bark and Bite and Sappy.");
        QCOMPARE(bringIn(other, plan), "");
        QCOMPARE(other["Ivy"].running.size(), 1);
        QVERIFY(sheetOf(other["Ivy"]) == table["Ivy"]);
        other.reopen();
        QCOMPARE(missingIds(other["Ivy"]), QStringList());
        QVERIFY(!planFor(other, exported(table, "out.json")).changes(0));
        other.play("{'do':'undo'}");
        QVERIFY(other.chronicle() == Chronicle());
    }

    void aSpreadsheetKeepsMissingIdsAndAnExportSuppliesThemLater() {
        testing::Table table;
        addIvy(table);
        testing::Table other;
        const QByteArray csv = exported(table, "out.csv");
        QVERIFY(csv.contains("Axe (0, blade, melee, tag sappy, tag holy)"));
        QVERIFY(bringIn(other, csv).contains("no “bark-and-bite” and “sappy”"));
        Character resting = table["Ivy"];
        resting.running.clear();
        QVERIFY(other["Ivy"] == resting);

        QCOMPARE(bringIn(other, exported(table, "out.json")), "");
        QCOMPARE(missingIds(other["Ivy"]), QStringList());
        QVERIFY(sheetOf(other["Ivy"]) == resting);
    }

    void whatIsRunningComesWithTheWoundsAndFollowsItsUser() {
        testing::Table table;
        addIvy(table);
        for (const ImportChoice choice : {ImportChoice::Update, ImportChoice::KeepBoth}) {
            testing::Table other;
            other.add("'name':'Ivy','rules':'harm'");
            ImportPlan plan = planFor(other, exported(table, "out.json"));
            plan.setWounds(ImportWounds::FromFile);
            plan.choose({0}, choice);
            bringIn(other, plan);
            const Character& ivy = other[choice == ImportChoice::Update ? "Ivy" : "Ivy 2"];
            QCOMPARE(ivy.running.value(0).user, ivy.id);
        }
    }

    void theChroniclesOwnEntryStaysAndABadOneCostsOnlyItself() {
        testing::Table table;
        addIvy(table);
        testing::Table other;
        other.play("{'do':'homebrew','entries':[{'kind':'tag','name':'Sappy','text':'Ours.'}]}");
        const QString warnings =
            bringIn(other, exported(table, "out.json").replace("\"kind\": \"discipline\"", "\"kind\": \"art\""));
        for (const char* part : {"own version of Sappy", "Entry “Viriditas”: “kind”", "no “bark-and-bite”"})
            QVERIFY2(warnings.contains(part), qPrintable(warnings));
        const Rulebook& book = other.chronicle().stage.rulebook;
        QCOMPARE(book.find(EntryKind::Tag, "sappy")->text, "Ours.");
        QVERIFY(book.find(EntryKind::Merit, "deep-roots"));
        QCOMPARE(other["Ivy"].harm()->powers, table["Ivy"].harm()->powers);
    }

    void theMostHomebrewThatAChronicleHoldsTravels() {
        QJsonArray entries;
        QJsonArray changes;
        QJsonArray ids;
        while (changes.size() < 25)
            changes.append(QJsonObject{{"take", "armor"}, {"amount", 1}});
        while (entries.size() < limits::listLength) {
            ids.append(fill("merit-%1", entries.size()));
            entries.append(QJsonObject{{"kind", "merit"}, {"name", ids.last()}, {"passive", changes}});
        }
        const QJsonObject ivy{{"name", "Ivy"}, {"rules", "harm"}, {"features", ids}};
        testing::Table table;
        QCOMPARE(bringIn(table, compactJson({{"characters", QJsonArray{ivy}}, {"homebrew", entries}})), "");
        QCOMPARE(planFor(testing::Table(), exported(table, "out.json")).homebrew(), entries);
    }

    void whatShowPrintsIsImportable() {
        testing::Table table;
        addIvy(table);
        for (const QByteArray& shown :
             {testing::runScarbook({"show", table.path(), "--json"}).out, compactJson(table.ask("{'do':'show'}"))}) {
            testing::Table other;
            QCOMPARE(bringIn(other, shown).section(u'.', 1).trimmed(), "Only an export holds what is running.");
            QCOMPARE(differences(other["Ivy"], table["Ivy"]).size(), 1);
            QCOMPARE(other["Ivy"].unknown, QJsonObject());
            QCOMPARE(missingIds(other["Ivy"]), QStringList());
        }
    }

    void entriesAreTypedAndPreviewedByName() {
        testing::Table table;
        addIvy(table);
        const ImportPlan plan = planFor(
            table, "Name\tClan\tPlaybook\tDisciplines\tPowers\tAge\tWeapons\n"
                   "Ivy\tOurs\tBRUJAH\tPotence & Viriditas\tBark and Bite; Lethal Body\t35\tAxe (0, blade, Holy)\n");
        QStringList lines;
        for (const Difference& one : compareSheets(table["Ivy"], *plan.outcome(0), table.chronicle().cast))
            lines.append(one.before + " > " + one.after);
        QCOMPARE(lines, QStringList({"Gangrel > Brujah", "Potence > Potence and Viriditas",
                                     "Prowess and Bark and Bite > Bark and Bite and Lethal Body", "none > Ours",
                                     "0, Blade, Melee, Sappy, Holy > 0, Blade, Melee, Holy"}));
        QCOMPARE(plan.warnings().size(), 1);
    }

    void aMissingEntryOrAnUnreadableEffectCostsOnlyItself() {
        testing::Table table;
        addIvy(table);
        table.close();
        Database(table.path())
            .run("UPDATE characters SET record = json_insert(record, '$.powers[#]', 'gone', '$.running[#]', 7,"
                 " '$.running[#]', json('{\"name\":\"Dazed\",\"until\":\"dawn\"}'),"
                 " '$.running[0].changes[0].later', 1, '$.uses', json('[{\"id\":3}]'))");
        for (int opening = 0; opening < 2; ++opening) {
            table.reopen();
            QCOMPARE(table.document().unreadable(), QStringList());
            QCOMPARE(missingIds(table["Ivy"]), QStringList{"gone"});
            QCOMPARE(table["Ivy"].running.value(2).name, "Dazed (unreadable)");
            QVERIFY(compactJson(recordOf(table["Ivy"])).contains("\"until\":\"dawn\""));
            table.play("{'do':'use','who':'Ivy','what':'prowess','dice':{'checks':[6]}}");
        }
    }

    void identicalChangesAreReadOnce() {
        testing::Table table;
        addIvy(table);
        const QJsonObject record = recordOf(table["Ivy"]);
        QVERIFY(characterFromRecord(record).running[0].changes == characterFromRecord(record).running[0].changes);
    }
};
SCARBOOK_TEST(RulebookExchangeTest)

} // namespace scarbook

#include "rulebook_exchange_test.moc"
