#include "model/document/journal_model.h"
#include "tests/support/registry.h"
#include "tests/widgets/print/printing.h"
#include "widgets/controls/label.h"
#include "widgets/controls/reading_order.h"
#include "widgets/journal/journal_delegate.h"

#include <QPainter>

namespace scarbook {

class ReadingOrderTest : public QObject {
    Q_OBJECT

    /// Angle brackets stand for the isolates.
    static QString marked(QString text) { return text.replace(u'⟨', QChar(0x2068)).replace(u'⟩', QChar(0x2069)); }
    static QString unmarked(QString text) { return text.remove(u'⟨').remove(u'⟩'); }

    static QImage journalRow(const QString& attacker, const QString& target) {
        testing::Table table;
        for (const QString& name : {attacker, target})
            table.add(fill("'name':'%1','rules':'harm'", name));
        table.play(fill("{'do':'attack','who':'%1','target':'%2','weapon':'unarmed'}", attacker, target));
        const JournalModel model(table.document());
        JournalDelegate delegate(model, nullptr);
        QStyleOptionViewItem option;
        option.rect = {0, 0, 600, 200};
        delegate.setWidth(option.rect.width());
        QImage picture(option.rect.size(), QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter painter(&picture);
        delegate.paint(&painter, option, model.index(0));
        return picture;
    }

private slots:
    void sentencesAreFencedAroundTheirNames_data() {
        QTest::addColumn<QString>("sentence");
        for (const char* sentence : {
                 "⟨שרה⟩ attacks ⟨ليلى⟩ (⟨סכין⟩)",
                 "⟨שומר 2⟩ attacks ⟨د. ليلى بنت أحمد⟩",
                 "In turn: ⟨שרה⟩, ⟨ليلى⟩ and Mara.",
                 "It hits ⟨ليلى⟩. ⟨שָׂרָה⟩ is unharmed.",
                 "⟨סכין⟩ 2-Harm",
                 "Harm: ⟨סכין 2⟩. ⟨ليلى⟩ takes 2.",
                 "⟨𞤀𞤣𞤤⟩ feeds",
                 "“⟨שלום, Mara!⟩” is not a number",
                 "Zoë attacks 山田 🦇 (“Mad” Jack’s knife) — 2 + 3",
                 "שלום, עולם. מה נשמע?",
             })
            QTest::newRow(sentence) << sentence;
    }
    void sentencesAreFencedAroundTheirNames() {
        QFETCH(QString, sentence);
        QCOMPARE(inReadingOrder(unmarked(sentence)), marked(sentence));
        QCOMPARE(inReadingOrder(marked(sentence)), marked(sentence));
    }

    void aNameCannotTurnWhatFollowsIt() {
        const QChar reverse(0x202e);
        QCOMPARE(inReadingOrder(fill("Vlad%1 attacks Mara%2", reverse, QChar(0x2067))), "Vlad attacks Mara");
        QCOMPARE(isolated(marked("⟩Vlad") + reverse), marked(fill("⟨Vlad%1⟩", reverse)));
        QCOMPARE(isolated("Zoë 山田"), "Zoë 山田");
        QCOMPARE(restFrom(marked("a ⟨אב גד⟩ b"), 6), marked("⟨גד⟩ b"));
    }

    /// Whoever they attack, the attacker is drawn first, at the left.
    void theSubjectComesFirstOnScreen() {
        const QRect start(0, 0, 70, 22);
        const QImage row = journalRow("שרה", "ليلى").copy(start);
        QCOMPARE(journalRow("שרה", "דוד המלך").copy(start), row);
        QVERIFY(journalRow("דוד", "ليلى").copy(start) != row);

        for (const Label::Fit fit : {Label::Fit::Whole, Label::Fit::Wrap, Label::Fit::Elide}) {
            const auto drawn = [&](const QString& text) {
                Label label(text, Label::Role::Body, fit);
                label.resize(400, 22);
                return label.grab(start).toImage();
            };
            QCOMPARE(drawn("שרה attacks ليلى"), drawn("שרה attacks דוד המלך"));
            QVERIFY(drawn("שרה attacks ليلى") != drawn("דוד attacks ليلى"));
        }
    }

    void aCardKeepsEachNumberWithItsWeapon() {
        testing::Table table;
        table.add(
            "'name':'שרה','rules':'harm','weapons':[{'name':'סכין','number':2,'source':'blade','skill':'melee'}]");
        const testing::Pdf pdf = testing::printToPdf(table, {PrintLayout::Cards});
        std::map<qreal, QString> line;
        const QList<testing::PdfWord> words = pdf.words();
        const auto unarmed =
            std::ranges::find_if(words, [](const auto& word) { return word.text.startsWith("Unarmed"); });
        QVERIFY(unarmed != words.end());
        for (const testing::PdfWord& word : words)
            if (std::abs(word.box.center().y() - unarmed->box.center().y()) < 4)
                line[word.box.left()] = word.text;
        QString leftToRight;
        for (const auto& [left, text] : line)
            leftToRight += text;
        leftToRight.replace(QRegularExpression(R"(\p{Hebrew}+)"), "knife").remove(QRegularExpression(R"([^\w,-])"));
        QCOMPARE(leftToRight, "WEAPONSknife2-HarmBlade,Unarmed1-HarmBlunt");
        QCOMPARE(writePdf(testing::jobFor(table, {PrintLayout::Cards}), table.file("out.pdf"))->warning, "");
    }
};
SCARBOOK_TEST(ReadingOrderTest)

} // namespace scarbook

#include "reading_order_test.moc"
