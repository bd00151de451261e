#include "model/core/track.h"
#include "tests/support/registry.h"

namespace scarbook {

class TrackTest : public QObject {
    Q_OBJECT
private slots:
    void everyPointIsMarkedReplacesOrIsExcess() {
        for (int maximum = 1; maximum <= 200; ++maximum) {
            Marks marks{.slash = maximum / 3, .cross = maximum / 4};
            const Marking marking = addMarks(marks, maximum, Mark::Fill, maximum + 7);
            QCOMPARE(marks, (Marks{.fill = maximum}));
            QCOMPARE(marking.replaced, maximum / 3 + maximum / 4);
            QCOMPARE(marking.filled + marking.replaced, maximum);
            QCOMPARE(marking.excess, 7);
        }
    }

    void replacingNeverPassesTheMostMarksAFileHolds() {
        Marks marks{.slash = 50, .cross = 990};
        QCOMPARE(addMarks(marks, 5, Mark::Cross, 50).excess, 41);
        QCOMPARE(marks, (Marks{.slash = 41, .cross = 999}));
    }

    void clicksWorsenOneBox_data() {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QStringList>("afterEachClick");
        QTest::newRow("Health") << Rules::Health << QStringList{"[/][/][ ]", "[X][/][ ]", "[#][/][ ]", "[/][ ][ ]"};
        QTest::newRow("Harm") << Rules::Harm << QStringList{"[/][/][ ]", "[#][/][ ]", "[/][ ][ ]"};
    }
    void clicksWorsenOneBox() {
        QFETCH(Rules, rules);
        QFETCH(QStringList, afterEachClick);
        Boxes boxes = boxesOf({rules, 3, {}});
        for (const QString& expected : afterEachClick) {
            boxes = afterClick(boxes, 1, rules);
            QCOMPARE(asText({rules, 3, countMarks(boxes)}), expected);
        }
    }

    void overflowIsShown() { QCOMPARE(asText({Rules::Health, 2, {.slash = 1, .cross = 2}}), "[X][X]+[/]"); }
};

SCARBOOK_TEST(TrackTest)

} // namespace scarbook

#include "track_test.moc"
