#pragma once

#include "model/cast/holdings.h"
#include "model/cast/situation.h"

// A character's numbers with all that changes them.
namespace scarbook {

/// A modifier that applies just now, with its amount worked out.
template <typename Change>
struct Acting {
    const Change* change = nullptr;
    Origin origin;
    int amount = 0;
};

template <typename Change>
using ActingList = QVarLengthArray<Acting<Change>, 4>;

/// What acts only once in a period is counted under this id, apart from the uses of its entry.
QString onceIdOf(const Origin& origin);
bool hasActedOnce(const Character& character, const Origin& origin, const Setting& setting);

/// The modifiers of one kind that apply to a character: from their entries, their tags and what is running. Only those
/// that `wanted` accepts are considered, so that no tick box is offered for nothing.
template <typename Change, typename Wanted>
ActingList<Change> actingOn(const Character& character, const Setting& setting, Wanted&& wanted,
                            Depth depth = Depth::Full) {
    ActingList<Change> found;
    const auto consider = [&](const std::vector<Modifier>& modifiers, Origin origin) {
        for (const Modifier& modifier : modifiers) {
            const auto* change = std::get_if<Change>(&modifier.change);
            if (!change || !wanted(*change) || (origin.entry && !isInReach(character, *origin.entry)))
                continue;
            if constexpr (requires { change->once; })
                if (change->once && hasActedOnce(character, origin, setting))
                    continue;
            origin.proviso = &modifier.proviso;
            const Situation situation(character, setting, origin, depth);
            int amount = 0;
            if constexpr (requires { change->amount; })
                amount = change->amount.valueIn(situation);
            if (situation.allows(modifier.proviso, [&] { return briefly(modifier, amount); }))
                found.append({change, origin, amount});
        }
    };
    const auto considerTags = [&](const QStringList& tags, bool TagFacts::*fits) {
        for (const QString& id : tags)
            if (const auto [entry, number] = character.book.findTag(id); entry && entry->as<TagFacts>()->*fits)
                consider(entry->passive, {entry, nullptr, number});
    };
    for (const Entry* entry : holdingsThatMayHave<Change>(character))
        consider(entry->passive, {entry});
    if (setting.weapon)
        considerTags(setting.weapon->tags, &TagFacts::onWeapons);
    if (character.body().armorWorn)
        considerTags(character.armorTags, &TagFacts::onArmor);
    for (const Effect& effect : character.running)
        if (effect.prompt.isEmpty() || (setting.facts.entry && setting.facts.entry->id == effect.prompt))
            consider(effect.changes->modifiers, {.effect = &effect});
    return found;
}

template <typename Change>
ActingList<Change> actingOn(const Character& character, const Setting& setting) {
    return actingOn<Change>(character, setting, [](const Change& /*any*/) { return true; });
}

/// Notes that an effect has acted, if that is what its meter counts.
void noteSpent(QList<Spent>& spent, const Character& bearer, const Origin& origin, Meter meter, int count = 1);
/// A tag keeps its tally by the weapon that has it.
QString tallyIdOf(const Origin& origin, const Weapon* weapon);

/// `base` with the highest replacement in its place, then all that is added, and last any cap.
Sum sheetNumber(const Character& character, SheetNumber number, const Sum& base, const Setting& setting = noSetting(),
                Depth depth = Depth::Full);
int sheetNumber(const Character& character, SheetNumber number, int base, const Setting& setting = noSetting(),
                Depth depth = Depth::Full);
/// The name of what puts the character in that state; none if nothing does.
std::optional<QString> stateOf(const Character& character, State state, const Setting& setting = noSetting());
bool isPutDown(const Character& character);
bool isFrenzied(const Character& character);
/// Whether Hunger makes them Stay Chill or Frenzy just now.
bool facesFrenzy(const Character& character);
/// A Harm character with a Playbook, whom the book's wider rules bind.
bool hasPlaybook(const Character& character);

// A Harm character's, with their effects.
int ratingOf(const Character& character, Rating rating);
int ratingOf(const Character& character, Stat stat);
int maximumHp(const Character& character);
Sum maximumHpSum(const Character& character);
int mendAmount(const Character& character, const Setting& setting = noSetting());
int slumberAmount(const Character& character, const Setting& setting = noSetting());

/// The armor against Superficial Harm, or a Health character's whole rating.
Sum armorOf(const Character& character, const Setting& setting);

} // namespace scarbook
