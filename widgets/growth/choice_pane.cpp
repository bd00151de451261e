#include "widgets/growth/choice_pane.h"

#include "model/core/name_match.h"
#include "model/powers/entry_details.h"
#include "model/powers/learning.h"
#include "widgets/controls/speech.h"
#include "widgets/growth/text_column.h"
#include "widgets/rulebook/entry_list.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>

namespace scarbook {
namespace {

constexpr qsizetype mostLinesWithoutSearch = 8;

/// A match in the name comes before one in the text. Ids have no case, accents or apostrophes to get wrong.
QList<ChoicePane::Line> linesMatching(QList<ChoicePane::Line> lines, const QString& search) {
    const QString typed = idOf(search);
    if (typed.isEmpty())
        return lines;
    lines.removeIf([&](const ChoicePane::Line& line) {
        const BuildChoice& choice = line.choice;
        const QString words = idOf(joinedTerms({choice.name, choice.heading, choice.terms, choice.text}));
        return std::ranges::any_of(typed.split(u'-'), [&](const QString& word) { return !words.contains(word); });
    });
    std::ranges::stable_sort(lines, {}, [&](const ChoicePane::Line& line) {
        return matchOf(idOf(line.choice.name), typed, Qt::CaseSensitive);
    });
    return lines;
}

} // namespace

ChoicePane::ChoicePane(Manner manner)
    : m_manner(manner), m_list(new EntryList), m_search(m_list->makeSearchField(tr("Type a name, or what it does"))),
      m_page(makeTextPane("choicePage", tr("About this choice"))) {
    m_list->setObjectName("choices");
    m_list->setAccessibleName(tr("Choices"));
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setMouseTracking(true);
    m_list->installEventFilter(this);
    m_search->installEventFilter(this);

    auto* column = new QVBoxLayout;
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(column, 1);
    column->addWidget(m_search);
    column->addWidget(m_list, 1);
    layout->addWidget(m_page, 1);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_search->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_search, &QLineEdit::textEdited, this, [this] {
        m_shown.clear();
        relist();
        m_sought = isSearching();
        emit searched();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_sought = true;
        explain(row);
        emit turned();
    });
    // A click chooses, so reading must need none.
    if (manner == Manner::Ticking)
        connect(m_list, &QListWidget::entered, this, [this](const QModelIndex& index) {
            if (index.row() != m_explained)
                explain(index.row());
        });
    connect(m_list, manner == Manner::Ticking ? &QListWidget::clicked : &QListWidget::doubleClicked, this,
            &ChoicePane::take);
}

void ChoicePane::display(const QList<Line>& lines, const Character& reader) {
    m_lines = lines;
    m_reader = reader;
    const bool searchable = lines.size() > mostLinesWithoutSearch || m_manner == Manner::Pointing || isSearching();
    if (!searchable && m_search->hasFocus())
        m_list->setFocus();
    m_search->setVisible(searchable);
    setFocusProxy(searchable ? static_cast<QWidget*>(m_search) : m_list);
    relist();
}

void ChoicePane::reset() {
    m_search->clear();
    m_shown.clear();
    m_sought = false;
}

const ChoicePane::Line* ChoicePane::current() const {
    const int row = m_list->currentRow();
    return row >= 0 && row < m_shown.size() ? &m_shown[row] : nullptr;
}

bool ChoicePane::isSearching() const {
    return !m_search->text().trimmed().isEmpty();
}

bool ChoicePane::takeSought(bool needed) {
    if (!current())
        return isSearching();
    if ((!m_sought && !needed) || current()->choice.chosen || !current()->choice.result)
        return false;
    take();
    return true;
}

void ChoicePane::relist() {
    const QList<Line> before = std::exchange(m_shown, linesMatching(m_lines, m_search->text()));
    const auto keyOfLine = [](const Line& line) { return EntryKey{.id = line.choice.id}; };
    QList<EntryList::Row> rows;
    for (const Line& line : std::as_const(m_shown)) {
        using enum EntryList::Marker;
        const BuildChoice& choice = line.choice;
        const Entry* entry = choice.entry ? m_reader.book.find(*choice.entry) : nullptr;
        rows.append({.key = keyOfLine(line),
                     .name = choice.name,
                     .detail = line.refusal.isEmpty() ? joinedTerms({choice.terms, choice.text}) : line.refusal,
                     .homebrew = entry && m_reader.book.isHomebrew(*entry),
                     .dimmed = !line.refusal.isEmpty() || (m_manner == Manner::Ticking && !choice.result),
                     .heading = choice.heading,
                     .aside = choice.price,
                     .marker = m_manner == Manner::Pointing ? None
                               : choice.single              ? Ring
                                                            : Box,
                     .chosen = choice.chosen});
    }
    if (!rows.isEmpty() && std::ranges::equal(before, m_shown, {}, keyOfLine, keyOfLine)) {
        m_list->restate(rows);
    } else {
        const auto chosen = std::ranges::find_if(
            rows, [](const EntryList::Row& one) { return one.chosen && one.marker == EntryList::Marker::Ring; });
        const int row = m_list->currentRow();
        std::optional<EntryKey> wanted;
        if (row >= 0 && row < before.size())
            wanted = keyOfLine(before[row]);
        else if (chosen != rows.end() && !isSearching())
            wanted = chosen->key;
        m_list->offer(rows, wanted);
    }
    explain(m_list->currentRow());
    emit turned();
}

void ChoicePane::take() {
    if (!current())
        return;
    // A copy, since whoever hears of it shows the list afresh.
    const Line line = *current();
    m_sought = !line.refusal.isEmpty();
    // The next search can be typed straight over this one.
    m_search->selectAll();
    if (!line.refusal.isEmpty())
        speak(this, line.refusal);
    emit taken(line);
}

void ChoicePane::explain(int row) {
    using enum Label::Role;
    m_explained = row;
    auto* page = new TextColumn;
    if (row < 0 || row >= m_shown.size()) {
        page->add(m_lines.isEmpty() ? tr("There is nothing to choose here.") : tr("Nothing matches that."), Muted);
        return m_page->setWidget(page);
    }
    const auto& [choice, refusal] = m_shown[row];
    page->add(choice.name, Heading, "choiceName");
    page->add(joinedTerms({choice.price, choice.terms}), Small, "choiceTerms");
    page->add(refusal, Warning, "choiceRefusal");
    page->add(choice.text, Body, "choiceText");
    // An age's terms say it all.
    if (const Entry* entry = choice.entry ? m_reader.book.find(*choice.entry) : nullptr;
        entry && entry->kind != EntryKind::Age) {
        QString last;
        for (const Passage& passage : passagesOf(m_reader.book, *entry)) {
            if (std::exchange(last, passage.heading) != passage.heading)
                page->addCaption(passage.heading);
            page->add(passage.text);
            for (const QString& item : passage.items)
                page->add(fill(tr("• %1"), item));
        }
    }
    m_page->setWidget(page);
}

bool ChoicePane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const bool typing = watched == m_search && !m_search->text().isEmpty() && !m_search->hasSelectedText();
    if (press.key() == Qt::Key_Space && m_manner == Manner::Ticking && !typing) {
        if (!press.isAutoRepeat())
            take();
        return true;
    }
    if (watched != m_list || m_search->isHidden() || press.text().isEmpty() || !press.text().front().isLetter())
        return false;
    m_search->setFocus(Qt::TabFocusReason);
    return QCoreApplication::sendEvent(m_search, event);
}

} // namespace scarbook
