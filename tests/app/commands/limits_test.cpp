#include "model/cast/templates.h"
#include "tests/support/confined.h"
#include "tests/support/registry.h"

#include <QImage>

namespace scarbook {

constexpr testing::Confinement oneGigabyte{.memory = 1024 * qint64(limits::megabyte)};

/// `apply` within a gigabyte of memory, on a chronicle of Thug 1, Thug 2 and so on.
class Capped {
public:
    explicit Capped(int thugs = 2) {
        Chronicle chronicle;
        std::vector<Character> cast(thugs, *findTemplate({}, "Thug"));
        for (int index = 0; index < thugs; ++index) {
            cast[index].id = QUuid::createUuid();
            cast[index].order = index + 1;
            cast[index].name = fill("Thug %1", index + 1);
        }
        chronicle.cast.update(std::move(cast));
        const QString path = file("capped.scarbook");
        createWhole(path, IfPresent::Refuse, [&](const QString& partial) { writeChronicle(partial, path, chronicle); });
        m_apply.emplace(QStringList{"apply", path, "--keep-going"}, oneGigabyte);
    }
    ~Capped() { m_apply->finish(); }

    QString file(const QString& name) const { return m_folder.filePath(name); }
    /// "ok", or the refusal; empty if the program has ended.
    QString outcome(const QString& line) {
        const QJsonObject answer = m_apply->ask(line);
        return answer.value("ok").toBool() ? "ok" : answer.value("error").toString();
    }
    QString set(const QString& field, const QString& value) {
        return outcome(fill("{'do':'edit','who':'Thug 1','set':{'%1':%2}}", field, value));
    }

private:
    QTemporaryDir m_folder;
    std::optional<testing::Running> m_apply;
};

class LimitsTest : public QObject {
    Q_OBJECT
private slots:
    void characters() {
        Capped apply(limits::characters - 1);
        QVERIFY(apply.outcome("{'do':'copy','who':'Thug 1','count':2}").contains("at most 20000 characters"));
        QCOMPARE(apply.outcome("{'do':'copy','who':'Thug 1'}"), "ok");
        QVERIFY(apply.outcome("{'do':'add','character':{'name':'A','rules':'harm'}}").contains("at most 20000"));
        QCOMPARE(apply.outcome("{'do':'remove','who':'Thug 1'}"), "ok");
    }

    void nameAndNotes() {
        Capped apply;
        const auto text = [](const QString& unit, int count) { return fill("'%1'", unit.repeated(count)); };
        QCOMPARE(apply.set("notes", text("é", limits::notesBytes / 2)), "ok");
        QVERIFY(apply.set("notes", text("é", limits::notesBytes / 2 + 1)).contains("at most 1 MB"));
        QVERIFY(apply.set("name", text("x", limits::nameLength + 1)).contains("at most 200 characters"));
        QCOMPARE(apply.set("name", text("🦇", limits::nameLength)), "ok");
    }

    void actionLine() {
        Capped apply;
        const auto padded = [](int size) { return QString("{'do':'scene'").leftJustified(size - 1) + '}'; };
        QCOMPARE(apply.outcome(padded(limits::actionLineBytes)), "ok");
        for (const int over : {1, 2, 3, limits::actionLineBytes})
            QVERIFY(apply.outcome(padded(limits::actionLineBytes + over)).contains("at most 4 MB"));
        QVERIFY(apply.outcome(QString(1'000'000, '[')).contains("not valid JSON"));
        QVERIFY(apply.set("traits", "[" + QString("{},").repeated(1'000'000) + "{}]").contains("section"));
        QCOMPARE(apply.outcome("{'do':'scene'}"), "ok");
    }

    void oneStepThatWouldRewriteGigabytes() {
        Capped apply(2000);
        QStringList names;
        for (int number = 1; number <= 2000; ++number)
            names.append(fill("'Thug %1'", number));
        const QString refusal = apply.outcome(
            fill("{'do':'edit','who':[%1],'set':{'notes':'%2'}}", names.join(','), QString(limits::notesBytes, 'x')));
        QVERIFY2(refusal.contains("One step") || refusal.contains("not enough memory"), qPrintable(refusal));
        QCOMPARE(apply.outcome("{'do':'undo'}"), "There is nothing to undo.");
        QCOMPARE(apply.outcome("{'do':'scene'}"), "ok");
    }

    void portrait() {
        Capped apply;
        const auto choose = [&](const QString& name) {
            return apply.outcome(fill("{'do':'portrait','who':'Thug 1','file':'%1'}", apply.file(name)));
        };
        for (const int height : {5000, 5001}) {
            QImage image(10'000, height, QImage::Format_Mono);
            image.fill(0);
            QVERIFY(image.save(apply.file(fill("%1.png", height))));
        }
        QCOMPARE(choose("5000.png"), "ok");
        QVERIFY(choose("5001.png").contains("at most 50 megapixels"));
        testing::writeFile(apply.file("huge.png"), "not a picture");
        QVERIFY(choose("huge.png").contains("not a picture"));
        QVERIFY(QFile::resize(apply.file("huge.png"), qint64(5) << 30));
        QVERIFY(choose("huge.png").contains("at most 20 MB"));
    }

    void import_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("unit");
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& start, const QByteArray& unit, int size,
                            const char* cause) { QTest::newRow(name) << name << start << unit << size << cause; };
        row("too large.csv", "name\n", "x", limits::importBytes + 1, "at most 200 MB");
        row("too many.csv", "name,rules\n", "A,harm\n", limits::importBytes, "more than 20000 characters");
        row("too many.json", "[", R"({"name":"A"},)", limits::importBytes, "more than 20000 characters");
        row("one cell.csv", "name,notes\nA,", "x", limits::importBytes, "far too long");
    }
    void import() {
        QFETCH(QString, name);
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, unit);
        QFETCH(int, size);
        QFETCH(QString, cause);
        testing::Table table;
        table.close();
        testing::writeFile(table.file(name), start + unit.repeated((size - start.size()) / unit.size()));
        const testing::Ran ran = testing::Running({"import", table.path(), table.file(name)}, oneGigabyte).finish();
        QCOMPARE(ran.status, 1);
        QVERIFY2(ran.error.contains(cause), qPrintable(ran.error));
    }

    void noNumberWrapsRound() {
        Capped apply;
        for (const char* number : {"-1", "4294967297", "18446744073709551617", "-9223372036854775808", "1e300"}) {
            QVERIFY2(apply.set("lethal", number).contains("from 0 to 999"), number);
            for (const char* form : {"{'do':'advance','months':%1}", "{'do':'take-back','entry':%1}",
                                     "{'do':'damage','who':'Thug 1','source':'fire','amount':%1}",
                                     "{'do':'roll','who':'Thug 1','pool':['wits'],'dice':[1,%1]}",
                                     "{'do':'house-rules','set':{'lethalHours':%1}}"})
                QVERIFY2(apply.outcome(fill(form, number)).contains("must be a whole number"), form);
        }
        QCOMPARE(apply.set("mortal", "false,'bashing':999,'lethal':999,'aggravated':999"), "ok");
        QCOMPARE(apply.outcome("{'do':'damage','who':'Thug 1','source':'fire','amount':999}"), "ok");
        QCOMPARE(apply.outcome("{'do':'undo'}"), "ok");
    }
};
SCARBOOK_TEST(LimitsTest)

} // namespace scarbook

#include "limits_test.moc"
