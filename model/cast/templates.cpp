#include "model/cast/templates.h"

#include "model/cast/editing.h"
#include "model/combat/attack_plan.h"

#include <QRegularExpression>

namespace scarbook {
namespace {

struct NumberedName {
    QString stem;
    int number = 0;
};

NumberedName splitNumber(const QString& name) {
    static const QRegularExpression numbered(R"(^(.*\S) ([0-9]{1,8})$)");
    const auto match = numbered.match(name);
    return match.hasMatch() ? NumberedName{match.captured(1), match.captured(2).toInt()} : NumberedName{name};
}

Character ready(const QString& name, const QString& description, Rules rules, FieldValues values,
                const QList<std::pair<BookWeapon, QString>>& arms = {}) {
    QList<Weapon> weapons;
    for (const auto& [book, ownName] : arms) {
        const auto table = bookWeapons(rules);
        weapons.append(std::ranges::find(table, book, &WeaponRow::id)->weapon());
        weapons.last().name = ownName;
    }
    values.insert({{Field::Name, name}, {Field::Concept, description}, {Field::Weapons, weapons}});
    return makeCharacter(rules, values);
}

QList<Character> readyHealthTemplates() {
    using F = Field;
    using W = BookWeapon;
    // clang-format off
    return {
        ready(Words::tr("Thug"), Words::tr("Hired muscle"), Rules::Health,
              {{F::Strength, 3}, {F::Brawl, 2}, {F::Melee, 2}, {F::Athletics, 1}, {F::Willpower, 2}, {F::MaxWillpower, 2}},
              {{W::Club, Words::tr("Baseball bat")}, {W::Knife, Words::tr("Flick knife")}}),
        ready(Words::tr("Bystander"), Words::tr("In the wrong place tonight"), Rules::Health, {{F::Awareness, 1}}),
        ready(Words::tr("Police officer"), Words::tr("On the night shift"), Rules::Health,
              {{F::Stamina, 3}, {F::Brawl, 2}, {F::Melee, 1}, {F::Firearms, 2}, {F::Athletics, 2}, {F::Awareness, 2},
               {F::Armor, 2}, {F::ArmorName, Words::tr("Ballistic vest")}},
              {{W::LightFirearm, Words::tr("Service pistol")}, {W::Club, Words::tr("Baton")}}),
        ready(Words::tr("Tactical officer"), Words::tr("First through the door"), Rules::Health,
              {{F::Strength, 3}, {F::Dexterity, 3}, {F::Stamina, 3}, {F::Brawl, 3}, {F::Firearms, 4}, {F::Athletics, 2},
               {F::Awareness, 3}, {F::Armor, 3}, {F::ArmorName, Words::tr("Riot gear")}},
              {{W::HeavyFirearm, Words::tr("Carbine")}}),
        ready(Words::tr("Hunter"), Words::tr("Knows what you are"), Rules::Health,
              {{F::Strength, 3}, {F::Dexterity, 3}, {F::Stamina, 3}, {F::Wits, 3}, {F::Melee, 3}, {F::Firearms, 3},
               {F::Athletics, 2}, {F::Awareness, 3}, {F::Willpower, 5}, {F::Armor, 1},
               {F::ArmorName, Words::tr("Heavy clothing")}},
              {{W::HeavyFirearm, Words::tr("Shotgun")}, {W::Stake, Words::tr("Ash stake")}}),
        ready(Words::tr("Guard dog"), Words::tr("Smells the dead"), Rules::Health,
              {{F::Strength, 3}, {F::Dexterity, 3}, {F::Stamina, 1}, {F::Wits, 3}, {F::Brawl, 3}, {F::Melee, 3},
               {F::Athletics, 2}, {F::Awareness, 3}, {F::Traits, QList<Trait>()}},
              {{W::Knife, Words::tr("Bite")}}),
        ready(Words::tr("Werewolf"), Words::tr("The reason to stay in the city"), Rules::Health,
              {{F::Strength, 6}, {F::Dexterity, 4}, {F::Stamina, 6}, {F::Wits, 3}, {F::Brawl, 4}, {F::Athletics, 3},
               {F::Awareness, 4}, {F::Willpower, 5}, {F::Mortal, false}},
              {{W::Claws, Words::tr("Claws and fangs")}}),
    };
    // clang-format on
}

QList<Character> readyHarmTemplates() {
    using F = Field;
    using W = BookWeapon;
    // clang-format off
    return {
        ready(Words::tr("Vessel"), Words::tr("A willing mortal"), Rules::Harm,
              {{F::Kind, Kind::Mortal}, {F::Blood, -1}, {F::Demeanor, 1}}),
        ready(Words::tr("Ghoul"), Words::tr("Loyal for as long as the Vitae lasts"), Rules::Harm,
              {{F::Kind, Kind::Ghoul}, {F::Blood, 1}, {F::Resolve, 1}, {F::Armor, 1},
               {F::ArmorName, Words::tr("Heavy clothing")}},
              {{W::SmallFirearm, Words::tr("Revolver")}}),
        ready(Words::tr("Thin-Blood"), Words::tr("Neither one thing nor the other"), Rules::Harm,
              {{F::Kind, Kind::ThinBlood}, {F::Shadow, 1}, {F::Wits, 1}, {F::Hunger, 2}},
              {{W::SmallBlade, Words::tr("Box cutter")}}),
        ready(Words::tr("Fledgling"), Words::tr("Dead since spring"), Rules::Harm,
              {{F::Blood, 1}, {F::Shadow, 1}, {F::Resolve, -1}, {F::Hunger, 2}}),
        ready(Words::tr("Enforcer"), Words::tr("Sent when talk is over"), Rules::Harm,
              {{F::BloodPotency, 2}, {F::Blood, 2}, {F::Resolve, 1}, {F::Demeanor, -1}, {F::Humanity, 5},
               {F::Perks, Perks{Perk::Brutality}}},
              {{W::HeavyClub, Words::tr("Sledgehammer")}}),
        ready(Words::tr("Elder"), Words::tr("Older than the city"), Rules::Harm,
              {{F::BloodPotency, 4}, {F::Blood, 3}, {F::Shadow, 2}, {F::Resolve, 3}, {F::Demeanor, 2}, {F::Wits, 2},
               {F::Humanity, 3}, {F::Perks, Perks{Perk::Resilience}}},
              {{W::HeavyBlade, Words::tr("Cavalry sabre")}}),
    };
    // clang-format on
}

} // namespace

const QList<Character>& readyTemplates() {
    static const QList<Character> all = readyHealthTemplates() + readyHarmTemplates();
    return all;
}

const Character* findTemplate(const Stage& stage, const QString& name) {
    for (const auto* templates : {&stage.templates, &readyTemplates()})
        for (const Character& pattern : *templates)
            if (nameKey(pattern.name) == nameKey(name))
                return &pattern;
    return nullptr;
}

Character withoutSceneUses(Character character) {
    for (const FieldInfo& field : fieldsOf(character.rules()))
        if (field.role == FieldRole::Scene)
            field.set(character, 0);
    return character;
}

Character asTemplate(Character character) {
    character.id = {};
    character.order = 0;
    character.player.clear();
    character.playerCharacter = false;
    character.body().marks = {};
    forgetHealedWounds(character.body());
    if (HealthSheet* sheet = character.health()) {
        sheet->dead = false;
        sheet->willpower = sheet->maxWillpower;
    } else {
        character.harm()->staked = false;
        character.harm()->fed = false;
    }
    return withoutSceneUses(std::move(character));
}

QString withoutNumber(const QString& name) {
    return splitNumber(name).stem;
}

QStringList namesForCopies(const Cast& cast, const QString& name, int count) {
    const QString stem = withoutNumber(name);
    const QString stemKey = nameKey(stem);
    int highest = 0;
    for (const Character& character : cast) {
        const auto [otherStem, number] = splitNumber(character.name);
        if (nameKey(otherStem) == stemKey)
            highest = std::max({highest, number, 1});
    }
    if (count == 1 && highest == 0)
        return {name};
    QStringList names;
    while (names.size() < count)
        if (const QString numbered = fill("%1 %2", stem, ++highest); !cast.findByName(numbered))
            names.append(numbered);
    return names;
}

} // namespace scarbook
