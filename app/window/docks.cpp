#include "app/window/docks.h"

#include "app/desktop/platform.h"
#include "model/core/words.h"
#include "widgets/theme/fonts.h"

#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

namespace scarbook {
namespace {

QWidget* blankTitleBar() {
    auto* blank = new QWidget;
    (new QHBoxLayout(blank))->setContentsMargins(0, 0, 0, 0);
    return blank;
}

QDockWidget* makeDock(QMainWindow* window, const QString& title, const QString& name) {
    auto* dock = new QDockWidget(title, window);
    dock->setObjectName(name);
    return dock;
}

} // namespace

void bringForward(QDockWidget* dock) {
    dock->show();
    dock->raise();
}

Docks::Docks(QMainWindow* window)
    : roster(makeDock(window, Words::tr("Roster"), "rosterDock")),
      downtime(makeDock(window, Words::tr("Downtime"), "downtimeDock")),
      encounter(makeDock(window, Words::tr("Encounter"), "encounterDock")),
      journal(makeDock(window, Words::tr("Journal"), "journalDock")), m_window(window) {
    window->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window->setDocumentMode(true);
    setMovable(false);
    if (isOnWayland())
        forbidFloating();
    for (QDockWidget* dock : all()) {
        // A floating panel without a title bar could be neither moved nor docked again.
        QObject::connect(dock, &QDockWidget::topLevelChanged, window, [dock](bool floating) {
            if (QWidget* blank = dock->titleBarWidget(); floating && blank) {
                dock->setTitleBarWidget(nullptr);
                delete blank;
            }
        });
    }
}

void Docks::forbidFloating() const {
    for (QDockWidget* dock : all())
        dock->setFeatures(dock->features() & ~QDockWidget::DockWidgetFloatable);
}

void Docks::setMovable(bool movable) const {
    for (QDockWidget* dock : all()) {
        const QWidget* blank = dock->titleBarWidget();
        dock->setTitleBarWidget(movable || dock->isFloating() ? nullptr : blankTitleBar());
        delete blank;
    }
}

void Docks::enlargeJournalWith(QAction* action) {
    m_enlargeJournal = action;
    QObject::connect(action, &QAction::toggled, action, [this](bool large) { setJournalLarge(large); });
    for (QDockWidget* dock : all()) {
        const auto comeBack = [this, dock](bool shown) {
            if (!shown || !m_beforeEnlarging || dock == journal || dock->isHidden() ||
                m_window->dockWidgetArea(dock) != m_window->dockWidgetArea(journal))
                return;
            shrinkJournal();
            bringForward(dock);
        };
        // Later, since the layout cannot be restored from inside a change to it.
        QObject::connect(dock->toggleViewAction(), &QAction::toggled, action, comeBack, Qt::QueuedConnection);
    }
}

void Docks::shrinkJournal() const {
    if (m_enlargeJournal)
        m_enlargeJournal->setChecked(false);
}

void Docks::setJournalLarge(bool large) {
    if (!large) {
        m_window->restoreState(*std::exchange(m_beforeEnlarging, std::nullopt));
        return;
    }
    m_beforeEnlarging = m_window->saveState();
    bringForward(journal);
    for (QDockWidget* dock : all())
        if (dock != journal && !dock->isFloating() && !journal->isFloating() &&
            m_window->dockWidgetArea(dock) == m_window->dockWidgetArea(journal))
            dock->hide();
    // It also takes whatever width the sheet can spare.
    const int spare = std::clamp(m_window->centralWidget()->width() - scaled(700), 0, scaled(260));
    m_window->resizeDocks({journal}, {journal->width() + spare}, Qt::Horizontal);
}

void Docks::resetLayout() const {
    shrinkJournal();
    for (QDockWidget* dock : all()) {
        dock->setFloating(false);
        m_window->addDockWidget(dock == roster ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);
    }
    m_window->tabifyDockWidget(downtime, encounter);
    for (QDockWidget* dock : all())
        dock->show();
    downtime->raise();
    const int width = m_window->width();
    m_window->resizeDocks({roster, downtime},
                          {std::min(scaled(280), width * 22 / 100), std::min(scaled(342), width * 28 / 100)},
                          Qt::Horizontal);
    m_window->resizeDocks({downtime, journal}, {m_window->height() * 6 / 10, m_window->height() * 3 / 10},
                          Qt::Vertical);
}

void Docks::restore() const {
    const QSettings settings;
    if (!m_window->restoreGeometry(settings.value("window/geometry").toByteArray())) {
        const QSize titleBar(0, 32);
        m_window->resize(QSize(scaled(1366), scaled(820)).boundedTo(m_window->screen()->availableSize() - titleBar));
    }
    resetLayout();
    restorePanels();
}

void Docks::restorePanels() const {
    if (m_putAway)
        return;
    m_window->restoreState(QSettings().value("window/docks").toByteArray());
    // The layout may have been saved on another desktop.
    for (QDockWidget* dock : all())
        if (!dock->features().testFlag(QDockWidget::DockWidgetFloatable))
            dock->setFloating(false);
}

void Docks::setInUse(bool inUse) {
    if (inUse && m_putAway)
        m_window->restoreState(*std::exchange(m_putAway, std::nullopt));
    if (!inUse && !m_putAway)
        m_putAway = m_window->saveState();
    for (QDockWidget* dock : all()) {
        dock->toggleViewAction()->setEnabled(inUse);
        if (!inUse)
            dock->hide();
    }
}

void Docks::remember() const {
    QSettings settings;
    settings.setValue("window/geometry", m_window->saveGeometry());
    settings.setValue("window/docks", m_putAway.value_or(m_beforeEnlarging.value_or(m_window->saveState())));
}

} // namespace scarbook
