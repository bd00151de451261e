#include "model/core/stats.h"

namespace scarbook {

Names<Kind> namesOf(Kind /*tag*/) {
    using enum Kind;
    static constexpr Named<Kind> names[] = {
        {Kindred, "kindred", QT_TRANSLATE_NOOP("Words", "Kindred")},
        {ThinBlood, "thin-blood", QT_TRANSLATE_NOOP("Words", "Thin-Blood")},
        {Ghoul, "ghoul", QT_TRANSLATE_NOOP("Words", "Ghoul")},
        {Mortal, "mortal", QT_TRANSLATE_NOOP("Words", "Mortal")},
    };
    return names;
}

Names<Stat> namesOf(Stat /*tag*/) {
    using enum Stat;
    static constexpr Named<Stat> names[] = {
        {Blood, "blood", QT_TRANSLATE_NOOP("Words", "Blood")},
        {Shadow, "shadow", QT_TRANSLATE_NOOP("Words", "Shadow")},
        {Resolve, "resolve", QT_TRANSLATE_NOOP("Words", "Resolve")},
        {Demeanor, "demeanor", QT_TRANSLATE_NOOP("Words", "Demeanor")},
        {Wits, "wits", QT_TRANSLATE_NOOP("Words", "Wits")},
    };
    return names;
}

} // namespace scarbook
