#include "model/core/json_reader.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QJsonDocument>
#include <QProcess>

namespace scarbook {
namespace {

/// Empty if `got` has every field of `wanted`.
QString firstDifference(const QJsonObject& got, const QJsonObject& wanted) {
    for (auto field = wanted.begin(); field != wanted.end(); ++field) {
        const QJsonValue value = got.value(field.key());
        const bool close =
            value.isDouble() && field->isDouble() && std::abs(value.toDouble() - field->toDouble()) < 1e-8;
        if (!close && value != field.value())
            return fill("got %1, not %2", QString(compactJson({{field.key(), value}})),
                        QString(compactJson({{field.key(), field.value()}})));
    }
    return {};
}

/// Carries out an action, and gives its answer.
using Player = std::function<QJsonObject(const QJsonObject& action)>;

/// A step is an action. Beside its own fields it may hold `refused`; `says`, words in its log or error; `answer`,
/// fields of its answer; and `expect`, the fields afterwards of each named character, the clock, the encounter, the
/// Coterie, or `show` for the whole.
QString faultInStep(const Player& play, QJsonObject step) {
    const bool refused = step.take("refused").toBool();
    const QString says = step.take("says").toString();
    const QJsonObject wantedAnswer = step.take("answer").toObject();
    const QJsonObject expected = step.take("expect").toObject();

    const QJsonObject answer = play(step);
    const QString words = answer.value(answer.contains("error") ? "error" : "log").toString();
    if (answer.value("ok").toBool() == refused || !words.contains(says))
        return "answered " + words;

    QJsonObject shown = play({{"do", "show"}});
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

    static void playCase(const Player& play) {
        QFETCH(QJsonArray, steps);
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const QString fault = faultInStep(play, steps[index].toObject());
            QVERIFY2(fault.isEmpty(), qPrintable(fill("step %1: %2", index + 1, fault)));
        }
    }

    static void playThrough(const QString& program) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("case.scarbook");
        QVERIFY(createChronicle(path));
        QProcess apply;
        apply.start(program, {"apply", path, "--keep-going", "--seed", "1"});
        playCase([&](const QJsonObject& action) {
            apply.write(compactJson(action) + '\n');
            while (!apply.canReadLine() && apply.waitForReadyRead(60'000)) {
            }
            return QJsonDocument::fromJson(apply.readLine()).object();
        });
        apply.closeWriteChannel();
        QVERIFY(apply.waitForFinished() && apply.exitStatus() == QProcess::NormalExit);
    }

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
    /// SCARBOOK_INSTALLED names a program to play them through.
    void plays() {
        if (const QString program = qEnvironmentVariable("SCARBOOK_INSTALLED"); !program.isEmpty())
            return playThrough(program);
        testing::Table table;
        bool changedByRefusal = false;
        playCase([&](const QJsonObject& action) {
            const Chronicle before = table.chronicle();
            QJsonObject answer = Script(table.document(), Dice(1)).run(compactJson(action));
            changedByRefusal |= !answer.value("ok").toBool() && table.chronicle() != before;
            return answer;
        });
        QVERIFY(!changedByRefusal);
        const Chronicle played = table.chronicle();
        table.reopen();
        QVERIFY(table.chronicle() == played);
    }
};
SCARBOOK_TEST(CasesTest)

} // namespace scarbook

#include "cases_test.moc"
