#include "widgets/attack/attack_outcome.h"

#include "model/play/offers.h"
#include "widgets/actions/change_row.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace scarbook {
namespace {

QString stateText(const Character& character) {
    const Track track = character.track();
    if (!character.canAct())
        return describe(excerpt(character.name), character.status());
    return fill(AttackOutcome::tr("%1 has %2 of %3 left."), excerpt(character.name), track.left(), track.maximum);
}

} // namespace

AttackOutcome::AttackOutcome(QWidget* parent)
    : QWidget(parent), m_kill(new KillNotice), m_headline(new Label({}, Label::Role::Figure, Label::Fit::Elide)),
      m_tracks(new TrackShift(14, 22)), m_state(wrappedLabel("targetState", Label::Role::Body)),
      m_steps(wrappedLabel("steps", Label::Role::Body)), m_details(wrappedLabel("details", Label::Role::Small)),
      m_notice(wrappedLabel("refusal", Label::Role::Muted)) {
    m_headline->setObjectName("outcome");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(5);
    for (QWidget* line :
         std::initializer_list<QWidget*>{m_kill, m_headline, m_notice, m_tracks, m_steps, m_state, m_details})
        layout->addWidget(line);
    layout->addStretch();
}

void AttackOutcome::showNotice(const QString& notice, bool isFault, const Character* target) {
    m_notice->setTextOrHide(notice);
    m_notice->setRole(isFault ? Label::Role::Danger : Label::Role::Muted);
    m_kill->hide();
    m_headline->hide();
    m_steps->hide();
    m_details->hide();
    m_tracks->setVisible(target != nullptr);
    if (target)
        m_tracks->setTracks(*target, *target);
    m_state->setRole(Label::Role::Body);
    m_state->setTextOrHide(target ? stateText(*target) : QString());
    m_applyText = tr("Apply");
}

void AttackOutcome::showLoneRoll(const Chronicle& chronicle, const Change& change) {
    showNotice({}, false, nullptr);
    QString headline = change.tier ? tr("Miss") : tr("%n success(es)", nullptr, *change.result);
    for (const Event& event : change.events)
        if (const auto* reckoned = std::get_if<Reckoned>(&event))
            headline = fill(tr("%1 Harm"), reckoned->harm.total());
    m_headline->setTextOrHide(headline);
    m_headline->setToolTip(plainToolTip(change.account.steps.join(u'\n')));
    m_steps->setTextOrHide(consequencesOf(chronicle, change).join(u'\n'));
    m_details->setTextOrHide(tr("With no target, no wound is marked."));
    m_applyText = tr("Keep the roll");
}

void AttackOutcome::showChange(const Chronicle& chronicle, const Attack& attack, const Change& change) {
    if (attack.target.isNull())
        return showLoneRoll(chronicle, change);
    const Character& before = *chronicle.cast.find(attack.target);
    const Character& after = characterAfter(chronicle, change, attack.target);
    const Blow* blow = change.blowOn(attack.target);
    QString headline = tr("Miss");
    m_applyText = tr("Apply the miss");
    if (stakeLands(attack, *change.tier)) {
        headline = labelOf(Status::Staked);
        m_applyText = tr("Apply the stake");
    } else if (blow && blow->type && blow->taken() > 0) {
        headline = blow->amountText(after.rules());
        m_applyText = fill(blow->kills ? tr("Kill with %1") : tr("Apply %1"), headline);
    } else if (blow) {
        headline = tr("No damage");
        m_applyText = tr("Apply");
    }
    m_notice->hide();
    m_kill->setBlow(before.name, blow);
    m_headline->setTextOrHide(headline);
    m_headline->setToolTip(plainToolTip(change.account.steps.join(u'\n')));
    m_tracks->setTracks(before, after);
    m_tracks->show();
    m_steps->setTextOrHide(consequencesOf(chronicle, change).join(u'\n'));
    // The steps of a hit end with what is left of the track.
    m_state->setTextOrHide(blow && blow->type && after.canAct() ? QString() : stateText(after));
    m_state->setRole(after.canAct() ? Label::Role::Body : Label::Role::Warning);

    const bool willHeal = before.track() != after.track() && !isDead(after.status());
    m_details->setTextOrHide(willHeal ? outlookText(after, chronicle.stage.houseRules) : QString());
}

bool AttackOutcome::spares() const {
    return m_kill->spare()->isChecked();
}

void AttackOutcome::forgetSpare() {
    m_kill->spare()->setChecked(false);
}

} // namespace scarbook
