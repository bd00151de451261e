#include "app/window/menus.h"

#include "app/desktop/mac_menus.h"
#include "app/window/blood_commands.h"
#include "app/window/growth_commands.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "model/coterie/coterie_sheet.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/plain_text.h"
#include "widgets/downtime/downtime_panel.h"
#include "widgets/encounter/encounter_panel.h"
#include "widgets/exchange/exchange_dialogs.h"
#include "widgets/growth/growth_dialogs.h"
#include "widgets/help/help.h"
#include "widgets/journal/journal_panel.h"
#include "widgets/print/print_dialog.h"
#include "widgets/roster/roster_panel.h"
#include "widgets/rulebook/rulebook_window.h"
#include "widgets/rulebook/use_chooser.h"
#include "widgets/sheet/sheet_view.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace scarbook {
namespace {

void focusFirstIn(QWidget* panel) {
    if (panel->focusProxy())
        return panel->setFocus(Qt::ShortcutFocusReason);
    for (QWidget* control = panel->nextInFocusChain(); control != panel; control = control->nextInFocusChain())
        if (panel->isAncestorOf(control) && control->isVisible() && control->isEnabled() &&
            control->focusPolicy() & Qt::TabFocus)
            return control->setFocus(Qt::ShortcutFocusReason);
}

void addPanelActions(QMenu* menu, const QList<QAction*>& actions, QObject* panel) {
    for (QAction* action : QList<QAction*>{nullptr} + actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator()->setParent(panel);
    }
}

} // namespace

Menus::Menus(MainWindow& window, QWidget* clock) : QObject(&window), m_window(window) {
    QMenuBar* bar = window.menuBar();
    bar->setAccessibleName(tr("Menus"));
    buildChronicleMenu(bar->addMenu(tr("&Chronicle")));
    m_editMenu = bar->addMenu(tr("&Edit"));
    buildEditMenu(m_editMenu);
    m_characterMenu = bar->addMenu(tr("Ch&aracter"));
    buildCharacterMenu();
    m_playMenu = bar->addMenu(tr("&Play"));
    buildPlayMenu();
    buildViewMenu(bar->addMenu(tr("&View")));
    buildHelpMenu(bar->addMenu(tr("&Help")));
    if (QGuiApplication::platformName() == "cocoa")
        fitToMac(*bar);
    buildToolBar(clock);
}

QAction* Menus::add(QMenu* menu, const QString& text, const QString& name, const QKeySequence& keys,
                    const std::function<void()>& act, Needs needs) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    menu->addAction(action);
    connect(action, &QAction::triggered, this, [this, act] {
        // Whatever comes next must see the text that is being typed.
        if (const Workspace* open = m_window.workspace())
            open->document.endTyping();
        act();
    });
    if (needs != Needs::Nothing)
        m_needs.append({action, needs});
    return action;
}

QAction* Menus::named(const QString& name) const {
    return findChild<QAction*>(name);
}

Workspace& Menus::workspace() const {
    return *m_window.workspace();
}

void Menus::buildChronicleMenu(QMenu* menu) {
    ChronicleFiles& files = m_window.files();
    add(menu, tr("&New Chronicle…"), "newChronicle", tr("Ctrl+Shift+N"), [&files] { files.chooseNew(); });
    add(menu, tr("&Open…"), "open", QKeySequence::Open, [&files] { files.chooseOpen(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("openRecent");
    connect(recent, &QMenu::aboutToShow, this, [recent, &files] {
        recent->clear();
        for (const QString& path : preferences::recentChronicles()) {
            const QFileInfo file(path);
            const QString text = fill(tr("%1  ·  %2"), file.completeBaseName(), QDir::toNativeSeparators(file.path()));
            recent->addAction(withoutMnemonic(text), &files, [&files, path] { files.open(path); });
        }
    });
    add(menu, tr("Open the Sa&mple"), "openSample", {}, [&files] { files.openSample(); });
    add(
        menu, tr("Save a &Copy…"), "saveCopy", tr("Ctrl+Shift+S"), [&files] { files.chooseCopy(); }, Needs::Chronicle);
    add(menu, tr("Restore from &Backup…"), "restore", {}, [&files] {
        files.chooseBackup(files.document() ? files.document()->path() : preferences::recentChronicles().value(0));
    });
    menu->addSeparator();
    add(
        menu, tr("&Import Characters…"), "import", tr("Ctrl+I"),
        [this, &files] { files.offerOwnChronicle([this] { chooseAndImport(workspace().document, &m_window); }); },
        Needs::Chronicle);
    add(
        menu, tr("&Export Characters…"), "export", tr("Ctrl+E"),
        [this] { openExport(workspace().document, workspace().selection.selected(), &m_window); }, Needs::Character);
    add(
        menu, tr("&Print…"), "print", QKeySequence::Print,
        [this] {
            openPrint(workspace().document, workspace().selection, &m_window,
                      workspace().showsCoterie ? PrintSubject::Coterie : PrintSubject::Characters);
        },
        Needs::Chronicle)
        ->setIconText(tr("Print…"));
    menu->addSeparator();
    add(
        menu, tr("Open the &Table…"), "openTable", tr("Ctrl+8"), [this] { m_window.showTable(); }, Needs::Chronicle);
    add(
        menu, tr("Ru&lebook"), "rulebook", tr("Ctrl+B"), [this] { openRulebook(workspace().document, &m_window); },
        Needs::Chronicle);
    add(
        menu, tr("&House Rules…"), "houseRules", {}, [this] { openHouseRules(workspace().document, &m_window); },
        Needs::Chronicle);
    menu->addSeparator();
    add(menu, tr("&Quit"), "quit", tr("Ctrl+Q"), [this] { m_window.close(); })->setMenuRole(QAction::QuitRole);
}

void Menus::buildEditMenu(QMenu* menu) {
    menu->setToolTipsVisible(true);
    add(menu, {}, "undo", QKeySequence::Undo, [this] {
        std::ignore = workspace().document.undo();
    })->setIconText(tr("Undo"));
    QAction* redo = add(menu, {}, "redo", {}, [this] { std::ignore = workspace().document.redo(); });
    redo->setIconText(tr("Redo"));
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    menu->addSeparator();
    add(
        menu, tr("&Paste Characters or a Portrait"), "paste", QKeySequence::Paste,
        [this] { m_window.takeIn(QApplication::clipboard()->mimeData()); }, Needs::Chronicle);
    add(
        menu, tr("&Find a Character"), "find", QKeySequence::Find,
        [this] {
            bringForward(m_window.docks().roster);
            workspace().roster->focusSearch();
        },
        Needs::Chronicle);
}

void Menus::buildCharacterMenu() {
    m_characterMenu->setToolTipsVisible(true);
    add(
        m_characterMenu, tr("N&ew Character…"), "addCharacter", QKeySequence::New, [this] { m_window.addCharacter(); },
        Needs::Chronicle)
        ->setIconText(tr("New character"));
    add(
        m_characterMenu, tr("Make a Vampire Ste&p by Step…"), "makeVampire", tr("Ctrl+Shift+B"),
        [this] { m_window.files().offerOwnChronicle([this] { openCreation(workspace().document, {}, &m_window); }); },
        Needs::Chronicle)
        ->setIconText(tr("Make a vampire"));
    add(
        m_characterMenu, tr("Surpr&ise NPC"), "surpriseNpc", {},
        [this] {
            m_window.files().offerOwnChronicle([this] {
                std::ignore = workspace().document.perform(
                    Create{.build = {.details = {{Field::PlayerCharacter, false}}}, .surprise = true});
            });
        },
        Needs::Chronicle);
    add(
        m_characterMenu, tr("&Lock or Unlock Traits"), "lock", tr("Ctrl+L"),
        [this] {
            Workspace& open = workspace();
            const bool locked = open.document.cast().find(open.selection.current())->locked;
            std::ignore = open.document.edit(open.selection.selected(), {{Field::Locked, !locked}});
        },
        Needs::Character);
}

void Menus::buildPlayMenu() {
    m_playMenu->setToolTipsVisible(true);
    const auto onSelection = [this](void (*open)(Document&, const Ids&, QWidget*)) {
        return [this, open] { open(workspace().document, workspace().selection.selected(), &m_window); };
    };
    add(
        m_playMenu, tr("&Attack…"), "attack", tr("Ctrl+K"),
        [this] { openAttack(workspace().document, workspace().selection.current(), &m_window); }, Needs::Character)
        ->setIconText(tr("Attack…"));
    add(
        m_playMenu, tr("&Use a Power or Move…"), "usePower", tr("Ctrl+M"),
        [this] {
            const QUuid who = workspace().selection.current();
            chooseUse(workspace().document, who, &m_window,
                      [this, who](const EntryKey& what) { openUse(workspace().document, who, what, &m_window); });
        },
        Needs::Character);
    add(
        m_playMenu, tr("&Roll…"), "roll", tr("Ctrl+Shift+T"),
        [this] {
            Document& document = workspace().document;
            const QUuid who = workspace().selection.current();
            if (document.cast().find(who)->health())
                openRoll(document, RollTraits{who}, &m_window);
            else
                openRoll(document, RollStat{who}, &m_window);
        },
        Needs::Character);
    add(m_playMenu, tr("&Damage…"), "damage", tr("Ctrl+D"), onSelection(openDamage), Needs::Character)
        ->setIconText(tr("Damage…"));
    add(m_playMenu, tr("&Heal…"), "heal", tr("Ctrl+H"), onSelection(openHeal), Needs::Character);
    add(m_playMenu, tr("&Treat…"), "treat", tr("Ctrl+T"), onSelection(openTreat), Needs::Character);
    add(m_playMenu, tr("Add a C&ondition…"), "condition", tr("Ctrl+Shift+C"), onSelection(openCondition),
        Needs::Character);
    m_playMenu->addSeparator();

    QMenu* time = m_playMenu->addMenu(tr("Let Time &Pass"));
    const auto addSpan = [&](const QString& text, const QString& name, std::optional<TimeUnit> unit) {
        add(
            time, text, name, {},
            [this, unit] {
                bringForward(m_window.docks().downtime);
                workspace().downtime->setSpan(unit);
                workspace().downtime->focusApply();
            },
            Needs::Chronicle);
    };
    addSpan(tr("Scene"), "passScene", std::nullopt);
    for (const TimeUnit unit : allOf<TimeUnit>())
        addSpan(labelOf(unit), "pass-" + keyOf(unit), unit);
    add(
        m_playMenu, tr("End the E&vening…"), "endEvening", tr("Ctrl+Shift+E"),
        [this] { openEndEvening(workspace().document, &m_window); }, Needs::Character);
}

void Menus::buildViewMenu(QMenu* menu) {
    const Docks& docks = m_window.docks();
    add(
        menu, tr("Go to the &Sheet"), "goToSheet", tr("Ctrl+1"),
        [this] {
            m_window.showCoterie(false);
            workspace().sheet->focusTrack();
        },
        Needs::Character);
    const auto addGoTo = [&](const QString& text, const QKeySequence& keys, QDockWidget* dock) {
        add(
            menu, text, "goTo-" + dock->objectName(), keys,
            [dock] {
                bringForward(dock);
                focusFirstIn(dock->widget());
            },
            Needs::Chronicle);
    };
    addGoTo(tr("Go to the &Roster"), tr("Ctrl+2"), docks.roster);
    addGoTo(tr("Go to &Downtime"), tr("Ctrl+3"), docks.downtime);
    addGoTo(tr("Go to the &Encounter"), tr("Ctrl+4"), docks.encounter);
    addGoTo(tr("Go to the &Journal"), tr("Ctrl+5"), docks.journal);
    add(
        menu, tr("Go to the Re&quests"), "goToRequests", tr("Ctrl+9"), [this] { m_window.goToRequests(); },
        Needs::Chronicle);
    add(
        menu, tr("&Player View"), "playerView", tr("Ctrl+6"), [this] { m_window.showPlayerView(); }, Needs::Chronicle);
    QAction* coterie = add(
        menu, tr("&Coterie and Clocks"), "coterie", tr("Ctrl+7"),
        [this] { m_window.showCoterie(!workspace().showsCoterie); }, Needs::Chronicle);
    coterie->setIconText(tr("Coterie"));
    coterie->setCheckable(true);
    menu->addSeparator();

    QMenu* themes = menu->addMenu(tr("&Theme"));
    auto* oneTheme = new QActionGroup(this);
    for (const Theme theme : allOf<Theme>()) {
        QAction* action = add(themes, labelOf(theme), "theme-" + keyOf(theme), {},
                              [theme] { preferences::chooseTheme(theme, textZoom()); });
        action->setCheckable(true);
        action->setChecked(theme == currentTheme());
        oneTheme->addAction(action);
    }
    const auto zoomBy = [](int steps) {
        return [steps] {
            preferences::chooseTheme(currentTheme(), steps == 0 ? 100 : textZoom() + steps * preferences::zoomStep);
        };
    };
    add(menu, tr("&Larger Text"), "zoomIn", {}, zoomBy(1))
        ->setShortcuts({QKeySequence(QKeySequence::ZoomIn), QKeySequence(tr("Ctrl+="))});
    add(menu, tr("S&maller Text"), "zoomOut", QKeySequence::ZoomOut, zoomBy(-1));
    add(menu, tr("&Usual Text Size"), "zoomReset", tr("Ctrl+0"), zoomBy(0));
    menu->addSeparator();

    QMenu* panels = menu->addMenu(tr("P&anels"));
    for (const QDockWidget* dock : docks.all())
        panels->addAction(dock->toggleViewAction());
    panels->addSeparator();
    QAction* rearrange = panels->addAction(tr("Show Title Bars, to &Rearrange"));
    rearrange->setCheckable(true);
    connect(rearrange, &QAction::toggled, this, [&docks](bool on) { docks.setMovable(on); });
    add(
        menu, tr("Reset La&yout"), "resetLayout", {},
        [&docks, rearrange] {
            docks.resetLayout();
            rearrange->setChecked(false);
            docks.setMovable(false);
        },
        Needs::Chronicle);
}

void Menus::buildHelpMenu(QMenu* menu) {
    add(menu, tr("&Manual"), "manual", QKeySequence::HelpContents, [this] { openManual(&m_window); });
    add(menu, tr("&Keyboard Shortcuts"), "shortcuts", tr("Ctrl+/"),
        [this] { openShortcuts(m_window.menuBar(), &m_window); });
    add(menu, tr("&About Scarbook"), "about", {}, [this] { openAbout(&m_window); })->setMenuRole(QAction::AboutRole);
}

void Menus::buildToolBar(QWidget* clock) {
    QToolBar* bar = m_window.addToolBar(tr("Commands"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    bar->toggleViewAction()->setVisible(false);
    for (const char* name : {"addCharacter", "attack", "damage", "undo", "redo", "print"}) {
        QAction* action = named(name);
        action->setToolTip(
            fill(tr("%1 (%2)"), action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        bar->addAction(action);
        bar->widgetForAction(action)->setObjectName(action->objectName() + "Tool");
    }
    setButtonRole(qobject_cast<QToolButton*>(bar->widgetForAction(named("attack"))), ButtonRole::Primary);
    auto* coterie = new QToolButton;
    coterie->setObjectName("coterieTool");
    coterie->setFocusPolicy(Qt::NoFocus); // like the toolbar's own
    coterie->setDefaultAction(named("coterie"));
    m_coterieTool = bar->addWidget(coterie);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    clock->setContentsMargins(0, 0, 8, 0);
    bar->addWidget(clock);
}

void Menus::attach() {
    Workspace* open = m_window.workspace();
    if (!open)
        return;
    m_playMenu->insertActions(named("condition"), makeBloodCommands(*open, &m_window));
    addPanelActions(m_characterMenu, makeGrowthCommands(*open, &m_window), open->sheet);
    addPanelActions(m_characterMenu, open->roster->characterActions(), open->roster);
    addPanelActions(m_playMenu, open->encounter->playActions(), open->encounter);
    addPanelActions(m_editMenu, open->journal->journalActions(), open->journal);
    connect(open->encounter, &EncounterPanel::attackRequested, named("attack"), &QAction::trigger);
    connect(open->roster, &RosterPanel::attackRequested, named("attack"), &QAction::trigger);
    connect(open->roster, &RosterPanel::damageRequested, named("damage"), &QAction::trigger);
    connect(open->roster, &RosterPanel::healRequested, named("heal"), &QAction::trigger);
    connect(open->roster, &RosterPanel::treatRequested, named("treat"), &QAction::trigger);
    connect(open->roster, &RosterPanel::printRequested, named("print"), &QAction::trigger);
    connect(open->roster, &RosterPanel::exportRequested, named("export"), &QAction::trigger);
}

void Menus::enable() {
    const Document* document = m_window.files().document();
    for (const auto& [action, needs] : std::as_const(m_needs))
        action->setEnabled(document && (needs == Needs::Chronicle || !document->cast().isEmpty()));
    const bool showsCoterie = document && workspace().showsCoterie;
    named("coterie")->setChecked(showsCoterie);
    // A table that plays by the Health rules has no use for it, but for Clocks.
    m_coterieTool->setVisible(showsCoterie || (document && (!clocksOf(document->stage()).isEmpty() ||
                                                            !membersOf(document->cast()).isEmpty())));

    const auto describe = [&](QAction* action, Direction direction, const QString& pattern, const QString& without) {
        const auto step = document ? document->nextStep(direction) : std::nullopt;
        action->setEnabled(step.has_value());
        const auto told = [&](const QString& headline) {
            return step->actorName.isEmpty() ? headline
                                             : fill(tr("%1 (%2’s step)"), headline, excerpt(step->actorName));
        };
        action->setWhatsThis(action->iconText());
        action->setText(step ? fill(pattern, withoutMnemonic(told(excerpt(step->headline)))) : without);
        action->setToolTip(plainToolTip(step ? told(step->headline) : without));
    };
    describe(named("undo"), Direction::Undo, tr("&Undo: %1"), tr("Nothing to Undo"));
    describe(named("redo"), Direction::Redo, tr("&Redo: %1"), tr("Nothing to Redo"));
}

} // namespace scarbook
