#include "model/play/second_answers.h"
#include "model/powers/using.h"
#include "widgets/actions/meanwhile_dialog.h"
#include "widgets/actions/options_panel.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/actions/preview_dialog.h"
#include "widgets/actions/target_list.h"
#include "widgets/attack/attack_dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/vampire/vampire_dialogs.h"

namespace scarbook {
namespace {

/// What using an entry and spending its Hold have in common: its text, targets and options.
class EntryDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(UseDialog)
protected:
    EntryDialog(Document& document, const QString& objectName, const QString& primaryText, QWidget* parent)
        : PreviewDialog(document, objectName, {}, primaryText, parent) {
        body()->insertWidget(0, m_about);
        connect(m_targets, &TargetList::edited, this, &EntryDialog::refresh);
    }

    void describe(const Entry* entry, const Character& user) {
        m_about->setTextOrHide(entry ? textFor(user, entry->text) : QString());
    }

    /// Offers the targets that this action takes, and returns those that are chosen.
    Ids targetsFor(const Action& action) {
        m_targets->setOffer(trial(action).options.target, chronicle().cast);
        if (m_targets->isWanting() && !isVisible())
            m_targets->setFocus(Qt::TabFocusReason);
        return m_targets->chosen();
    }

    TargetList* targets() const { return m_targets; }

private:
    void listCharacters() override { m_targets->listCharacters(chronicle().cast); }

    Label* m_about = wrappedLabel("about", Label::Role::Muted);
    TargetList* m_targets = new TargetList;
};

class UseDialog : public EntryDialog {
    Q_DECLARE_TR_FUNCTIONS(UseDialog)
public:
    /// `meanwhile` names what the entry's running effect allows, where it is that which is played.
    UseDialog(Document& document, const QUuid& who, const EntryKey& what, const QString& meanwhile, QWidget* parent)
        : EntryDialog(document, "useDialog", isUsed(what, meanwhile) ? tr("Use") : tr("Apply"), parent), m_who(who),
          m_what(what), m_meanwhile(!meanwhile.isEmpty()) {
        setTitle(fill(isUsed(what, meanwhile) ? tr("%1 uses %2") : tr("%1: %2"), excerpt(nameOf(who)),
                      m_meanwhile ? meanwhile : entryName(chronicle().stage.rulebook, {what.kind}, what.id)));
        m_force->setToolTip(
            plainToolTip(tr("The storyteller waives the level and the limit. The cost is still paid.")));
        addLine(m_force);
        addLine(targets());
        m_panel = addPanel();
        connect(this, &QDialog::accepted, &document, [this, &document, parent] {
            if (!m_helped.isNull())
                offerNewResult(document, m_helped, parent);
        });
    }

private:
    static bool isUsed(const EntryKey& what, const QString& meanwhile) {
        return what.kind != EntryKind::Move && meanwhile.isEmpty();
    }

    void present(const Result<Change>& change) override {
        EntryDialog::present(change);
        m_helped = change ? whoseTierChanges(*change) : QUuid();
        if (std::exchange(m_wasWanting, targets()->isWanting()) && change)
            QMetaObject::invokeMethod(this, &UseDialog::leaveCancel, Qt::QueuedConnection);
    }

    /// The dice show only once there is a target, which is too late for the Tab that named it to reach them.
    void leaveCancel() {
        if (focusWidget() == cancelButton() && !cancelButton()->isDown() && !m_panel->focusFirst())
            primaryButton()->setFocus();
    }

    Action action() override {
        describe(chronicle().stage.rulebook.find(m_what), character(m_who));
        const Ids chosen = targetsFor(Use{.who = m_who, .what = m_what, .meanwhile = m_meanwhile});
        const bool barred = !m_meanwhile && forceWouldHelp(chronicle(), {m_who, m_what, chosen});
        m_force->setVisible(barred);
        const bool force = barred && m_force->isChecked();
        if (targets()->isWanting() && (force || !barred))
            expectRefusal();
        const auto use = [&](const Answers& answers) {
            Use made = answers.asUse(m_who, m_what);
            made.targets = chosen;
            made.force = force;
            made.meanwhile = m_meanwhile;
            made.replies.spared = spared();
            return made;
        };
        return settle(*m_panel, use);
    }

    QUuid m_who;
    EntryKey m_what;
    bool m_meanwhile;
    bool m_wasWanting = false;
    QUuid m_helped;
    QCheckBox* m_force = checkOption("force", tr("Allow it anyway"));
    OptionsPanel* m_panel;
};

class SpendDialog : public EntryDialog {
    Q_DECLARE_TR_FUNCTIONS(SpendDialog)
public:
    SpendDialog(Document& document, const QUuid& who, const QString& hold, QWidget* parent)
        : EntryDialog(document, "spendDialog", tr("Spend"), parent), m_who(who), m_hold(hold) {
        setTitle(fill(tr("%1 spends Hold from %2"), excerpt(nameOf(who)),
                      entryName(chronicle().stage.rulebook, usableKinds(), hold)));
        addOption(labelled(tr("Hold to spend"), m_count));
        addOption(m_held);
        addLine(targets());
        m_panel = addPanel();
        m_count->setFocus();
        m_count->selectAll();
    }

private:
    Action action() override {
        const Character& holder = character(m_who);
        describe(holder.book.findNamed(usableKinds(), m_hold), holder);
        const int held = metered(holder.running, Meter::Hold, m_hold);
        m_count->setMaximum(std::max(1, held));
        m_held->setText(fill(tr("of %1"), held));
        const Ids chosen = targetsFor(SpendHold{m_who, m_hold});
        return settle(*m_panel, [&](const Answers& answers) {
            SpendHold made{m_who, m_hold, m_count->value(), chosen, answers.replies};
            made.replies.spared = spared();
            return made;
        });
    }

    QUuid m_who;
    QString m_hold;
    QSpinBox* m_count = numberOption("count", {1, limits::amount.max}, 1);
    Label* m_held = new Label({}, Label::Role::Muted);
    OptionsPanel* m_panel;
};

} // namespace

void openUse(Document& document, const QUuid& who, const EntryKey& what, QWidget* parent) {
    const Entry* entry = document.stage().rulebook.find(what);
    const MoveFacts* move = entry ? entry->as<MoveFacts>() : nullptr;
    if (move && move->engine == MoveFacts::Engine::Attack)
        openAttackBy(document, who, parent);
    else if (move && move->engine == MoveFacts::Engine::Feed)
        openFeed(document, who, parent);
    else
        (new UseDialog(document, who, what, {}, parent))->start();
}

void openMeanwhile(Document& document, const QUuid& who, const EntryKey& what, QWidget* parent) {
    if (const Entry* entry = document.stage().rulebook.find(what); entry && entry->meanwhile)
        (new UseDialog(document, who, what, entry->meanwhile->name, parent))->start();
}

void openSpend(Document& document, const QUuid& who, const QString& hold, QWidget* parent) {
    (new SpendDialog(document, who, hold, parent))->start();
}

} // namespace scarbook
