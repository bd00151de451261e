#include "model/core/json_reader.h"
#include "model/rulebook/rulebook.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QSet>

namespace scarbook {

class PlaybooksAndFeaturesTest : public QObject {
    Q_OBJECT
private slots:
    void eachKindOfFeatureIsWhole_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("xp");
        QTest::addColumn<QList<int>>("fullyPartlyStory");
        QTest::newRow("merit") << 79 << 202 << QList{57, 6, 16};
        QTest::newRow("flaw") << 90 << 217 << QList{62, 6, 22};
        QTest::newRow("folkloric-bane") << 31 << 60 << QList{24, 2, 5};
    }
    void eachKindOfFeatureIsWhole() {
        const QList<const Entry*> entries =
            Rulebook().all(fromKey<EntryKind>(QString(QTest::currentDataTag())).value());
        int xp = 0;
        QList<int> applied(3);
        for (const Entry* entry : entries) {
            QVERIFY2(!entry->text.isEmpty(), qPrintable(entry->id));
            xp += entry->as<FeatureFacts>()->xp;
            ++applied[int(entry->applied())];
        }
        QTEST(int(entries.size()), "count");
        QTEST(xp, "xp");
        QTEST(applied, "fullyPartlyStory");
    }

    void eachPlaybookIsWhole() {
        const Rulebook book;
        QCOMPARE(book.all(EntryKind::Playbook).size(), 22);
        QCOMPARE(book.all(EntryKind::Bane).size(), 22 + 14);
        QCOMPARE(book.all(EntryKind::Compulsion).size(), 20);
        QCOMPARE(book.all(EntryKind::PredatorType).size(), 53);
        for (const Entry* entry : book.all(EntryKind::Playbook)) {
            const PlaybookFacts& playbook = *entry->as<PlaybookFacts>();
            QCOMPARE(playbook.terms.xpTriggers.size(), 3);
            QCOMPARE(playbook.terms.archetypes.size(), 3);
            QCOMPARE(playbook.variantBane.isEmpty(), playbook.terms.group != u"Clan");
            for (const Archetype& archetype : playbook.terms.archetypes)
                QVERIFY2(std::ranges::is_permutation(archetype.stats, playbook.terms.archetypes.first().stats),
                         qPrintable(archetype.id));
            for (const QString& id : playbook.terms.features)
                QVERIFY2(book.find(EntryKind::FolkloricBane, id), qPrintable(id));
        }
    }

    // The loader accepts any id in a formula, and one that is misspelt would just never hold.
    void formulasNameOnlyWhatIsInTheBook() {
        const QList<const Entry*> entries = Rulebook().all();
        QSet<QString> ids;
        for (const Entry* entry : entries)
            ids.insert(entry->id);
        const QRegularExpression query(R"(\b(?:has|move|power|discipline|tag)\(([a-z-]+)\))");
        QStringList named;
        for (const Entry* entry : entries)
            for (const QRegularExpressionMatch& match : query.globalMatch(QString(compactJson(entry->definition))))
                named.append(match.captured(1));
        QVERIFY(named.contains("dark-secret"));
        named.removeIf([&](const QString& id) { return ids.contains(id) || Rulebook().findTag(id).entry; });
        QCOMPARE(named, QStringList());
    }
};
SCARBOOK_TEST(PlaybooksAndFeaturesTest)

} // namespace scarbook

#include "playbooks_and_features_test.moc"
