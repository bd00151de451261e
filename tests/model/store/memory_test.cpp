#include "tests/support/confined.h"
#include "tests/support/registry.h"

namespace scarbook {

class MemoryTest : public QObject {
    Q_OBJECT

    static void giveLongNotes(testing::Table& table, int thugs) {
        table.play(fill("{'do':'add-template','template':'Thug','count':%1}", thugs));
        Ids everyone;
        for (const Character& character : table.chronicle().cast)
            everyone.append(character.id);
        QVERIFY(table.document().edit(everyone, {{Field::Notes, QString(limits::notesBytes, 'x')}}));
    }

    static void playWithinTwiceTheFile(const QString& path, const QString& line) {
        constexpr qint64 programAndOneBatch = 50 * qint64(limits::megabyte);
        const qint64 allowed = 2 * QFileInfo(path).size() + programAndOneBatch;
        testing::Running apply({"apply", path});
        QVERIFY(apply.ask(line).value("ok").toBool());
        const auto peak = apply.peakMemory();
        apply.finish();
        if (!peak)
            QSKIP("Memory cannot be measured under a sanitizer or Wine.");
        QVERIFY2(*peak <= allowed, qPrintable(fill("%1 bytes, where %2 are allowed", *peak, allowed)));
    }

private slots:
    void openingAFileThatIsAllText() {
        testing::Table table;
        giveLongNotes(table, 50);
        QVERIFY(table.document().rescueTo(table.file("text.scarbook")));
        playWithinTwiceTheFile(table.file("text.scarbook"), "{'do':'scene'}");
    }

    void undoingAndRedoingAStepThatIsHalfTheFile() {
        testing::Table table;
        giveLongNotes(table, 30);
        table.close();
        playWithinTwiceTheFile(table.path(), "{'do':'undo'}");
        playWithinTwiceTheFile(table.path(), "{'do':'redo'}");
    }
};
SCARBOOK_TEST(MemoryTest)

} // namespace scarbook

#include "memory_test.moc"
