#include "model/cast/character.h"

#include "model/cast/numbers.h"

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

bool Trait::isIn(const QString& otherSection) const {
    return section.compare(otherSection, Qt::CaseInsensitive) == 0;
}

Track Character::track() const {
    return health() ? trackOf(*health()) : Track{Rules::Harm, maximumHp(*this), body().marks};
}

Status Character::status() const {
    // Any maximum gives the same for an empty track.
    const Status byMarks =
        health() ? statusOf(*health()) : statusOf(*harm(), body().marks.total() > 0 ? maximumHp(*this) : 1);
    if (byMarks != Status::Active || !isPutDown(*this))
        return byMarks;
    return isVampire() ? Status::Torpor : Status::Unconscious;
}

Sum Character::maximum() const {
    return health() ? maximumOf(*health()) : maximumHpSum(*this);
}

Sum Character::defense() const {
    if (harm())
        return defenseOf(ratingOf(*this, Stat::Blood), ratingOf(*this, Stat::Wits));
    return defenseOf(*health(), armorOf(*this, {}).total());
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
        if (std::ranges::none_of(names, [&](const QString& name) { return trait.isIn(name); }))
            names.append(trait.section);
    return names;
}

const Character& blankCharacter(Rules rules) {
    static const Character health{.sheet = HealthSheet()};
    static const Character harm{.sheet = HarmSheet()};
    return rules == Rules::Health ? health : harm;
}

QString attributesSection() {
    return QT_TRANSLATE_NOOP("Words", "Attributes");
}

QString skillsSection() {
    return QT_TRANSLATE_NOOP("Words", "Skills");
}

QStringList usualSections(Rules rules) {
    QStringList sections{QT_TRANSLATE_NOOP("Words", "Disciplines"), QT_TRANSLATE_NOOP("Words", "Merits"),
                         QT_TRANSLATE_NOOP("Words", "Convictions"), QT_TRANSLATE_NOOP("Words", "Debts")};
    if (rules == Rules::Health)
        sections += {attributesSection(), skillsSection()};
    return sections;
}

QString unnamedSection() {
    return QT_TRANSLATE_NOOP("Words", "Traits");
}

QString sectionLabel(const QString& section) {
    for (const QString& usual : usualSections(Rules::Health) + QStringList{unnamedSection()})
        if (usual.compare(section, Qt::CaseInsensitive) == 0)
            return Words::tr(qPrintable(usual));
    return section;
}

QString sectionFromLabel(const QString& label) {
    for (const QString& usual : usualSections(Rules::Health) + QStringList{unnamedSection()})
        if (sectionLabel(usual).compare(label, Qt::CaseInsensitive) == 0)
            return usual;
    return label;
}

QStringList withoutSections(QStringList sections, const QStringList& unwanted) {
    sections.removeIf([&](const QString& section) { return unwanted.contains(section, Qt::CaseInsensitive); });
    return sections;
}

QString nameKey(const QString& name) {
    return name.simplified().toCaseFolded().normalized(QString::NormalizationForm_C);
}

} // namespace scarbook
