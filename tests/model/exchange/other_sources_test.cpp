#include "model/core/json_reader.h"
#include "model/document/script.h"
#include "model/store/exchange/exchange.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {

/// Characters from other programs, and from spreadsheets that were kept for another purpose.
class OtherSourcesTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) { return testing::readFile(testing::dataFile("imports/" + name)); }
    static ImportPlan planOf(QByteArray text, const Cast& cast = {}, std::optional<Rules> rules = {}) {
        return planImport(std::move(text), std::nullopt, {cast, {}, {}, {}, rules});
    }
    static Character first(const QByteArray& text) { return planOf(text).outcome(0).orRefuse(); }
    static QString warningsOf(const QByteArray& text) { return planOf(text).warnings().join(u'\n'); }
    static int dots(const Character& character, const QString& name) {
        return dotsIn(character, *findUsualTrait(name));
    }
    static QStringList section(const Character& character, const QString& name) {
        QStringList items;
        for (const Trait& trait : character.traits)
            if (trait.isIn(name))
                items.append(fill("%1 %2 %3", trait.name, trait.dots, trait.note).trimmed());
        return items;
    }

private slots:
    void eachProgramGivesTheSameHealthCharacter_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("inPlay");
        QTest::newRow("old Progeny") << sample("progeny-old.json") << false;
        QTest::newRow("new Progeny") << sample("progeny-new.json") << true;
        QTest::newRow("Foundry") << sample("foundry-vampire.json") << true;
        QTest::newRow("old Foundry") << sample("foundry-vampire.json")
                                            .replace("\"system\"", "\"data\"")
                                            .replace("\"attributes\"", "\"abilities\"")
                                     << true;
    }
    void eachProgramGivesTheSameHealthCharacter() {
        QFETCH(QByteArray, text);
        QFETCH(bool, inPlay);
        QCOMPARE(planOf(text).kind(), text.contains("maxHealth") ? FileKind::Progeny : FileKind::Foundry);
        const Character mira = first(text);
        QVERIFY(mira.health() && !mira.health()->mortal && mira.unknown.isEmpty());
        QCOMPARE(mira.name + ", " + mira.clan, "Mira Voß, Brujah");
        QCOMPARE(mira.characterConcept, "A night-shift crane driver");
        QVERIFY(mira.notes.startsWith("Sire: Oskar\n") && mira.notes.contains("Generation: 12"));
        for (const auto& [name, wanted] :
             {std::pair{"strength", 4}, {"stamina", 3}, {"charisma", 1}, {"brawl", 3}, {"animalKen", 1}, {"drive", 0}})
            QCOMPARE(dots(mira, name), wanted);
        QVERIFY(section(mira, "Disciplines").contains("Potence 2 Iron Grip, Long Jump"));
        QVERIFY(section(mira, "Disciplines").join(u' ').contains("Blood Sorcery 1"));
        QVERIFY(section(mira, "Merits").first().startsWith("Haven 2"));
        QVERIFY(section(mira, "Flaws").first().startsWith("Enemy 1"));
        QVERIFY(section(mira, "Specialties").contains("Welding 0 Craft"));
        QCOMPARE(section(mira, "Rituals").size(), int(inPlay));
        QCOMPARE(section(mira, "Blood and Humanity").join(", "),
                 inPlay ? "Hunger 3, Humanity 6, Stains 1, Blood Potency 1" : "Humanity 6, Blood Potency 1");
        QCOMPARE(mira.body().marks, inPlay ? Marks({2, 0, 1}) : Marks());
        QCOMPARE(mira.health()->maxWillpower, 4);
        QCOMPARE(mira.health()->willpower, inPlay ? 3 : 4);
        QCOMPARE(mira.experience, inPlay ? 5 : 0);
    }

    void whatDoesNotCarryOverIsNamed() {
        const QString progeny = warningsOf(sample("progeny-new.json"));
        QVERIFY2(progeny.contains("a Health of 7 (Stamina gives 6)") && progeny.contains("“coterieRank”"),
                 qPrintable(progeny));
        QVERIFY(section(first(sample("progeny-new.json")), "Disciplines").contains("Celerity 1"));
        const QString foundry = warningsOf(sample("foundry-vampire.json"));
        for (const char* part : {"The pilot (boon)", "the biography", "the portrait", "weapons"})
            QVERIFY2(foundry.contains(part), qPrintable(foundry));
        QVERIFY(!foundry.contains("Rage") && !foundry.contains("notes"));
        QCOMPARE(first(sample("foundry-vampire.json")).gear, "Flare × 3\nBoat hook (2)");
    }

    void aPlayersOwnWordsAndHomebrewRatingsComeFromProgeny() {
        const Character mira = first(sample("progeny-new.json"));
        QCOMPARE(section(mira, "Merits"),
                 QStringList({"Haven 2 a dry container\nberth nine", "Contacts 4 people who talk"}));
        QVERIFY(section(mira, "Specialties").contains("Grappling 0 Brawl\nfrom the union gym"));
        QVERIFY(mira.playerCharacter && !first(sample("progeny-old.json")).playerCharacter);
        QVERIFY(mira.notes.contains("\nLong Jump: off the gantry\n"));
        QVERIFY(section(mira, "Disciplines").contains("Tides 3") && section(mira, "Disciplines").contains("Fog 2"));
    }

    void aDisciplineSpeltTwoWaysIsOne() {
        const QStringList clean = section(first(sample("progeny-new.json")), "Disciplines");
        for (const char* spelling : {"Potence.", " POTENCE ", "Ｐｏｔｅｎｃｅ"}) {
            QJsonObject file = parseObject(sample("progeny-new.json"));
            QJsonArray powers = file["disciplines"].toArray();
            QJsonObject power = powers[0].toObject();
            QCOMPARE(power["discipline"].toString(), "potence");
            power["discipline"] = spelling;
            powers[0] = power;
            file["disciplines"] = powers;
            QCOMPARE(section(first(compactJson(file)), "Disciplines"), clean);
        }
    }

    void disciplinesThatAreRatedApartStayApartAsTyped() {
        const QByteArray text =
            sample("progeny-new.json")
                .replace(R"("custom:Fog": 2)", R"("custom:Fog": 2, "custom:Fog+": 4, "custom:Sea²": 1)");
        const QStringList disciplines = section(first(text), "Disciplines");
        QCOMPARE(disciplines.filter("Fog"), QStringList({"Fog 2", "Fog+ 4"}));
        QCOMPARE(disciplines.filter("Sea"), QStringList{"Sea² 1"});
    }

    void progenysFirstShapeIsRead() {
        QJsonObject file = parseObject(sample("progeny-old.json").replace("animal ken", "animal_ken"));
        file["predatorType"] = "Alleycat";
        file.remove("skillSpecialties");
        const Character mira = first(compactJson(file));
        QVERIFY(mira.notes.contains("Predator Type: Alleycat"));
        QCOMPARE(dots(mira, "animalKen"), 1);
    }

    void twoFoundryItemsOfOneNameBothArrive() {
        QCOMPARE(section(first(sample("foundry-vampire.json")), "Flaws"), QStringList({"Enemy 1", "Enemy 2"}));
    }

    void anAttributeWithoutDotsGetsOneAndAWord() {
        const QByteArray text =
            sample("foundry-vampire.json").replace(R"("wits": {"value": 3})", R"("wits": {"value": 0})");
        QCOMPARE(first(text).health()->wits, 1);
        QVERIFY(warningsOf(text).contains("a Wits of 0"));
    }

    void aShortSheetKeepsItsTrackAndItsPools() {
        const Character guard = first(sample("foundry-short.json"));
        QVERIFY(guard.health()->mortal);
        QCOMPARE(guard.track().maximum, 7);
        QCOMPARE(section(guard, "Dice pools"), QStringList({"Mental 2", "Physical 5", "Social 3", "Firearms 6"}));
        QVERIFY(warningsOf(sample("foundry-short.json")).contains("no Attributes"));
    }

    void aBadValueIsNamed() {
        const auto read =
            attempt([] { return planOf(sample("progeny-old.json").replace("\"wits\": 3", "\"wits\": \"many\"")); });
        QVERIFY2(read.reason().contains("“wits”"), qPrintable(read.reason()));
    }

    void aMessageNeverRepeatsAControlCharacter() {
        for (const QByteArray text : {"{\"name\":\"A\\u001b[2J\",\"stamina\":3}", "name,stamina\nA,\x1b[2J\n"}) {
            const QString reason = attempt([&] { return planOf(text); }).reason();
            QVERIFY2(reason.contains("\uFFFD[2J") && !reason.contains(u'\x1b'), qPrintable(reason));
        }
    }

    void aScriptLaidOutAsAJsonDocumentIsToldHowToBe() {
        testing::Table table;
        Script script(table.document(), Dice(1), {});
        for (const char* line : {"[", "{", R"([{"do":"show"}])", "{\"do\":\"show\"}\r{\"do\":\"show\"}"})
            QVERIFY2(script.run(line)["error"].toString().endsWith("whole on a line of its own."), line);
    }

    void aLaterSaveIsMergedWithWhatTheTableDid() {
        testing::Table table;
        table.document().perform(planOf(sample("progeny-new.json")).action("file")).orRefuse();
        table.play("{'do':'edit','who':'Mira Voß','set':{'lethal':1,'melee':2}}");
        ImportPlan plan =
            planOf(sample("progeny-new.json").replace("\"brawl\": 3", "\"brawl\": 4"), table.chronicle().cast);
        plan.choose(plan.rowsComingHome(), ImportChoice::Merge);
        const Character mira = plan.action("file").characters.front();
        QCOMPARE(QList({mira.health()->brawl, mira.health()->melee, mira.body().marks.cross}), QList({4, 2, 1}));
    }

    void anyOtherJsonIsRefusedInOneSentence() {
        testing::Table table;
        table.add("'name':'Mira','rules':'health'");
        for (QByteArray text : {
                 "{'name':'Mira','version':'1.0.0','license':'MIT'}",
                 "{'name':'Mira','type':'character','system':{'abilities':{'str':{'value':9}}},'items':[]}",
                 "{'name':'Mira','rules':'health','type':'character','system':{'hp':3},'items':[]}",
                 "{'name':'Mira','clan':'Brujah','hunger':2,'humanity':7,'attributes':{'strength':3}}",
                 "{'name':'Night Owls','type':'group','system':{'members':[]}}",
                 "{'name':'Mira','rules':{'semi':2},'root':true}",
                 "[{'name':'Mira','race':'elf','level':3}]",
                 "{'characters':[{'title':'Mira'}]}",
                 "{'format':'other','characters':[]}",
                 "{'players':[]}",
             }) {
            const auto read =
                attempt([&] { return planOf(text.replace('\'', '"'), table.chronicle().cast, Rules::Health); });
            QVERIFY2(read.reason().startsWith("This JSON is not a character") && read.reason().count(u'.') == 1,
                     text + read.reason().toUtf8());
        }
        QCOMPARE(first(R"({"name":"A","stamina":3,"sire":"B","haven":{"size":1}})").unknown.size(), 2);
    }

    void everyAttributeAndSkillIsAColumn() {
        QByteArray titles = "Name";
        QByteArray cells = "Mira";
        int count = 0;
        for (const UsualTrait& usual : usualTraits()) {
            titles += ',' + QByteArray(usual.name);
            cells += ',' + QByteArray::number(1 + count++ % 5);
        }
        const QByteArray text = titles + '\n' + cells;
        QCOMPARE(warningsOf(text), "");
        const Character mira = first(text);
        count = 0;
        for (const UsualTrait& usual : usualTraits())
            QCOMPARE(dotsIn(mira, usual), 1 + count++ % 5);
        QCOMPARE(section(mira, "Attributes").size(), 5);
    }

    void aTraitsColumnChangesOnlyThatTrait() {
        testing::Table table;
        table.add("'name':'Mira','rules':'health','traits':[{'section':'Skills','name':'Drive','dots':2},"
                  "{'section':'Merits','name':'Haven','dots':1}]");
        const Character mira = planOf("name,resolve,drive\nMira,4,\n", table.chronicle().cast).outcome(0).orRefuse();
        QCOMPARE(QList({dots(mira, "resolve"), dots(mira, "drive"), int(mira.traits.size())}), QList({4, 2, 3}));
    }

    void resolveAloneIsTheHarmStatAndAStrayValueIsOnlyLeftOut() {
        QCOMPARE(first("name,resolve\nInes,-1\n").harm()->resolve, -1);
        QCOMPARE(dots(first("name,resolve,charisma\nMira,3,4\n"), "resolve"), 3);
        QVERIFY(warningsOf("name,rules,charisma\nInes,harm,3\nMira,health,high\n")
                    .contains("“charisma” is left out in rows 2 and 3"));
    }

    void anUntoldSystemIsAskedForOnce() {
        for (const QByteArray text : {"Name,Clan,Hunger\nMira,Brujah,\nOskar,Brujah,\nInes,,2\n",
                                      R"([{"name":"Mira"},{"name":"Oskar"},{"name":"Ines","hunger":2}])"}) {
            const QByteArray untold = QByteArray(text).replace("Hunger\n", "Hunger,Stamina\n");
            QVERIFY_THROWS_EXCEPTION(SystemUntold, planOf(untold));
            QCOMPARE(attempt([&] { return planOf(untold); }).reason(),
                     "Nothing in the file tells which rules Mira and Oskar play by.");
            const ImportPlan plan = planOf(text, {}, Rules::Health);
            QVERIFY(plan.outcome(1)->health() && plan.outcome(2)->harm());
        }
    }

    void aStatusIsObeyedOrWarnedOf() {
        for (const QByteArray text :
             {"Name,Stamina,Status\nMira,3,Dead\n", R"({"name":"Mira","stamina":3,"status":"dead"})"}) {
            QCOMPARE(first(text).status(), Status::Dead);
            QCOMPARE(warningsOf(text), "");
        }
        QCOMPARE(warningsOf("Name,Stamina,Status,Max\nMira,3,alive,6\n"), "");
        const QString warnings = warningsOf("Name,Rules,Status,Defense\nInes,harm,Torpor,\nMira,health,,9\n");
        QVERIFY2(warnings.contains("“status”") && warnings.contains("Ines") && warnings.contains("“defense”"),
                 qPrintable(warnings));
    }

    void quotesThatEncloseOnlyAPartOfACellAreKept() {
        for (const char delimiter : {'\t', ',', ';'}) {
            const ImportPlan plan =
                planOf(QByteArray("name|rules|concept\r\n\"Mad\" Jack|health|\"a\"-lister\r\n\"Bo\"|harm|\"x\" y")
                           .replace('|', delimiter));
            QCOMPARE(plan.outcome(0)->name + plan.outcome(0)->characterConcept, "\"Mad\" Jack\"a\"-lister");
            QCOMPARE(plan.outcome(1)->name + plan.outcome(1)->characterConcept, "Bo\"x\" y");
        }
        for (const char* doubtful :
             {"name,rules\n\"Jack \"Mad\" Smith, Jr\",harm\n", "name,rules\n\"A,harm\n\"B\" C,harm\n"})
            QVERIFY(attempt([&] { return planOf(doubtful); }).reason().contains("Row 2, column 1"));
    }

    void aRowOfTotalsIsLeftOutWithAWord() {
        for (const char* text :
             {"Name,Stamina\nMira,3\nTOTAL:,3\n", "Group,Name,Stamina\nDocks,Mira,3\nGrand total,,30\n"}) {
            QCOMPARE(planOf(text).size(), 1);
            QVERIFY(warningsOf(text).startsWith("Row 3 sums up the others"));
        }
        QCOMPARE(first("Name,Rules\nTotal,harm\n").name, "Total");
    }
};
SCARBOOK_TEST(OtherSourcesTest)

} // namespace scarbook

#include "other_sources_test.moc"
