#include "widgets/journal/journal_panel.h"

#include "model/document/journal_model.h"
#include "model/store/journal_markdown.h"
#include "widgets/controls/file_chooser.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/saved_files.h"
#include "widgets/journal/journal_list.h"
#include "widgets/journal/note_dialog.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace scarbook {

JournalPanel::JournalPanel(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(selection), m_model(new JournalModel(document, this)) {
    setObjectName("journalPanel");
    setAccessibleName(tr("Journal"));
    buildActions();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 8, 4, 4);
    layout->setSpacing(2);
    layout->addLayout(buildHeader());
    m_search = new QLineEdit;
    m_search->setObjectName("journalSearch");
    m_search->setAccessibleName(tr("Search the journal"));
    m_search->setPlaceholderText(tr("Search for words; Esc closes"));
    m_search->setMaxLength(limits::nameLength);
    m_search->installEventFilter(this);
    m_search->hide();
    auto* searchRow = new QHBoxLayout;
    searchRow->setContentsMargins(2, 0, 8, 2);
    searchRow->addWidget(m_search);
    layout->addLayout(searchRow);
    m_list = new JournalList(*m_model);
    m_list->installEventFilter(this);
    m_list->addActions({m_takeBack, m_undoToHere, m_copy});
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    layout->addWidget(m_list, 1);
    setFocusProxy(m_list);

    // A filter or a search may read the whole journal, which must not hold up typing or a walk down the roster.
    m_filterPause.setSingleShot(true);
    m_filterPause.setInterval(std::chrono::milliseconds(100));
    connect(&m_filterPause, &QTimer::timeout, this, &JournalPanel::applyFilter);
    connect(&selection, &Selection::currentChanged, &m_filterPause, qOverload<>(&QTimer::start));
    connect(m_search, &QLineEdit::textChanged, &m_filterPause, qOverload<>(&QTimer::start));
    connect(&document, &Document::changed, this, &JournalPanel::updateActions);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &JournalPanel::updateActions);
    connect(m_model, &JournalModel::modelReset, this, &JournalPanel::updateActions);
    connect(m_list, &JournalList::takeBackClicked, m_takeBack, &QAction::trigger);
    connect(m_list, &JournalList::undoToHereClicked, m_undoToHere, &QAction::trigger);
    updateActions();
}

void JournalPanel::buildActions() {
    const auto make = [this](const QString& text, const QString& name, const QKeySequence& keys, auto slot) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    m_addNote = make(tr("Add a &Note to the Journal…"), "addJournalNote", Qt::CTRL | Qt::Key_J, [this] {
        (new NoteDialog(m_document, m_selection.current(), m_filter->isChecked(), this))->openAndForget();
    });
    m_addNote->setIconText(tr("+ Note"));
    m_addNote->setToolTip(tr("Add a note to the journal"));
    m_filter = make(tr("This Character’s &Journal"), "filterJournal", Qt::CTRL | Qt::SHIFT | Qt::Key_J,
                    &JournalPanel::applyFilter);
    m_filter->setIconText(tr("This character"));
    m_filter->setCheckable(true);
    m_find =
        make(tr("&Search the Journal"), "searchJournal", Qt::CTRL | Qt::SHIFT | Qt::Key_F, &JournalPanel::beginSearch);
    m_find->setIcon(iconOf(Icon::Search));
    m_enlarge = make(tr("More Room for the Journa&l"), "enlargeJournal", Qt::CTRL | Qt::SHIFT | Qt::Key_L, [] {});
    m_enlarge->setCheckable(true);
    m_enlarge->setIcon(iconOf(Icon::Up));
    connect(m_enlarge, &QAction::toggled, this,
            [this](bool on) { m_enlarge->setIcon(iconOf(on ? Icon::Down : Icon::Up)); });
    for (QAction* action : {m_find, m_enlarge})
        action->setIconVisibleInMenu(false);
    m_takeBack = make(tr("Take &Back This Entry"), "takeBackEntry", QKeySequence::Delete, [this] {
        // The new entry says what was put back, and those that follow come in beside it.
        if (m_document.takeBack(currentEntry()))
            m_list->scrollToTop();
    });
    m_undoToHere = make(tr("Undo to Here"), "undoToEntry", Qt::SHIFT | Qt::Key_Delete,
                        [this] { std::ignore = m_document.undoTo(currentEntry()); });
    m_copy = make(tr("&Copy This Entry"), "copyEntry", QKeySequence::Copy, [this] {
        QGuiApplication::clipboard()->setText(m_list->currentIndex().data(Qt::AccessibleTextRole).toString());
    });
    for (QAction* action : {m_takeBack, m_undoToHere, m_copy})
        action->setShortcutContext(Qt::WidgetShortcut);
    m_export = make(tr("Export the Journal as &Markdown…"), "exportJournal", {}, &JournalPanel::chooseExportFile);
    addActions({m_addNote, m_filter, m_find, m_enlarge});
}

QLayout* JournalPanel::buildHeader() {
    auto* header = new QHBoxLayout;
    header->setContentsMargins(7, 0, 8, 0);
    header->setSpacing(2);
    header->addWidget(new Label(tr("Journal"), Label::Role::Heading), 1);
    const auto addButton = [&](const QString& name) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        setButtonRole(button, ButtonRole::Flat);
        header->addWidget(button);
        return button;
    };
    for (QAction* action : {m_filter, m_addNote, m_find, m_enlarge}) {
        QToolButton* button = addButton(action->objectName() + "Button");
        button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText());
        followTheme(button, [button] { button->setFont(fontOf(TextStyle::Small)); });
    }
    QToolButton* more = addButton("journalMore");
    more->setAccessibleName(tr("More journal commands"));
    more->setToolTip(more->accessibleName());
    more->setIcon(iconOf(Icon::More));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->setToolTipsVisible(true);
    more->menu()->addActions({m_takeBack, m_undoToHere, m_copy, m_export});
    return header;
}

QSize JournalPanel::sizeHint() const {
    return {scaled(340), scaled(260)};
}

void JournalPanel::applyFilter() {
    m_model->setAbout(m_filter->isChecked() ? m_selection.current() : QUuid());
    m_model->setSearch(m_search->text());
    updateActions();
}

void JournalPanel::beginSearch() {
    emit wanted();
    m_search->show();
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

void JournalPanel::endSearch() {
    const qint64 found = m_list->currentIndex().isValid() ? currentEntry() : 0;
    m_search->clear();
    applyFilter();
    // What was found stays in sight, among what came before and after it.
    if (const auto row = found > 0 ? m_model->reveal(found) : std::nullopt) {
        m_list->setCurrentIndex(m_model->index(*row));
        m_list->scrollTo(m_list->currentIndex(), QAbstractItemView::PositionAtCenter);
    }
    m_list->setFocus();
    m_search->hide();
}

bool JournalPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || m_search->isHidden())
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape) {
        endSearch();
        return true;
    }
    if (watched != m_search || (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Down))
        return false;
    applyFilter();
    if (m_model->rowCount() > 0) {
        m_list->setCurrentIndex(m_model->index(0));
        m_list->setFocus(Qt::TabFocusReason);
    }
    return true;
}

qint64 JournalPanel::currentEntry() const {
    return m_model->entry(m_list->currentIndex().row()).number;
}

void JournalPanel::updateActions() {
    const int row = m_list->currentIndex().row();
    const auto offer = [&](QAction* action, auto whyNot, const QString& tip) {
        const auto refusal = row < 0 ? Refusal{tr("Choose an entry in the journal first.")} : (m_model->*whyNot)(row);
        action->setEnabled(!refusal);
        action->setToolTip(refusal ? refusal->reason : tip);
    };
    m_copy->setEnabled(row >= 0);
    offer(m_takeBack, &JournalModel::whyNotTakeBack, tr("Reverses only this entry, as a new step."));
    offer(m_undoToHere, &JournalModel::whyNotUndoTo, tr("Undoes every step after this entry."));
}

void JournalPanel::chooseExportFile() {
    const QString name = fill(tr("%1 journal"), m_document.title());
    chooseFileToSave(this, tr("Export the Journal"), tr("Markdown (*.md)"),
                     suggestPath(QFileInfo(m_document.path()).path(), name, "md"),
                     [this](const QString& path) { exportTo(path); });
}

void JournalPanel::exportTo(const QString& path) {
    m_document.endTyping();
    const Character* subject = m_document.cast().find(m_model->about());
    const JournalExport what{m_document.path(),
                             subject ? fill(tr("%1: %2"), m_document.title(), subject->name) : m_document.title(),
                             m_model->about()};
    QString failure;
    const bool wanted = runWithProgress(this, tr("Exporting the journal"), [&](const ReportProgress& report) {
        failure = writeJournalMarkdown(what, path, report).reason();
    });
    if (!failure.isEmpty())
        showMessage(this, tr("Export the Journal"), failure);
    else if (wanted)
        SavedFiles::report(this, path);
}

} // namespace scarbook
