#include "model/core/json_reader.h"
#include "model/store/exchange/json_exchange.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QImage>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace scarbook {

/// `import` and `export`, by the real program.
class ExchangeTest : public QObject {
    Q_OBJECT

    static testing::Ran run(testing::Table& table, QStringList arguments) {
        table.close();
        arguments.insert(1, table.path());
        testing::Ran ran = testing::runScarbook(arguments);
        table.reopen();
        return ran;
    }
    static testing::Ran importText(testing::Table& table, const QString& name, const QByteArray& text,
                                   const QStringList& options = {}) {
        testing::writeFile(table.file(name), text);
        return run(table, QStringList{"import", table.file(name)} + options);
    }
    static QByteArray exported(testing::Table& table, const QString& name, const QStringList& options = {}) {
        const testing::Ran ran = run(table, QStringList{"export", table.file(name)} + options);
        return ran.status == 0 ? testing::readFile(table.file(name)) : ran.error.toUtf8();
    }
    static QJsonValue shown(testing::Table& table) { return table.ask("{'do':'show'}").value("characters"); }
    /// With each portrait as its pixels, since its metadata is dropped.
    static QJsonArray charactersIn(const QByteArray& json) {
        QJsonArray characters = parseObject(json)["characters"].toArray();
        for (QJsonValueRef character : characters) {
            QJsonObject fields = character.toObject();
            const QImage picture =
                QImage::fromData(QByteArray::fromBase64(fields["portrait"].toString().section(u',', 1).toLatin1()));
            fields["portrait"] = QString(QByteArrayView(picture.bits(), picture.sizeInBytes()).toByteArray().toHex());
            character = fields;
        }
        return characters;
    }

private slots:
    void aRosterGivesTheSameFourHoweverItWasSaved() {
        testing::Table clean;
        QCOMPARE(run(clean, {"import", testing::dataFile("rosters/clean.csv")}).status, 0);
        QCOMPARE(clean.document().cast().size(), 4);
        QCOMPARE(clean["Dock Thug"].health()->stamina, 3);
        for (const char* name : {"excel-europe.csv", "unicode-text.tsv", "typed.csv"}) {
            testing::Table other;
            QCOMPARE(run(other, {"import", testing::dataFile("rosters/") + name}).error, "");
            QCOMPARE(shown(other), shown(clean));
        }
        clean.play("{'do':'undo'}");
        QVERIFY(clean.document().cast().isEmpty());
    }

    void aFileThatCannotBeReadIsRefusedWholeWithItsCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("causes");
        const auto row = [](const char* name, const QByteArray& text, const QStringList& causes) {
            QTest::newRow(name) << text << causes;
        };
        const auto roster = [](const char* name) { return testing::readFile(testing::dataFile("rosters/") + name); };
        row("1252.csv", roster("windows-1252.csv"), {"not UTF-8", "CSV UTF-8"});
        row("mistakes.csv", roster("two-mistakes.csv"),
            {"Row 2, column “bloodPotency”: “9”", "Row 4, column “stamina”: “lots”"});
        row("system untold.csv", "name,wits\nA,2\n", {"“rules” is needed"});
        row("both systems.csv", "name,stamina,hunger\nA,2,1\n", {"“rules” is needed", "stamina", "hunger"});
        row("name twice.csv", "name,rules\nA,harm\na,health\n", {"Row 3"});
        row("open quote.csv", "name,rules\n\"A,harm\nB,harm\n", {"Row 2", "never closed"});
        row("no header.csv", "A,harm\n", {"header"});
        row("against the rules.csv", "name,kind,bloodPotency\nA,ghoul,2\n", {"Row 2", "Blood Potency"});
        row("empty.csv", "", {"empty"});
        row("newer.json", R"({"format":"scarbook-characters","version":99,"characters":[]})", {"newer Scarbook"});
        row("cut short.json", R"([{"name":"A","rules":"harm"},{"name")", {"JSON"});
        row("sheet.xlsx", "PK", {"CSV UTF-8"});
    }
    void aFileThatCannotBeReadIsRefusedWholeWithItsCause() {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, causes);
        testing::Table table;
        const testing::Ran ran = importText(table, QTest::currentDataTag(), text);
        QCOMPARE(ran.status, 1);
        for (const QString& cause : causes)
            QVERIFY2(ran.error.contains(cause), qPrintable(ran.error));
        QVERIFY(table.chronicle() == Chronicle());
    }

    void theSystemIsToldFromTheColumnsAndUnknownOnesAreNamed() {
        testing::Table table;
        const testing::Ran ran = importText(table, "in.csv", "Name,Stamina,Hunger,Haven\nA,4,,crypt\nB,,3,\n");
        QCOMPARE(ran.status, 0);
        QVERIFY(ran.error.contains("“Haven”"));
        QCOMPARE(table["A"].health()->stamina, 4);
        QCOMPARE(table["B"].harm()->hunger, 3);
    }

    void anExportComesBackTheSame() {
        testing::Table table(Contents::Sample);
        table.add("'name':'=1+1','rules':'harm','blood':-1,'group':'@home; \\u0022x','notes':' a,\\r\\n\\tb '");
        table.play("{'do':'advance','hours':5}");
        for (const char* name : {"out.json", "out.csv", "out.tsv"}) {
            const QByteArray text = exported(table, name, {"--storyteller-notes"});
            QCOMPARE(exported(table, name, {"--storyteller-notes"}), text);
            testing::Table other;
            const QString remark = importText(other, name, text).error;
            QVERIFY2(text.startsWith('{') ? remark.contains("Coterie’s sheet") : remark.isEmpty(), qPrintable(remark));
            QCOMPARE(shown(other), shown(table));
            QCOMPARE(other["=1+1"].id, table["=1+1"].id);
        }
        const QByteArray csv = exported(table, "out.csv");
        QVERIFY(csv.startsWith("\xEF\xBB\xBFname,rules,"));
        QVERIFY(csv.contains("\r\n'=1+1,harm,\"'@home"));
    }

    void storytellersNotesStayHomeUnlessAskedFor() {
        testing::Table table;
        table.add("'name':'A','rules':'harm','storytellerNotes':'a spy'");
        table.add("'name':'Bystander','rules':'harm'");
        for (const char* name : {"out.json", "out.csv"}) {
            QVERIFY(!exported(table, name).contains("a spy"));
            const QByteArray asked = exported(table, name, {"--storyteller-notes", "--only", "a"});
            QVERIFY(asked.contains("a spy") && !asked.contains("Bystander"));
        }
        QVERIFY(exported(table, "gone/out.csv").contains("cannot be written"));
        QVERIFY(exported(table, "night.scarbook").contains("the chronicle itself"));
    }

    void anUpdateIsAskedForAndKeepsWhatIsTheStorytellers() {
        testing::Table table;
        table.add("'name':'Mara','rules':'health','group':'Docks','storytellerNotes':'a spy','melee':4,'lethal':2");
        const QByteArray sheet = "name,group,stamina,lethal\nmara,Elsewhere,5,0\n";
        QVERIFY(importText(table, "in.csv", sheet).error.contains("--update"));
        QCOMPARE(table["Mara"].health()->stamina, 2);

        QCOMPARE(importText(table, "in.csv", sheet, {"--update"}).status, 0);
        const QJsonValue mara = shown(table)[0];
        QCOMPARE(mara["stamina"], 5);
        QCOMPARE(mara["melee"], 4);
        QCOMPARE(mara["lethal"], 2);
        QCOMPARE(mara["group"], "Docks");
        QCOMPARE(mara["storytellerNotes"], "a spy");
        QCOMPARE(importText(table, "in.csv", sheet, {"--update", "--replace-wounds"}).status, 0);
        QCOMPARE(shown(table)[0]["lethal"], 0);
    }

    void aMergeKeepsBothSidesAndRefusesAConflictUnlessOneIsPreferred() {
        testing::Table table;
        testing::Table player;
        table.add("'name':'Mara','rules':'harm','humanity':7");
        importText(player, "in.json", exported(table, "out.json"));
        table.play("{'do':'edit','who':'Mara','set':{'stains':1,'humanity':6}}");
        player.play("{'do':'edit','who':'Mara','set':{'blood':2,'humanity':5}}");
        const QByteArray sheet = exported(player, "out.json");
        const testing::Ran refused = importText(table, "in.json", sheet, {"--merge"});
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.error.contains("Mara, Humanity: 6 here, and 5 in the file."), qPrintable(refused.error));
        QCOMPARE(table["Mara"].harm()->blood, 0);
        for (const auto& [side, humanity] : {std::pair{"here", 6}, {"file", 5}}) {
            QVERIFY(importText(table, "in.json", sheet, {"--merge", "--prefer", side}).out.contains("Blood: 0 → 2."));
            QCOMPARE(table["Mara"].harm()->humanity, humanity);
            QCOMPARE(table["Mara"].harm()->stains, 1);
            table.play("{'do':'undo'}");
        }
        QCOMPARE(importText(table, "in.json", sheet, {"--merge", "--update"}).status, 2);
        QCOMPARE(importText(table, "in.json", sheet, {"--prefer", "file"}).status, 2);
        QVERIFY(importText(table, "in.csv", "name,rules\nMara,health\n", {"--merge"}).error.contains("other rules"));
    }

    void theRulesOfAFileThatTellsNoneAreGivenOnce() {
        testing::Table table;
        const QByteArray roster = "Name,Clan\nMira,Brujah\nOskar,Brujah\n";
        QCOMPARE(importText(table, "in.csv", roster).error.count("--rules health"), 1);
        QCOMPARE(importText(table, "in.csv", roster, {"--rules", "Health"}).status, 0);
        QVERIFY(table["Oskar"].health());
    }

    void aNameIsKnownWhateverItsSpaces() {
        testing::Table table;
        table.add("'name':'Mara Quill','rules':'health'");
        QVERIFY(importText(table, "in.csv", "name\nMara\u00a0 Quill\n").error.contains("already in the chronicle"));
    }

    void aRenamedCharacterIsKnownByItsId() {
        testing::Table table;
        const QUuid id = table.add("'name':'Mara','rules':'health'");
        const QByteArray sheet = exported(table, "out.json").replace("Mara", "Mara Quill");
        QCOMPARE(importText(table, "in.json", sheet, {"--update"}).status, 0);
        QCOMPARE(table.document().cast().size(), 1);
        QCOMPARE(table["Mara Quill"].id, id);
    }

    void anExportOfEveryReleasedVersionOpensWhole() {
        for (int version = 1; version <= exchangeVersion; ++version) {
            const QString path = testing::dataFile(fill("exports/version-%1.json", version));
            testing::Table table;
            QCOMPARE(run(table, {"import", path}).error, "");
            QVERIFY(!QImage::fromData(table.document().portrait(table["Mara Quill"].portrait)).isNull());
            QVERIFY(testing::holdsAllOf(charactersIn(exported(table, "out.json", {"--storyteller-notes"})),
                                        charactersIn(testing::readFile(path))));
        }
    }

    void textStaysTextWhereverASpreadsheetSplitsIt() {
        testing::Table table;
        QStringList texts{"owes;=1+1;x", "owes,@x", "a\t+1", "list\r\n- one\n- two", "a;\"=1+1\"", "'tis;'=so", "='a"};
        QRandomGenerator random(14);
        const QString signs = "''\",;\t\n =-a";
        while (texts.size() < 200) {
            QString text = texts.size() % 2 == 0 ? "'" : "a";
            while (text.size() < 8)
                text += signs[random.bounded(signs.size())];
            texts.append(text);
        }
        QJsonArray characters;
        for (const QString& text : texts)
            characters.append(
                QJsonObject{{"name", fill("N;=%1", characters.size())}, {"rules", "harm"}, {"notes", text}});
        QCOMPARE(importText(table, "in.json", QJsonDocument(characters).toJson()).status, 0);
        for (const char* name : {"out.csv", "out.tsv"}) {
            const auto formula =
                QRegularExpression(R"([,;\t\r\n][\x22\s]*[=+@-](?!\d+[,\t]).*)").match(exported(table, name));
            QVERIFY2(!formula.hasMatch(), qPrintable(formula.captured()));
            testing::Table other;
            QCOMPARE(run(other, {"import", table.file(name)}).error, "");
            QCOMPARE(shown(other), shown(table));
        }
    }

    void apostrophesThatGuardNothingAreKept() {
        testing::Table table;
        importText(table, "in.csv", "name,rules,notes\nA,harm,\"said;'=no'\"\nB,harm,\"'tis;-so\"\nC,harm,'=1;=2\n");
        QCOMPARE(table["A"].notes, "said;'=no'");
        QCOMPARE(table["B"].notes, "'tis;-so");
        QCOMPARE(table["C"].notes, "=1;=2");
    }

    void fieldsOfALaterVersionTravelWithTheSheet() {
        testing::Table table;
        QVERIFY(importText(table, "in.json", R"({"name":"A","rules":"harm","aura":[7]})").error.contains("aura"));
        QCOMPARE(QJsonValue(parseObject(exported(table, "out.json")))["characters"][0]["aura"][0], 7);
    }
};
SCARBOOK_TEST(ExchangeTest)

} // namespace scarbook

#include "exchange_test.moc"
