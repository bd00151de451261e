#include "model/core/status.h"

namespace scarbook {

Names<Status> namesOf(Status /*tag*/) {
    static constexpr Named<Status> names[] = {
        {Status::Active, "active", QT_TRANSLATE_NOOP("Words", "Active")},
        {Status::Unconscious, "unconscious", QT_TRANSLATE_NOOP("Words", "Unconscious")},
        {Status::Bedridden, "bedridden", QT_TRANSLATE_NOOP("Words", "Bedridden")},
        {Status::Dying, "dying", QT_TRANSLATE_NOOP("Words", "Dying")},
        {Status::Dead, "dead", QT_TRANSLATE_NOOP("Words", "Dead")},
        {Status::Torpor, "torpor", QT_TRANSLATE_NOOP("Words", "Torpor")},
        {Status::Staked, "staked", QT_TRANSLATE_NOOP("Words", "Staked")},
        {Status::FinalDeath, "final-death", QT_TRANSLATE_NOOP("Words", "Final Death")},
    };
    return names;
}

QString describe(const QString& name, Status status) {
    switch (status) {
    case Status::Active: return fill(Words::tr("%1 can act again."), name);
    case Status::Unconscious: return fill(Words::tr("%1 is unconscious."), name);
    case Status::Bedridden: return fill(Words::tr("%1 is bedridden."), name);
    case Status::Dying: return fill(Words::tr("%1 is dying."), name);
    case Status::Dead: return fill(Words::tr("%1 is dead."), name);
    case Status::Torpor: return fill(Words::tr("%1 is in Torpor."), name);
    case Status::Staked: return fill(Words::tr("%1 is staked."), name);
    case Status::FinalDeath: return fill(Words::tr("%1 has met Final Death."), name);
    }
    return {};
}

} // namespace scarbook
