#include "widgets/actions/reaction_panel.h"

#include "model/powers/using.h"
#include "model/seats/seating.h"
#include "widgets/actions/action_dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"
#include "widgets/theme/theme.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace scarbook {
namespace {

/// Only one reaction is made in an action, so a crowd's would be a wall of buttons to no purpose.
constexpr qsizetype mostReactionsShown = 12;

} // namespace

ReactionPanel::ReactionPanel(QWidget* parent)
    : QWidget(parent), m_heading(new Label({}, Label::Role::Heading, Label::Fit::Elide)), m_choice(new Segmented),
      m_ask(new QPushButton), m_about(new Label({}, Label::Role::Small, Label::Fit::Wrap)),
      m_panel(new OptionsPanel("react-")) {
    m_heading->setObjectName("reactions");
    m_choice->setAccessibleName(tr("Reaction"));
    m_choice->addSegment(0, tr("No reaction"), "noReaction");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_choice, m_ask, m_about, m_panel})
        layout->addWidget(part);
    layout->setAlignment(m_ask, Qt::AlignLeft);
    m_ask->setObjectName("askPlayer");
    m_ask->setAutoDefault(false);
    setButtonRole(m_ask, ButtonRole::Compact);
    stopAsking();
    connect(m_ask, &QPushButton::clicked, this, &ReactionPanel::askPlayer);
    hide();
    connect(m_choice, &Segmented::chosen, this, [this](int id) {
        m_wish = id > 0 ? std::optional(m_offers[id - 1]) : std::nullopt;
        m_justChosen = true;
        stopAsking();
    });
}

ReactionPanel::~ReactionPanel() {
    stopAsking();
}

Seating* ReactionPanel::seatingToAsk() const {
    const auto* dialog = qobject_cast<ActionDialog*>(window());
    auto* seating = dialog ? dialog->document().findChild<Seating*>() : nullptr;
    return seating && !m_offers.isEmpty() && seating->isSeat(m_offers.first().who) ? seating : nullptr;
}

void ReactionPanel::askPlayer() {
    stopAsking();
    m_asking = seatingToAsk();
    if (!m_asking)
        return;
    Question question{m_offers.first().who};
    for (const ReactionOffer& offer : std::as_const(m_offers))
        if (offer.who == question.seat)
            question.reactions.append(offer.what);
    m_asking->ask(question);
    m_ask->setText(tr("Waiting for the player…"));
    connect(m_asking, &Seating::answered, this, [this](const QUuid& seat, const std::optional<EntryKey>& reaction) {
        m_choice->segment(reaction ? int(m_offers.indexOf(ReactionOffer{seat, *reaction})) + 1 : 0)->click();
        stopAsking();
        m_ask->setText(reaction ? tr("The player reacts") : tr("The player does not react"));
    });
}

void ReactionPanel::stopAsking() {
    if (Seating* seating = std::exchange(m_asking, nullptr)) {
        seating->disconnect(this);
        seating->ask({});
    }
    m_ask->setText(tr("Ask the Player"));
}

void ReactionPanel::showOffers(const Chronicle& chronicle) {
    const QUuid& first = m_offers.first().who;
    const bool several = std::ranges::count(m_offers, first, &ReactionOffer::who) < m_offers.size();
    m_heading->setText(several ? tr("One of them can react")
                               : fill(tr("%1 can react"), excerpt(chronicle.cast.find(first)->name)));
    for (int id = 1; id <= m_offers.size() || m_choice->segment(id); ++id) {
        QPushButton* button = m_choice->segment(id) ? m_choice->segment(id) : m_choice->addSegment(id, {}, {});
        button->setVisible(id <= m_offers.size());
        if (id > m_offers.size())
            continue;
        const Character& user = *chronicle.cast.find(m_offers[id - 1].who);
        const Entry& entry = *chronicle.stage.rulebook.find(m_offers[id - 1].what);
        button->setObjectName("react-" + entry.id);
        button->setText(withoutMnemonic(excerpt(several ? fill(tr("%1: %2"), user.name, entry.name) : entry.name)));
        button->setToolTip(plainToolTip(textFor(user, entry.text)));
    }
}

std::optional<Use> ReactionPanel::settle(const Chronicle& chronicle, const QList<ReactionOffer>& offers,
                                         const std::function<Trial(const Use&)>& tryWith) {
    if (std::exchange(m_offers, offers.mid(0, mostReactionsShown)) != offers.mid(0, mostReactionsShown))
        stopAsking();
    m_ask->setVisible(seatingToAsk());
    setHidden(m_offers.isEmpty());
    if (m_offers.isEmpty())
        return std::nullopt;
    showOffers(chronicle);
    const int chosen = m_wish ? int(m_offers.indexOf(*m_wish)) + 1 : 0;
    m_choice->setCurrent(chosen);
    const bool isNew = std::exchange(m_justChosen, false);
    if (isNew)
        m_panel->reset();
    if (chosen == 0) {
        m_about->hide();
        m_panel->hide();
        return std::nullopt;
    }

    const ReactionOffer offer = *m_wish;
    m_about->setTextOrHide(textFor(*chronicle.cast.find(offer.who), chronicle.stage.rulebook.find(offer.what)->text));
    const Answers answers = m_panel->settle([&](const Answers& sofar) {
        Trial whole = tryWith(sofar.asUse(offer.who, offer.what));
        return Trial{std::move(whole.change), whole.options.reaction.empty() ? Options() : whole.options.reaction[0]};
    });
    // After a click the reaction's dice are typed next. Arrow keys may have further to go.
    if (isNew && !showsFocus(m_choice->segment(chosen)))
        m_panel->focusFirst();
    return answers.asUse(offer.who, offer.what);
}

} // namespace scarbook
