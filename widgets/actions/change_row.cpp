#include "widgets/actions/change_row.h"

#include "model/healing/outlook.h"
#include "widgets/actions/options.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/track/track_widget.h"

#include <QBoxLayout>

namespace scarbook {
namespace {

TrackWidget* previewTrack(const QString& objectName, int box) {
    auto* track = new TrackWidget;
    track->setObjectName(objectName);
    track->setReadOnly(true);
    track->setBoxSize(box);
    return track;
}

QString summaryOf(const Character& before, const Character& after, const Blow* blow) {
    QStringList parts;
    if (blow)
        parts.append(blow->type ? blow->amountText(after.rules()) : ChangeRow::tr("Unharmed"));
    if (blow && blow->absorbed > 0)
        parts.append(fill(ChangeRow::tr("armor stops %1"), blow->absorbed));
    if (blow && blow->bypassedArmor)
        parts.append(ChangeRow::tr("armor does not help"));
    if (after.harm() && before.harm()->hunger != after.harm()->hunger)
        parts.append(fill(ChangeRow::tr("Hunger %1 → %2"), before.harm()->hunger, after.harm()->hunger));
    parts.append(fill(ChangeRow::tr("%1 of %2 left"), after.track().left(), after.track().maximum));
    if (before.status() != after.status() || !after.canAct())
        parts.append(labelOf(after.status()));
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace

QString outlookText(const Character& character, const HouseRules& rules) {
    QStringList lines;
    for (const Outlook& outlook : outlookOf(character, rules))
        lines.append(outlook.text);
    return lines.join(u'\n');
}

TrackShift::TrackShift(int boxBefore, int boxAfter, QWidget* parent)
    : QWidget(parent), m_before(previewTrack("trackBefore", boxBefore)), m_arrow(new Label("→", Label::Role::Muted)),
      m_after(previewTrack("trackAfter", boxAfter)) {
    auto* layout = new FlowLayout(this, 8, 6);
    layout->addWidget(m_before);
    // When the line is too short for both, the arrow goes down with the second track.
    auto* result = new QWidget;
    auto* row = new QHBoxLayout(result);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_arrow);
    row->addWidget(m_after, 1);
    layout->addWidget(result);
}

void TrackShift::setTracks(const Character& before, const Character& after) {
    const bool same = before.track() == after.track();
    m_before->setTrack(before.track());
    m_before->setAccessibleName(fill(tr("%1 before"), before.name));
    m_before->setHidden(same);
    m_arrow->setHidden(same);
    m_after->setTrack(after.track());
    m_after->setAccessibleName(same ? after.name : fill(tr("%1 after"), after.name));
}

KillNotice::KillNotice(QWidget* parent)
    : QWidget(parent), m_warning(wrappedLabel("killWarning", Label::Role::Danger)),
      m_spare(checkOption("spare", tr("Spare"))) {
    m_spare->setToolTip(plainToolTip(tr("They are marked by the blow, but it does not end them.")));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_warning, 1);
    layout->addWidget(m_spare);
}

void KillNotice::setBlow(const QString& name, const Blow* blow) {
    setVisible(blow && (blow->kills || blow->spared));
    if (!blow)
        return;
    m_warning->setText(
        fill(blow->kills ? tr("This blow kills %1.") : tr("This blow would have killed %1."), excerpt(name)));
    m_warning->setRole(blow->kills ? Label::Role::Danger : Label::Role::Warning);
    m_spare->setAccessibleName(fill(tr("Spare %1"), name));
    m_spare->setAccessibleDescription(m_warning->text());
}

ChangeRow::ChangeRow(QWidget* parent)
    : QWidget(parent), m_kill(new KillNotice), m_name(new Label({}, Label::Role::Strong, Label::Fit::Elide)),
      m_summary(new Label({}, Label::Role::Muted, Label::Fit::Elide)), m_tracks(new TrackShift(20, 20)),
      m_steps(wrappedLabel("steps", Label::Role::Small)), m_outlook(wrappedLabel("outlook", Label::Role::Small)) {
    m_summary->setObjectName("summary");
    auto* header = new QHBoxLayout;
    header->addWidget(m_name);
    header->addStretch();
    header->addWidget(m_summary);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(5);
    layout->addLayout(header);
    layout->addWidget(m_kill);
    layout->addWidget(m_tracks);
    layout->addWidget(m_steps);
    layout->addWidget(m_outlook);
    m_steps->hide();
}

void ChangeRow::showSteps(const Blow* blow) {
    QStringList sentences;
    for (const HitStep& step : blow ? blow->steps : QList<HitStep>())
        sentences.append(describe(step));
    m_steps->setTextOrHide(sentences.join(u' '));
}

void ChangeRow::setChange(const Chronicle& chronicle, const Change& change, const QUuid& who) {
    const Character& before = *chronicle.cast.find(who);
    const Character& after = characterAfter(chronicle, change, who);
    m_who = who;
    m_name->setText(before.name);
    m_kill->setBlow(before.name, change.blowOn(who));
    m_summary->setText(summaryOf(before, after, change.blowOn(who)));
    m_summary->setRole(before.canAct() && !after.canAct() ? Label::Role::Warning : Label::Role::Muted);
    m_tracks->setTracks(before, after);
    const bool mattersToHealing = before.body() != after.body() && !isDead(after.status());
    m_outlook->setTextOrHide(mattersToHealing ? outlookText(after, chronicle.stage.houseRules) : QString());
}

} // namespace scarbook
