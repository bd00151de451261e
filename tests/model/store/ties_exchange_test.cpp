#include "model/store/exchange/cell_text.h"
#include "tests/support/registry.h"

namespace scarbook {

class TiesExchangeTest : public QObject {
    Q_OBJECT

    static FieldValue read(Field field, const QString& cell) {
        return valueInCell(*findField(Rules::Harm, field), cell, {EntryFinder({})}).value_or(FieldValue());
    }

private slots:
    void tiesAreWrittenInWordsAndReadBack() {
        const std::tuple<Field, FieldValue, QString> rows[] = {
            {Field::Convictions, QList<Conviction>{{"Never kill, ever", "Ana"}, {"Always pay"}},
             "Never kill, ever (Ana); Always pay"},
            {Field::Debts, QList<Debt>{{"Vlad", false, "a life"}, {"Ana", true}}, "owes Vlad (a life); owed by Ana"},
            {Field::Bonds, QList<Bond>{{"Vlad", 3, true}, {"Ines", 1}}, "Vlad (3, bound); Ines (1)"},
            {Field::Debts, QList<Debt>(), "none"},
        };
        for (const auto& [field, value, words] : rows) {
            QCOMPARE(cellOf(value), words);
            QVERIFY(read(field, words) == value);
        }
    }

    void whatWordsWouldLoseGoesAsJson() {
        const std::pair<Field, FieldValue> rows[] = {
            {Field::Convictions, QList<Conviction>{{"none"}}},
            {Field::Convictions, QList<Conviction>{{"=Run; hide (fast)"}}},
            {Field::Debts, QList<Debt>{{"Vlad (the elder)", true, "x"}}},
            {Field::Bonds, QList<Bond>{{"Vlad", 2, true, 17}}},
        };
        for (const auto& [field, value] : rows)
            QVERIFY2(read(field, cellOf(value)) == value, qPrintable(cellOf(value)));
    }

    void aDebtWithoutItsDirectionIsRefused() {
        QVERIFY(attempt([] { return read(Field::Debts, "Vlad"); }).reason().contains("owed by Vlad"));
    }
};
SCARBOOK_TEST(TiesExchangeTest)

} // namespace scarbook

#include "ties_exchange_test.moc"
