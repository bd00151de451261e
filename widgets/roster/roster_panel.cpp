#include "widgets/roster/roster_panel.h"

#include "widgets/roster/cast_commands.h"
#include "widgets/roster/commands.h"
#include "widgets/roster/roster_view.h"
#include "widgets/roster/selection_link.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

namespace scarbook {
namespace {

constexpr const char* sortSetting = "roster/sort";
constexpr const char* collapsedSetting = "roster/collapsed"; ///< the sections' keys, by the chronicle's path

RosterSort rememberedSort() {
    return fromKey<RosterSort>(QSettings().value(sortSetting).toString()).value_or(RosterSort::Added);
}

} // namespace

RosterPanel::RosterPanel(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(selection),
      m_model(new RosterModel(document, rememberedSort(), this)), m_search(new QLineEdit),
      m_view(new RosterView(document, *m_model)) {
    setObjectName("rosterPanel");
    setAccessibleName(tr("Roster"));
    m_search->setObjectName("rosterSearch");
    m_search->setAccessibleName(tr("Search the roster"));
    m_search->setPlaceholderText(tr("Search name, group or status"));
    m_search->setToolTip(tr("Search by name, group, kind or status. Enter goes to the first match; Esc clears."));
    m_search->installEventFilter(this);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 0, 8, 0);
    top->setSpacing(4);
    top->addWidget(m_search, 1);
    top->addWidget(makeSortButton());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 12, 0, 0);
    layout->setSpacing(6);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);

    const QStringList collapsed = QSettings().value(collapsedSetting).toMap().value(document.path()).toStringList();
    if (!collapsed.isEmpty())
        m_model->restoreCollapsed(collapsed);
    makeCommands();

    // Queued, since the selection hears of a new character before the model does.
    connect(new SelectionLink(*m_view, *m_model, selection), &SelectionLink::turnedElsewhere, this,
            &RosterPanel::showCurrent, Qt::QueuedConnection);
    connect(&document, &Document::changed, this, [this](const Change& change, Cause cause) {
        if ((cause == Cause::Undo || cause == Cause::Redo) && change.account.about.contains(m_selection.current()))
            showCurrent();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_model->setSearch(text);
        m_view->scrollToTop();
        if (text.isEmpty())
            m_view->bringIntoView(m_view->currentIndex());
    });
    connect(m_model, &RosterModel::collapsedChanged, this, &RosterPanel::rememberCollapsed);
    connect(m_view, &RosterView::clicked, this, [this](const QModelIndex& index) {
        if (!m_model->isHeader(index.row()))
            emit picked();
    });
    connect(m_view, &RosterView::menuRequested, this, &RosterPanel::openMenu);
}

QSize RosterPanel::sizeHint() const {
    return {scaled(290), scaled(500)};
}

QWidget* RosterPanel::makeSortButton() {
    auto* button = new QToolButton;
    button->setObjectName("rosterSort");
    button->setAccessibleName(tr("Sort the roster"));
    button->setToolTip(tr("Sort the roster"));
    button->setText(tr("Sort"));
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setPopupMode(QToolButton::InstantPopup);
    setButtonRole(button, ButtonRole::Flat);

    auto* menu = new QMenu(button);
    menu->setAccessibleName(tr("Sort the roster"));
    auto* choices = new QActionGroup(menu);
    for (const RosterSort sort : allOf<RosterSort>()) {
        QAction* action = menu->addAction(labelOf(sort), this, [this, sort] {
            QSettings().setValue(sortSetting, keyOf(sort));
            m_model->setSortOrder(sort);
            m_view->scrollToTop();
        });
        action->setObjectName("sort-" + keyOf(sort));
        action->setCheckable(true);
        action->setChecked(sort == m_model->sortOrder());
        choices->addAction(action);
    }
    button->setMenu(menu);
    return button;
}

void RosterPanel::makeCommands() {
    QAction* renaming = addCommand(this, tr("&Rename"), "renameCharacter", Qt::Key_F2, [this] { rename(); });
    QAction* removing =
        addCommand(m_view, tr("Remo&ve"), "removeCharacter", QKeySequence::Delete, [this] { removeSelected(); });
    removing->setShortcutContext(Qt::WidgetShortcut);
    const auto* commands = new CastCommands(m_document, m_selection, this);
    m_characterActions << renaming << commands->copying() << newSeparator(this) << commands->placing()
                       << newSeparator(this) << removing;

    const auto refresh = [this, renaming, removing] {
        const int count = int(m_selection.selected().size());
        renaming->setEnabled(count > 0);
        removing->setEnabled(count > 0);
        removing->setText(count > 1 ? tr("Remo&ve %n Character(s)", nullptr, count) : tr("Remo&ve"));
    };
    connect(&m_selection, &Selection::changed, this, refresh);
    refresh();
}

void RosterPanel::rememberCollapsed() {
    QSettings settings;
    QVariantMap byChronicle = settings.value(collapsedSetting).toMap();
    if (m_model->collapsed().isEmpty())
        byChronicle.remove(m_document.path());
    else
        byChronicle.insert(m_document.path(), m_model->collapsed());
    settings.setValue(collapsedSetting, byChronicle);
}

void RosterPanel::showCurrent() {
    m_model->reveal(m_selection.current());
    if (m_model->search().isEmpty())
        m_search->clear();
    m_view->bringIntoView(m_model->indexOf(m_selection.current()));
}

void RosterPanel::showEvent(QShowEvent* /*event*/) {
    m_view->bringIntoView(m_view->currentIndex());
}

void RosterPanel::bringForward() {
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
        dock->show();
        dock->raise();
        dock->activateWindow();
    }
}

void RosterPanel::focusSearch() {
    bringForward();
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

void RosterPanel::goToFirstMatch() {
    if (const Character* first = m_model->characterAt(1); first && !m_model->search().isEmpty())
        m_selection.select(first->id);
    m_view->setFocus(Qt::OtherFocusReason);
    emit picked();
}

bool RosterPanel::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter)
        goToFirstMatch();
    else if (key == Qt::Key_Escape)
        m_search->clear();
    else
        return QWidget::eventFilter(watched, event);
    return true;
}

void RosterPanel::rename() {
    bringForward();
    if (m_view->hasFocus() && m_model->isHeader(m_view->currentIndex().row()))
        return m_view->edit(m_view->currentIndex());
    if (m_view->isPersistentEditorOpen(m_view->currentIndex()))
        return;
    showCurrent();
    m_view->edit(m_model->indexOf(m_selection.current()));
}

void RosterPanel::removeSelected() {
    const QUuid current = m_selection.current();
    const Ids leaving = m_selection.selected();

    // The nearest row takes over, so that the list neither jumps nor loses its search.
    const QSet<QUuid> lookup(leaving.begin(), leaving.end());
    const int from = m_model->indexOf(current).row();
    const Character* heir = nullptr;
    for (const int step : {1, -1})
        for (int row = from; !heir && row >= 0 && row < m_model->rowCount(); row += step)
            if (const Character* other = m_model->characterAt(row); other && !lookup.contains(other->id))
                heir = other;
    if (heir)
        m_selection.select(heir->id);
    if (!m_document.perform(Remove{leaving}))
        m_selection.select(current, leaving);
}

void RosterPanel::openMenu(const QModelIndex& index, const QPoint& position) {
    auto* menu = new QMenu(this);
    menu->setObjectName("rosterMenu");
    menu->setAccessibleName(tr("Roster"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [this, menu](const QString& text, const char* objectName, auto work) {
        menu->addAction(text, this, work)->setObjectName(objectName);
    };
    if (const Character* character = m_model->characterAt(index.row())) {
        const bool selected = m_selection.selected().contains(character->id);
        m_selection.select(character->id, selected ? m_selection.selected() : Ids());
        add(tr("&Attack…"), "rosterAttack", &RosterPanel::attackRequested);
        add(tr("&Damage…"), "rosterDamage", &RosterPanel::damageRequested);
        add(tr("&Heal…"), "rosterHeal", &RosterPanel::healRequested);
        add(tr("&Treat…"), "rosterTreat", &RosterPanel::treatRequested);
        menu->addSeparator();
        add(tr("&Print…"), "rosterPrint", &RosterPanel::printRequested);
        add(tr("&Export…"), "rosterExport", &RosterPanel::exportRequested);
        menu->addSeparator();
        menu->addActions(m_characterActions);
    } else if (index.isValid()) {
        add(tr("&Select Everyone in the Group"), "selectGroup",
            [this, members = m_model->membersAt(index.row())] { m_selection.select(members.first(), members); });
        add(tr("&New Character in the Group…"), "addToGroup",
            [this, group = m_model->sectionAt(index.row()).group] { emit addRequested(group); });
        add(tr("&Rename the Group"), "renameGroup",
            [this, header = QPersistentModelIndex(index)] { m_view->edit(header); });
    } else {
        add(tr("&New Character…"), "addToGroup", [this] { emit addRequested({}); });
    }
    menu->popup(position);
}

} // namespace scarbook
