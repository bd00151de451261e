#include "model/core/damage.h"

namespace scarbook {

Names<Rules> namesOf(Rules /*tag*/) {
    static constexpr Named<Rules> names[] = {
        {Rules::Health, "health", QT_TRANSLATE_NOOP("Words", "Health")},
        {Rules::Harm, "harm", QT_TRANSLATE_NOOP("Words", "Harm")},
    };
    return names;
}

Names<DamageType> namesOf(DamageType /*tag*/) {
    static constexpr Named<DamageType> names[] = {
        {DamageType::Bashing, "bashing", QT_TRANSLATE_NOOP("Words", "Bashing")},
        {DamageType::Lethal, "lethal", QT_TRANSLATE_NOOP("Words", "Lethal")},
        {DamageType::Superficial, "superficial", QT_TRANSLATE_NOOP("Words", "Superficial")},
        {DamageType::Aggravated, "aggravated", QT_TRANSLATE_NOOP("Words", "Aggravated")},
    };
    return names;
}

Names<Source> namesOf(Source /*tag*/) {
    static constexpr Named<Source> names[] = {
        {Source::Blunt, "blunt", QT_TRANSLATE_NOOP("Words", "Blunt")},
        {Source::Impact, "impact", QT_TRANSLATE_NOOP("Words", "Impact")},
        {Source::Blade, "blade", QT_TRANSLATE_NOOP("Words", "Blade")},
        {Source::Bullet, "bullet", QT_TRANSLATE_NOOP("Words", "Bullet")},
        {Source::Claws, "claws", QT_TRANSLATE_NOOP("Words", "Claws")},
        {Source::Fire, "fire", QT_TRANSLATE_NOOP("Words", "Fire")},
        {Source::Sunlight, "sunlight", QT_TRANSLATE_NOOP("Words", "Sunlight")},
    };
    return names;
}

QList<DamageType> typesOf(Rules rules) {
    using enum DamageType;
    return rules == Rules::Health ? QList{Bashing, Lethal, Aggravated} : QList{Superficial, Aggravated};
}

Mark markOf(DamageType type) {
    if (type == DamageType::Aggravated)
        return Mark::Fill;
    return type == DamageType::Lethal ? Mark::Cross : Mark::Slash;
}

DamageType typeOf(Mark mark, Rules rules) {
    if (mark == Mark::Slash)
        return rules == Rules::Health ? DamageType::Bashing : DamageType::Superficial;
    return mark == Mark::Cross ? DamageType::Lethal : DamageType::Aggravated;
}

QString amountOf(int amount, DamageType type, Rules rules) {
    switch (type) {
    case DamageType::Bashing: return Words::tr("%n bashing", nullptr, amount);
    case DamageType::Lethal: return Words::tr("%n lethal", nullptr, amount);
    case DamageType::Superficial: return Words::tr("%n Superficial", nullptr, amount);
    case DamageType::Aggravated: break;
    }
    return rules == Rules::Health ? Words::tr("%n aggravated", nullptr, amount)
                                  : Words::tr("%n Aggravated", nullptr, amount);
}

QString diceOf(Rules rules) {
    return rules == Rules::Health ? Words::tr("Pools of d10s; bashing, lethal and aggravated damage")
                                  : Words::tr("2d6 plus a stat; Superficial and Aggravated Harm");
}

QString examplesOf(Source source) {
    switch (source) {
    case Source::Blunt: return Words::tr("Fists and clubs");
    case Source::Impact: return Words::tr("Falls, vehicles, crushing, blasts and electricity");
    case Source::Blade: return Words::tr("Knives, swords and stakes");
    case Source::Bullet: return Words::tr("Firearms");
    case Source::Claws: return Words::tr("A supernatural creature’s claws or fangs");
    case Source::Fire: return Words::tr("Open flame");
    case Source::Sunlight: return Words::tr("Daylight, which only vampires fear");
    }
    return {};
}

} // namespace scarbook
