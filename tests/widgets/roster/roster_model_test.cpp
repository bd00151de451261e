#include "model/document/roster_model.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>

namespace scarbook {

using testing::rowsOf;

class RosterModelTest : public QObject {
    Q_OBJECT

    std::optional<testing::Table> m_table;
    std::optional<RosterModel> m_model;

    QString shown() const { return rowsOf(*m_model).join(u'|'); }

private slots:
    void init() {
        m_model.reset();
        m_table.emplace();
        m_table->add("'name':'Thug 10','rules':'health','group':'Docks','lethal':1");
        m_table->add("'name':'Stray','rules':'health'");
        m_table->add("'name':'Zoë','rules':'harm','group':'Docks','playerCharacter':true");
        m_table->add("'name':'Thug 9','rules':'health','group':'Docks','bashing':3");
        m_table->add("'name':'Oskar','rules':'harm','group':'Court','superficial':6");
        m_table->add("'name':'Bea','rules':'harm','kind':'ghoul','group':'Docks'");
        m_model.emplace(m_table->document());
        new QAbstractItemModelTester(&*m_model, &*m_model);
    }

    void putsPlayersFirstAndSortsWithinGroups() {
        QCOMPARE(shown(), "Docks|Zoë|Docks|Thug 10|Thug 9|Bea|Court|Oskar|No group|Stray");
        m_model->setSortOrder(RosterSort::Name);
        QCOMPARE(shown(), "Docks|Zoë|Court|Oskar|Docks|Bea|Thug 9|Thug 10|No group|Stray");
        m_model->setSortOrder(RosterSort::MostHurt);
        QCOMPARE(shown(), "Docks|Zoë|Docks|Thug 9|Thug 10|Bea|Court|Oskar|No group|Stray");
    }

    void searches_data() {
        QTest::addColumn<QString>("search");
        QTest::addColumn<QString>("rows");
        QTest::newRow("part of a name") << "HUG"
                                        << "Docks|Thug 10|Thug 9";
        QTest::newRow("without the accent") << "zoe"
                                            << "Docks|Zoë";
        QTest::newRow("a group") << "court"
                                 << "Court|Oskar";
        QTest::newRow("a kind") << "ghoul"
                                << "Docks|Bea";
        QTest::newRow("a status") << "torp"
                                  << "Court|Oskar";
        QTest::newRow("every word") << " kindred  docks "
                                    << "Docks|Zoë";
        QTest::newRow("not the middle of a status") << "ive"
                                                    << "";
    }
    void searches() {
        QFETCH(QString, search);
        QFETCH(QString, rows);
        m_model->setCollapsed(2, true);
        m_model->setSearch(search);
        QCOMPARE(shown(), rows);
        m_model->setSearch({});
        QCOMPARE(shown(), "Docks|Zoë|Docks|Court|Oskar|No group|Stray");
    }

    void aWoundChangesOnlyItsRow() {
        const QSignalSpy resets(&*m_model, &QAbstractItemModel::modelReset);
        const QSignalSpy changes(&*m_model, &QAbstractItemModel::dataChanged);
        m_table->play("{'do':'edit','who':'Thug 9','set':{'bashing':5}}");
        QCOMPARE(resets.size(), 0);
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes[0][0].toModelIndex().row(), 4);
        QCOMPARE(changes[0][1].toModelIndex().row(), 4);
        QCOMPARE(m_model->index(4).data(Qt::AccessibleTextRole).toString(), "Thug 9, 0 of 5 left, Unconscious");
        QCOMPARE(m_model->index(2).data(Qt::AccessibleTextRole).toString(), "Docks, 3 NPCs, expanded");
    }

    void renamesAWholeGroupInOneStep() {
        m_model->setSearch("thug");
        QVERIFY(m_model->setData(m_model->index(0), "Wharf", Qt::EditRole));
        QCOMPARE(m_table->chronicle().cast.groups(), QStringList({"Wharf", "Court"}));
        QVERIFY(m_table->document().undo());
        QCOMPARE(m_table->chronicle().cast.groups(), QStringList({"Docks", "Court"}));
    }

    void alwaysAgreesWithAFreshModel() {
        QRandomGenerator random(7);
        Document& document = m_table->document();
        for (int step = 0; step < 150; ++step) {
            const Character someone = document.cast()[random.bounded(document.cast().size())];
            const int pick = random.bounded(3);
            switch (random.bounded(9)) {
            case 0: std::ignore = document.perform(AddCopies{someone, pick + 1}); break;
            case 1: std::ignore = document.perform(Remove{document.cast().size() > 6 ? Ids{someone.id} : Ids()}); break;
            case 2: std::ignore = document.edit({someone.id}, {{Field::Name, QString("ab%1").arg(step)}}); break;
            case 3: std::ignore = document.edit({someone.id}, {{Field::Group, QString(pick, u'g')}}); break;
            case 4: std::ignore = document.edit({someone.id}, {{Field::Aggravated, pick * 3}}); break;
            case 5: std::ignore = document.edit({someone.id}, {{Field::PlayerCharacter, pick == 0}}); break;
            case 6: m_model->setSortOrder(RosterSort(pick)); break;
            case 7: m_model->setSearch(QStringList({"", "ab", "active"})[pick]); break;
            default: std::ignore = document.cast().size() > 6 ? document.undo() : document.redo();
            }
            RosterModel fresh(document, m_model->sortOrder());
            fresh.setSearch(m_model->search());
            QCOMPARE(rowsOf(*m_model), rowsOf(fresh));
        }
    }
};

SCARBOOK_TEST(RosterModelTest)

} // namespace scarbook

#include "roster_model_test.moc"
