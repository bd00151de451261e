#include "model/core/words.h"
#include "widgets/help/help.h"
#include "widgets/help/manual_page.h"
#include "widgets/theme/fonts.h"

#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>

namespace scarbook {
namespace {

struct Topic {
    QString file;
    QString title;
    QString markdown;
};

QList<Topic> readTopics() {
    // The pages for the table come first; any others follow by name.
    QStringList files{
        "players.md",         "making-a-vampire.md", "storytellers.md", "phones.md",    "combat.md",
        "powers.md",          "vampires.md",         "coterie.md",      "downtime.md",  "journal.md",
        "printing.md",        "import-export.md",    "window.md",       "rules.md",     "rulings.md",
        "rulebook-format.md", "safekeeping.md",      "limits.md",       "scripting.md", "phones-protocol.md"};
    files += QDir(":/docs").entryList({"*.md"});
    files.removeDuplicates();
    QList<Topic> topics;
    for (const QString& name : std::as_const(files)) {
        if (QFile file(":/docs/" + name); file.open(QIODevice::ReadOnly)) {
            const QString markdown = QString::fromUtf8(file.readAll());
            topics.append({name, markdown.section(u'\n', 0, 0).remove(u'#').trimmed(), markdown});
        }
    }
    return topics;
}

class ManualWindow : public QDialog {
public:
    explicit ManualWindow(QWidget* parent);

private:
    void search();
    void follow(const QUrl& link);

    QList<Topic> m_topics = readTopics();
    QLineEdit* m_search = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    ManualPage* m_page = new ManualPage;
};

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent) {
    setObjectName("manualWindow");
    setWindowTitle(Words::tr("Scarbook Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(scaled(1000), scaled(700)).boundedTo(screen()->availableSize() * 0.92));
    m_search->setObjectName("search");
    m_search->setAccessibleName(Words::tr("Search the manual"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_list->setObjectName("topics");
    m_list->setAccessibleName(Words::tr("Pages"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Topic& topic : std::as_const(m_topics))
        (new QListWidgetItem(topic.title, m_list))->setSizeHint({0, scaled(30)});

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(m_page, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 3);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_page->display(m_topics.value(row).markdown);
        m_page->findNext(m_search->text().trimmed());
    });
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_page->findNext(m_search->text().trimmed()); });
    connect(m_page, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    new QShortcut(QKeySequence::Find, this, m_search, qOverload<>(&QWidget::setFocus));
    m_list->setCurrentRow(0);
}

void ManualWindow::search() {
    const QString text = m_search->text().trimmed();
    int best = -1;
    qsizetype most = 0;
    for (int row = 0; row < m_topics.size(); ++row) {
        const Topic& topic = m_topics[row];
        const qsizetype hits = text.isEmpty() ? 0 : topic.markdown.simplified().count(text, Qt::CaseInsensitive);
        m_list->item(row)->setText(hits == 0 ? topic.title : fill(Words::tr("%1 (%2)"), topic.title, hits));
        m_list->item(row)->setHidden(hits == 0 && !text.isEmpty());
        if (hits > most) {
            most = hits;
            best = row;
        }
    }
    const int row = text.isEmpty() ? std::max(0, m_list->currentRow()) : best;
    if (row != m_list->currentRow())
        m_list->setCurrentRow(row);
    if (row < 0)
        return m_page->display(Words::tr("No page of the manual has those words."));
    m_page->moveCursor(QTextCursor::Start);
    m_page->findNext(text);
}

void ManualWindow::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    m_search->clear();
    if (const auto topic = std::ranges::find(m_topics, link.path(), &Topic::file); topic != m_topics.end())
        m_list->setCurrentRow(int(topic - m_topics.begin()));
    m_page->scrollToHeading(link.fragment());
}

} // namespace

void openManual(QWidget* parent) {
    QWidget* window = parent->findChild<QDialog*>("manualWindow");
    if (!window)
        window = new ManualWindow(parent);
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace scarbook
