#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace scarbook {

class RoomsTest : public QObject {
    Q_OBJECT
private slots:
    void eachFolderOfTheModelIncludesOnlyThoseBeforeIt() {
        const QStringList rooms{"core",    "rulebook", "effects", "health",  "harm",   "cast",     "change",
                                "rolls",   "wounds",   "vampire", "powers",  "combat", "healing",  "growth",
                                "coterie", "time",     "play",    "history", "store",  "document", "seats"};
        const QRegularExpression include("#include .model/([a-z]+)/");
        const QDir model(testing::dataFile("../../model"));
        QCOMPARE(model.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), rooms.size());
        for (qsizetype place = 0; place < rooms.size(); ++place) {
            QDirIterator files(model.filePath(rooms[place]), QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext())
                for (const auto& match : include.globalMatch(QString(testing::readFile(files.next()))))
                    QVERIFY2(rooms.first(place + 1).contains(match.captured(1)),
                             qPrintable(files.filePath() + ": " + match.captured()));
        }
    }
};
SCARBOOK_TEST(RoomsTest)

} // namespace scarbook

#include "rooms_test.moc"
