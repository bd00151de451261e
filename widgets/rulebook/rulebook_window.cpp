#include "widgets/rulebook/rulebook_window.h"

#include "model/document/selection.h"
#include "model/powers/entry_details.h"
#include "model/powers/entry_search.h"
#include "model/powers/using.h"
#include "widgets/actions/options.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/rulebook/entry_list.h"
#include "widgets/rulebook/entry_page.h"
#include "widgets/rulebook/homebrew_dialog.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>
#include <QScreen>
#include <QShortcut>

namespace scarbook {
namespace {

class RulebookWindow : public QDialog {
public:
    RulebookWindow(Document& document, QWidget* parent);

    /// Clears whatever would hide the entry.
    void turnTo(const EntryKey& key);

private:
    QLayout* makeIndex();
    QLayout* makeReader();
    QPushButton* addButton(QLayout* row, const QString& text, const QString& name, const std::function<void()>& act);
    const Rulebook& book() const { return m_index.book(); }
    const Entry* current() const;
    const Character* reader() const;

    void readBook();
    void search(const std::optional<EntryKey>& wanted = {});
    void showEntry();
    void openForm(const HomebrewForm& form, const std::optional<EntryKey>& edited = {});
    void remove();
    void give();
    void report(const Result<Change>& change);

    Document& m_document;
    const Selection* m_selection = m_document.findChild<Selection*>();
    EntryIndex m_index{m_document.stage().rulebook};
    EntryList* m_list = new EntryList;
    QLineEdit* m_search = m_list->makeSearchField(Words::tr("Search the rulebook"));
    EnumBox<EntryKind>* m_kind = new EnumBox<EntryKind>("kindFilter", allOf<EntryKind>(), Words::tr("Every kind"));
    QComboBox* m_discipline = new QComboBox;
    QCheckBox* m_onlyHomebrew = checkOption("onlyHomebrew", Words::tr("Only homebrew"));
    Label* m_count = new Label({}, Label::Role::Small);
    EntryPage* m_page = new EntryPage;
    Label* m_faults = wrappedLabel("faults", Label::Role::Warning);
    Label* m_news = wrappedLabel("news", Label::Role::Muted);
    QPushButton* m_undo = nullptr;
    QPushButton* m_give = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_edit = nullptr;
    QPushButton* m_remove = nullptr;
};

RulebookWindow::RulebookWindow(Document& document, QWidget* parent) : QDialog(parent), m_document(document) {
    setObjectName("rulebookWindow");
    setWindowTitle(Words::tr("Rulebook"));
    setAttribute(Qt::WA_DeleteOnClose);
    usePageBackground(this);
    resize(QSize(scaled(980), scaled(680)).boundedTo(screen()->availableSize() * 0.92));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(16, 14, 16, 14);
    columns->setSpacing(20);
    columns->addLayout(makeIndex(), 1);
    columns->addLayout(makeReader(), 2);

    const auto searchAnew = [this] { search(); };
    connect(m_search, &QLineEdit::textChanged, this, searchAnew);
    connect(m_kind, &QComboBox::currentIndexChanged, this, searchAnew);
    connect(m_discipline, &QComboBox::currentIndexChanged, this, searchAnew);
    connect(m_onlyHomebrew, &QCheckBox::toggled, this, searchAnew);
    connect(m_list, &EntryList::turned, this, &RulebookWindow::showEntry);
    connect(&document, &Document::changed, this, [this] {
        m_news->hide();
        m_undo->hide();
        if (book() == m_document.stage().rulebook)
            return showEntry();
        const auto wanted = m_list->currentKey();
        m_index = EntryIndex(m_document.stage().rulebook);
        readBook();
        search(wanted);
    });
    if (m_selection)
        connect(m_selection, &Selection::currentChanged, this, &RulebookWindow::showEntry);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(QKeySequence::Undo, this, this, [this] { report(m_document.undo()); });
    new QShortcut(QKeySequence(Words::tr("Ctrl+Shift+Z")), this, this, [this] { report(m_document.redo()); });
    readBook();
    search();
    m_search->setFocus();
}

QPushButton* RulebookWindow::addButton(QLayout* row, const QString& text, const QString& name,
                                       const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

QLayout* RulebookWindow::makeIndex() {
    m_kind->setAccessibleName(Words::tr("Kind"));
    m_discipline->setObjectName("disciplineFilter");
    m_discipline->setAccessibleName(Words::tr("Discipline"));
    m_count->setObjectName("count");
    auto* filters = new QHBoxLayout;
    filters->addWidget(m_kind, 1);
    filters->addWidget(m_discipline, 1);
    auto* tally = new QHBoxLayout;
    tally->addWidget(m_onlyHomebrew, 1);
    tally->addWidget(m_count);

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(m_search);
    column->addLayout(filters);
    column->addLayout(tally);
    column->addWidget(m_list, 1);
    addButton(column, Words::tr("&New Homebrew…"), "newHomebrew", [this] {
        const EntryKind kind = m_kind->value().value_or(EntryKind::Power);
        HomebrewForm form{.kind = formKinds().contains(kind) ? kind : EntryKind::Power,
                          .discipline = m_discipline->currentData().toString()};
        form.used = form.canBeUsed();
        openForm(form);
    });
    return column;
}

QLayout* RulebookWindow::makeReader() {
    m_news->hide();
    auto* news = new QHBoxLayout;
    news->addWidget(m_news, 1);
    m_undo = addButton(news, Words::tr("&Undo"), "undo", [this] { report(m_document.undo()); });
    m_undo->hide();

    auto* buttons = new FlowLayout;
    m_give = addButton(buttons, {}, "giveEntry", [this] { give(); });
    m_copy = addButton(buttons, Words::tr("&Copy as Homebrew…"), "copyHomebrew",
                       [this] { openForm(formOfCopy(book(), *current())); });
    m_edit = addButton(buttons, Words::tr("&Edit…"), "editHomebrew",
                       [this] { openForm(formOf(withId(current()->definition)), current()->key()); });
    m_remove = addButton(buttons, Words::tr("&Remove"), "removeHomebrew", [this] { remove(); });

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(m_page, 1);
    column->addWidget(m_faults);
    column->addLayout(news);
    column->addLayout(buttons);
    return column;
}

const Entry* RulebookWindow::current() const {
    const auto key = m_list->currentKey();
    return key ? book().find(*key) : nullptr;
}

const Character* RulebookWindow::reader() const {
    return m_selection ? m_document.cast().find(m_selection->current()) : nullptr;
}

void RulebookWindow::readBook() {
    const QSignalBlocker quiet(m_discipline);
    const QVariant chosen = m_discipline->currentData();
    m_discipline->clear();
    m_discipline->addItem(Words::tr("Any Discipline"));
    for (const Entry* discipline : m_index.find({.kind = EntryKind::Discipline}))
        m_discipline->addItem(excerpt(discipline->name), discipline->id);
    m_discipline->setCurrentIndex(std::max(0, m_discipline->findData(chosen)));

    constexpr int mostFaults = 3;
    const QStringList faults = book().faults();
    const QString heading =
        Words::tr("%n (entry|entries) could not be read, and cannot be played:", nullptr, int(faults.size()));
    m_faults->setTextOrHide(faults.isEmpty() ? QString()
                                             : (QStringList{heading} + faults.mid(0, mostFaults)).join(u'\n'));
    m_faults->setToolTip(plainToolTip(faults.size() > mostFaults ? faults.join(u'\n') : QString()));
}

void RulebookWindow::search(const std::optional<EntryKey>& wanted) {
    QList<EntryList::Row> rows;
    for (const Entry* entry : m_index.find(
             {m_search->text(), m_kind->value(), m_discipline->currentData().toString(), m_onlyHomebrew->isChecked()}))
        rows.append({entry->key(), entry->name, (QStringList{placeOf(book(), *entry)} + termsOf(*entry)).join(u" · "),
                     book().isHomebrew(*entry)});
    m_count->setText(Words::tr("%n (entry|entries)", nullptr, int(rows.size())));
    m_list->offer(rows, wanted);
}

void RulebookWindow::turnTo(const EntryKey& key) {
    search(key);
    if (m_list->currentKey() == key)
        return;
    m_search->clear();
    m_kind->setValue({});
    m_discipline->setCurrentIndex(0);
    m_onlyHomebrew->setChecked(false);
    search(key);
}

void RulebookWindow::showEntry() {
    const Entry* entry = current();
    const Character* character = reader();
    const bool own = entry && book().isHomebrew(*entry);
    const bool givable = entry && character && character->harm() && isGivable(entry->kind);
    m_give->setVisible(givable);
    m_copy->setVisible(entry != nullptr);
    m_edit->setVisible(own);
    m_remove->setVisible(own);
    if (givable) {
        m_give->setText(fill(Words::tr("&Give to %1"), withoutMnemonic(excerpt(character->name))));
        setRefusal(m_give, editToGive(*character, entry->key()).reason());
    }
    if (entry)
        m_page->display(book(), *entry, character);
    else
        m_page->displayNotice(Words::tr("No entry fits. Try fewer words or another kind, or make it as homebrew."));
}

void RulebookWindow::openForm(const HomebrewForm& form, const std::optional<EntryKey>& edited) {
    auto* dialog = new HomebrewDialog(m_document, form, edited, m_selection ? m_selection->current() : QUuid(), this);
    connect(dialog, &HomebrewDialog::saved, this, &RulebookWindow::turnTo);
    dialog->openAndForget();
}

void RulebookWindow::remove() {
    const auto change = m_document.perform(SetHomebrew{{}, {current()->key()}});
    report(change);
    m_undo->setVisible(bool(change));
    m_list->setFocus();
}

void RulebookWindow::give() {
    const auto change = m_document.perform(Edit{{reader()->id}, editToGive(*reader(), current()->key()).orRefuse()});
    report(change);
    m_undo->setVisible(bool(change));
    m_list->setFocus();
}

/// The main window says it too, but may be hidden behind this one.
void RulebookWindow::report(const Result<Change>& change) {
    m_news->setRole(change ? Label::Role::Muted : Label::Role::Danger);
    m_news->setTextOrHide(change ? change->account.text().left(limits::nameLength).simplified() : change.reason());
}

} // namespace

void openRulebook(Document& document, QWidget* parent, const std::optional<EntryKey>& at) {
    auto* window = static_cast<RulebookWindow*>(parent->window()->findChild<QDialog*>("rulebookWindow"));
    if (!window)
        window = new RulebookWindow(document, parent->window());
    window->show();
    if (at)
        window->turnTo(*at);
    window->raise();
    window->activateWindow();
}

} // namespace scarbook
