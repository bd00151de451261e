#pragma once

#include "model/core/body.h"
#include "model/core/hit.h"
#include "model/core/house_rules.h"
#include "model/core/status.h"
#include "model/core/sum.h"
#include "model/core/weapon.h"

namespace scarbook {

enum class Attribute { Strength, Dexterity, Stamina, Wits };
Names<Attribute> namesOf(Attribute);

struct HealthSheet {
    Body body;
    int strength = 2;
    int dexterity = 2;
    int stamina = 2;
    int wits = 2;
    int brawl = 0;
    int melee = 0;
    int firearms = 0;
    int athletics = 0;
    int awareness = 0;
    int willpower = 3;
    int maxWillpower = 3;
    bool mortal = true;
    bool dead = false;

    int rating(Attribute attribute) const;
    int rating(Skill skill) const;
    bool operator==(const HealthSheet&) const = default;
};

constexpr int willpowerDice = 3;
constexpr int evadingDice = 2;

Track trackOf(const HealthSheet& sheet);
Status statusOf(const HealthSheet& sheet);
Sum maximumOf(const HealthSheet& sheet);
/// `armor` is the whole rating, of which half counts.
Sum defenseOf(const HealthSheet& sheet, int armor);

Attribute usualAttribute(Skill skill);

std::optional<DamageType> typeAgainst(const HealthSheet& sheet, Source source);
/// Marks `blow.marks`, and says in the blow what came of it.
void markBlow(HealthSheet& sheet, Blow& blow, bool spare);

/// Hours for one mark to heal; none while it cannot.
std::optional<int> healingRate(const HealthSheet& sheet, Mark mark, const HouseRules& rules, bool resting);

} // namespace scarbook
