#include "model/document/import_model.h"
#include "model/store/exchange/exchange.h"
#include "tests/support/play_dialog.h"
#include "tests/support/pointer.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/exchange/exchange_dialogs.h"

#include <QAbstractItemModelTester>
#include <QMessageBox>
#include <QTreeWidget>

namespace scarbook {

class ExchangeDialogsTest : public QObject {
    Q_OBJECT

    testing::PlayDialog paste(const QString& cells) {
        importPasted(m_table->document(), cells, m_window.get());
        testing::PlayDialog dialog(*m_window, "importDialog");
        QAbstractItemModel* model = dialog.get<QAbstractItemView>("arrivals").model();
        new QAbstractItemModelTester(model, model);
        return dialog;
    }
    static QStringList differences(const testing::PlayDialog& dialog) {
        QStringList lines;
        for (QTreeWidgetItemIterator item(&dialog.get<QTreeWidget>("differences")); *item; ++item)
            lines.append(fill("%1: %2 > %3", (*item)->text(0), (*item)->text(1), (*item)->text(2)));
        return lines;
    }
    const Character& who(const QString& name) const { return (*m_table)[name]; }

    std::unique_ptr<testing::Table> m_table;
    std::unique_ptr<QWidget> m_window;

private slots:
    void init() {
        m_table = std::make_unique<testing::Table>();
        m_table->add("'name':'Mara','rules':'health','lethal':2,'storytellerNotes':'a spy'");
        m_table->add("'name':'Ines','rules':'harm'");
        m_window = std::make_unique<QWidget>();
        testing::showActive(*m_window);
    }
    void cleanup() { m_window.reset(); }

    void aChosenFileIsPreviewedAndThenImportedInOneStep() {
        const Chronicle before = m_table->chronicle();
        chooseAndImport(m_table->document(), m_window.get());
        testing::chooseFile(*m_window, testing::dataFile("rosters/typed.csv"));
        const testing::PlayDialog dialog(*m_window, "importDialog");
        QCOMPARE(dialog.text("primary"), "Import 4 characters");
        QVERIFY(m_table->chronicle() == before);
        dialog.click("primary");
        QCOMPARE(m_table->document().cast().size(), 6);
        m_table->play("{'do':'undo'}");
        QVERIFY(m_table->chronicle() == before);
    }

    void anUpdateShowsItsDifferencesAndTakesWoundsOnlyIfAsked() {
        const auto dialog = paste("name\tstamina\tlethal\tHaven\nMara\t4\t0\tcrypt\n");
        QVERIFY(dialog.text("importWarnings").contains("“Haven”"));
        QCOMPARE(differences(dialog), QStringList{"Stamina: 2 > 4"});
        dialog.click("replaceWounds");
        QVERIFY(differences(dialog).contains("Lethal: 2 > 0"));
        dialog.click("primary");
        QCOMPARE(who("Mara").health()->stamina, 4);
        QCOMPARE(who("Mara").body().marks, Marks());
    }

    void homebrewIsAnnouncedAndEntriesAreNamed() {
        const auto dialog = paste(QString("{'characters':[{'name':'Ines','features':['deep-roots']}],"
                                          "'homebrew':[{'kind':'merit','name':'Deep Roots'}]}")
                                      .replace(u'\'', u'"'));
        QCOMPARE(dialog.text("importHomebrew"), "The import adds 1 homebrew entry to the rulebook: Deep Roots.");
        QCOMPARE(differences(dialog), QStringList{"Merits and Flaws: none > Deep Roots"});
        dialog.click("primary");
        QVERIFY(who("Ines").book.find(EntryKind::Merit, "deep-roots"));
    }

    void eachCanBeKeptBothOrSkipped() {
        const auto dialog = paste("name\twits\nMara\t4\nInes\t3\n");
        dialog.click("keep-both");
        QCOMPARE(dialog.text("arrivalRemark"), "Mara is added as Mara 2.");
        testing::clickRow(dialog.get<QAbstractItemView>("arrivals"), "Ines");
        dialog.click("skip");
        dialog.click("primary");
        QCOMPARE(valueOf<int>(who("Mara"), Field::Wits), 2);
        QCOMPARE(valueOf<int>(who("Mara 2"), Field::Wits), 4);
        QCOMPARE(valueOf<int>(who("Ines"), Field::Wits), 0);
    }

    void oneChoiceServesEveryoneSelected() {
        const auto dialog = paste("name\twits\nMara\t4\nInes\t3\n");
        testing::pressKey(*dialog.widget(), Qt::Key_A, Qt::ControlModifier);
        dialog.click("skip");
        QVERIFY(!dialog.get("primary").isEnabled());
    }

    void aSheetThatComesHomeIsMergedRowByRow() {
        const auto exported = [](testing::Table& table) {
            exportCharacters(table.file("out.json"), {table.document().cast(), {table["Ines"].id}});
            return table.file("out.json");
        };
        testing::Table player;
        player.document()
            .perform(planImport(exported(*m_table), {player.chronicle().cast, {}}).action("file"))
            .orRefuse();
        m_table->play("{'do':'edit','who':'Ines','set':{'stains':1,'humanity':6,'wits':1,'notes':'ours'}}");
        player.play("{'do':'edit','who':'Ines','set':{'blood':2,'shadow':2,'humanity':5,'wits':2,'notes':'theirs'}}");
        importFile(m_table->document(), exported(player), m_window.get());
        const testing::PlayDialog dialog(*m_window, "importDialog");
        auto& rows = dialog.get<QTreeWidget>("mergeRows");
        QCOMPARE(testing::rowsOf(*rows.model()),
                 QStringList({"Wits", "Humanity", "Notes", "Blood", "Shadow", "Stains"}));
        QCOMPARE(dialog.text("importProblem"), "Ines has 3 conflicts to settle.");
        QVERIFY(!dialog.get("primary").isEnabled() && !dialog.find("replaceWounds"));
        testing::pressKey(*dialog.widget(), Qt::Key_Right);
        testing::pressKey(*dialog.widget(), Qt::Key_Left);
        QCOMPARE(dialog.text("mergeTexts"), "Here: ours\nIn the file: theirs");
        dialog.click("joinTexts");
        testing::clickAt(*rows.viewport(), rows.visualRect(rows.model()->index(4, 2)).center());
        dialog.click("primary");
        const HarmSheet& ines = *who("Ines").harm();
        QCOMPARE(QList({ines.wits, ines.humanity, ines.blood, ines.shadow, ines.stains}), QList({2, 6, 2, 0, 1}));
        QCOMPARE(who("Ines").notes, "ours\n\ntheirs");
    }

    void withoutABaseOneButtonSettlesEveryRow() {
        const auto dialog = paste("name\twits\tstamina\nMara\t4\t3\n");
        dialog.click("merge");
        QVERIFY(dialog.text("mergeSummary").startsWith("Neither side has a record"));
        dialog.click("allFile");
        dialog.click("primary");
        QCOMPARE(who("Mara").health()->stamina, 3);
    }

    void anotherProgramIsNamedWithWhatIsLeftBehind() {
        importFile(m_table->document(), testing::dataFile("imports/foundry-vampire.json"), m_window.get());
        const testing::PlayDialog dialog(*m_window, "importDialog");
        QVERIFY(dialog.text("importFormat").contains("Foundry"));
        QVERIFY(dialog.text("importWarnings").contains("the biography"));
    }

    void anUntoldSystemIsAskedForOnce() {
        importPasted(m_table->document(), "Name\tClan\nMira\tBrujah\nOskar\tBrujah\n", m_window.get());
        const testing::PlayDialog question(*m_window, "systemDialog");
        question.click("harm");
        question.click("primary");
        QTRY_VERIFY(m_window->findChild<QWidget*>("importDialog"));
        testing::PlayDialog(*m_window, "importDialog").click("primary");
        QVERIFY(who("Mira").harm() && who("Oskar").harm());
    }

    void mistakesAreNamedAndNothingIsOffered() {
        importFile(m_table->document(), testing::dataFile("rosters/two-mistakes.csv"), m_window.get());
        QVERIFY(m_window->findChild<QMessageBox*>("message")->text().contains("2 mistakes"));
        QVERIFY(!m_window->findChild<QWidget*>("importDialog"));
    }

    void exportsTheSelectionOrEveryone() {
        const auto exported = [&](const QStringList& clicks, const QString& ending) {
            openExport(m_table->document(), {who("Mara").id}, m_window.get());
            const testing::PlayDialog dialog(*m_window, "exportDialog");
            for (const QString& name : clicks + QStringList{"primary"})
                dialog.click(name);
            testing::chooseFile(*dialog.widget(), m_table->file("out"));
            return dialog.isOpen() ? QByteArray() : testing::readFile(m_table->file("out." + ending));
        };
        const QByteArray sheet = exported({}, "json");
        QVERIFY(sheet.contains("Mara") && !sheet.contains("Ines") && !sheet.contains("a spy"));
        const QByteArray roster = exported({"exportEveryone", "csv", "exportStorytellerNotes"}, "csv");
        QVERIFY(roster.contains("\r\nInes,harm") && roster.contains("a spy"));
    }

    void anExportTooLargeToImportIsWrittenOnlyAfterAWarning() {
        Document& document = m_table->document();
        QVERIFY(document.perform(SetPortrait{who("Mara").id, QByteArray(8 * limits::megabyte, 'x')}));
        QVERIFY(document.perform(AddCopies{who("Mara"), 19}));
        const QString path = m_table->file("all.json");
        openExport(document, {who("Mara").id}, m_window.get());
        const testing::PlayDialog dialog(*m_window, "exportDialog");
        dialog.click("exportEveryone");
        dialog.click("primary");
        testing::chooseFile(*dialog.widget(), path);
        const testing::PlayDialog question(*m_window, "askBefore");
        QVERIFY(question.widget()->property("text").toString().contains("200 MB"));
        QVERIFY(!QFile::exists(path));
        question.click("goAhead");
        QTRY_VERIFY(!dialog.isOpen());
        QVERIFY(QFileInfo(path).size() > limits::importBytes);

        const testing::Ran ran = testing::runScarbook({"export", m_table->path(), path});
        QVERIFY2(ran.status == 0 && ran.error.count("200 MB") == 1, qPrintable(ran.error));
    }
};
SCARBOOK_TEST(ExchangeDialogsTest)

} // namespace scarbook

#include "exchange_dialogs_test.moc"
