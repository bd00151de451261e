#include "model/change/draft.h"
#include "model/document/document.h"
#include "model/growth/buying.h"
#include "widgets/actions/options.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"
#include "widgets/controls/tab_order.h"
#include "widgets/growth/choice_pane.h"
#include "widgets/growth/growth_dialogs.h"
#include "widgets/theme/theme.h"

namespace scarbook {
namespace {

class SpendXpDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(SpendXpDialog)
public:
    SpendXpDialog(Document& document, const QUuid& who, QWidget* parent)
        : Dialog({}, {}, parent), m_document(document), m_who(who) {
        setObjectName("spendXpDialog");
        setPreferredWidth(820);
        m_wares->setAccessibleName(tr("What to buy"));
        for (const Ware ware : allOf<Ware>())
            m_wares->addSegment(int(ware), labelOf(ware), "ware-" + keyOf(ware));
        m_choices->setMinimumHeight(std::min(scaled(380), 400));
        auto* switches = new FlowLayout(nullptr, 14);
        body()->addWidget(m_standing);
        body()->addWidget(m_wares);
        body()->addWidget(m_choices, 1);
        body()->addWidget(m_outcome);
        body()->addLayout(switches);
        switches->addWidget(m_taught);
        switches->addWidget(m_overrule);

        connect(m_wares, &Segmented::chosen, this, [this] {
            m_choices->reset();
            list();
        });
        connect(m_choices, &ChoicePane::searched, this, &SpendXpDialog::list);
        connect(m_choices, &ChoicePane::turned, this, &SpendXpDialog::showOutcome);
        connect(m_choices, &ChoicePane::taken, primaryButton(), &QPushButton::click);
        for (const QCheckBox* box : {m_taught, m_overrule})
            connect(box, &QCheckBox::toggled, this, &SpendXpDialog::price);
        connect(&document, &Document::changed, this, &SpendXpDialog::price);
        connect(&document, &QObject::destroyed, this, &QDialog::reject);
        price();
        tabThrough(tabStopsIn(*this));
        m_choices->setFocus();
    }

    void accept() override {
        const PricedWare* line = current();
        if (!line)
            return;
        const auto bought =
            m_document.perform(Buy{m_who, line->purchase, m_taught->isChecked(), m_overrule->isChecked()});
        if (bought)
            return Dialog::accept();
        m_outcome->setRole(Label::Role::Danger);
        m_outcome->setTextOrHide(bought.reason());
    }

private:
    const PricedWare* current() const {
        const ChoicePane::Line* shown = m_choices->current();
        const auto line = std::ranges::find_if(
            m_priced, [&](const PricedWare& one) { return shown && tokenOf(one.purchase) == shown->choice.id; });
        return line == m_priced.end() ? nullptr : &*line;
    }

    void price() {
        const Character* character = m_document.cast().find(m_who);
        if (!character || !whyNotSpend(*character).isEmpty())
            return reject();
        m_buyer = *character;
        setTitle(fill(tr("%1 has %2 XP"), excerpt(m_buyer.name), m_buyer.experience));
        m_standing->setTextOrHide(pendingGrowthOf(m_buyer).join(u' '));
        m_taught->setVisible(canBeTaught(m_buyer));
        m_priced.clear();
        for (const Ware ware : allOf<Ware>())
            m_priced += priceList(m_document.chronicle(), m_buyer, ware, m_taught->isChecked());
        list();
    }

    /// A search looks through everything.
    void list() {
        QList<ChoicePane::Line> lines;
        for (const PricedWare& line : std::as_const(m_priced))
            if (m_choices->isSearching() || int(line.purchase.ware) == m_wares->current())
                lines.append(
                    {choiceFor(m_buyer.book, line), m_overrule->isChecked() ? QString() : whyNotBuy(m_buyer, line)});
        m_choices->display(lines, m_buyer);
    }

    void showOutcome() {
        const PricedWare* line = current();
        const QString refusal = line ? m_choices->current()->refusal : tr("Choose something to buy.");
        const int cost = line ? line->price.total() : 0;
        primaryButton()->setText(!line ? tr("Buy") : cost > 0 ? fill(tr("Buy for %1 XP"), cost) : tr("Take"));
        setRefusal(primaryButton(), refusal);
        m_outcome->setRole(refusal.isEmpty() || !line ? Label::Role::Muted : Label::Role::Warning);
        m_outcome->setText(refusal.isEmpty() ? fill(tr("XP goes from %1 to %2 now. %3 arrives with the next slumber."),
                                                    m_buyer.experience, xpAfterPaying(m_buyer, cost), line->name)
                                             : refusal);
    }

    Document& m_document;
    QUuid m_who;
    Character m_buyer;
    QList<PricedWare> m_priced;
    Label* m_standing = wrappedLabel("standing", Label::Role::Muted);
    Segmented* m_wares = new Segmented;
    ChoicePane* m_choices = new ChoicePane(ChoicePane::Manner::Pointing);
    Label* m_outcome = wrappedLabel("outcome", Label::Role::Muted);
    QCheckBox* m_taught = checkOption("taught", tr("Learnt from a &teacher"));
    QCheckBox* m_overrule = checkOption("overrule", tr("The storyteller &overrules the book"));
};

} // namespace

void openSpendXp(Document& document, const QUuid& who, QWidget* parent) {
    document.endTyping();
    if (const Character* character = document.cast().find(who); character && whyNotSpend(*character).isEmpty())
        (new SpendXpDialog(document, who, parent))->openAndForget();
}

} // namespace scarbook
