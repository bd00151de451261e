#include "model/core/weapon.h"

namespace scarbook {

Names<Skill> namesOf(Skill /*tag*/) {
    static constexpr Named<Skill> names[] = {
        {Skill::Brawl, "brawl", QT_TRANSLATE_NOOP("Words", "Brawl")},
        {Skill::Melee, "melee", QT_TRANSLATE_NOOP("Words", "Melee")},
        {Skill::Firearms, "firearms", QT_TRANSLATE_NOOP("Words", "Firearms")},
    };
    return names;
}

} // namespace scarbook
