#pragma once

#include "model/change/change.h"
#include "model/combat/attack_plan.h"

#include <QWidget>

namespace scarbook {

class KillNotice;
class Label;
class TrackShift;

/// What the attack does to its target: a death first, then the damage, the track and how it will heal.
class AttackOutcome : public QWidget {
    Q_OBJECT
public:
    explicit AttackOutcome(QWidget* parent = nullptr);

    /// In place of an outcome: what the dialog is waiting for, or with `isFault` why the attack is refused.
    void showNotice(const QString& notice, bool isFault, const Character* target);
    void showChange(const Chronicle& chronicle, const Attack& attack, const Change& change);
    /// What the Apply button should say for the change on show.
    const QString& applyText() const { return m_applyText; }

    bool spares() const;
    void forgetSpare();

private:
    void showLoneRoll(const Chronicle& chronicle, const Change& change);

    KillNotice* m_kill;
    Label* m_headline;
    TrackShift* m_tracks;
    Label* m_state;
    Label* m_steps;
    Label* m_details;
    Label* m_notice;
    QString m_applyText;
};

} // namespace scarbook
