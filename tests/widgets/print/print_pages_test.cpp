#include "tests/support/registry.h"
#include "tests/widgets/print/page_checks.h"
#include "widgets/portrait/portrait_image.h"

#include <QRegularExpression>

namespace scarbook {

using namespace testing;

class PrintPagesTest : public QObject {
    Q_OBJECT
private slots:
    void everyLayoutOfTheSample_data() { addPaperRows(); }
    void everyLayoutOfTheSample() {
        QFETCH(Paper, paper);
        Table table(Contents::Sample);
        const int cast = table.chronicle().cast.size();
        const QMap<PrintLayout, int> pageCounts{{PrintLayout::Sheets, cast},
                                                {PrintLayout::Cards, (cast + 7) / 8},
                                                {PrintLayout::Roster, 1},
                                                {PrintLayout::Blank, 2}};
        for (const auto& [layout, count] : pageCounts.asKeyValueRange()) {
            const Pdf pdf = printToPdf(table, {layout, paper});
            VERIFY_HOLDS(pdf.info("Page size"), paper == Paper::A4 ? "595 x 842" : "612 x 792");
            QCOMPARE(layout == PrintLayout::Sheets ? pdf.pages().filter("Page 1 of").size() : pdf.pageCount(), count);
            QCOMPARE(misplacedWord(pdf, paper), "");
            const QStringList fonts = pdf.fonts();
            QVERIFY(fonts.size() >= 3);
            QCOMPARE(fonts.filter(QRegularExpression("^(Cardo|ScarbookSans).* yes +\\w+ +yes ")), fonts);

            const bool peopled = layout != PrintLayout::Blank;
            const QStringList pages = pdf.pages();
            for (const QString& page : pages) {
                QCOMPARE(page.contains(table.chronicle().stage.clock.text()), peopled);
                QCOMPARE(page.contains(table.document().title() + " Night"), peopled);
            }
            for (const Character& character : table.chronicle().cast)
                QCOMPARE(pages.join(u' ').contains(character.name), peopled);
        }
    }

    void aSheetThatIsALittleTooLongClosesUpToOnePage() {
        Table table(Contents::Sample);
        const QStringList pages = printToPdf(table, {PrintLayout::Sheets, Paper::A4}).pages();
        for (const auto& [name, lastWords] :
             {std::pair{"Odile Varga", "A strike fund in a biscuit tin"}, {"The Harbourmaster", "Defy Bane"}}) {
            const QStringList own = pages.filter(QRegularExpression(QString("^") + name));
            QCOMPARE(own.size(), 1);
            VERIFY_HOLDS(own.first(), lastWords);
            VERIFY_HOLDS(own.first(), "Page 1 of 1");
        }
    }

    void aSheetHoldsTheCharacterAndTheHouseRules() {
        Table table(Contents::Sample);
        table.play("{'do':'house-rules','set':{'lethalHours':96}}");
        const QStringList pages{printToPdf(table, {}, {"Odile Varga"}).text(),
                                printToPdf(table, {}, {"Marit Holloway"}).text()};
        for (const char* part : {"Brujah", "4 of 9 left", "Superficial: Mend 2", "Hunger", "Humanity", "+2 BLOOD",
                                 "Final Death at 0 HP with 5 Aggravated", "Boat hook Blade · can stake 2d6+2 3-Harm",
                                 "Prowess 4 + Brutality 2 2d6+2 6-Harm", "Soaring Leap", "Kept for her sister Réka",
                                 "Docker’s coat", "biscuit tin", "Still knows"})
            VERIFY_HOLDS(pages[0], part);
        for (const char* part :
             {"Lethal: 4 days a point, or 2 days if treated", "Willpower", "Defense 6",
              "Attributes Strength Dexterity Stamina Wits Charisma", "Awareness Sailing", "6 dice +3"})
            VERIFY_HOLDS(pages[1], part);
        QCOMPARE(pages[1].count("Attributes"), 1);
        VERIFY_HOLDS(printToPdf(table, {}, {"Teodor Pike"}).text(), "Patron: Odile Varga");
    }

    void aCardHoldsWhatAFightNeeds() {
        Table table(Contents::Sample);
        const QString text = printToPdf(table, {PrintLayout::Cards}, {"Odile Varga", "Big Denny"}).text();
        for (const char* part :
             {"HUNGER", "+2 Blood", "5 Defense", "Boat hook 3-Harm", "1 · Docker’s coat", "WILLPOWER", "7 Brawl pool",
              "Crowbar +2 (Bashing)", "CONCEPT Paid by the night", "TAKES Bashing", "Unarmed 6-Harm (Blunt)"})
            VERIFY_HOLDS(text, part);
    }

    void aCardSpendsItsSpareRoomOnNotesAndDamageTypes() {
        Table table;
        table.add("'name':'Noor','rules':'harm','kind':'mortal','concept':'Runs the café'");
        VERIFY_HOLDS(printToPdf(table, {PrintLayout::Cards, Paper::Letter}).text(),
                     "Runs the café TAKES Superficial: Blunt Aggravated: Impact, Blade, Bullet, Claws, Fire");
        const QStringList notes = numberedWords("w", 38);
        table.play(fill("{'do':'edit','who':'Noor','set':{'concept':'','notes':'%1'}}", notes.join(u' ')));
        const QString text = printToPdf(table, {PrintLayout::Cards, Paper::Letter}).text();
        QCOMPARE(wordsLike(text, "w"), notes);
        VERIFY_HOLDS(text, "TAKES Superficial Aggravated");
    }

    void whatComesFromTheRulebookIsPrintedWithItsNumbers() {
        Table table;
        table.play(
            "{'do':'homebrew','entries':[{'kind':'merit','name':'Thick Hide','text':'Stops {BP} Harm.'},"
            "{'kind':'power','name':'Quills','use':{'hunger':1,'do':[{'begin':[{'take':'armor','amount':'BP'}]}]}}]}");
        const QUuid id = table.add("'name':'Ines','rules':'harm','bloodPotency':2,'blood':3,'playbook':'brujah',"
                                   "'disciplines':['potence'],'powers':['prowess','brutal-feed','quills'],"
                                   "'features':['thick-hide'],'armorTags':['2-fireproof']");
        QVERIFY(table.document().perform(Use{id, {EntryKind::Power, "quills"}}));
        const Rulebook book;
        const PlaybookFacts& playbook = *book.find(EntryKind::Playbook, "brujah")->as<PlaybookFacts>();
        const QString sheet = printToPdf(table).text();
        for (const QString& part :
             QStringList{"Soaring Leap Perk", "Prowess level 2 · Hunger Check · scene", "attacks deal 6 Harm",
                         "Needs Blood Potency 3.", "Thick Hide Merit Stops 2 Harm.", "2-Fireproof It stops 2",
                         "Running: Quills", book.find(EntryKind::Bane, playbook.bane)->name + " Bane",
                         book.find(EntryKind::Compulsion, playbook.compulsion)->name + " Compulsion"})
            VERIFY_HOLDS(sheet, part);
        const QString card = printToPdf(table, {PrintLayout::Cards}).text();
        for (const char* part : {"Kindred · Brujah", "Quills 1 (armor 2", "Brutal Feed 3", "2-Fireproof", "RUNNING"})
            VERIFY_HOLDS(card, part);
        for (const PrintLayout layout : {PrintLayout::Sheets, PrintLayout::Cards})
            QVERIFY(!printToPdf(table, {.layout = layout, .damage = false})
                         .text()
                         .contains("Running", Qt::CaseInsensitive));
    }

    void aPlayersSheetIsEnoughToPlayFrom() {
        Table table;
        table.play(
            "{'do':'homebrew','entries':[{'kind':'power','name':'Howl','text':'Be heard.','use':{'roll':{'stat':'blood'},"
            "'10+':{'text':'{BP + 1} wolves come.','do':[{'pick':2,'from':'gifts'}]},"
            "'7-9':{'text':'One comes.','do':[{'pick':1,'from':'gifts'}]},'6-':{'text':'A dog barks.'}},"
            "'lists':{'gifts':[{'id':'tame','name':'They are tame'},{'id':'fed','name':'They are fed'}]}}]}");
        table.add(
            "'name':'Ines','rules':'harm','bloodPotency':2,'playbook':'gangrel','predatorType':'alleycat',"
            "'disciplines':['animalism'],'powers':['howl'],'convictions':[{'rule':'Never cage','touchstone':'Ana'}],"
            "'debts':[{'party':'Vlad','reason':'a life'}],'bonds':[{'regnant':'Mircea','drinks':2}]");
        const Pdf pdf = printToPdf(table);
        const QString text = pdf.text();
        for (const char* part : {"10+ 3 wolves come. 7–9 One comes.", "A dog barks. Picks They are tame · They are fed",
                                 "Never cage Touchstone: Ana", "Owes Vlad a life", "Mircea", "Hunt with"})
            VERIFY_HOLDS(text, part);
        QCOMPARE(text.count("They are tame"), 1);
        QCOMPARE(text.count("Convictions"), 1);
        VERIFY_HOLDS(text, "XP triggers");
        VERIFY_HOLDS(text, "At 3 Stains, −1 Humanity");
        QCOMPARE(misplacedWord(pdf, usualPaper()), "");
    }

    void theMovesKeepToOnePage_data() { addPaperRows(); }
    void theMovesKeepToOnePage() {
        QFETCH(Paper, paper);
        Table table;
        const Pdf pdf = printToPdf(table, {PrintLayout::Moves, paper});
        QCOMPARE(pdf.pageCount(), 1);
        QCOMPARE(misplacedWord(pdf, paper), "");
        // A line may break after a hyphen or a dash.
        const QString text = pdf.text().remove(u' ');
        for (const Entry* move : Rulebook().all(EntryKind::Move)) {
            VERIFY_HOLDS(text, QString(move->name).remove(u' '));
            for (const auto& [tier, outcome] : move->use->outcomes)
                VERIFY_HOLDS(text, withNumbers(outcome.text, nullptr).remove(u' '));
            for (const Option& option : move->spending)
                VERIFY_HOLDS(text, withNumbers(option.name, nullptr).remove(u' '));
        }
    }

    void theCoteriesSheetKeepsItsSecrets_data() { addPaperRows(); }
    void theCoteriesSheetKeepsItsSecrets() {
        QFETCH(Paper, paper);
        Table table;
        VERIFY_HOLDS(printToPdf(table, {PrintLayout::Coterie, paper}).text(), "The Coterie Stats CLOUT COHESION");
        table.add("'name':'Ada','rules':'harm','playerCharacter':true");
        table.play(
            "{'do':'coterie','set':{'name':'Gulls','type':'the-fixers','haven':'A boathouse','notes':'Met at sea',"
            "'goodFeatures':['a slip'],'badFeatures':['rats'],'debts':[{'party':'Vlad','owedByParty':true}]}}");
        table.play("{'do':'clock','name':'Traitor','secret':true}");
        const Pdf pdf = printToPdf(table, {PrintLayout::Coterie, paper});
        const QStringList pages = pdf.pages();
        QCOMPARE(pages.size(), 2);
        QCOMPARE(misplacedWord(pdf, paper), "");
        for (const char* part : {"Gulls The Fixers · Ada", "+2 CLOUT", "Masquerade", "A boathouse", "a slip", "rats",
                                 "Owed by Vlad", "Met at sea"})
            VERIFY_HOLDS(pages[0], part);
        for (const Entry* move : Rulebook().all(EntryKind::CoterieMove))
            VERIFY_HOLDS(pages[1], move->name);
        QVERIFY(!pages[0].contains("Traitor"));

        const QImage empty = pdf.picture(0);
        table.play("{'do':'clock','name':'Masquerade','by':1}");
        QVERIFY(printToPdf(table, {PrintLayout::Coterie, paper}).picture(0) != empty);
        const QString text =
            printToPdf(table, {.layout = PrintLayout::Coterie, .notes = false, .storytellerNotes = true}).text();
        QVERIFY(text.contains("Traitor (secret)") && !text.contains("Met at sea"));
    }

    void optionsLeaveThingsOff() {
        Table table;
        const QUuid id = table.add("'name':'Mara','rules':'health','stamina':2,'aggravated':5,'notes':'Left-handed',"
                                   "'storytellerNotes':'Turncoat'");
        QImage face(300, 400, QImage::Format_RGB32);
        face.fill(Qt::darkCyan);
        QVERIFY(table.document().perform(SetPortrait{id, *makePortrait(face)}));
        for (const PrintLayout layout : {PrintLayout::Sheets, PrintLayout::Cards}) {
            Pdf pdf = printToPdf(table, {layout});
            VERIFY_HOLDS(pdf.text(), "Dying · 0 of 5 left");
            VERIFY_HOLDS(pdf.text(), "Left-handed");
            QVERIFY(!pdf.text().contains("Turncoat"));
            QCOMPARE(pdf.images().size(), 1);

            pdf = printToPdf(
                table,
                {.layout = layout, .damage = false, .notes = false, .portraits = false, .storytellerNotes = true});
            QVERIFY(!pdf.text().contains(QRegularExpression("Dying|0 of 5|Left-handed")));
            VERIFY_HOLDS(pdf.text(), "Turncoat");
            QCOMPARE(pdf.images().size(), 0);
        }
    }

    void withoutDamageAHurtCharacterPrintsAsUnhurt() {
        Table table;
        table.add("'name':'Mara','rules':'health'");
        for (const PrintLayout layout : {PrintLayout::Sheets, PrintLayout::Cards, PrintLayout::Roster}) {
            const PrintOptions forPencil{.layout = layout, .damage = false};
            const QImage unhurt = printToPdf(table, forPencil).picture(0);
            table.play("{'do':'edit','who':'Mara','set':{'lethal':9,'treated':true}}");
            QCOMPARE(printToPdf(table, forPencil).picture(0), unhurt);
            QVERIFY(printToPdf(table, {layout}).picture(0) != unhurt);
            table.play("{'do':'undo'}");
        }
    }
};

SCARBOOK_TEST(PrintPagesTest)

} // namespace scarbook

#include "print_pages_test.moc"
