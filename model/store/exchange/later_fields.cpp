#include "model/store/exchange/later_fields.h"

#include "model/cast/character_json.h"
#include "model/store/kept_keys.h"

namespace scarbook {

const QStringList& firstColumns() {
    static const QStringList keys =
        QString("name rules group strength dexterity stamina wits brawl melee firearms athletics awareness willpower "
                "maxWillpower mortal dead bashing bashingProgress lethal lethalProgress kind bloodPotency blood shadow "
                "resolve demeanor hunger humanity stains perks bonusHp hp aggravatedArmor unarmedBonus patron fed "
                "staked superficial superficialProgress aggravated aggravatedProgress treated armor armorName "
                "armorWorn player playerCharacter concept clan experience traits weapons gear notes storytellerNotes "
                "locked reveal max left status defense id")
            .split(u' ');
    return keys;
}

bool isLaterKey(QStringView key) {
    static const QSet<QStringView> first(firstColumns().begin(), firstColumns().end());
    return !first.contains(key) && key != u"portrait";
}

bool looksLikeField(const FieldInfo& field, const FieldValue& value, const Rulebook& book) {
    if (field.kinds.empty())
        return true;
    const auto* one = std::get_if<QString>(&value);
    const QStringList names = one ? QStringList{*one} : std::get<QStringList>(value);
    bool looksRight = names.isEmpty() || (one && one->isEmpty());
    for (const QString& name : names) {
        const QString id = idOf(name);
        if (id.isEmpty() && !one)
            return false;
        looksRight = looksRight ||
                     (id == name && std::ranges::any_of(id, [](QChar unit) { return unit.isLetter(); })) ||
                     findEntry(book, field, id) || book.findNamed({field.kinds.begin(), field.kinds.end()}, name);
    }
    return looksRight;
}

bool setAsideOwnTags(QJsonArray& weapons, Author author, const Rulebook& book) {
    if (author == Author::LaterRelease)
        return false;
    const FieldInfo& field = *findField(Rules::Harm, Field::ArmorTags);
    bool any = false;
    for (QJsonValueRef item : weapons) {
        QJsonObject weapon = item.toObject();
        if (!weapon.contains(u"tags"))
            continue;
        const auto tags = attempt([&] { return fieldFromJson(field, weapon.value(u"tags"), UnknownFields::Keep); });
        if (author == Author::Unknown && tags && looksLikeField(field, *tags, book))
            continue;
        setAside(weapon, "tags");
        item = weapon;
        any = true;
    }
    return any;
}

} // namespace scarbook
