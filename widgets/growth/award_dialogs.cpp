#include "model/growth/buying.h"
#include "widgets/actions/options.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/controls/card.h"
#include "widgets/controls/segmented.h"
#include "widgets/growth/growth_dialogs.h"
#include "widgets/theme/theme.h"

namespace scarbook {
namespace {

/// More than any table seats. The rest still get what the whole group earns.
constexpr qsizetype mostPlayersListed = 24;

/// A check box for a whole sentence, which wraps.
class SentenceBox : public QCheckBox {
public:
    SentenceBox(const QString& objectName, const QString& sentence) {
        setObjectName(objectName);
        setAccessibleName(sentence);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        auto* layout = new QHBoxLayout(this);
        layout->addWidget(new Label(sentence, Label::Role::Body, Label::Fit::Wrap));
        followTheme(this, [layout] { layout->setContentsMargins(scaled(24), 3, 3, 3); });
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
};

QList<QCheckBox*> addSentenceBoxes(Card& card, const QString& prefix, const QStringList& sentences) {
    QList<QCheckBox*> boxes;
    card.body()->setSpacing(1);
    for (const QString& sentence : sentences)
        card.body()->addWidget(boxes.emplace_back(new SentenceBox(prefix + numeral(boxes.size() + 1), sentence)));
    return boxes;
}

QList<int> tickedAmong(const QList<QCheckBox*>& boxes) {
    QList<int> ticked;
    for (int index = 0; index < boxes.size(); ++index)
        if (boxes[index]->isChecked())
            ticked.append(index);
    return ticked;
}

class EveningDialog : public ActionDialog {
    Q_DECLARE_TR_FUNCTIONS(EveningDialog)
public:
    EveningDialog(Document& document, QWidget* parent)
        : ActionDialog(document, "eveningDialog", tr("The evening ends"), tr("End the evening"), parent),
          m_players(eveningPlayers(chronicle().cast)) {
        setPreferredWidth(980);
        auto* columns = new QHBoxLayout;
        auto* players = new QVBoxLayout;
        auto* group = new QVBoxLayout;
        body()->addLayout(columns);
        columns->addLayout(players, 3);
        columns->addLayout(group, 2);
        for (const QUuid& who : m_players.mid(0, mostPlayersListed))
            players->addWidget(makePlayerCard(character(who)));
        if (m_players.isEmpty())
            players->addWidget(new Label(tr("No player character has a Playbook, so nobody earns XP."),
                                         Label::Role::Muted, Label::Fit::Wrap));
        players->addStretch(1);

        const AdvancementFacts& rules = advancementOf(chronicle().stage.rulebook);
        auto* questions = new Card(tr("The group’s questions"));
        m_yeses = addSentenceBoxes(*questions, "yes", rules.questions);
        questions->body()->addWidget(m_answered);
        group->addWidget(questions);
        group->addWidget(makeAwardCard(rules));
        group->addWidget(m_outcome);
        group->addStretch();
    }

private:
    struct Seat {
        QCheckBox* played;
        QList<QCheckBox*> triggers;
        Label* earned;
    };

    Card* makePlayerCard(const Character& player) {
        auto* card = new Card(player.name);
        const PlaybookTerms* terms = playbookTermsOf(player);
        Seat seat{checkOption("played " + player.name, tr("Played")),
                  addSentenceBoxes(*card, "trigger " + player.name + u' ', terms ? terms->xpTriggers : QStringList()),
                  new Label({}, Label::Role::Muted, Label::Fit::Wrap)};
        seat.played->setChecked(true);
        seat.played->setAccessibleName(fill(tr("%1 played this evening"), player.name));
        seat.earned->setObjectName("earned " + player.name);
        card->addToHeader(seat.played);
        card->body()->addWidget(seat.earned);
        m_seats.insert(player.id, seat);
        return card;
    }

    Card* makeAwardCard(const AdvancementFacts& rules) {
        auto* card = new Card(tr("The storyteller’s award"));
        m_award->setAccessibleName(card->accessibleName());
        m_award->addSegment(0, tr("None"), "award0");
        for (int xp = 1; xp <= rules.awards.size(); ++xp)
            m_award->addSegment(xp, fill(tr("%1 XP"), xp), "award" + numeral(xp));
        card->body()->addWidget(m_award);
        for (int xp = 1; xp <= rules.awards.size(); ++xp)
            card->body()->addWidget(
                new Label(fill(tr("%1 XP: %2"), xp, rules.awards[xp - 1]), Label::Role::Small, Label::Fit::Wrap));
        return card;
    }

    EndEvening evening() const {
        EndEvening ending{.yeses = tickedAmong(m_yeses), .award = m_award->current()};
        for (const QUuid& who : m_players) {
            const auto seat = m_seats.constFind(who);
            if (chronicle().cast.find(who) && (seat == m_seats.cend() || seat->played->isChecked()))
                ending.players.append({who, seat == m_seats.cend() ? QList<int>() : tickedAmong(seat->triggers)});
        }
        return ending;
    }

    Action action() override { return evening(); }

    void present(const Result<Change>& change) override {
        const EndEvening ending = evening();
        const QList<int>& byYeses = advancementOf(chronicle().stage.rulebook).xpByYeses;
        m_answered->setText(fill(tr("%n (yes|yeses): %1 XP each", nullptr, int(ending.yeses.size())),
                                 byYeses.value(ending.yeses.size())));
        m_outcome->setRole(change ? Label::Role::Muted : Label::Role::Danger);
        m_outcome->setTextOrHide(change ? tr("Whatever can be used once an evening is ready again.") : change.reason());
        for (const Seat& seat : std::as_const(m_seats)) {
            seat.earned->setText(tr("Earns nothing."));
            for (QCheckBox* box : seat.triggers)
                box->setEnabled(seat.played->isChecked());
        }
        for (const auto& [who, triggers] : change ? ending.players : QList<EndEvening::Player>())
            if (m_seats.contains(who))
                showEarning(*m_seats[who].earned, earnedBy(character(who), triggers, ending), character(who).experience,
                            characterAfter(chronicle(), *change, who).experience);
    }

    static void showEarning(Label& label, const Sum& earned, int before, int after) {
        const int lost = before + earned.total() - after;
        label.setRole(lost > 0 ? Label::Role::Warning : Label::Role::Muted);
        if (earned.terms().isEmpty())
            label.setText(fill(tr("Has %1 XP."), before));
        else if (lost > 0)
            label.setText(fill(tr("%1. From %2 to %3 XP: %4 is lost over the limit, unless some is spent first."),
                               earned.equation(), before, after, lost));
        else
            label.setText(fill(tr("%1. From %2 to %3 XP."), earned.equation(), before, after));
    }

    Ids m_players;
    QHash<QUuid, Seat> m_seats;
    QList<QCheckBox*> m_yeses;
    Label* m_answered = new Label({}, Label::Role::Muted);
    Segmented* m_award = new Segmented;
    Label* m_outcome = wrappedLabel("outcome", Label::Role::Muted);
};

class AwardDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(AwardDialog)
public:
    AwardDialog(Document& document, Ids who, QWidget* parent)
        : PreviewDialog(document, "awardDialog", {}, tr("Award"), parent), m_who(std::move(who)) {
        setTitle(fill(tr("Award XP to %1"), namesOf(m_who)));
        addOption(labelled(tr("XP"), m_xp));
        m_xp->setFocus();
        m_xp->selectAll();
    }

private:
    Action action() override { return Award{m_who, m_xp->value()}; }

    Ids m_who;
    QSpinBox* m_xp = numberOption("xp", {1, limits::amount.max}, 1);
};

} // namespace

void openAward(Document& document, const Ids& who, QWidget* parent) {
    (new AwardDialog(document, who, parent))->start();
}

void openEndEvening(Document& document, QWidget* parent) {
    (new EveningDialog(document, parent))->start();
}

} // namespace scarbook
