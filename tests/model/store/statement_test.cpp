#include "model/store/database.h"
#include "tests/support/registry.h"

#include <QTemporaryFile>
#include <QTest>

namespace scarbook {

/// A statement that has been used before must act as a new one would.
class StatementTest : public QObject {
    Q_OBJECT

    static constexpr auto numbersAbove = "SELECT n FROM numbers WHERE n > ? ORDER BY n";

    std::optional<QTemporaryFile> m_file;
    std::optional<Database> m_database;

private slots:
    void init() {
        m_database.reset();
        QVERIFY(m_file.emplace().open());
        m_file->close();
        m_database.emplace(m_file->fileName());
        m_database->run("CREATE TABLE numbers (n INTEGER PRIMARY KEY)");
        m_database->run("INSERT INTO numbers VALUES (1), (2), (3)");
    }

    void rowsLeftUnreadDoNotLockOthersOut() {
        QCOMPARE(m_database->value(numbersAbove, {0}), 1);
        const Database other(m_file->fileName());
        other.run("PRAGMA busy_timeout = 0");
        QCOMPARE(attempt([&] { other.run("DELETE FROM numbers WHERE n = 1"); }).reason(), "");
        QCOMPARE(m_database->value(numbersAbove, {0}), 2);
    }

    void noRowIsLeftOverFromLastTime() {
        QCOMPARE(m_database->value(numbersAbove, {2}), 3);
        QVERIFY(!m_database->value(numbersAbove, {3}).isValid());
    }

    void theSameSqlCanRunWithinItself() {
        QCOMPARE(m_database->value(numbersAbove, {1}), 2);
        QList<int> following;
        for (Statement rows = m_database->run(numbersAbove, {0}); m_database->next(rows);)
            following.append(m_database->value(numbersAbove, {rows.value(0)}).toInt());
        QCOMPARE(following, QList({2, 3, 0}));
    }

    void aFailureIsNotRemembered() {
        const auto insert = [&](int number) {
            return attempt([&] { m_database->run("INSERT INTO numbers VALUES (?)", {number}); });
        };
        QVERIFY(insert(4));
        QVERIFY(!insert(4));
        QVERIFY(insert(5));
    }

    void aTableThatHasGoneIsNoticed() {
        QCOMPARE(m_database->value(numbersAbove, {0}), 1);
        Database(m_file->fileName()).run("DROP TABLE numbers");
        QVERIFY(attempt([&] { m_database->value(numbersAbove, {0}); }).reason().contains("is damaged"));
    }
};
SCARBOOK_TEST(StatementTest)

} // namespace scarbook

#include "statement_test.moc"
