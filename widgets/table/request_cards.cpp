#include "widgets/table/request_cards.h"

#include "widgets/actions/change_row.h"
#include "widgets/controls/card.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/speech.h"
#include "widgets/table/adjust_dialog.h"
#include "widgets/table/table_host.h"
#include "widgets/theme/theme.h"
#include "widgets/vampire/vampire_dialogs.h"

#include <QPushButton>

namespace scarbook {
namespace {

constexpr int cardsShown = 2;
constexpr qsizetype longestCardText = 420;

} // namespace

class RequestCard : public Card {
    Q_DECLARE_TR_FUNCTIONS(RequestCard)

public:
    explicit RequestCard(TableHost& host) : m_host(host) {
        setObjectName("request");
        m_text->setObjectName("requestText");
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        const auto add = [&](const QString& text, const QString& name, const std::function<void(Seating&)>& act) {
            auto* button = new QPushButton(text);
            button->setObjectName(name);
            button->setFocusPolicy(Qt::TabFocus);
            buttons->addWidget(button);
            connect(button, &QPushButton::clicked, this, [this, act] { act(m_host.table()->seating()); });
            return button;
        };
        add(tr("Decline"), "decline", [this](Seating& seating) { seating.decline(m_request); });
        m_adjust = add(tr("Adjust…"), "adjust", [this](Seating& seating) { openAdjust(seating, m_request, window()); });
        m_apply = add(tr("Apply"), "apply", [this](Seating& seating) { apply(seating); });
        setButtonRole(m_apply, ButtonRole::Primary);
        setFocusProxy(m_apply);
        body()->addWidget(m_text);
        body()->addWidget(m_tracks);
        addFooter(buttons);
    }

    void showRequest(const Request& request) {
        m_request = request.id;
        const Chronicle& chronicle = m_host.document().chronicle();
        const auto outcome = m_host.table()->seating().outcomeOf(request);
        setRefusal(m_adjust, outcome.reason());
        setRefusal(m_apply, outcome.reason());
        m_tracks->hide();
        m_text->setRole(outcome ? Label::Role::Body : Label::Role::Warning);
        if (!outcome) {
            const Character* asker = chronicle.cast.find(request.seat);
            setTitle(asker ? fill(tr("%1: %2"), asker->name, titleOfAction(*asker, request.cup.action))
                           : tr("A request"));
            return m_text->setText(outcome.reason());
        }
        const Change& change = outcome->change;
        const QString text = change.account.steps.join(u' ');
        m_targets = change.headline.deed == Deed::MakesMove ? change.headline.others : Ids();
        setTitle(change.account.headline);
        m_text->setText(text.size() > longestCardText ? text.left(longestCardText) + u'…' : text);
        m_text->setToolTip(plainToolTip(text));
        for (const auto& [before, after] : change.characters) {
            if (before && after && before->id != request.seat && before->track() != after->track()) {
                m_tracks->setTracks(*before, *after);
                return m_tracks->show();
            }
        }
    }

private:
    void apply(Seating& seating) {
        const Ids targets = m_targets;
        seating.apply(m_request);
        seating.document().endTyping();
        // Help or Hinder may have made an ally's roll another result.
        for (const QUuid& target : targets)
            offerNewResult(seating.document(), target, window());
    }

    void setTitle(const QString& title) {
        setHeading(title);
        setAccessibleName(title);
    }

    TableHost& m_host;
    int m_request = 0;
    Ids m_targets; ///< of a Move
    Label* m_text = new Label({}, Label::Role::Body, Label::Fit::Wrap);
    TrackShift* m_tracks = new TrackShift(12, 16);
    QPushButton* m_adjust;
    QPushButton* m_apply;
};

RequestCards::RequestCards(TableHost& host, QWidget* parent)
    : QWidget(parent), m_host(host), m_more(new Label({}, Label::Role::Small)) {
    setObjectName("requests");
    usePageBackground(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    auto* row = new QHBoxLayout;
    for (int place = 0; place < cardsShown; ++place)
        row->addWidget(m_cards.emplace_back(new RequestCard(host)), 1);
    layout->addLayout(row);
    layout->addWidget(m_more);
    setFocusProxy(m_cards.first());
    hide();
    connect(&host, &TableHost::changed, this, &RequestCards::showRequests);
    connect(&host.document(), &Document::changed, this, &RequestCards::showRequests);
}

void RequestCards::showRequests() {
    const QList<Request> requests = m_host.table() ? m_host.table()->seating().requests() : QList<Request>();
    for (qsizetype place = 0; place < m_cards.size(); ++place) {
        if (place < requests.size())
            m_cards[place]->showRequest(requests[place]);
        m_cards[place]->setVisible(place < requests.size());
    }
    const int more = int(requests.size() - m_cards.size());
    m_more->setTextOrHide(more > 0 ? tr("%n more (request waits|requests wait).", nullptr, more) : QString());
    setVisible(!requests.isEmpty());
    if (!requests.isEmpty() && std::exchange(m_newest, requests.last().id) < requests.last().id)
        speak(this, tr("%n (request waits|requests wait).", nullptr, int(requests.size())));
}

} // namespace scarbook
