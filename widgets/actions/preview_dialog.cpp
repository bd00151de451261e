#include "widgets/actions/preview_dialog.h"

#include "widgets/actions/change_row.h"
#include "widgets/actions/dice_row.h"
#include "widgets/actions/options_panel.h"
#include "widgets/controls/card.h"
#include "widgets/controls/flow_layout.h"

#include <QCheckBox>
#include <QScopeGuard>

namespace scarbook {
namespace {

constexpr qsizetype mostPreviewRows = 40;
constexpr qsizetype mostReasonsShown = 3;
/// With more characters than this the rows say it all, and the account would only repeat them at length.
constexpr qsizetype mostWithAccount = 2;

/// Whether a row would say anything of them.
bool movesTrack(const Chronicle& chronicle, const Change& change, const QUuid& who) {
    const Character& before = *chronicle.cast.find(who);
    const Character& after = characterAfter(chronicle, change, who);
    return before.track() != after.track() || before.status() != after.status() ||
           (before.harm() && before.harm()->hunger != after.harm()->hunger) || change.blowOn(who);
}

} // namespace

PreviewDialog::PreviewDialog(Document& document, const QString& objectName, const QString& title,
                             const QString& primaryText, QWidget* parent)
    : ActionDialog(document, objectName, title, primaryText, parent), m_optionsCard(new Card),
      m_figure(new Label({}, Label::Role::Figure)), m_refusal(wrappedLabel("refusal", Label::Role::Danger)),
      m_deaths(wrappedLabel("deaths", Label::Role::Danger)), m_spareAll(new QPushButton(tr("Spare them all"))),
      m_leftOut(wrappedLabel("leftOut", Label::Role::Warning)), m_rowLayout(new QVBoxLayout),
      m_account(wrappedLabel("account", Label::Role::Body)) {
    setPreferredWidth(590);
    m_figure->setObjectName("figure");
    m_refusal->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    auto* outcome = new Card;
    outcome->body()->addWidget(m_figure);
    outcome->body()->addWidget(m_refusal);
    auto* deaths = new QHBoxLayout;
    outcome->body()->addLayout(deaths);
    deaths->addWidget(m_deaths, 1);
    deaths->addWidget(m_spareAll);
    outcome->body()->addWidget(m_leftOut);
    outcome->body()->addLayout(m_rowLayout);
    outcome->body()->addWidget(m_account);
    outcome->body()->addStretch();
    body()->addWidget(m_optionsCard);
    body()->addWidget(outcome, 1);
    m_optionsCard->hide();
    m_leftOut->hide();

    m_spareAll->setObjectName("spareAll");
    m_spareAll->setAutoDefault(false);
    connect(m_spareAll, &QPushButton::clicked, this, [this] {
        m_spared.unite({m_dying.cbegin(), m_dying.cend()});
        primaryButton()->setFocus();
        refresh();
    });
}

void PreviewDialog::addOption(QWidget* option) {
    if (!m_options)
        m_optionsCard->body()->addLayout(m_options = new FlowLayout(nullptr, 12, 8));
    m_options->addWidget(option);
    m_optionsCard->show();
}

void PreviewDialog::addLine(QWidget* line) {
    endOptions();
    m_optionsCard->body()->addWidget(line);
    m_optionsCard->show();
}

OptionsPanel* PreviewDialog::addPanel() {
    addLine(m_panel = new OptionsPanel);
    m_rollAgain = addButton(tr("Roll again"), "roll");
    connect(m_rollAgain, &QPushButton::clicked, this, &PreviewDialog::rollAgain);
    return m_panel;
}

Ids PreviewDialog::admit(const Ids& who, const std::function<Action(const Ids&)>& actionFor) {
    m_leftOut->hide();
    if (who.size() <= 1 || !whyNot(chronicle(), actionFor(who)))
        return who;
    Ids admitted;
    QStringList reasons;
    for (const QUuid& id : who) {
        if (const auto refusal = whyNot(chronicle(), actionFor({id})))
            reasons.append(refusal->reason);
        else
            admitted.append(id);
    }
    const int leftOut = int(reasons.size());
    if (leftOut > mostReasonsShown)
        reasons = reasons.first(mostReasonsShown) << tr("And %n more.", nullptr, int(leftOut - mostReasonsShown));
    if (admitted.isEmpty())
        refuse(reasons.join(u'\n'));
    reasons.prepend(tr("%n (character is|characters are) left out.", nullptr, leftOut));
    m_leftOut->setTextOrHide(reasons.join(u'\n'));
    return admitted;
}

QString PreviewDialog::namesOf(const Ids& who) const {
    return who.size() == 1 ? nameOf(who.first()) : tr("%n character(s)", nullptr, int(who.size()));
}

void PreviewDialog::showControls() {
    m_optionsCard->setHidden(m_optionsCard->body()->isEmpty());
    if (!m_panel)
        return;
    m_rollAgain->setVisible(
        std::ranges::any_of(findChildren<DiceRow*>(), [this](const DiceRow* row) { return row->isVisibleTo(this); }));
    // With nothing to fill in, the focus would begin on Cancel, and Enter would press that.
    if (!isVisible() && !focusWidget() && !m_panel->focusFirst() && m_optionsCard->isHidden())
        primaryButton()->setFocus();
}

void PreviewDialog::present(const Result<Change>& change) {
    showControls();
    m_refusal->setRole(std::exchange(m_waiting, false) ? Label::Role::Muted : Label::Role::Danger);
    m_refusal->setTextOrHide(change.reason());
    m_figure->hide();
    auto* outcome = static_cast<Card*>(m_figure->parentWidget());
    const QScopeGuard hideIfEmpty([outcome] { outcome->setHidden(outcome->body()->isEmpty()); });
    const Change nothing;
    showDeaths(change ? *change : nothing);
    if (!change)
        return showRows(nothing);
    if (!m_figureOnly)
        return showRows(*change);
    const auto rolled =
        std::ranges::find_if(change->events, [](const Event& event) { return std::holds_alternative<Rolled>(event); });
    m_figure->setTextOrHide(DiceRow::resultOf(std::get<Rolled>(*rolled)));
    m_account->setTextOrHide(change->account.steps.join(u' '));
}

/// A death far down a long list would go unseen, so a selection's deaths are also told at the top.
void PreviewDialog::showDeaths(const Change& change) {
    const Ids dyingBefore = std::exchange(m_dying, {});
    QStringList names;
    for (const Blow& blow : change.blows()) {
        if (blow.kills) {
            m_dying.append(blow.target);
            names.append(excerpt(nameOf(blow.target)));
        }
    }
    // On a small screen the outcome lies below the fold, where a death must not go unseen.
    if (change.blows().size() == 1 && !m_dying.isEmpty() && m_dying != dyingBefore)
        reveal(m_figure->parentWidget());
    const bool told = change.blows().size() > 1 && !names.isEmpty();
    m_deaths->setTextOrHide(told ? fill(tr("This kills %1."), listed(names)) : QString());
    m_spareAll->setVisible(told && names.size() > 1);
}

void PreviewDialog::showRows(const Change& change) {
    Ids shown = change.account.about;
    // Under a tall panel there is no room for tracks that stay as they are.
    if (m_panel && shown.size() <= mostPreviewRows)
        shown.removeIf([&](const QUuid& id) { return !movesTrack(chronicle(), change, id); });
    const int more = int(std::max<qsizetype>(0, shown.size() - mostPreviewRows));
    if (shown.size() > mostPreviewRows) {
        // Those who would die have the first claim on a row.
        QSet<QUuid> killed;
        for (const Blow& blow : change.blows())
            if (blow.kills || blow.spared)
                killed.insert(blow.target);
        std::ranges::stable_partition(shown, [&](const QUuid& id) { return killed.contains(id); });
        shown.resize(mostPreviewRows);
    }
    while (m_rows.size() < shown.size()) {
        ChangeRow* row = m_rows.emplaceBack(new ChangeRow);
        m_rowLayout->addWidget(row);
        connect(row->spare(), &QCheckBox::clicked, this, [this, row](bool spare) {
            if (spare)
                m_spared.insert(row->who());
            else
                m_spared.remove(row->who());
            refresh();
        });
    }
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        if (index < shown.size()) {
            m_rows[index]->setChange(chronicle(), change, shown[index]);
            m_rows[index]->showSteps(shown.size() > mostWithAccount ? change.blowOn(shown[index]) : nullptr);
            m_rows[index]->spare()->setChecked(m_spared.contains(shown[index]));
        }
        m_rows[index]->setVisible(index < shown.size());
    }

    if (more > 0)
        m_account->setTextOrHide(tr("And %n more.", nullptr, more));
    else if (change.account.about.isEmpty() || shown.size() > mostWithAccount)
        m_account->setTextOrHide({});
    else
        m_account->setTextOrHide(m_panel ? consequencesOf(chronicle(), change).join(u'\n')
                                         : change.account.steps.join(u' '));
}

} // namespace scarbook
