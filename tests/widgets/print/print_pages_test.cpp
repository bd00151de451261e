#include "tests/support/registry.h"
#include "tests/widgets/print/printing.h"
#include "widgets/portrait/portrait_image.h"

#include <QRegularExpression>

namespace scarbook {

using namespace testing;

#define VERIFY_HOLDS(text, part) QVERIFY2((text).contains(part), qPrintable(QString(part) + " is not in: " + (text)))

class PrintPagesTest : public QObject {
    Q_OBJECT

    static void addPaperRows() {
        QTest::addColumn<Paper>("paper");
        for (const Paper paper : allOf<Paper>())
            QTest::newRow(qPrintable(keyOf(paper))) << paper;
    }

    static QStringList wordsLike(const QString& text, const QString& stem) {
        return text.split(u' ').filter(QRegularExpression("^" + stem + "\\d+$"));
    }

    /// The first word that strays into a margin or lies on another; empty if there is none.
    static QString misplacedWord(const Pdf& pdf, Paper paper) {
        const QRectF printable = QRectF(pageSizeOf(paper).rectPoints()).adjusted(28, 22, -28, -22);
        // A word's box has room for accents and descenders, which may overlap the next line's.
        const auto core = [](const QRectF& box) {
            return box.adjusted(0.5, box.height() * 0.3, -0.5, -box.height() * 0.3);
        };
        const QList<PdfWord> words = pdf.words();
        for (auto word = words.begin(); word != words.end(); ++word) {
            if (!printable.contains(word->box))
                return fill("%1 is in the margin of page %2", word->text, word->page + 1);
            for (auto other = word + 1; other != words.end() && other->page == word->page; ++other)
                if (core(word->box).intersects(core(other->box)))
                    return fill("%1 lies on %2 on page %3", word->text, other->text, word->page + 1);
        }
        return {};
    }

    /// Counts the separate patches of ink that are square and about `side` points across.
    static int countBoxes(const Pdf& pdf, qreal side) {
        constexpr int pixelsPerPoint = 4;
        QImage page = pdf.picture(0, 72 * pixelsPerPoint).convertToFormat(QImage::Format_Grayscale8);
        uchar* const pixels = page.bits();
        const auto take = [&](QPoint at) {
            return std::exchange(pixels[at.y() * page.bytesPerLine() + at.x()], 255) < 200;
        };
        int boxes = 0;
        for (int index = 0; index < page.width() * page.height(); ++index) {
            const QPoint start(index % page.width(), index / page.width());
            if (!take(start))
                continue;
            QRect patch(start, start);
            for (std::vector<QPoint> open{start}; !open.empty();) {
                const QPoint at = open.back();
                open.pop_back();
                patch |= QRect(at, at);
                for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
                    if (take(at + step))
                        open.push_back(at + step);
            }
            const auto isSide = [&](int length) { return std::abs(length - side * pixelsPerPoint) <= 2; };
            boxes += isSide(patch.width()) && isSide(patch.height()) ? 1 : 0;
        }
        return boxes;
    }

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
            QCOMPARE(fonts.filter(QRegularExpression("^(Cardo|Inter).* yes +\\w+ +yes ")), fonts);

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

    void fortyPowersRunOnToFurtherPages() {
        Table table;
        const QList<const Entry*> powers = Rulebook().all(EntryKind::Power).first(40);
        QStringList ids;
        for (const Entry* power : powers)
            ids.append(power->id);
        table.add("'name':'Ines','rules':'harm','bloodPotency':5,'powers':['" + ids.join("','") + "']");
        const Pdf pdf = printToPdf(table, {.paper = Paper::Letter});
        QCOMPARE(misplacedWord(pdf, Paper::Letter), "");
        const QString text = pdf.text();
        VERIFY_HOLDS(text, "Disciplines and Powers, continued");
        for (const Entry* power : powers)
            VERIFY_HOLDS(text, power->name + " level");
        QCOMPARE(misplacedWord(printToPdf(table, {PrintLayout::Cards, Paper::Letter}), Paper::Letter), "");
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

    void tenThousandWordsPrintWhole_data() { addPaperRows(); }
    void tenThousandWordsPrintWhole() {
        QFETCH(Paper, paper);
        Table table;
        const QStringList notes = numberedWords("w", 10'000);
        const QStringList gear = numberedWords("g", 300);
        table.add(fill("'name':'Mara Quill','rules':'harm','notes':'%1\\n\\n%2','gear':'%3'",
                       notes.first(100).join(u' '), notes.sliced(100).join(u' '), gear.join("\\r\\n")));
        const Pdf pdf = printToPdf(table, {.paper = paper});
        const QStringList pages = pdf.pages();
        QCOMPARE(wordsLike(pages.join(u' '), "w"), notes);
        QCOMPARE(wordsLike(pages.join(u' '), "g"), gear);
        for (qsizetype index = 0; index < pages.size(); ++index) {
            QVERIFY(pages[index].startsWith("Mara Quill"));
            VERIFY_HOLDS(pages[index], fill("Night 1, 20:00 Page %1 of %2", index + 1, pages.size()));
        }
        QCOMPARE(misplacedWord(pdf, paper), "");
    }

    void longListsPrintWhole_data() { addPaperRows(); }
    void longListsPrintWhole() {
        QFETCH(Paper, paper);
        Table table;
        const QUuid id = table.add("'name':'Mara','rules':'health'");
        const QStringList sections{"Skills", "Merits", "Merits", "Debts", QString("Wide ").repeated(40).trimmed()};
        const QStringList names = numberedWords("t", 100);
        QList<Trait> traits;
        for (int index = 0; index < names.size(); ++index)
            traits.append({sections[index % sections.size()],
                           names[index] + (index % 7 ? "" : QString(" long").repeated(38)), index % 11});
        traits[41].note = numberedWords("n", 400).join(u' ');
        QList<Weapon> weapons;
        for (const QString& name : numberedWords("a", 60))
            weapons.append({name + QString(" heavy").repeated(weapons.size() % 5 * 8), 2});
        QVERIFY(table.document().edit({id}, {{Field::Traits, traits}, {Field::Weapons, weapons}}));

        const Pdf pdf = printToPdf(table, {.paper = paper});
        const QString text = pdf.text();
        const QStringList printed = wordsLike(text, "t");
        QVERIFY(std::ranges::is_permutation(printed, names));
        QCOMPARE(wordsLike(text, "n"), numberedWords("n", 400));
        QCOMPARE(wordsLike(text, "a"), numberedWords("a", 60));
        QCOMPARE(misplacedWord(pdf, paper), "");
    }

    void noLengthOfNotesLeavesAnEmptyPage() {
        Table table;
        for (int lines = 1; lines <= 70; ++lines)
            table.add(fill("'name':'N%1','rules':'health','notes':'%2'", lines, numberedWords("w", lines).join("\\n")));
        const Pdf pdf = printToPdf(table);
        for (const QString& page : pdf.pages())
            QVERIFY2(page.contains("Page 1 of") || !wordsLike(page, "w").isEmpty(), qPrintable(page));
        QCOMPARE(wordsLike(pdf.text(), "w").size(), 70 * 71 / 2);
    }

    void twoHundredBoxesAreAllThere() {
        Table table;
        table.add("'name':'leviathan','rules':'harm','hp':200,'superficial':60,'aggravated':30");
        for (const auto& [layout, side] :
             {std::pair(PrintLayout::Sheets, 12), {PrintLayout::Roster, 12}, {PrintLayout::Cards, 5}}) {
            const Pdf pdf = printToPdf(table, {layout, Paper::A4});
            VERIFY_HOLDS(pdf.text(), "110 of 200");
            QCOMPARE(misplacedWord(pdf, Paper::A4), "");
            // The odd letter is as square as a card's small box.
            const int boxes = countBoxes(pdf, side);
            QVERIFY2(boxes >= 200 && boxes <= (layout == PrintLayout::Cards ? 230 : 200), qPrintable(numeral(boxes)));
        }
    }

    void theLongestOfEverythingStaysInItsPlace_data() { addPaperRows(); }
    void theLongestOfEverythingStaysInItsPlace() {
        QFETCH(Paper, paper);
        Table table;
        const QString name = "Count " + QString("W").repeated(190) + " End";
        const QString rest = fill("'group':'%1','clan':'%1','player':'%1','concept':'%1','armorName':'%1','armor':20,"
                                  "'experience':99999,'aggravated':999,'notes':'%2','storytellerNotes':'%2'",
                                  QString("Very ").repeated(39) + "long!", QString("x").repeated(3000));
        table.add(fill("'name':'%1','rules':'harm','hp':200,'superficial':999,'aggravatedArmor':20,%2", name, rest));
        table.add(
            fill("'name':'Other','rules':'health','bashing':999,'lethal':999,'maxWillpower':20,'wits':10,%1", rest));
        for (const PrintLayout layout : {PrintLayout::Sheets, PrintLayout::Cards, PrintLayout::Roster}) {
            const Pdf pdf = printToPdf(table, {.layout = layout, .paper = paper, .storytellerNotes = true});
            QCOMPARE(misplacedWord(pdf, paper), "");
            if (layout == PrintLayout::Cards)
                QVERIFY(pdf.text().contains(QRegularExpression("^Count W+\\.\\.\\..*x\\.\\.\\.")));
            else
                VERIFY_HOLDS(pdf.text().remove(u' '), QString(name).remove(u' '));
        }
    }

    void theRosterRepeatsItsHeader() {
        Table table;
        for (const QString& name : numberedWords("r", 70))
            table.add(fill("'name':'%1','rules':'harm','group':'%2'", name,
                           name.size() == 2     ? ""
                           : name.endsWith('7') ? "Sevens"
                                                : "Mob"));
        const Pdf pdf = printToPdf(table, {PrintLayout::Roster, Paper::A4});
        const QStringList pages = pdf.pages();
        QVERIFY(pages.size() > 2);
        for (const QString& page : pages)
            VERIFY_HOLDS(page, "NAME TRACK LEFT DEFENSE ARMOR");
        VERIFY_HOLDS(pages[1], "Mob, continued");
        const QString text = pages.join(u' ');
        const QStringList printed = wordsLike(text, "r");
        QVERIFY(std::ranges::is_permutation(printed, numberedWords("r", 70)));
        QVERIFY(text.contains(QRegularExpression("r70 .*Sevens r17 .*r67 .*No group r1 ")));
        QCOMPARE(misplacedWord(pdf, Paper::A4), "");
    }

    void textPrintsAsTyped_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("markup") << "<b>Vlad</b> & Co";
        QTest::newRow("placeholders") << "%1 %2 &amp; %n";
        QTest::newRow("ligatures") << "Fifi Duffle the fastest";
        QTest::newRow("alternates") << "A->B (C) 3x4 =1+1 2:30";
        QTest::newRow("Polish") << "Łucja Żółć-Węgrzyńska";
        QTest::newRow("Cyrillic") << "Владимир Цепеш";
        QTest::newRow("Arabic") << "ليلى بنت محمد";
        QTest::newRow("CJK") << "吸血鬼ひかり김";
    }
    void textPrintsAsTyped() {
        QFETCH(QString, name);
        Table table;
        // A name is set in the serif, and a trait in the sans.
        table.add(fill("'name':'%1','rules':'harm','traits':[{'section':'Debts','name':'%1'}]", name));
        for (const PrintLayout layout : {PrintLayout::Sheets, PrintLayout::Cards, PrintLayout::Roster}) {
            QCOMPARE(writePdf(jobFor(table, {layout}), table.file("out.pdf"))->warning, "");
            const Pdf pdf(table.file("out.pdf"));
            const QString text = pdf.text(Pdf::Order::Read);
            QVERIFY2(text.count(name) == (layout == PrintLayout::Roster ? 1 : 2), qPrintable(text));
            QVERIFY(pdf.fonts().filter(QRegularExpression(" no +\\w+ +\\w+ +\\d+ +\\d+$")).isEmpty());
        }
    }

    void aCharacterWithoutAFontGivesAWarning() {
        Table table;
        const QString unassigned = QString::fromUcs4(U"\U00050000");
        table.add(
            fill("'name':'Mara %1','rules':'harm','notes':'Tabs\\tand\\u0007bells\\u200b are no cause'", unassigned));
        const auto printed = writePdf(jobFor(table), table.file("out.pdf"));
        VERIFY_HOLDS(printed->warning, "U+50000");
        QCOMPARE(printed->warning.count("U+"), 1);
        VERIFY_HOLDS(Pdf(table.file("out.pdf")).text(), "Tabs and bells");
    }
};

#undef VERIFY_HOLDS

SCARBOOK_TEST(PrintPagesTest)

} // namespace scarbook

#include "print_pages_test.moc"
