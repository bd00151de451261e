#pragma once

#include "model/document/document.h"

namespace scarbook {

/// What the attack dialog starts from. Weapons are kept with this computer's settings, and the rest for as long as the
/// chronicle is open. None of it is in the chronicle, where it would make every attack a change to its attacker.
class AttackMemory : public QObject {
    Q_OBJECT
public:
    static AttackMemory& of(Document& document);

    void remember(const Attack& attack);
    /// The last one if they still have it, and otherwise their best.
    WeaponChoice weaponOf(const Character& attacker) const;
    bool skipsRoll(const QUuid& attacker) const { return m_skipsRoll.contains(attacker); }
    /// Whom they last attacked, or else who last attacked them; never someone who is down. May be null.
    QUuid foeOf(const QUuid& attacker) const;

private:
    explicit AttackMemory(Document& document) : QObject(&document), m_document(document) {}

    const Document& m_document;
    QHash<QUuid, QUuid> m_targets;
    QHash<QUuid, QUuid> m_assailants;
    QSet<QUuid> m_skipsRoll;
};

} // namespace scarbook
