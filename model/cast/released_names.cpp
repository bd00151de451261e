#include "model/cast/released_names.h"

namespace scarbook {

namespace {

struct ReleasedClan {
    const char* name;
    Kind kind;
    const char* perk;
};

constexpr ReleasedClan releasedClans[] = {
    {"Brujah", Kind::Kindred, "brutality"},
    {"Devorari", Kind::Kindred, "psychic-predator"},
    {"Salubri", Kind::Kindred, "mending-touch"},
    {"Thin-Blood", Kind::ThinBlood, "duskborn"},
    {"Ghoul", Kind::Ghoul, nullptr},
};

const ReleasedClan* findClan(const QString& name) {
    for (const ReleasedClan& clan : releasedClans)
        if (name.trimmed().compare(QLatin1String(clan.name), Qt::CaseInsensitive) == 0)
            return &clan;
    return nullptr;
}

} // namespace

QStringList clansWithPerks() {
    QStringList names;
    for (const ReleasedClan& clan : releasedClans)
        names.append(clan.name);
    return names;
}

void implyByClan(const Character& character, FieldValues& values) {
    const auto given = values.find(Field::Clan);
    const ReleasedClan* former = findClan(character.clan);
    const ReleasedClan* chosen = given == values.end() ? former : findClan(std::get<QString>(given->second));
    if (chosen == former)
        return;
    QStringList perks = character.harm()->perks;
    if (former && former->perk)
        perks.removeAll(QString(former->perk));
    if (chosen && chosen->perk && !perks.contains(QString(chosen->perk)))
        perks.append(chosen->perk);
    values.try_emplace(Field::Perks, perks);
    if (chosen)
        values.try_emplace(Field::Kind, chosen->kind);
}

void sortPerks(QStringList& perks) {
    static const QStringList lastFirst{"duskborn", "mending-touch", "resilience", "psychic-predator", "brutality"};
    std::stable_sort(perks.begin(), perks.end(), [](const QString& one, const QString& other) {
        return lastFirst.indexOf(one) > lastFirst.indexOf(other);
    });
}

EntryKey touchPerk() {
    return {EntryKind::Perk, "mending-touch"};
}

} // namespace scarbook
