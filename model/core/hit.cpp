#include "model/core/hit.h"

namespace scarbook {

Names<Quality> namesOf(Quality /*tag*/) {
    using enum Quality;
    static constexpr Named<Quality> names[] = {
        {Projectile, "projectile", QT_TRANSLATE_NOOP("Words", "Projectile")},
        {Thrown, "thrown", QT_TRANSLATE_NOOP("Words", "Thrown")},
        {Piercing, "piercing", QT_TRANSLATE_NOOP("Words", "Piercing")},
        {Fall, "fall", QT_TRANSLATE_NOOP("Words", "A fall")},
        {Holy, "holy", QT_TRANSLATE_NOOP("Words", "Holy")},
        {Supernatural, "supernatural", QT_TRANSLATE_NOOP("Words", "Supernatural")},
        {Bite, "bite", QT_TRANSLATE_NOOP("Words", "A bite")},
        {Psychic, "psychic", QT_TRANSLATE_NOOP("Words", "Psychic")},
        {Melee, "melee", QT_TRANSLATE_NOOP("Words", "Melee")},
        {Unarmed, "unarmed"},
        {Ranged, "ranged"},
        {Attack, "attack"},
        {Staking, "staking"},
        {Power, "power"},
        {Backlash, "backlash"},
        {Typed, "named"},
    };
    return names;
}

QList<Quality> nameableQualities() {
    return allOf<Quality>().first(qsizetype(Quality::Unarmed));
}

bool Hit::is(Quality quality) const {
    if (qualities.contains(quality))
        return true;
    switch (quality) {
    case Quality::Projectile: return source == Source::Bullet || is(Quality::Thrown);
    case Quality::Ranged: return is(Quality::Projectile);
    case Quality::Piercing: return source == Source::Bullet || is(Quality::Staking);
    case Quality::Supernatural: return source == Source::Claws || is(Quality::Power);
    case Quality::Typed: return type.has_value();
    default: return false;
    }
}

QString Blow::amountText(Rules rules) const {
    return taken() > 0 ? describe(marks, rules) : amountOf(0, *type, rules);
}

QString describe(const HitStep& step) {
    const auto& [stage, by, before, after] = step;
    switch (stage) {
    case HitStage::Added:
    case HitStage::Weakness: return fill(Words::tr("%1 adds %2, making %3."), by, after - before, after);
    case HitStage::Multiplied: return fill(Words::tr("%1 multiplies %2 to %3."), by, before, after);
    case HitStage::Aggravated: return fill(Words::tr("%1 makes it Aggravated."), by);
    case HitStage::Immune: return fill(Words::tr("%1 keeps off %2 of %3."), by, before - after, before);
    case HitStage::Softened: return fill(Words::tr("%1 turns %2 Aggravated into Superficial."), by, before - after);
    case HitStage::Armor:
        return by.isEmpty() ? fill(Words::tr("Armor stops %1 of %2."), before - after, before)
                            : fill(Words::tr("Armor (%1) stops %2 of %3."), by, before - after, before);
    case HitStage::Halved: return fill(Words::tr("%1 halves it, from %2 to %3."), by, before, after);
    case HitStage::Reduced: return fill(Words::tr("%1 takes off %2, leaving %3."), by, before - after, after);
    case HitStage::TempHp: return fill(Words::tr("Temporary HP soaks %1 of %2."), before - after, before);
    }
    return {};
}

} // namespace scarbook
