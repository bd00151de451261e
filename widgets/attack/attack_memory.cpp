#include "widgets/attack/attack_memory.h"

#include "model/combat/weapons.h"

#include <QSettings>

namespace scarbook {
namespace {

/// A line for each attacker, the latest first: their id, and then their weapon.
constexpr const char* lastWeaponsSetting = "attack/weapons";

QString weaponLine(const QUuid& attacker, const WeaponChoice& weapon) {
    const auto* book = std::get_if<BookWeapon>(&weapon);
    return attacker.toString() + (book ? "book " + book->id : "own " + std::get<QString>(weapon));
}

} // namespace

AttackMemory& AttackMemory::of(Document& document) {
    auto* memory = document.findChild<AttackMemory*>();
    return memory ? *memory : *new AttackMemory(document);
}

void AttackMemory::remember(const Attack& attack) {
    m_targets.insert(attack.who, attack.target);
    m_assailants.insert(attack.target, attack.who);
    if (const auto* harm = std::get_if<HarmAttack>(&attack.options); harm && harm->noRoll)
        m_skipsRoll.insert(attack.who);
    else
        m_skipsRoll.remove(attack.who);

    QSettings settings;
    QStringList lines = settings.value(lastWeaponsSetting).toStringList();
    lines.removeIf([id = attack.who.toString()](const QString& line) { return line.startsWith(id); });
    lines.prepend(weaponLine(attack.who, attack.weapon));
    settings.setValue(lastWeaponsSetting, lines.mid(0, limits::listLength));
}

WeaponChoice AttackMemory::weaponOf(const Character& attacker) const {
    const QStringList lines = QSettings().value(lastWeaponsSetting).toStringList();
    for (const WeaponOffer& offer : weaponsFor(attacker))
        if (lines.contains(weaponLine(attacker.id, offer.choice)))
            return offer.choice;
    return bestWeapon(attacker, m_document.stage().houseRules).choice;
}

QUuid AttackMemory::foeOf(const QUuid& attacker) const {
    for (const QUuid& id : {m_targets.value(attacker), m_assailants.value(attacker)})
        if (const Character* foe = m_document.cast().find(id); foe && foe->canAct())
            return id;
    return {};
}

} // namespace scarbook
