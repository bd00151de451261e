#include "model/play/character.h"

namespace scarbook {

Names<Reveal> namesOf(Reveal /*tag*/) {
    static constexpr Named<Reveal> names[] = {
        {Reveal::Hidden, "hidden", QT_TRANSLATE_NOOP("Words", "Hidden")},
        {Reveal::Name, "name", QT_TRANSLATE_NOOP("Words", "Name only")},
        {Reveal::Word, "word", QT_TRANSLATE_NOOP("Words", "Name and a word")},
        {Reveal::Track, "track", QT_TRANSLATE_NOOP("Words", "Name and track")},
    };
    return names;
}

Track Character::track() const {
    return std::visit([](const auto& own) { return trackOf(own); }, sheet);
}

Status Character::status() const {
    return std::visit([](const auto& own) { return statusOf(own); }, sheet);
}

Sum Character::maximum() const {
    return std::visit([](const auto& own) { return maximumOf(own); }, sheet);
}

Sum Character::defense(bool ignoreArmor) const {
    return std::visit([=](const auto& own) { return defenseOf(own, ignoreArmor); }, sheet);
}

std::optional<DamageType> Character::typeFrom(Source source) const {
    return std::visit([=](const auto& own) { return typeAgainst(own, source); }, sheet);
}

std::optional<int> Character::healingRate(Mark mark, const HouseRules& houseRules, bool resting) const {
    return std::visit([&](const auto& own) { return scarbook::healingRate(own, mark, houseRules, resting); }, sheet);
}

QString Character::kindText() const {
    if (harm())
        return labelOf(harm()->kind);
    return health()->mortal ? labelOf(Kind::Mortal) : Words::tr("Supernatural");
}

QStringList Character::sections() const {
    QStringList names;
    for (const Trait& trait : traits)
        if (!names.contains(trait.section))
            names.append(trait.section);
    return names;
}

const Character& blankCharacter(Rules rules) {
    static const Character health{.sheet = HealthSheet()};
    static const Character harm{.sheet = HarmSheet()};
    return rules == Rules::Health ? health : harm;
}

QString attributesSection() {
    return Words::tr("Attributes");
}

QString skillsSection() {
    return Words::tr("Skills");
}

QStringList usualSections(Rules rules) {
    QStringList sections{Words::tr("Disciplines"), Words::tr("Merits"), Words::tr("Convictions"), Words::tr("Debts")};
    if (rules == Rules::Health)
        sections += {attributesSection(), skillsSection()};
    return sections;
}

QString nameKey(const QString& name) {
    return name.simplified().toCaseFolded().normalized(QString::NormalizationForm_C);
}

} // namespace scarbook
