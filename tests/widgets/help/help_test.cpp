#include "tests/support/play_dialog.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/help/help.h"

#include <QDir>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTextBrowser>

namespace scarbook {

class HelpTest : public QObject {
    Q_OBJECT
private slots:
    void theManualIsSearched() {
        QWidget window;
        openManual(&window);
        const testing::PlayDialog manual(window, "manualWindow");
        const auto& page = manual.get<QTextBrowser>("page");
        QCOMPARE(manual.get<QListWidget>("topics").count(), QDir(":/docs").entryList({"*.md"}).size());
        manual.type("search", "duskborn");
        QCOMPARE(page.textCursor().selectedText().toLower(), "duskborn");
        manual.type("search", "no such words anywhere");
        QCOMPARE(page.toPlainText(), "No page of the manual has those words.");
    }

    void everyLinkAndPictureInTheManualLeadsSomewhere() {
        const QRegularExpression link(R"(\]\((?!https?:|#)([^)#]+))");
        int links = 0;
        for (const QString& name : QDir(":/docs").entryList({"*.md"})) {
            const QString markdown = testing::readFile(":/docs/" + name);
            for (const QRegularExpressionMatch& match : link.globalMatch(markdown)) {
                QVERIFY2(QFileInfo::exists(":/docs/" + match.captured(1)), qPrintable(name + ": " + match.captured(1)));
                ++links;
            }
        }
        QVERIFY(links > 10);
    }

    void aPictureFillsThePagesWidth() {
        QWidget window;
        openManual(&window);
        const testing::PlayDialog manual(window, "manualWindow");
        const QTextDocument& page = *manual.get<QTextBrowser>("page").document();
        const QTextBlock picture = page.findBlock(int(page.toRawText().indexOf(QChar::ObjectReplacementCharacter)));
        QVERIFY(picture.isValid());
        QVERIFY(picture.layout()->boundingRect().height() > 200);
    }

    void aboutHoldsEveryNotice() {
        QWidget window;
        openAbout(&window);
        const QString notices =
            testing::PlayDialog(window, "aboutDialog").get<QPlainTextEdit>("licences").toPlainText();
        for (const char* holder : {"The Scarbook authors", "David J. Perry", "Inter Project", "Bootstrap Authors"})
            QVERIFY2(notices.contains(holder), holder);
    }
};

SCARBOOK_TEST(HelpTest)

} // namespace scarbook

#include "help_test.moc"
