#include "app/window/main_window.h"

#include "app/desktop/open_requests.h"
#include "app/window/menus.h"
#include "app/window/preferences.h"
#include "app/window/question.h"
#include "app/window/shortcut_guard.h"
#include "app/window/start_page.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/saved_files.h"
#include "widgets/coterie/coterie_view.h"
#include "widgets/downtime/downtime_panel.h"
#include "widgets/encounter/encounter_panel.h"
#include "widgets/exchange/exchange_dialogs.h"
#include "widgets/journal/journal_panel.h"
#include "widgets/player/player_view.h"
#include "widgets/portrait/portrait_button.h"
#include "widgets/roster/add_dialog.h"
#include "widgets/roster/roster_panel.h"
#include "widgets/sheet/sheet_view.h"
#include "widgets/table/request_cards.h"
#include "widgets/table/table_dialog.h"
#include "widgets/table/table_host.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QStackedLayout>
#include <QStatusBar>

namespace scarbook {
namespace {

QString firstFileIn(const QMimeData* data) {
    return data->urls().value(0).toLocalFile();
}

bool isChronicleFile(const QString& path) {
    return path.endsWith(".scarbook", Qt::CaseInsensitive);
}

} // namespace

MainWindow::MainWindow(const QString& path) : MainWindow(FirstChronicle(path)) {
    openAwaited();
}

MainWindow::MainWindow(FirstChronicle first)
    : m_notice(new Banner("notice")), m_refusal(new Banner("refusal")),
      m_clock(new Label({}, Label::Role::Lead, Label::Fit::Elide)),
      m_lastAction(new Label({}, Label::Role::Small, Label::Fit::Elide)),
      m_saved(new Label({}, Label::Role::Small, Label::Fit::Elide)), m_docks(this), m_files(this, m_notice),
      m_awaited(std::move(first)) {
    setObjectName("mainWindow");
    setAcceptDrops(true);
    m_clock->setObjectName("clock");
    m_lastAction->setObjectName("lastAction");
    m_saved->setObjectName("saved");
    m_menus = new Menus(*this, m_clock);
    buildCentre();
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(10, 0, 10, 0);
    statusBar()->addWidget(m_lastAction, 1);
    statusBar()->addPermanentWidget(m_saved);

    connect(new ShortcutGuard(*this), &ShortcutGuard::refused, this,
            [this](const QString& reason) { m_refusal->tell(Banner::Tone::Trouble, reason); });
    new OpenRequests(m_files, this);
    connect(new SavedFiles(this), &SavedFiles::saved, this, &MainWindow::tellOfSaved);
    connect(&m_files, &ChronicleFiles::closing, this, &MainWindow::detach);
    connect(&m_files, &ChronicleFiles::opened, this, &MainWindow::attach);
    m_docks.restore();
    if (!m_awaited->isSlow()) {
        openAwaited();
        return;
    }
    usePageBackground(centralWidget());
    setWindowTitle(tr("Scarbook"));
    m_lastAction->setText(tr("Opening the chronicle…"));
    m_menus->enable();
    // For a window that starts out of sight, and so is not painted.
    QTimer::singleShot(std::chrono::milliseconds(200), this, &MainWindow::openAwaited);
}

void MainWindow::openAwaited() {
    std::optional<FirstChronicle> first = std::exchange(m_awaited, std::nullopt);
    if (!first || m_workspace)
        return;
    m_files.start(std::move(*first));
    centralWidget()->setAutoFillBackground(false);
    if (m_shown)
        arrangePanels();
}

MainWindow::~MainWindow() {
    if (m_workspace)
        detach();
}

void MainWindow::buildCentre() {
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_notice);
    layout->addLayout(m_centre = new QStackedLayout, 1);
    // Below the sheet, so that the box under the pointer does not move.
    layout->addWidget(m_refusal);
}

void MainWindow::attach() {
    delete std::exchange(m_startPage, nullptr);
    m_refusal->hide();
    m_lastAction->clear();
    if (Document* document = m_files.document()) {
        m_workspace = std::make_unique<Workspace>(*document);
        m_centre->addWidget(m_workspace->sheet);
        m_docks.roster->setWidget(m_workspace->roster);
        m_docks.downtime->setWidget(m_workspace->downtime);
        m_docks.encounter->setWidget(m_workspace->encounter);
        m_docks.journal->setWidget(m_workspace->journal);
        for (const QDockWidget* dock : m_docks.all())
            dock->widget()->show();
        if (!document->cast().isEmpty())
            m_lastAction->setText(tr("Click a box to mark it, again to worsen it. Right-click clears."));

        m_docks.enlargeJournalWith(m_workspace->journal->enlargeAction());
        connect(m_workspace->journal, &JournalPanel::wanted, this, [this] { bringForward(m_docks.journal); });
        connect(document, &Document::changed, this, &MainWindow::follow);
        connect(document, &Document::refused, this,
                [this](const QString& reason) { m_refusal->tell(Banner::Tone::Trouble, reason); });
        connect(document, &Document::fileFailed, this,
                [this] { m_saved->setText(tr("The last change was not saved")); });
        connect(&m_workspace->sheet->typing(), &Typing::caughtUp, this, &MainWindow::showState);
        connect(document, &Document::fileLost, this, [this] { m_saved->setText(tr("The file is gone or replaced")); });
        connect(m_workspace->roster, &RosterPanel::addRequested, this, &MainWindow::addCharacter);
        connect(m_workspace->roster, &RosterPanel::picked, this, [this] { showCoterie(false); });
        connect(&m_workspace->selection, &Selection::currentChanged, m_workspace->sheet, [this, document] {
            // The selection also follows an undo, and undoing a Coterie Move is no reason to leave its sheet.
            if (!document->isBusy())
                showCoterie(false);
        });
        m_workspace->sheet->focusTrack();
        for (const Typed& typed : std::exchange(m_stranded, {})) {
            if (document->cast().find(typed.who))
                m_workspace->sheet->typing().resume(typed);
            else
                m_stranded.append(typed);
        }
    }
    m_docks.setInUse(m_workspace != nullptr);
    m_menus->attach();
    showState();
}

void MainWindow::detach() {
    m_docks.shrinkJournal();
    m_workspace->document.endTyping();
    m_stranded += m_workspace->sheet->typing().unsaved();
    // Open dialogs hold on to the document.
    while (const auto* dialog = findChild<QDialog*>())
        delete dialog;
    m_files.document()->disconnect(this);
    m_workspace.reset();
}

void MainWindow::follow(const Change& change, Cause /*cause*/, const Actor& actor) {
    if (actor.isStoryteller())
        m_refusal->hide();
    if (actor.isStoryteller() && change.addsOrRemoves())
        m_workspace->showsCoterie = false;
    m_lastAction->setText(change.account.text().left(limits::nameLength * 2).simplified());
    if (change.stage && change.stage->before.encounter.order.isEmpty() &&
        !change.stage->after.encounter.order.isEmpty())
        bringForward(m_docks.encounter);
    showState();
}

void MainWindow::showState() {
    const Document* document = m_files.document();
    const bool hasSheet = document && !document->cast().isEmpty();
    if (!hasSheet && !m_startPage) {
        m_startPage = m_workspace ? StartPage::withoutCharacters(*m_menus) : StartPage::withoutChronicle(*m_menus);
        m_centre->addWidget(m_startPage);
    }
    if (m_workspace && m_workspace->showsCoterie)
        m_centre->setCurrentWidget(m_workspace->coterie);
    else
        m_centre->setCurrentWidget(hasSheet ? m_workspace->sheet : m_startPage);
    m_menus->enable();
    if (!document) {
        setWindowTitle(tr("Scarbook"));
        m_clock->clear();
        m_saved->clear();
        return;
    }
    const Clock& clock = document->stage().clock;
    const QString file = QFileInfo(document->path()).fileName();
    setWindowTitle(fill(tr("%1 – Scarbook"), document->title()));
    m_clock->setText(fill(tr("Night %1  ·  %2  ·  Scene %3"), clock.night(), clock.timeOfDay(), clock.scene));
    if (m_workspace->sheet->typing().isFailing()) {
        m_saved->setText(tr("Typed text is not saved"));
    } else {
        m_saved->setText(fill(document->isWritable() ? tr("Saved  ·  %1") : tr("Read-only  ·  %1"), file));
        m_files.forgetFailure();
    }
    m_saved->setToolTip(plainToolTip(QDir::toNativeSeparators(document->path())));
}

void MainWindow::addCharacter(const QString& group) {
    m_files.offerOwnChronicle([this, group, from = m_workspace->document.path()] {
        openAddCharacter(m_workspace->document, m_workspace->document.path() == from ? group : QString(), this);
    });
}

void MainWindow::showPlayerView() {
    QPointer<QWidget>& view = m_workspace->playerView;
    if (!view)
        view = new PlayerView(m_workspace->document, nullptr);
    findChild<ShortcutGuard*>()->serve(view);
    view->show();
    view->raise();
    view->activateWindow(); // Wayland raises a window in no other way
}

void MainWindow::showCoterie(bool shown) {
    if (std::exchange(m_workspace->showsCoterie, shown) == shown)
        return;
    if (!m_workspace->coterie)
        m_centre->addWidget(m_workspace->coterie = new CoterieView(m_workspace->document));
    const bool hadFocus = m_workspace->coterie->isAncestorOf(focusWidget());
    showState();
    if (shown)
        m_workspace->coterie->focusFirst();
    else if (hadFocus)
        m_workspace->sheet->focusTrack();
}

void MainWindow::tellOfSaved(const QString& path) {
    const QFileInfo file(path);
    const auto open = [this, file] {
        if (QDesktopServices::openUrl(QUrl::fromLocalFile(file.absoluteFilePath())))
            m_refusal->hide();
        else
            m_refusal->tell(Banner::Tone::Trouble, fill(tr("No program on this computer opens %1."), file.fileName()));
    };
    m_refusal->tell(Banner::Tone::Notice,
                    fill(tr("Saved %1 in %2."), file.fileName(), QDir::toNativeSeparators(file.absolutePath())),
                    {{tr("&Open"), "openSaved", open}});
}

void MainWindow::showTable() {
    std::unique_ptr<TableHost>& host = m_workspace->table;
    if (!host) {
        host = std::make_unique<TableHost>(m_workspace->document);
        centralWidget()->layout()->addWidget(m_workspace->requests = new RequestCards(*host));
        QAbstractButton* status = makeTableStatus(*host, this);
        statusBar()->insertPermanentWidget(1, status);
        status->hide();
    }
    openTableDialog(*host, this);
}

void MainWindow::goToRequests() {
    if (QWidget* requests = m_workspace->requests; requests && requests->isVisible())
        requests->setFocus(Qt::TabFocusReason);
    else
        m_refusal->tell(Banner::Tone::Notice, tr("No request from a player’s phone is waiting."));
}

void MainWindow::takeIn(const QMimeData* data) {
    const QString file = data ? firstFileIn(data) : QString();
    if (isChronicleFile(file)) {
        // Later, so that whoever dropped the file is not kept waiting.
        QTimer::singleShot(0, this, [this, file] { m_files.open(file); });
    } else if (!m_workspace || !data) {
        return;
    } else if (isImportable(file)) {
        QTimer::singleShot(0, m_workspace->sheet, [this, file] {
            m_files.offerOwnChronicle([this, file] { importFile(m_workspace->document, file, this); });
        });
    } else if (PortraitButton::holdsPicture(data) && !data->text().contains(u'\t')) {
        // A spreadsheet offers a picture of its cells too, hence the look for tabs.
        for (PortraitButton* portrait : m_workspace->sheet->findChildren<PortraitButton*>())
            if (portrait->isVisible() && portrait->isEnabled())
                portrait->take(data);
    } else {
        importPasted(m_workspace->document, data->text(), this);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QString file = firstFileIn(event->mimeData());
    if (isChronicleFile(file) ||
        (m_workspace && (isImportable(file) || PortraitButton::holdsPicture(event->mimeData()))))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    takeIn(event->mimeData());
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (!std::exchange(m_shown, true))
        arrangePanels();
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    if (m_awaited)
        QTimer::singleShot(0, this, &MainWindow::openAwaited);
}

void MainWindow::arrangePanels() {
    m_docks.restorePanels();
    if (m_workspace && !m_workspace->document.stage().encounter.order.isEmpty())
        m_docks.encounter->raise();
}

void MainWindow::askAboutUnsavedText() {
    QList<Banner::Offer> offers;
    if (m_workspace && !m_workspace->sheet->typing().unsaved().isEmpty())
        offers.append({tr("Go On in a Copy…"), "goOnInCopy", [this] { m_files.goOnInCopy(); }});
    offers.append({tr("Quit Without It"), "quitAnyway", [this] {
                       const QScopedValueRollback agreed(m_mayLoseText, true);
                       close();
                   }});
    interrupt(this, tr("Not Saved"), tr("Text that you typed on a sheet could not be saved. Quitting now loses it."),
              offers);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_workspace && m_workspace->document.isBusy()) {
        m_workspace->document.whenIdle(this, [this] { close(); });
        return event->ignore();
    }
    if (m_workspace)
        m_workspace->document.endTyping();
    const bool unsaved = !m_stranded.isEmpty() || (m_workspace && !m_workspace->sheet->typing().unsaved().isEmpty());
    if (unsaved && !m_mayLoseText) {
        askAboutUnsavedText();
        return event->ignore();
    }
    m_docks.remember();
    if (m_workspace)
        delete m_workspace->playerView;
    QMainWindow::closeEvent(event);
}

} // namespace scarbook
