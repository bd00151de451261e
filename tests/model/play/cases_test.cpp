#include "model/core/json_reader.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QJsonDocument>

namespace scarbook {
namespace {

/// Empty if `got` has every field of `wanted`.
QString firstDifference(const QJsonObject& got, const QJsonObject& wanted) {
    for (auto field = wanted.begin(); field != wanted.end(); ++field) {
        const QJsonValue value = got.value(field.key());
        const bool near =
            value.isDouble() && field->isDouble() && std::abs(value.toDouble() - field->toDouble()) < 1e-8;
        if (!near && value != field.value())
            return fill("got %1, not %2", QString(compactJson({{field.key(), value}})),
                        QString(compactJson({{field.key(), field.value()}})));
    }
    return {};
}

/// A step is an action. Beside its own fields it may hold `refused`; `says`, words in its log or error; `answer`,
/// fields of its answer; and `expect`, the fields afterwards of each named character, the clock, the encounter, the
/// Coterie, or `show` for the whole.
QString faultInStep(testing::Table& table, QJsonObject step) {
    const bool refused = step.take("refused").toBool();
    const QString says = step.take("says").toString();
    const QJsonObject wantedAnswer = step.take("answer").toObject();
    const QJsonObject expected = step.take("expect").toObject();

    const Chronicle before = table.chronicle();
    const QJsonObject answer = Script(table.document(), Dice(1)).run(compactJson(step));
    const QString words = answer.value(answer.contains("error") ? "error" : "log").toString();
    if (answer.value("ok").toBool() == refused || !words.contains(says))
        return "answered " + words;
    if (refused && table.chronicle() != before)
        return "a refusal changed the chronicle";

    QJsonObject shown = table.ask("{'do':'show'}");
    shown.insert("show", QJsonObject(shown));
    for (const QJsonValue character : shown.take("characters").toArray())
        shown.insert(character["name"].toString(), character);
    for (const QString& name : expected.keys())
        if (const QString fault = firstDifference(shown.value(name).toObject(), expected[name].toObject());
            !fault.isEmpty())
            return fill("%1: %2", name, fault);
    return firstDifference(answer, wantedAnswer);
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT
private slots:
    void plays_data() {
        QTest::addColumn<QJsonArray>("steps");
        for (const QFileInfo& file : QDir(testing::dataFile("cases")).entryInfoList({"*.json"})) {
            const QJsonArray cases = QJsonDocument::fromJson(testing::readFile(file.filePath())).array();
            QVERIFY2(!cases.isEmpty(), qPrintable(file.fileName()));
            for (const QJsonValue one : cases)
                QTest::newRow(qPrintable(file.baseName() + ": " + one["name"].toString())) << one["steps"].toArray();
        }
    }
    void plays() {
        QFETCH(QJsonArray, steps);
        testing::Table table;
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const QString fault = faultInStep(table, steps[index].toObject());
            QVERIFY2(fault.isEmpty(), qPrintable(fill("step %1: %2", index + 1, fault)));
        }
        const Chronicle played = table.chronicle();
        table.reopen();
        QVERIFY(table.chronicle() == played);
    }
};
SCARBOOK_TEST(CasesTest)

} // namespace scarbook

#include "cases_test.moc"
