#pragma once

#include "model/change/change.h"

namespace scarbook {

/// A Change in the making: the chronicle as the action has left it so far. Its functions throw a Refusal.
class Draft {
public:
    Draft(const Chronicle& chronicle, Dice& dice);

    /// As it was before the action.
    const Chronicle& chronicle() const { return m_chronicle; }
    Dice& dice() { return m_dice; }
    Change& change() { return m_change; }

    const Character& get(const QUuid& id) const;
    Character& edit(const QUuid& id);
    void add(Character character);
    void remove(const QUuid& id);
    const Stage& stage() const { return m_change.stage ? m_change.stage->after : m_chronicle.stage; }
    Stage& editStage();

    void headline(const QString& text, const Ids& about = {});
    void say(const QString& sentence);
    /// False once the account is as long as anyone would read; further steps are only counted.
    bool hasRoomToSay() const;
    void leaveUnsaid() { ++m_unsaid; }
    /// Records a roll, and hands it back.
    Roll rolled(const Roll& roll);
    /// "Mara, Ines and 3 more".
    QString namesOf(const Ids& ids) const;

    /// Checks the names and the size of the cast, drops what did not change, and tells of each new status.
    Change finish() &&;

private:
    void checkCast() const;

    const Chronicle& m_chronicle;
    Dice& m_dice;
    Change m_change;
    QHash<QUuid, CharacterChange*> m_touched;
    int m_nextOrder;
    int m_unsaid = 0;
};

const Character& requireCharacter(const Chronicle& chronicle, const QUuid& id);
/// Without repeats. An empty list is refused.
Ids distinct(const Ids& ids);
void requireCanAct(const Character& character);
void requireAlive(const Character& character);
/// Neither dead nor staked.
void requireCanHeal(const Character& character);
void requireType(const Character& character, DamageType type);
/// `move` names what only a Harm character can do.
const HarmSheet& requireHarm(const Character& character, const QString& move);

} // namespace scarbook
