#include "model/play/offers.h"
#include "tests/support/registry.h"

#include <QTest>

namespace scarbook {

class OffersTest : public QObject {
    Q_OBJECT
private slots:
    void laterPicksDisplaceEarlierOnesUntilThePriceFits() {
        const PickOffer two{Chooser::Player, 2, {{"a", "A"}, {"b", "B"}, {"dear", "Dear", 2}}};
        const PickOffer either{Chooser::Player, {}, {{"x", "X"}, {"y", "Y"}}};
        QCOMPARE(picksThatFit({"a", "x", "gone", "b", "y"}, {two, either}), (QStringList{"a", "b", "y"}));
        QCOMPARE(picksThatFit({"a", "b", "dear"}, {two}), QStringList{"dear"});
        QCOMPARE(picksThatFit({"a", "dear", "b"}, {two}), (QStringList{"a", "b"}));
    }

    void aTickedBoxIsNotListedTwice() {
        const RollOffer roll{.bonus = Sum().add("Wits", 1).add("Grit", -1).add("Grit", 2), .spends = {"Wits"}};
        const QList<TermLine> lines = termLines(roll, {{"grit", "Grit", "it hurts", "+2", true}});
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0].note, "spent by this roll");
        QCOMPARE(lines[1].value, "−1");
        QCOMPARE(lines[2].tick, "grit");
    }

    void anActionIsAskedOnlyWhatItCanAnswer() {
        const Options all{.ticks = {{"box"}}, .checkDice = 2, .amountDice = 1, .picks = {PickOffer()}};
        QCOMPARE(answerableIn(Use(), all).picks.size(), 1);
        const Options damage = answerableIn(Damage(), all);
        QVERIFY(damage.checkDice == 2 && damage.amountDice == 1 && damage.ticks.size() == 1);
        const Options treat = answerableIn(Treat(), all);
        QVERIFY(treat.checkDice == 0 && treat.amountDice == 0 && treat.ticks.isEmpty() && treat.picks.isEmpty());
    }
};

SCARBOOK_TEST(OffersTest)

} // namespace scarbook

#include "offers_test.moc"
