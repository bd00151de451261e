#include "tests/support/registry.h"
#include "tests/widgets/print/page_checks.h"

namespace scarbook {

using namespace testing;

/// Sheets that are very long or very odd lose nothing on paper.
class PrintLimitsTest : public QObject {
    Q_OBJECT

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

SCARBOOK_TEST(PrintLimitsTest)

} // namespace scarbook

#include "print_limits_test.moc"
