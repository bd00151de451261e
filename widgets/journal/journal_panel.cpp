#include "widgets/journal/journal_panel.h"

#include "model/document/journal_model.h"
#include "model/store/journal_markdown.h"
#include "widgets/controls/file_chooser.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/progress.h"
#include "widgets/journal/journal_list.h"
#include "widgets/journal/note_dialog.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QToolButton>

namespace scarbook {

JournalPanel::JournalPanel(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(selection), m_model(new JournalModel(document, this)) {
    setObjectName("journalPanel");
    setAccessibleName(tr("Journal"));
    buildActions();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 4, 4);
    layout->setSpacing(2);
    layout->addLayout(buildHeader());
    m_list = new JournalList(*m_model);
    m_list->addActions({m_takeBack, m_copy});
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    layout->addWidget(m_list, 1);

    // Finding one character's entries may read the whole journal, which must not hold up a walk down the roster.
    m_filterPause.setSingleShot(true);
    m_filterPause.setInterval(std::chrono::milliseconds(100));
    connect(&m_filterPause, &QTimer::timeout, this, &JournalPanel::applyFilter);
    connect(&selection, &Selection::currentChanged, &m_filterPause, qOverload<>(&QTimer::start));
    connect(&document, &Document::changed, this, &JournalPanel::updateActions);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &JournalPanel::updateActions);
    connect(m_list, &JournalList::takeBackClicked, this, &JournalPanel::takeBack);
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
    m_takeBack = make(tr("Take &Back This Entry"), "takeBackEntry", QKeySequence::Delete, &JournalPanel::takeBack);
    m_copy = make(tr("&Copy This Entry"), "copyEntry", QKeySequence::Copy, [this] {
        QGuiApplication::clipboard()->setText(m_list->currentIndex().data(Qt::AccessibleTextRole).toString());
    });
    for (QAction* action : {m_takeBack, m_copy})
        action->setShortcutContext(Qt::WidgetShortcut);
    m_export = make(tr("Export the Journal as &Markdown…"), "exportJournal", {}, &JournalPanel::chooseExportFile);
    addActions({m_addNote, m_filter});
}

QLayout* JournalPanel::buildHeader() {
    auto* header = new QHBoxLayout;
    header->setContentsMargins(4, 0, 8, 0);
    header->setSpacing(2);
    header->addWidget(new Label(tr("Journal"), Label::Role::Heading), 1);
    const auto addButton = [&](const QString& name) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        setButtonRole(button, ButtonRole::Flat);
        header->addWidget(button);
        return button;
    };
    for (QAction* action : {m_filter, m_addNote}) {
        QToolButton* button = addButton(action->objectName() + "Button");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setDefaultAction(action);

        followTheme(button, [button] { button->setFont(fontOf(TextStyle::Small)); });
    }
    QToolButton* more = addButton("journalMore");
    more->setAccessibleName(tr("More journal commands"));
    more->setToolTip(more->accessibleName());
    more->setIcon(iconOf(Icon::More));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->setToolTipsVisible(true);
    more->menu()->addActions({m_takeBack, m_copy, m_export});
    return header;
}

QSize JournalPanel::sizeHint() const {
    return {scaled(340), scaled(260)};
}

void JournalPanel::applyFilter() {
    m_model->setAbout(m_filter->isChecked() ? m_selection.current() : QUuid());
    updateActions();
}

void JournalPanel::updateActions() {
    const int row = m_list->currentIndex().row();
    const bool able = row >= 0 && m_model->canTakeBack(row);
    m_copy->setEnabled(row >= 0);
    m_takeBack->setEnabled(able);
    m_takeBack->setToolTip(able      ? tr("Restores only what this entry changed, as a new step.")
                           : row < 0 ? tr("Choose an entry in the journal first.")
                                     : tr("This entry is undone already, or older than the steps kept."));
}

void JournalPanel::takeBack() {
    if (!m_list->currentIndex().isValid())
        return;
    const qint64 entry = m_model->entry(m_list->currentIndex().row()).number;
    // This refusal lists later entries, so it needs more room than the window gives to others.
    const auto listening = connect(&m_document, &Document::refused, this,
                                   [this](const QString& reason) { showMessage(this, tr("Take Back"), reason); });
    if (m_document.takeBack(entry))
        m_list->scrollToTop();
    disconnect(listening);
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
    runWithProgress(this, tr("Exporting the journal"),
                    [&](const ReportProgress& report) { failure = writeJournalMarkdown(what, path, report).reason(); });
    if (!failure.isEmpty())
        showMessage(this, tr("Export the Journal"), failure);
}

} // namespace scarbook
