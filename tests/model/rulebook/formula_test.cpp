#include "model/cast/situation.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {

class FormulaTest : public QObject {
    Q_OBJECT
private slots:
    void isWorkedOutForACharacter() {
        testing::Table table;
        table.add("'name':'A','rules':'harm','bloodPotency':3,'blood':-1,'superficial':2,'powers':['toughness']");
        const QList<std::pair<const char*, int>> formulas{
            {"1 + 2 * BP", 7},
            {"(1 + 2) * BP", 9},
            {"5 - 2 - 1", 2},
            {"-Blood", 1},
            {"max(1, Blood)", 1},
            {"half(BP) + halfUp(BP)", 3},
            {"if(mortal, 1, HP)", 10},
            {"not mortal and BP >= 3", 1},
            {"has(toughness) + has(prowess)", 1},
            {"target.BP", 0},
            {"0 or 1 and 0", 0},
            {"BP != 3", 0},
        };
        const Situation situation(table["A"], noSetting());
        for (const auto& [text, value] : formulas)
            QVERIFY2(Formula::parse(text).valueIn(situation) == value, text);
        QCOMPARE(textFor(table["A"], "Gain {BP + 1} armor."), "Gain 4 armor.");
    }

    void neverOverflows() {
        const Situation situation(blankCharacter(Rules::Harm), noSetting());
        QVERIFY(Formula::parse(QString("999 * ").repeated(20) + "999").valueIn(situation) > 0);
    }

    void refusesWhatItCannotRead() {
        for (const QString& text : QStringList{"", "1 +", "(1", "max(1)", "BP BP", "hit(kindness)", "1 / 2",
                                               "99999999999", QString(5000, u'(')})
            QVERIFY2(!attempt([&] { Formula::parse(text); }), qPrintable(text.left(20)));
        QVERIFY(attempt([] { Formula::parse("1 + Strenght"); }).reason().contains("Strenght"));
    }
};
SCARBOOK_TEST(FormulaTest)

} // namespace scarbook

#include "formula_test.moc"
