#include "app/window/preferences.h"
#include "model/store/database.h"
#include "tests/app/window/monkey.h"
#include "tests/app/window/window_rig.h"
#include "tests/support/registry.h"
#include "widgets/theme/theme.h"

namespace scarbook {

/// SCARBOOK_MONKEY=FIRST-LAST:ACTS chooses the seeds and the length. QT_LOGGING_RULES=monkey.debug=true lists the acts.
class MonkeyTest : public QObject {
    Q_OBJECT

    static void checkFileHolds(const Document& document) {
        const auto onDisk = Document::open(document.path(), Access::Read);
        QVERIFY2(onDisk, qPrintable(onDisk.reason()));
        QCOMPARE((*onDisk)->unreadable(), QStringList());
        QVERIFY2((*onDisk)->chronicle() == document.chronicle(), qPrintable(document.path()));
        QCOMPARE((*onDisk)->next(Direction::Undo), document.next(Direction::Undo));
        QCOMPARE((*onDisk)->next(Direction::Redo), document.next(Direction::Redo));
    }

    /// Each chronicle that the monkey opened is new, the sample, or a copy of one, so it began as one of `starts`.
    static void checkWholeAndUndoable(const QString& path, const QList<Chronicle>& starts) {
        QCOMPARE(Database(path, path).value("PRAGMA integrity_check").toString(), "ok");
        const auto opened = Document::open(path);
        QVERIFY2(opened, qPrintable(opened.reason()));
        Document& document = **opened;
        const Chronicle last = document.chronicle();
        int steps = 0;
        for (; document.next(Direction::Undo); ++steps)
            QCOMPARE(document.undo().reason(), "");
        QVERIFY2(steps < limits::undoSteps, "Undo does not keep so many steps. Use more seeds and fewer acts.");
        QVERIFY2(starts.contains(document.chronicle()), qPrintable(path));
        for (; steps > 0; --steps)
            QCOMPARE(document.redo().reason(), "");
        QVERIFY2(document.chronicle() == last, qPrintable(path));
    }

    /// As a player's phone will: to their own character, whatever the window is doing.
    static void actAsAPlayer(Document* document, QRandomGenerator& random) {
        if (!document || !document->isWritable() || document->cast().isEmpty())
            return;
        const QUuid who = document->cast()[random.bounded(int(document->cast().size()))].id;
        const QList<Action> actions{Damage{{who}, {3, Source::Blade}}, Edit{{who}, {{Field::Notes, QString("Sent")}}},
                                    Edit{{who}, {{Field::Weapons, QList<Weapon>()}, {Field::Traits, QList<Trait>()}}}};
        testing::submit(*document, {who}, testing::anyOf(actions, random));
    }

    QSet<QString> m_visited;
    int m_changes = 0;

private slots:
    void init() { testing::forgetUser(); }
    void cleanup() { applyTheme(Theme::Dark); }

    void nothingIsLostWhateverIsDone_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("acts");
        const QString asked = qEnvironmentVariable("SCARBOOK_MONKEY", "1-3:300");
        const auto run = QRegularExpression(R"(^(\d+)-(\d+):(\d+)$)").match(asked);
        QVERIFY2(run.hasMatch(), "SCARBOOK_MONKEY must be FIRST-LAST:ACTS, such as 1-20:2000.");
        for (int seed = run.captured(1).toInt(); seed <= run.captured(2).toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed << run.captured(3).toInt();
    }
    void nothingIsLostWhateverIsDone() {
        QFETCH(int, seed);
        QFETCH(int, acts);
        testing::Table table(Contents::Sample);
        QList<Chronicle> starts{table.chronicle(), {}};
        QSet<QString> paths{table.path()};
        table.close();
        {
            testing::WindowRig rig(table.path());
            ChronicleFiles& files = rig.window.files();
            const auto watch = [&] {
                const Document* document = files.document();
                if (!document)
                    return;
                if (files.isSample() && !paths.contains(document->path()))
                    starts.append(document->chronicle());
                paths.insert(document->path());
                connect(document, &Document::changed, this,
                        [this](const Change& /*change*/, Cause /*cause*/, const Actor& actor) {
                            m_changes += int(actor.isStoryteller());
                        });
            };
            watch();
            connect(&files, &ChronicleFiles::opened, this, watch);
            connect(&files, &ChronicleFiles::closing, this, [&] { checkFileHolds(*files.document()); });

            testing::Monkey monkey(rig.window, QFileInfo(table.path()).dir(), quint32(seed));
            monkey.addAct(3, [&](QRandomGenerator& random) { actAsAPlayer(files.document(), random); });
            monkey.play(acts);
            m_visited += monkey.visited();
            if (Document* document = files.document()) {
                document->endTyping();
                checkFileHolds(*document);
            }
        }
        for (const QString& path : std::as_const(paths))
            checkWholeAndUndoable(path, starts);
    }

    void cleanupTestCase() {
        QStringList dialogs = m_visited.values();
        dialogs.sort();
        qInfo().noquote() << m_changes << "changes, and these dialogs:" << dialogs.join(' ');
        QVERIFY2(m_changes > 0 && !dialogs.isEmpty(), "The monkey got nowhere.");
    }
};

SCARBOOK_TEST(MonkeyTest)

} // namespace scarbook

#include "monkey_test.moc"
