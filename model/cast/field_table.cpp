#include "model/cast/fields.h"
#include "model/harm/blood.h"

namespace scarbook {
namespace {

template <typename Owner, typename T>
auto& memberOf(auto& character, T Owner::*member) {
    if constexpr (std::is_same_v<Owner, Character>)
        return character.*member;
    else if constexpr (std::is_same_v<Owner, Body>)
        return character.body().*member;
    else
        return std::get<Owner>(character.sheet).*member;
}

template <auto Member>
constexpr FieldAccess at{
    [](Character& character) -> AllFieldTypes::Pointer { return &memberOf(character, Member); },
    [](const Character& one, const Character& other) { return memberOf(one, Member) != memberOf(other, Member); }};

template <Marks Body::*Counts, Mark Shape>
constexpr FieldAccess countAt{
    [](Character& character) -> AllFieldTypes::Pointer { return &(character.body().*Counts)[Shape]; },
    [](const Character& one, const Character& other) {
        return (one.body().*Counts)[Shape] != (other.body().*Counts)[Shape];
    }};

constexpr Range lineLength{0, limits::nameLength};
constexpr Range listLength{0, limits::listLength};
constexpr Range proseBytes{0, limits::notesBytes};
constexpr Range progressHours{0, limits::healingHours.max};

template <EntryKind... Kinds>
constexpr std::array<EntryKind, sizeof...(Kinds)> idsOf{Kinds...};

constexpr FieldInfo leadingFields[] = {
    {Field::Name,
     "name",
     QT_TRANSLATE_NOOP("Words", "Name"),
     at<&Character::name>,
     FieldRole::Trait,
     {1, limits::nameLength}},
    {Field::Group, "group", QT_TRANSLATE_NOOP("Words", "Group"), at<&Character::group>, FieldRole::Play, lineLength},
};

constexpr FieldInfo healthFields[] = {
    {Field::Strength,
     "strength",
     QT_TRANSLATE_NOOP("Words", "Strength"),
     at<&HealthSheet::strength>,
     FieldRole::Trait,
     {1, 10}},
    {Field::Dexterity,
     "dexterity",
     QT_TRANSLATE_NOOP("Words", "Dexterity"),
     at<&HealthSheet::dexterity>,
     FieldRole::Trait,
     {1, 10}},
    {Field::Stamina,
     "stamina",
     QT_TRANSLATE_NOOP("Words", "Stamina"),
     at<&HealthSheet::stamina>,
     FieldRole::Trait,
     {1, 10}},
    {Field::Wits, "wits", QT_TRANSLATE_NOOP("Words", "Wits"), at<&HealthSheet::wits>, FieldRole::Trait, {1, 10}},
    {Field::Brawl, "brawl", QT_TRANSLATE_NOOP("Words", "Brawl"), at<&HealthSheet::brawl>, FieldRole::Trait,
     limits::dots},
    {Field::Melee, "melee", QT_TRANSLATE_NOOP("Words", "Melee"), at<&HealthSheet::melee>, FieldRole::Trait,
     limits::dots},
    {Field::Firearms, "firearms", QT_TRANSLATE_NOOP("Words", "Firearms"), at<&HealthSheet::firearms>, FieldRole::Trait,
     limits::dots},
    {Field::Athletics, "athletics", QT_TRANSLATE_NOOP("Words", "Athletics"), at<&HealthSheet::athletics>,
     FieldRole::Trait, limits::dots},
    {Field::Awareness, "awareness", QT_TRANSLATE_NOOP("Words", "Awareness"), at<&HealthSheet::awareness>,
     FieldRole::Trait, limits::dots},
    {Field::Willpower,
     "willpower",
     QT_TRANSLATE_NOOP("Words", "Willpower"),
     at<&HealthSheet::willpower>,
     FieldRole::Play,
     {0, 20}},
    {Field::MaxWillpower,
     "maxWillpower",
     QT_TRANSLATE_NOOP("Words", "Maximum Willpower"),
     at<&HealthSheet::maxWillpower>,
     FieldRole::Trait,
     {0, 20}},
    {Field::Mortal, "mortal", QT_TRANSLATE_NOOP("Words", "Mortal"), at<&HealthSheet::mortal>, FieldRole::Trait},
    {Field::Dead, "dead", QT_TRANSLATE_NOOP("Words", "Dead"), at<&HealthSheet::dead>, FieldRole::Condition},
    {Field::Bashing, "bashing", QT_TRANSLATE_NOOP("Words", "Bashing"), countAt<&Body::marks, Mark::Slash>,
     FieldRole::Condition, limits::marks},
    {Field::BashingProgress, "bashingProgress", QT_TRANSLATE_NOOP("Words", "Bashing healing progress"),
     countAt<&Body::progress, Mark::Slash>, FieldRole::Condition, progressHours},
    {Field::Lethal, "lethal", QT_TRANSLATE_NOOP("Words", "Lethal"), countAt<&Body::marks, Mark::Cross>,
     FieldRole::Condition, limits::marks},
    {Field::LethalProgress, "lethalProgress", QT_TRANSLATE_NOOP("Words", "Lethal healing progress"),
     countAt<&Body::progress, Mark::Cross>, FieldRole::Condition, progressHours},
};

constexpr FieldInfo harmFields[] = {
    {Field::Kind, "kind", QT_TRANSLATE_NOOP("Words", "Kind"), at<&HarmSheet::kind>, FieldRole::Trait},
    {Field::BloodPotency,
     "bloodPotency",
     QT_TRANSLATE_NOOP("Words", "Blood Potency"),
     at<&HarmSheet::bloodPotency>,
     FieldRole::Trait,
     {0, 5}},
    {Field::Blood, "blood", QT_TRANSLATE_NOOP("Words", "Blood"), at<&HarmSheet::blood>, FieldRole::Trait, {-5, 5}},
    {Field::Shadow, "shadow", QT_TRANSLATE_NOOP("Words", "Shadow"), at<&HarmSheet::shadow>, FieldRole::Trait, {-5, 5}},
    {Field::Resolve,
     "resolve",
     QT_TRANSLATE_NOOP("Words", "Resolve"),
     at<&HarmSheet::resolve>,
     FieldRole::Trait,
     {-5, 5}},
    {Field::Demeanor,
     "demeanor",
     QT_TRANSLATE_NOOP("Words", "Demeanor"),
     at<&HarmSheet::demeanor>,
     FieldRole::Trait,
     {-5, 5}},
    {Field::Wits, "wits", QT_TRANSLATE_NOOP("Words", "Wits"), at<&HarmSheet::wits>, FieldRole::Trait, {-5, 5}},
    {Field::Hunger,
     "hunger",
     QT_TRANSLATE_NOOP("Words", "Hunger"),
     at<&HarmSheet::hunger>,
     FieldRole::Condition,
     {0, mostHunger}},
    {Field::Humanity, "humanity", QT_TRANSLATE_NOOP("Words", "Humanity"), at<&HarmSheet::humanity>, FieldRole::Trait,
     limits::dots},
    {Field::Stains,
     "stains",
     QT_TRANSLATE_NOOP("Words", "Stains"),
     at<&HarmSheet::stains>,
     FieldRole::Play,
     {0, mostStains}},
    {Field::Perks, "perks", QT_TRANSLATE_NOOP("Words", "Perks"), at<&HarmSheet::perks>, FieldRole::Trait, listLength,
     idsOf<EntryKind::Perk>},
    {Field::BonusHp,
     "bonusHp",
     QT_TRANSLATE_NOOP("Words", "Bonus HP"),
     at<&HarmSheet::bonusHp>,
     FieldRole::Trait,
     {0, 99}},
    {Field::Hp, "hp", QT_TRANSLATE_NOOP("Words", "Fixed HP"), at<&HarmSheet::hp>, FieldRole::Trait, {1, 200}},
    {Field::AggravatedArmor,
     "aggravatedArmor",
     QT_TRANSLATE_NOOP("Words", "Armor against Aggravated"),
     at<&HarmSheet::aggravatedArmor>,
     FieldRole::Trait,
     {0, 20}},
    {Field::UnarmedBonus,
     "unarmedBonus",
     QT_TRANSLATE_NOOP("Words", "Unarmed bonus"),
     at<&HarmSheet::unarmedBonus>,
     FieldRole::Trait,
     {0, 20}},
    {Field::Patron, "patron", QT_TRANSLATE_NOOP("Words", "Patron"), at<&HarmSheet::patron>, FieldRole::Trait},
    {Field::Fed, "fed", QT_TRANSLATE_NOOP("Words", "Fed tonight"), at<&HarmSheet::fed>, FieldRole::Condition},
    {Field::Staked, "staked", QT_TRANSLATE_NOOP("Words", "Staked"), at<&HarmSheet::staked>, FieldRole::Condition},
    {Field::Superficial, "superficial", QT_TRANSLATE_NOOP("Words", "Superficial"), countAt<&Body::marks, Mark::Slash>,
     FieldRole::Condition, limits::marks},
    {Field::SuperficialProgress, "superficialProgress", QT_TRANSLATE_NOOP("Words", "Superficial healing progress"),
     countAt<&Body::progress, Mark::Slash>, FieldRole::Condition, progressHours},
    {Field::Playbook, "playbook", QT_TRANSLATE_NOOP("Words", "Playbook"), at<&HarmSheet::playbook>, FieldRole::Trait,
     lineLength, idsOf<EntryKind::Playbook>},
    {Field::PredatorType, "predatorType", QT_TRANSLATE_NOOP("Words", "Predator Type"), at<&HarmSheet::predatorType>,
     FieldRole::Trait, lineLength, idsOf<EntryKind::PredatorType>},
    {Field::Age, "age", QT_TRANSLATE_NOOP("Words", "Age"), at<&HarmSheet::age>, FieldRole::Trait, lineLength,
     idsOf<EntryKind::Age>},
    {Field::Bane, "bane", QT_TRANSLATE_NOOP("Words", "Bane"), at<&HarmSheet::bane>, FieldRole::Trait},
    {Field::Disciplines, "disciplines", QT_TRANSLATE_NOOP("Words", "Disciplines"), at<&HarmSheet::disciplines>,
     FieldRole::Trait, listLength, idsOf<EntryKind::Discipline>},
    {Field::Powers, "powers", QT_TRANSLATE_NOOP("Words", "Powers"), at<&HarmSheet::powers>, FieldRole::Trait,
     listLength, idsOf<EntryKind::Power>},
    {Field::Features, "features", QT_TRANSLATE_NOOP("Words", "Merits and Flaws"), at<&HarmSheet::features>,
     FieldRole::Trait, listLength, idsOf<EntryKind::Merit, EntryKind::Flaw, EntryKind::FolkloricBane>},
    {Field::AdvancedMoves, "advancedMoves", QT_TRANSLATE_NOOP("Words", "Advanced Moves"), at<&HarmSheet::advancedMoves>,
     FieldRole::Trait, listLength, idsOf<EntryKind::Move>},
    {Field::Awaited, "awaitingSlumber", QT_TRANSLATE_NOOP("Words", "Awaiting slumber"), at<&HarmSheet::awaited>,
     FieldRole::Play, listLength},
    {Field::FreePowers, "freePowers", QT_TRANSLATE_NOOP("Words", "Free Powers"), at<&HarmSheet::freePowers>,
     FieldRole::Play, listLength},
    {Field::BaneXp,
     "baneXp",
     QT_TRANSLATE_NOOP("Words", "XP from Banes"),
     at<&HarmSheet::baneXp>,
     FieldRole::Play,
     {0, mostExperience}},
    {Field::Unfinished,
     "unfinishedBuild",
     QT_TRANSLATE_NOOP("Words", "Unfinished choices"),
     at<&HarmSheet::unfinished>,
     FieldRole::Play,
     {0, limits::entryBytes}},
    {Field::Convictions, "convictions", QT_TRANSLATE_NOOP("Words", "Convictions"), at<&HarmSheet::convictions>,
     FieldRole::Trait, listLength},
    {Field::Debts, "debts", QT_TRANSLATE_NOOP("Words", "Debts"), at<&HarmSheet::debts>, FieldRole::Play, listLength},
    {Field::Bonds, "bonds", QT_TRANSLATE_NOOP("Words", "Blood Bonds"), at<&HarmSheet::bonds>, FieldRole::Play,
     listLength},
};

constexpr FieldInfo trailingFields[] = {
    {Field::Aggravated, "aggravated", QT_TRANSLATE_NOOP("Words", "Aggravated"), countAt<&Body::marks, Mark::Fill>,
     FieldRole::Condition, limits::marks},
    {Field::AggravatedProgress, "aggravatedProgress", QT_TRANSLATE_NOOP("Words", "Aggravated healing progress"),
     countAt<&Body::progress, Mark::Fill>, FieldRole::Condition, progressHours},
    {Field::Treated, "treated", QT_TRANSLATE_NOOP("Words", "Treated"), at<&Body::treated>, FieldRole::Condition},
    {Field::Armor, "armor", QT_TRANSLATE_NOOP("Words", "Armor"), at<&Body::armor>, FieldRole::Trait, {0, 20}},
    {Field::ArmorName, "armorName", QT_TRANSLATE_NOOP("Words", "Armor name"), at<&Character::armorName>,
     FieldRole::Trait, lineLength},
    {Field::ArmorWorn, "armorWorn", QT_TRANSLATE_NOOP("Words", "Armor worn"), at<&Body::armorWorn>, FieldRole::Play},
    {Field::Player, "player", QT_TRANSLATE_NOOP("Words", "Player"), at<&Character::player>, FieldRole::Trait,
     lineLength},
    {Field::PlayerCharacter, "playerCharacter", QT_TRANSLATE_NOOP("Words", "Player character"),
     at<&Character::playerCharacter>, FieldRole::Trait},
    {Field::Concept, "concept", QT_TRANSLATE_NOOP("Words", "Concept"), at<&Character::characterConcept>,
     FieldRole::Trait, lineLength},
    {Field::Clan, "clan", QT_TRANSLATE_NOOP("Words", "Clan or Playbook"), at<&Character::clan>, FieldRole::Trait,
     lineLength},
    {Field::Experience,
     "experience",
     QT_TRANSLATE_NOOP("Words", "Experience"),
     at<&Character::experience>,
     FieldRole::Play,
     {0, 99'999}},
    {Field::Traits, "traits", QT_TRANSLATE_NOOP("Words", "Traits"), at<&Character::traits>, FieldRole::Trait,
     listLength},
    {Field::Weapons, "weapons", QT_TRANSLATE_NOOP("Words", "Weapons"), at<&Character::weapons>, FieldRole::Trait,
     listLength},
    {Field::Gear, "gear", QT_TRANSLATE_NOOP("Words", "Gear"), at<&Character::gear>, FieldRole::Prose, proseBytes},
    {Field::Notes, "notes", QT_TRANSLATE_NOOP("Words", "Notes"), at<&Character::notes>, FieldRole::Prose, proseBytes},
    {Field::StorytellerNotes, "storytellerNotes", QT_TRANSLATE_NOOP("Words", "Storyteller’s notes"),
     at<&Character::storytellerNotes>, FieldRole::Prose, proseBytes},
    {Field::Portrait, "portrait", QT_TRANSLATE_NOOP("Words", "Portrait"), at<&Character::portrait>, FieldRole::Trait,
     lineLength},
    {Field::Locked, "locked", QT_TRANSLATE_NOOP("Words", "Traits locked"), at<&Character::locked>, FieldRole::Play},
    {Field::Reveal, "reveal", QT_TRANSLATE_NOOP("Words", "Players see"), at<&Character::reveal>, FieldRole::Play},
    {Field::ArmorTags, "armorTags", QT_TRANSLATE_NOOP("Words", "Armor tags"), at<&Character::armorTags>,
     FieldRole::Trait, listLength, idsOf<EntryKind::Tag>},
    {Field::Received,
     "received",
     QT_TRANSLATE_NOOP("Words", "Last import"),
     at<&Character::received>,
     FieldRole::Scene,
     {0, limits::megabyte}},
    {Field::Running,
     "running",
     QT_TRANSLATE_NOOP("Words", "Running"),
     at<&Character::running>,
     FieldRole::Scene,
     {0, limits::runningEffects}},
    {Field::Uses,
     "uses",
     QT_TRANSLATE_NOOP("Words", "Uses"),
     at<&Character::uses>,
     FieldRole::Scene,
     {0, limits::characters}},
};

std::vector<FieldInfo> withSharedFields(std::span<const FieldInfo> own, Rules rules) {
    std::vector<FieldInfo> all(std::begin(leadingFields), std::end(leadingFields));
    all.insert(all.end(), own.begin(), own.end());
    all.insert(all.end(), std::begin(trailingFields), std::end(trailingFields));
    for (FieldInfo& field : all)
        field.rules = rules;
    return all;
}

} // namespace

std::span<const FieldInfo> fieldsOf(Rules rules) {
    static const auto health = withSharedFields(healthFields, Rules::Health);
    static const auto harm = withSharedFields(harmFields, Rules::Harm);
    return rules == Rules::Health ? health : harm;
}

} // namespace scarbook
