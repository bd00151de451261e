#include "widgets/growth/choice_pane.h"

#include "model/core/name_match.h"
#include "model/powers/entry_details.h"
#include "model/powers/learning.h"
#include "widgets/controls/speech.h"
#include "widgets/growth/text_column.h"
#include "widgets/rulebook/entry_list.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>

namespace scarbook {
namespace {

constexpr qsizetype mostLinesWithoutSearch = 8;
constexpr qsizetype mostLinesWithoutSections = 24;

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

/// The one of several that is chosen, or else the first that could be.
std::optional<EntryKey> startAmong(const QList<EntryList::Row>& rows) {
    auto row = std::ranges::find_if(
        rows, [](const EntryList::Row& one) { return one.chosen && one.marker == EntryList::Marker::Ring; });
    if (row == rows.end())
        row = std::ranges::find(rows, false, &EntryList::Row::dimmed);
    return row == rows.end() ? std::nullopt : std::optional(row->key);
}

} // namespace

ChoicePane::ChoicePane(Manner manner)
    : m_manner(manner), m_list(new EntryList), m_search(m_list->makeSearchField(tr("Type a name, or what it does"))),
      m_section(new QComboBox), m_page(makeTextPane("choicePage", tr("About this choice"))) {
    m_list->setObjectName("choices");
    m_list->setAccessibleName(tr("Choices"));
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setMouseTracking(true);
    m_list->installEventFilter(this);
    m_search->installEventFilter(this);
    m_section->setObjectName("section");
    m_section->setAccessibleName(tr("Which of them to list"));
    m_section->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_section->setMinimumContentsLength(9);

    auto* listing = new QWidget;
    listing->setSizePolicy(m_page->sizePolicy());
    auto* grid = new QGridLayout(listing);
    grid->setContentsMargins({});
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_section, 0, 1);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(listing, 1);
    layout->addWidget(m_page, 1);

    connect(m_search, &QLineEdit::textEdited, this, [this] {
        m_section->setCurrentIndex(0);
        m_shown.clear();
        relist();
        m_sought = isSearching();
        emit searched();
    });
    connect(m_section, &QComboBox::activated, this, [this] {
        m_search->clear();
        m_shown.clear();
        m_sought = false;
        relist();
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
    offerSections();
    relist();
}

void ChoicePane::offerSections() {
    QStringList headings;
    for (const Line& line : std::as_const(m_lines))
        headings.append(line.choice.heading);
    headings.removeDuplicates();
    const bool offered = m_lines.size() > mostLinesWithoutSections && headings.size() > 1;
    const QVariant chosen = m_section->currentData();
    m_section->clear();
    m_section->addItem(tr("All"));
    for (const QString& heading : offered ? headings : QStringList())
        m_section->addItem(heading, heading);
    m_section->setCurrentIndex(std::max(0, m_section->findData(chosen)));
    m_section->setVisible(offered);
}

void ChoicePane::reset() {
    m_section->setCurrentIndex(0);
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
    if (m_section->currentIndex() > 0)
        m_shown.removeIf([this](const Line& line) { return line.choice.heading != m_section->currentText(); });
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
        const int row = m_list->currentRow();
        m_list->offer(rows, row >= 0 && row < before.size() ? keyOfLine(before[row])
                            : isSearching()                 ? std::nullopt
                                                            : startAmong(rows));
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
            if (passage.refusals)
                continue;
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
    if (watched != m_list || press.text().isEmpty() || !press.text().front().isLetter())
        return false;
    m_search->show();
    m_search->setFocus(Qt::TabFocusReason);
    return QCoreApplication::sendEvent(m_search, event);
}

} // namespace scarbook
