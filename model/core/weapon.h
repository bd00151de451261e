#pragma once

#include "model/core/damage.h"
#include "model/core/limits.h"

#include <QJsonObject>
#include <QStringList>

namespace scarbook {

enum class Skill { Brawl, Melee, Firearms };
Names<Skill> namesOf(Skill);

struct Weapon {
    QString name;
    int number = 0; ///< Health: the damage modifier. Harm: the Harm, which for Brawl is added to unarmed Harm.
    Source source = Source::Blunt;
    Skill skill = Skill::Melee; ///< in Harm: natural, melee or ranged
    bool canStake = false;
    bool ignoresArmor = false;
    QJsonObject unknown; ///< fields from a later version
    QStringList tags;

    bool operator==(const Weapon&) const = default;
};

} // namespace scarbook
