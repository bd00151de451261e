#include "widgets/exchange/merge_table.h"

#include "model/document/import_model.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/reading_order.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QTreeWidget>

namespace scarbook {
namespace {

enum MergeColumn { PartColumn, ChangedColumn, OursColumn, TheirsColumn };

} // namespace

MergeTable::MergeTable(ImportModel& model)
    : m_model(model), m_summary(wrappedLabel("mergeSummary", Label::Role::Small)), m_rows(new QTreeWidget),
      m_texts(wrappedLabel("mergeTexts", Label::Role::Small)), m_buttons(new QWidget) {
    m_rows->setObjectName("mergeRows");
    m_rows->setAccessibleName(tr("What differs"));
    m_rows->setAccessibleDescription(tr("The left arrow keeps what is here, and the right arrow takes the file’s."));
    m_rows->setHeaderLabels({tr("Field"), tr("Changed"), tr("Here"), tr("In the file")});
    m_rows->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_rows->header()->setSectionResizeMode(ChangedColumn, QHeaderView::ResizeToContents);
    m_rows->setRootIsDecorated(false);
    m_rows->setAllColumnsShowFocus(true);
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_rows->installEventFilter(this);
    setFocusProxy(m_rows);

    new FlowLayout(m_buttons, 6, 6);
    const auto settleAll = [this](MergeSide side) {
        m_model.decide(m_arrival, [side](SheetMerge& sheets) { sheets.chooseForConflicts(side); });
    };
    m_allHere = addButton(tr("Conflicts: keep &here"), "allHere", [settleAll] { settleAll(MergeSide::Here); });
    m_allFile = addButton(tr("Conflicts: take the &file’s"), "allFile", [settleAll] { settleAll(MergeSide::File); });
    m_join = addButton(tr("&Join the two texts"), "joinTexts", [this] { choose(currentRow(), MergeSide::Both); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_summary);
    layout->addWidget(m_rows, 1);
    layout->addWidget(m_texts);
    layout->addWidget(m_buttons);

    connect(m_rows, &QTreeWidget::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() >= OursColumn)
            choose(cell.row(), cell.column() == OursColumn ? MergeSide::Here : MergeSide::File);
    });
    connect(m_rows, &QTreeWidget::currentItemChanged, this, &MergeTable::showButtons);
}

QPushButton* MergeTable::addButton(const QString& text, const char* objectName, const std::function<void()>& work) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    setButtonRole(button, ButtonRole::Compact);
    m_buttons->layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, work);
    return button;
}

const SheetMerge& MergeTable::merge() const {
    return *m_model.plan().merge(m_arrival);
}

int MergeTable::currentRow() const {
    return m_rows->currentIndex().row();
}

bool MergeTable::hasUndecided() const {
    return m_arrival >= 0 && m_model.plan().merge(m_arrival) && !merge().undecided().isEmpty();
}

void MergeTable::showArrival(int arrival) {
    if (std::exchange(m_arrival, arrival) != arrival)
        listRows();
    m_summary->setText(merge().size() == 0 ? tr("Nothing differs.")
                       : merge().hasBase() ? tr("What only one side changed is ticked already. Click a value, or press "
                                                "← or →, to keep that one.")
                                           : tr("Neither side has a record of this sheet as it was sent. Click a "
                                                "value in each row, or press ← or →, to keep that one."));
    showSides();
    showButtons();
}

void MergeTable::listRows() {
    const QSignalBlocker quiet(m_rows);
    m_rows->clear();
    m_rows->setColumnHidden(ChangedColumn, !merge().hasBase());
    for (int row = 0; row < merge().size(); ++row) {
        const auto [label, here, file] = merge().difference(row, m_model.cast());
        auto* item =
            new QTreeWidgetItem(m_rows, {label, labelOf(merge().changed(row)), here.simplified(), file.simplified()});
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setSizeHint(PartColumn, {0, scaled(28)});
        item->setSizeHint(ChangedColumn, {fontMetrics().horizontalAdvance(labelOf(Changed::InFile)) + scaled(28), 0});
        for (const int column : {PartColumn, OursColumn, TheirsColumn})
            item->setToolTip(column, plainToolTip(item->text(column)));
    }
    m_rows->setCurrentItem(m_rows->topLevelItem(merge().undecided().value(0)));
}

void MergeTable::showSides() {
    for (int row = 0; row < merge().size(); ++row) {
        QTreeWidgetItem* item = m_rows->topLevelItem(row);
        const auto side = merge().side(row);
        item->setIcon(PartColumn, side ? QIcon() : iconOf(Icon::Warning, &Colors::warning));
        item->setForeground(ChangedColumn, merge().isConflict(row) ? colors().warning : colors().muted);
        for (const auto& [column, own] : {std::pair{OursColumn, MergeSide::Here}, {TheirsColumn, MergeSide::File}}) {
            const bool kept = side == own || side == MergeSide::Both;
            item->setCheckState(column, kept ? Qt::Checked : Qt::Unchecked);
            item->setForeground(column, kept || !side ? colors().text : colors().muted);
        }
    }
}

void MergeTable::showButtons() {
    const bool hasConflicts = merge().size() > 0 && merge().isConflict(0);
    m_allHere->setVisible(hasConflicts);
    m_allFile->setVisible(hasConflicts);
    const bool twoTexts = currentRow() >= 0 && merge().sides(currentRow()).contains(MergeSide::Both);
    m_join->setVisible(twoTexts);
    // A column is too narrow to tell two texts apart by.
    const QTreeWidgetItem* row = m_rows->currentItem();
    m_texts->setTextOrHide(twoTexts ? fill(tr("Here: %1\nIn the file: %2"), isolated(row->text(OursColumn)),
                                           isolated(row->text(TheirsColumn)))
                                    : QString());
}

void MergeTable::choose(int row, MergeSide side) {
    m_model.decide(m_arrival, [&](SheetMerge& sheets) { sheets.choose(row, side); });
}

bool MergeTable::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key != Qt::Key_Left && key != Qt::Key_Right) || currentRow() < 0)
        return QWidget::eventFilter(watched, event);
    const bool wasOpen = !merge().side(currentRow());
    choose(currentRow(), (key == Qt::Key_Left) == isLeftToRight() ? MergeSide::Here : MergeSide::File);
    if (wasOpen && hasUndecided())
        m_rows->setCurrentItem(m_rows->topLevelItem(merge().undecided().first()));
    return true;
}

} // namespace scarbook
