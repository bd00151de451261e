#include "model/rulebook/rulebook.h"
#include "tests/support/registry.h"

namespace scarbook {

class WholeBookTest : public QObject {
    Q_OBJECT

    /// The Disciplines' Perks, Powers, Rituals and Ceremonies.
    static QList<const Entry*> disciplineEntries() {
        const Rulebook book;
        QList<const Entry*> entries = book.all(EntryKind::Power);
        for (const Entry* discipline : book.all(EntryKind::Discipline))
            if (const Entry* perk = book.find(EntryKind::Perk, discipline->as<DisciplineFacts>()->perk))
                entries.append(perk);
        return entries;
    }

private slots:
    void eachDisciplineHasItsPowersByLevel_data() {
        QTest::addColumn<QList<int>>("levels");
        QTest::addColumn<int>("rites");
        QTest::newRow("animalism") << QList{3, 4, 4, 3, 3} << 0;
        QTest::newRow("auspex") << QList{2, 3, 4, 3, 3} << 0;
        QTest::newRow("bardo") << QList{3, 3, 3, 4, 3} << 0;
        QTest::newRow("blood-sorcery") << QList{4, 3, 3, 4, 3} << 30;
        QTest::newRow("celerity") << QList{2, 2, 3, 5, 2} << 0;
        QTest::newRow("daimonion") << QList{5, 6, 5, 4, 3} << 0;
        QTest::newRow("dominate") << QList{2, 4, 2, 4, 3} << 0;
        QTest::newRow("fortitude") << QList{2, 3, 5, 3, 3} << 0;
        QTest::newRow("melpominee") << QList{2, 2, 2, 3, 2} << 0;
        QTest::newRow("obfuscate") << QList{4, 4, 4, 4, 3} << 0;
        QTest::newRow("oblivion") << QList{4, 6, 4, 4, 4} << 17;
        QTest::newRow("potence") << QList{2, 2, 3, 3, 2} << 0;
        QTest::newRow("presence") << QList{2, 2, 4, 4, 2} << 0;
        QTest::newRow("protean") << QList{3, 5, 3, 5, 5} << 0;
        QTest::newRow("psychotrophia") << QList{0, 0, 1, 0, 0} << 0;
        QTest::newRow("visceratika") << QList{2, 2, 2, 3, 2} << 0;
    }
    void eachDisciplineHasItsPowersByLevel() {
        QList<int> levels(5);
        int rites = 0;
        for (const Entry* entry : Rulebook().all(EntryKind::Power))
            if (const auto* power = entry->as<PowerFacts>(); power->discipline == QTest::currentDataTag())
                ++(power->form == PowerForm::Power ? levels[power->level - 1] : rites);
        QTEST(levels, "levels");
        QTEST(rites, "rites");
    }

    void nothingIsMissing() {
        const Rulebook book;
        QCOMPARE(book.all(EntryKind::Power).size(), 244 + 47);
        QCOMPARE(disciplineEntries().size(), 15 + 244 + 47);
        QCOMPARE(book.all(EntryKind::Tag).size(), 125);
        QCOMPARE(book.all(EntryKind::Age).size(), 5);
        for (const Entry* entry : disciplineEntries() + book.all(EntryKind::Tag) + book.all(EntryKind::Move))
            QVERIFY2(!entry->text.isEmpty(), qPrintable(entry->id));
    }

    void twelveMovesHaveAnAdvancedResult() {
        QStringList others;
        const QList<const Entry*> moves = Rulebook().all(EntryKind::Move);
        for (const Entry* move : moves)
            if (!move->use->outcomes.contains(Tier::Peak) && move->as<MoveFacts>()->advancedText.isEmpty())
                others.append(move->id);
        QCOMPARE(others, QStringList{"blood-surge"});
        QCOMPARE(moves.size() - others.size(), 12);
    }

    void allButAFewDisciplineEntriesAreAppliedFully() {
        std::map<Applied, QStringList> ids;
        for (const Entry* entry : disciplineEntries())
            ids[entry->applied()].append(entry->id);
        QCOMPARE(ids[Applied::Partly], (QStringList{"rebirth", "split-second", "domitors-favor", "tabula-rasa",
                                                    "shatter", "the-darkness-within", "hunger-of-ahriman", "wingman"}));
        QCOMPARE(ids[Applied::Fully].size(), 273);
        QCOMPARE(ids[Applied::Story].size(), 25);
    }
};
SCARBOOK_TEST(WholeBookTest)

} // namespace scarbook

#include "whole_book_test.moc"
