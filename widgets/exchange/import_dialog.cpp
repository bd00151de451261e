#include "widgets/exchange/import_dialog.h"

#include "model/document/document.h"
#include "widgets/actions/options.h"
#include "widgets/controls/card.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"
#include "widgets/exchange/merge_table.h"
#include "widgets/roster/character_row.h"
#include "widgets/theme/theme.h"
#include "widgets/track/track_painter.h"

#include <QHeaderView>
#include <QListView>
#include <QPainter>
#include <QTreeWidget>

namespace scarbook {
namespace {

enum DifferenceColumn { FieldColumn, HereColumn, FileColumn };

class ArrivalDelegate : public CharacterRowDelegate {
public:
    explicit ArrivalDelegate(ImportModel& model) : CharacterRowDelegate(&model), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, scaled(44)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ImportPlan& plan = m_model.plan();
        const int row = index.row();
        const auto outcome = plan.outcome(row);
        const Character* character = outcome ? &*outcome : plan.present(row);
        painter->save();
        paintBackground(*painter, option);
        const QColor tone = !plan.changes(row) ? colors().muted : outcome ? colors().heading : colors().danger;
        const QRect rest = paintAside(*painter, trackLine(option.rect), m_model.fate(row), tone);
        paintNameLine(*painter, nameLine(option.rect), *character, option.state.testFlag(QStyle::State_Selected), {});
        paintTrackInLine(*painter, rest, character->track(), screenInk());
        painter->restore();
    }

private:
    const ImportModel& m_model;
};

} // namespace

ImportDialog::ImportDialog(Document& document, ImportPlan plan, const QString& from, QWidget* parent)
    : Dialog(fill(tr("Import from %1"), from), {}, parent), m_document(document), m_from(from),
      m_model(std::move(plan), document.cast()), m_list(new QListView),
      m_name(new Label({}, Label::Role::Heading, Label::Fit::Elide)),
      m_kind(wrappedLabel("arrivalKind", Label::Role::Small)), m_choice(new Segmented),
      m_remark(wrappedLabel("arrivalRemark", Label::Role::Warning)), m_differences(new QTreeWidget),
      m_merge(new MergeTable(m_model)),
      m_wounds(checkOption(
          "replaceWounds",
          tr("When updating, take wounds, Hunger, healing progress and what is running from the file too"))),
      m_problem(wrappedLabel("importProblem", Label::Role::Danger)) {
    setObjectName("importDialog");
    setPreferredWidth(m_model.plan().rowsAlreadyHere().isEmpty() ? 780 : 940);
    m_list->setObjectName("arrivals");
    m_list->setAccessibleName(tr("Characters to import"));
    setUpCharacterList(*m_list, RowsDrag::No);
    m_list->setUniformItemSizes(true);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_list->setItemDelegate(new ArrivalDelegate(m_model));
    m_list->setModel(&m_model);
    followTheme(m_list,
                [this] { m_list->setMinimumHeight(scaled(m_model.plan().rowsComingHome().isEmpty() ? 320 : 440)); });

    const QList<int> alreadyHere = m_model.plan().rowsAlreadyHere();
    Label* warnings = wrappedLabel("importWarnings", Label::Role::Warning);
    Label* homebrew = wrappedLabel("importHomebrew", Label::Role::Muted);
    Label* known = wrappedLabel("importKnown", Label::Role::Muted);
    Label* format = wrappedLabel("importFormat", Label::Role::Muted);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_list, alreadyHere.isEmpty() ? 4 : 2);
    columns->addWidget(makeDetails(), 7);
    body()->addWidget(format);
    body()->addWidget(warnings);
    body()->addWidget(homebrew);
    body()->addWidget(known);
    body()->addLayout(columns, 1);
    body()->addWidget(m_wounds);
    body()->addWidget(m_problem);

    format->setText(labelOf(m_model.plan().kind()));
    warnings->setTextOrHide(m_model.plan().warnings().join(u'\n'));
    homebrew->setTextOrHide(homebrewNotice(m_model.plan().homebrew()));
    known->setTextOrHide(alreadyHere.isEmpty()
                             ? QString()
                             : tr("%n of these (is|are) in the chronicle already. Select one or several, and choose "
                                  "what to do. A merge keeps both sides’ changes, and an update takes the file’s. "
                                  "The group and the storyteller’s notes stay.",
                                  nullptr, int(alreadyHere.size())));
    const auto inConflict = std::ranges::find_if(alreadyHere, [this](int row) {
        const SheetMerge* merge = m_model.plan().merge(row);
        return merge && !merge->undecided().isEmpty();
    });
    m_list->setCurrentIndex(m_model.index(inConflict == alreadyHere.end() ? alreadyHere.value(0) : *inConflict));

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ImportDialog::showCurrent);
    connect(m_choice, &Segmented::chosen, this, [this](int id) { choose(ImportChoice(id)); });
    connect(m_wounds, &QCheckBox::toggled, this,
            [this](bool on) { m_model.setWounds(on ? ImportWounds::FromFile : ImportWounds::Keep); });
    connect(&m_model, &ImportModel::dataChanged, this, &ImportDialog::showCurrent);
    connect(&m_model, &ImportModel::dataChanged, this, &ImportDialog::showTotals);
    showCurrent();
    showTotals();
    if (m_merge->hasUndecided())
        m_merge->setFocus();
}

Card* ImportDialog::makeDetails() {
    m_choice->setAccessibleName(tr("What to do with the selected characters"));
    for (const ImportChoice choice : allOf<ImportChoice>())
        m_choice->addSegment(int(choice), labelOf(choice), keyOf(choice));
    m_differences->setObjectName("differences");
    m_differences->setAccessibleName(tr("What the file gives"));
    m_differences->setHeaderLabels({tr("Field"), tr("Here"), tr("In the file")});
    m_differences->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_differences->setRootIsDecorated(false);
    m_differences->setFrameShape(QFrame::NoFrame);
    m_differences->setSelectionMode(QAbstractItemView::NoSelection);
    m_differences->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* card = new Card;
    for (QWidget* part : QWidgetList{m_name, m_kind, m_choice, m_remark})
        card->body()->addWidget(part);
    card->body()->addWidget(m_differences, 1);
    card->body()->addWidget(m_merge, 1);
    card->growWithBody();
    return card;
}

void ImportDialog::choose(ImportChoice choice) {
    QList<int> rows{m_list->currentIndex().row()};
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        rows.append(index.row());
    m_model.choose(rows, choice);
}

void ImportDialog::showCurrent() {
    const ImportPlan& plan = m_model.plan();
    const int row = m_list->currentIndex().row();
    const auto outcome = plan.outcome(row);
    m_name->setText(plan.nameInFile(row));
    m_kind->setTextOrHide(outcome ? fill(tr("%1, by the %2 rules"), outcome->kindText(), labelOf(outcome->rules()))
                                  : QString());
    for (const ImportChoice choice : allOf<ImportChoice>())
        m_choice->segment(int(choice))->setVisible(plan.choices(row).contains(choice));
    m_choice->setCurrent(int(plan.choice(row)));
    m_remark->setTextOrHide(plan.remark(row));

    m_merge->setVisible(plan.merge(row) != nullptr);
    m_differences->setVisible(plan.merge(row) == nullptr);
    if (plan.merge(row))
        return m_merge->showArrival(row);
    m_differences->clear();
    m_differences->setColumnHidden(HereColumn, !plan.present(row));
    for (const auto& [label, before, after] : m_model.differences(row)) {
        auto* item = new QTreeWidgetItem(m_differences, {label, before.simplified(), after.simplified()});
        for (const int column : {FieldColumn, HereColumn, FileColumn})
            item->setToolTip(column, plainToolTip(item->text(column)));
    }
    if (m_differences->topLevelItemCount() == 0 && outcome)
        (new QTreeWidgetItem(m_differences, {plan.present(row) ? tr("Nothing differs.") : tr("Only a name.")}))
            ->setFirstColumnSpanned(true);
}

void ImportDialog::showTotals() {
    const int arriving = m_model.arriving();
    const QString problem = m_model.plan().problem().value_or(Refusal{}).reason;
    m_problem->setTextOrHide(problem);
    m_wounds->setVisible(std::ranges::any_of(m_model.plan().rowsAlreadyHere(), [this](int row) {
        return m_model.plan().choice(row) == ImportChoice::Update;
    }));
    primaryButton()->setText(arriving > 0 ? tr("Import %n character(s)", nullptr, arriving) : tr("Import"));
    setRefusal(primaryButton(), arriving > 0 ? problem : tr("With these choices nothing would change."));
}

void ImportDialog::accept() {
    const auto imported = attempt([&] { m_document.perform(m_model.plan().action(m_from)).orRefuse(); });
    m_problem->setTextOrHide(imported.reason());
    if (imported)
        Dialog::accept();
}

} // namespace scarbook
