#pragma once

#include "model/change/change.h"

#include <QWidget>

class QCheckBox;

namespace scarbook {

class Label;
class TrackWidget;

/// A track before and after. The two are named "trackBefore" and "trackAfter".
class TrackShift : public QWidget {
    Q_OBJECT
public:
    /// Box sizes are in pixels at 100% text.
    TrackShift(int boxBefore, int boxAfter, QWidget* parent = nullptr);

    /// A track that does not change is shown once.
    void setTracks(const Character& before, const Character& after);

private:
    TrackWidget* m_before;
    Label* m_arrow;
    TrackWidget* m_after;
};

/// "This blow kills Vlad." beside a Spare box named "spare". Hidden unless the blow kills, or would unspared.
class KillNotice : public QWidget {
    Q_OBJECT
public:
    explicit KillNotice(QWidget* parent = nullptr);

    void setBlow(const QString& name, const Blow* blow);
    QCheckBox* spare() const { return m_spare; }

private:
    Label* m_warning;
    QCheckBox* m_spare;
};

/// What a previewed change does to one character.
class ChangeRow : public QWidget {
    Q_OBJECT
public:
    explicit ChangeRow(QWidget* parent = nullptr);

    void setChange(const Chronicle& chronicle, const Change& change, const QUuid& who);
    /// Spells out what changed the hit, where no account does. Null shows nothing.
    void showSteps(const Blow* blow);
    const QUuid& who() const { return m_who; }
    QCheckBox* spare() const { return m_kill->spare(); }

private:
    QUuid m_who;
    KillNotice* m_kill;
    Label* m_name;
    Label* m_summary;
    TrackShift* m_tracks;
    Label* m_steps;
    Label* m_outlook;
};

/// What will heal each type of the character's wounds, a line for each.
QString outlookText(const Character& character, const HouseRules& rules);

} // namespace scarbook
