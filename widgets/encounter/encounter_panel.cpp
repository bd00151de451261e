#include "widgets/encounter/encounter_panel.h"

#include "model/combat/in_sight.h"
#include "model/combat/turn_order.h"
#include "model/play/resolve.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/encounter/turn_dialogs.h"
#include "widgets/encounter/turn_list.h"
#include "widgets/roster/commands.h"
#include "widgets/roster/selection_link.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace scarbook {
namespace {

/// Enables an action and says what it does, or disables it and says why.
void offer(QAction* action, const QString& refusal, const QString& purpose) {
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    const QString usual = keys.isEmpty() ? purpose : fill(Words::tr("%1 (%2)", "a tooltip, its keys"), purpose, keys);
    setRefusal(action, refusal, usual);
}

QToolButton* buttonFor(QAction* action, ButtonRole role) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    setButtonRole(button, role);
    return button;
}

} // namespace

EncounterPanel::EncounterPanel(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(selection), m_model(new EncounterModel(document, this)),
      m_list(new TurnList(*m_model)), m_players(playerCharacters()) {
    setObjectName("encounterPanel");
    setAccessibleName(tr("Encounter"));
    makeCommands();
    makeRevealMenu();
    makeOrderCommands();
    m_playActions << m_initiative << m_next << m_delay << m_evade << m_surprised << m_reveal->menuAction()
                  << newSeparator(this) << m_addSelected << m_addPlayers << m_leave << m_end;

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 10);
    layout->setSpacing(4);
    layout->addWidget(m_list, 1);
    setFocusProxy(m_list);

    connect(new SelectionLink(*m_list, *m_model, selection), &SelectionLink::turnedElsewhere, this,
            [this] { m_list->scrollTo(m_model->indexOf(m_selection.current())); });
    connect(&document, &Document::changed, this, &EncounterPanel::follow);
    connect(&selection, &Selection::changed, this, &EncounterPanel::refresh);
    refresh();
}

QSize EncounterPanel::sizeHint() const {
    return {scaled(340), scaled(350)};
}

void EncounterPanel::showEvent(QShowEvent* /*event*/) {
    if (!visibleRegion().isEmpty())
        makeControls();
}

void EncounterPanel::paintEvent(QPaintEvent* /*event*/) {
    // Behind another tab a dock counts as shown, so being painted is the one sign of its coming forward.
    if (!m_round)
        QMetaObject::invokeMethod(this, &EncounterPanel::makeControls, Qt::QueuedConnection);
}

void EncounterPanel::makeControls() {
    if (m_round)
        return;
    m_round = new Label({}, Label::Role::Heading, Label::Fit::Elide);
    m_round->setObjectName("round");
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertLayout(0, makeHeader());
    column->addWidget(m_starters = makeButtons({m_initiative, m_addPlayers, m_addSelected}));
    column->addWidget(m_readyButtons = makeButtons({m_next, m_initiative, m_surprised}));
    column->addWidget(m_turnButtons = makeButtons({m_next, m_attack, m_evade, m_delay}));
    // Or they would come last in the whole window. The list moves behind the header's buttons.
    QWidget* last = m_list;
    for (QWidget* control : QWidgetList{m_headerButtons.first(), m_headerButtons.last(), m_list})
        setTabOrder(std::exchange(last, control), control);
    for (const QWidget* row : {m_starters, m_readyButtons, m_turnButtons})
        for (QToolButton* button : row->findChildren<QToolButton*>())
            setTabOrder(std::exchange(last, button), button);
    showControls();
}

void EncounterPanel::makeCommands() {
    m_addSelected = addCommand(this, tr("Add Selected to Encounter"), "addSelected", tr("Ctrl+R"),
                               [this] { perform(joinOrder(encounter(), m_selection.selected())); });
    m_addSelected->setIconText(tr("Add selected"));
    m_addPlayers = addCommand(this, tr("Add Players to Encounter"), "addPlayers", tr("Ctrl+Shift+R"),
                              [this] { perform(joinOrder(encounter(), m_players)); });
    m_addPlayers->setIconText(tr("Add the players"));
    m_initiative = addCommand(this, tr("Roll Initiative…"), "initiative", tr("Ctrl+Shift+I"),
                              [this] { openInitiative(m_document, likelyFighters(), window()); });
    m_initiative->setIconText(tr("Initiative…"));
    m_delay = addCommand(this, tr("Delay the Turn…"), "delay", tr("Ctrl+Shift+W"),
                         [this] { openDelay(m_document, window()); });
    m_delay->setIconText(tr("Delay…"));
    m_next = addCommand(this, {}, "nextTurn", tr("Ctrl+G"), [this] { perform(NextTurn()); });
    m_attack = addCommand(this, tr("Attack…"), "encounterAttack", {}, [this] { emit attackRequested(); });
    m_evade = addCommand(this, tr("Evade"), "evade", tr("Ctrl+Shift+G"), [this] { perform(Evade()); });
    m_surprised = addCommand(this, tr("Surprised"), "surprised", tr("Ctrl+U"), [this](bool checked) {
        perform(SetSurprised{selectedCombatants(), checked});
    });
    m_surprised->setCheckable(true);
    m_end = addCommand(this, tr("End Encounter"), "endEncounter", {}, [this] { perform(SetTurnOrder()); });
    m_end->setIconText(tr("End"));
}

void EncounterPanel::makeRevealMenu() {
    m_reveal = new QMenu(tr("Reveal When Their Turn Comes"), this);
    m_reveal->setObjectName("revealOnTurn");
    m_reveal->setAccessibleName(tr("Reveal when their turn comes"));
    for (const Reveal reveal : allOf<Reveal>()) {
        QAction* action =
            m_reveal->addAction(reveal == Reveal::Hidden ? tr("No") : labelOf(reveal), this, [this, reveal] {
                perform(RevealOnTurn{hiddenAmong(selectedCombatants()), reveal});
            });
        action->setObjectName("revealOnTurn-" + keyOf(reveal));
        action->setCheckable(true);
    }
}

/// These are the list's context menu, and their keys work while it has the focus.
void EncounterPanel::makeOrderCommands() {
    const auto shift = [this](Shift way) {
        perform(shiftInOrder(encounter(), m_selection.selected(), way));
        m_list->scrollTo(m_list->currentIndex());
    };
    m_list->addActions({m_surprised, m_reveal->menuAction()});
    m_earlier = addCommand(m_list, tr("Move Earlier"), "moveEarlier", tr("Alt+Up"), [shift] { shift(Shift::Earlier); });
    m_later = addCommand(m_list, tr("Move Later"), "moveLater", tr("Alt+Down"), [shift] { shift(Shift::Later); });
    m_leave = addCommand(m_list, tr("Remove from Encounter"), "leaveEncounter", QKeySequence::Delete,
                         [this] { perform(leaveOrder(encounter(), m_selection.selected())); });
    for (QAction* action : {m_earlier, m_later, m_leave})
        action->setShortcutContext(Qt::WidgetShortcut);
    auto* menu = new QMenu(this);
    menu->setAccessibleName(tr("Turn order"));
    menu->setToolTipsVisible(true);
    menu->addActions(m_list->actions());
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, menu,
            [this, menu](const QPoint& point) { menu->popup(m_list->viewport()->mapToGlobal(point)); });
}

QLayout* EncounterPanel::makeHeader() {
    auto* edit = new QAction(tr("Order"), this);
    edit->setObjectName("editOrder");
    edit->setToolTip(tr("Add, move or remove characters"));
    m_headerButtons = {buttonFor(edit, ButtonRole::Flat), buttonFor(m_end, ButtonRole::Flat)};

    auto* menu = new QMenu(this);
    menu->setAccessibleName(tr("Turn order"));
    menu->setToolTipsVisible(true);
    menu->addActions({m_initiative, m_addSelected, m_addPlayers, newSeparator(menu), m_surprised,
                      m_reveal->menuAction(), newSeparator(menu), m_earlier, m_later, m_leave});
    m_headerButtons.first()->setMenu(menu);
    m_headerButtons.first()->setPopupMode(QToolButton::InstantPopup);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(16, 0, 8, 0);
    header->setSpacing(0);
    header->addWidget(m_round, 1);
    for (QToolButton* button : m_headerButtons)
        header->addWidget(button);
    return header;
}

/// The first is the primary one.
QWidget* EncounterPanel::makeButtons(const QList<QAction*>& actions) {
    auto* row = new QWidget;
    auto* flow = new FlowLayout(row, 4, 4);
    flow->setContentsMargins(10, 2, 6, 0);
    for (QAction* action : actions) {
        QToolButton* button = buttonFor(action, action == actions.first() ? ButtonRole::Primary : ButtonRole::Compact);
        followTheme(button, [button] { button->setMinimumHeight(scaled(30)); });
        flow->addWidget(button);
    }
    return row;
}

Ids EncounterPanel::playerCharacters() const {
    Ids players;
    for (const Character& character : m_document.cast())
        if (character.playerCharacter)
            players.append(character.id);
    return players;
}

Ids EncounterPanel::selectedCombatants() const {
    return combatantsAmong(encounter(), m_selection.selected());
}

Ids EncounterPanel::hiddenAmong(Ids who) const {
    who.removeIf([this](const QUuid& id) {
        const Character* character = m_document.cast().find(id);
        return !character || isSeenByPlayers(*character);
    });
    return who;
}

Ids EncounterPanel::likelyFighters() const {
    Ids joining = combatantsAmong(encounter(), m_players).isEmpty() ? m_players : Ids();
    joining.removeIf([this](const QUuid& id) {
        return isDead(m_document.cast().find(id)->status()) || m_selection.selected().contains(id);
    });
    Ids fighters = joinOrder(encounter(), joining + m_selection.selected()).order;
    // The players' dice are asked for in the roster's order, whoever is selected.
    std::ranges::stable_sort(fighters, {}, [this](const QUuid& id) {
        const Character& one = *m_document.cast().find(id);
        return one.playerCharacter ? one.order : std::numeric_limits<int>::max();
    });
    return fighters;
}

void EncounterPanel::perform(const Action& action) {
    if (!m_document.perform(action))
        refresh();
}

void EncounterPanel::follow(const Change& change) {
    if (std::ranges::any_of(change.characters, [](const CharacterChange& one) {
            return (one.before && one.before->playerCharacter) != (one.after && one.after->playerCharacter);
        }))
        m_players = playerCharacters();
    refresh();
    if (!change.stage)
        return;
    const Encounter& before = change.stage->before.encounter;
    if (!encounter().acting.isNull() && (before.acting != encounter().acting || before.round != encounter().round)) {
        m_selection.select(encounter().acting);
        m_list->scrollTo(m_model->indexOf(encounter().acting));
    }
}

void EncounterPanel::showControls() {
    const Encounter& now = encounter();
    const bool running = !now.order.isEmpty();
    QWidget* const buttons = now.round > 0 ? m_turnButtons : running ? m_readyButtons : m_starters;
    const bool hadFocus = isAncestorOf(window()->focusWidget()) && buttons->isHidden();
    m_round->setText(now.round > 0 ? fill(tr("Round %1"), now.round)
                     : running     ? tr("Ready to start")
                                   : tr("No encounter"));
    for (QWidget* row : {m_starters, m_readyButtons, m_turnButtons})
        row->setHidden(row != buttons);
    for (QToolButton* button : m_headerButtons)
        button->setHidden(!running);
    if (hadFocus)
        m_list->setFocus();
}

void EncounterPanel::refresh() {
    const Encounter& now = encounter();
    const bool running = !now.order.isEmpty();
    if (running)
        makeControls();
    if (m_round)
        showControls();

    const auto why = [this](const Action& action) { return reasonOf(whyNot(m_document.chronicle(), action)); };
    const auto unless = [](bool possible, const QString& reason) { return possible ? QString() : reason; };
    const Ids chosen = selectedCombatants();
    const QString nobodyChosen = unless(!chosen.isEmpty(), tr("Select someone in the turn order first."));
    const auto canShift = [&](Shift way) { return shiftInOrder(now, chosen, way).order != now.ids(); };

    m_next->setText(now.round > 0 || !running ? tr("Next Turn") : tr("Start Encounter"));
    m_next->setIconText(now.round > 0 ? tr("Next turn") : tr("Start"));
    offer(m_next, why(NextTurn()), tr("Pass the turn to the next who can act"));
    offer(m_initiative, unless(!m_document.cast().isEmpty(), tr("Add a character first.")),
          tr("Order the players and the selected characters by the players’ rolls"));
    const Ids later = canDelayAfter(m_document.chronicle());
    offer(m_delay,
          now.acting.isNull() || !later.isEmpty() ? why(Delay{later.value(0)})
                                                  : tr("Nobody else has a turn to come in this round."),
          tr("Let others go first, and act after one of them"));
    const Ids hidden = hiddenAmong(chosen);
    m_reveal->menuAction()->setEnabled(!hidden.isEmpty());
    for (const Reveal reveal : allOf<Reveal>())
        m_reveal->actions()
            .at(int(reveal))
            ->setChecked(!hidden.isEmpty() && std::ranges::all_of(hidden, [&](const QUuid& id) {
                return now.stateOf(id).revealOnTurn == reveal;
            }));
    offer(m_attack, unless(!now.acting.isNull(), tr("It is nobody’s turn yet. Start the first turn.")),
          tr("Attack with whoever is acting"));
    offer(m_evade, why(Evade()), fill(tr("Spend the turn for +%1 Defense until the next one"), evadingDice));
    offer(m_surprised, nobodyChosen, tr("The selected characters have no Defense until their turn comes"));
    m_surprised->setChecked(!chosen.isEmpty() &&
                            std::ranges::all_of(chosen, [&](const QUuid& id) { return now.stateOf(id).surprised; }));
    offer(m_addSelected,
          unless(chosen.size() < m_selection.selected().size(),
                 tr("Select someone in the roster who is not in the turn order.")),
          tr("Put the selected characters at the end of the turn order"));
    offer(m_addPlayers,
          unless(combatantsAmong(now, m_players).size() < m_players.size(), tr("There is no player character to add.")),
          tr("Put every player character in the turn order"));
    offer(m_earlier, unless(canShift(Shift::Earlier), tr("Select someone who is not first.")),
          tr("Act one place earlier"));
    offer(m_later, unless(canShift(Shift::Later), tr("Select someone who is not last.")), tr("Act one place later"));
    offer(m_leave, nobodyChosen, tr("Take the selected characters out of the turn order"));
    offer(m_end, why(SetTurnOrder()), tr("End the encounter and empty the turn order"));
}

} // namespace scarbook
