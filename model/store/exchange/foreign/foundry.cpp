#include "model/core/result.h"
#include "model/store/exchange/foreign/foreign_sheet.h"

// An actor of the wod5e system, as Foundry's Export Data writes it.
namespace scarbook {
namespace {

/// Before Foundry 10, an actor's or an item's own values were under `data`.
QJsonValue systemPart(const QJsonValue& document) {
    return document["system"].isObject() ? document["system"] : document["data"];
}

/// The short sheet of a storyteller's character has dice pools in place of Attributes and Skills.
void readFoundryPools(const QJsonValue& system, ForeignSheet& sheet) {
    for (const char* key : {"standarddicepools", "exceptionaldicepools"}) {
        for (const QString& name : system[key].toObject().keys()) {
            const int dice = foreignNumber(name, system[key][name]["value"]);
            if (dice > limits::dots.max)
                sheet.addNote(capitalised(name), dice);
            else if (dice > 0)
                sheet.addTrait(ForeignSection::Pools, capitalised(name), dice);
        }
    }
    const Character& usual = sheet.character();
    const int stamina =
        usual.health()->stamina + foreignNumber("health", system["health"]["max"]) - usual.track().maximum;
    sheet.set(Field::Stamina, findField(Rules::Health, Field::Stamina)->range.clamp(stamina));
    sheet.warn(fill(Words::tr("%1 has dice pools, which become traits, and no Attributes or Skills. Stamina is set "
                              "from Health; set the others before a fight."),
                    usual.name));
}

void readFoundryRatings(const QJsonValue& system, ForeignSheet& sheet) {
    // Older versions of the system call the Attributes abilities.
    const QJsonValue attributes = system[system["abilities"].isObject() ? "abilities" : "attributes"];
    for (const QString& name : attributes.toObject().keys())
        sheet.setRating(attributesSection(), name, attributes[name]["value"]);
    const QJsonValue skills = system["skills"];
    for (const QString& name : skills.toObject().keys()) {
        sheet.setRating(skillsSection(), name, skills[name]["value"]);
        for (const QJsonValue bonus : skills[name]["bonuses"].toArray())
            sheet.addTrait(ForeignSection::Specialties, bonus["source"].toString(), {}, capitalised(name));
    }
}

/// Returns the Powers by their Discipline's key.
QMap<QString, QStringList> readFoundryItems(const QJsonArray& items, ForeignSheet& sheet) {
    QMap<QString, QStringList> powers;
    for (const QJsonValue item : items) {
        const QString type = item["type"].toString();
        const QString name = item["name"].toString().simplified();
        const QJsonValue own = systemPart(item);
        const QString discipline = own["discipline"].toString();
        if (type == u"clan") {
            sheet.setLine(Field::Clan, name);
        } else if (type == u"predatorType") {
            sheet.addNote(Words::tr("Predator Type"), name);
        } else if (type == u"power" && (discipline == u"rituals" || discipline == u"ceremonies")) {
            sheet.addTrait(ForeignSection::Rituals, name, own["level"]);
        } else if (type == u"power") {
            powers[discipline].append(name);
        } else if (type == u"feature") {
            sheet.addTrait(own["featuretype"] == "flaw"         ? ForeignSection::Flaws
                           : own["featuretype"] == "background" ? ForeignSection::Backgrounds
                                                                : ForeignSection::Merits,
                           name, own["points"]);
        } else if (type == u"specialty") {
            sheet.addTrait(ForeignSection::Specialties, name, {}, capitalised(own["skill"].toString()));
        } else if (type == u"weapon" || type == u"armor") {
            // Foundry does not say what a weapon wounds with, and its armor works otherwise.
            sheet.addGear(fill("%1 (%2)", name, foreignNumber(name, own[type + "value"])));
            sheet.leaveOut(Words::tr("the effect of weapons and armor (listed under Gear)"));
        } else if (type == u"gear") {
            const int quantity = foreignNumber(name, own["quantity"], {0, std::numeric_limits<int>::max()});
            sheet.addGear(quantity > 1 ? fill("%1 × %2", name, quantity) : name);
        } else {
            sheet.leaveOut(fill("%1 (%2)", name, type));
        }
        if (holdsAnything(own["description"]) || holdsAnything(own["bonuses"]))
            sheet.leaveOut(Words::tr("the descriptions and bonuses of items"));
    }
    return powers;
}

void readFoundryDisciplines(const QJsonValue& disciplines, const QMap<QString, QStringList>& powers,
                            ForeignSheet& sheet) {
    static const QHash<QString, QString> fullNames{{"sorcery", "blood sorcery"}, {"alchemy", "thin-blood alchemy"}};
    QStringList keys = disciplines.toObject().keys() + powers.keys();
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys))
        sheet.addDiscipline(key.isEmpty() ? Words::tr("Powers") : fullNames.value(key, key), disciplines[key]["value"],
                            powers.value(key));
}

void readFoundryStory(const QJsonValue& actor, ForeignSheet& sheet) {
    const QJsonValue system = systemPart(actor);
    const QJsonValue headers = system["headers"];
    sheet.setLine(Field::Concept, headers["concept"]);
    sheet.addNote(Words::tr("Sire"), headers["sire"]);
    sheet.addNote(Words::tr("Domitor"), headers["domitor"]);
    sheet.addNote(Words::tr("Generation"),
                  holdsAnything(headers["generation"]) ? headers["generation"] : system["blood"]["generation"]);
    sheet.addNote(Words::tr("Predator Type"), headers["predator"]);
    sheet.addNote(Words::tr("Chronicle"), headers["chronicle"]);
    sheet.addNote(Words::tr("Ambition"), headers["ambition"]);
    sheet.addNote(Words::tr("Desire"), headers["desire"]);
    sheet.addNote(Words::tr("Cell", "of hunters"), headers["cellname"]);
    sheet.addNote(Words::tr("General difficulty"), system["generaldifficulty"]["normal"]);
    sheet.addNote(Words::tr("General difficulty, at their strongest"), system["generaldifficulty"]["strongest"]);
    // These are HTML, or belong to Foundry's own machinery.
    const std::pair<QJsonValue, QString> rest[] = {
        {headers["touchstones"], Words::tr("the Touchstones")},
        {headers["tenets"], Words::tr("the Tenets")},
        {system["biography"], Words::tr("the biography")},
        {system["bio"], Words::tr("the age and history")},
        {system["appearance"], Words::tr("the appearance")},
        {system["equipment"], Words::tr("the equipment notes")},
        {system["notes"], Words::tr("the notes")},
        {system["genericNotes"], Words::tr("the notes")},
        {system["description"], Words::tr("the description")},
        {system["manifestation"], Words::tr("the manifestation")},
        {system["traits"], Words::tr("the list of traits")},
        {system["bane"], Words::tr("the Bane")},
        {system["despair"], Words::tr("Despair")},
        {system["privatenotes"], Words::tr("the private notes")},
        {system["blood"]["resonance"], Words::tr("the Resonance")},
        {actor["effects"], Words::tr("the active effects")},
        {actor["type"] == "werewolf" ? system["rage"] : QJsonValue(), Words::tr("Rage and Renown")},
        {actor["img"].toString().startsWith(u"icons/") ? QJsonValue() : actor["img"], Words::tr("the portrait")},
    };
    for (const auto& [value, what] : rest)
        if (holdsAnything(value))
            sheet.leaveOut(what);
}

/// What is left to spend: the starting amount, and a log of gains and costs.
int foundryExperience(const QJsonValue& system) {
    const Range points = findField(Rules::Health, Field::Experience)->range;
    const Range amount{-points.max, points.max};
    int left = foreignNumber("exp", system["exp"]["value"], amount);
    for (const QJsonValue entry : system["experiences"].toArray())
        left += foreignNumber("experiences", entry["value"], amount);
    return points.clamp(left);
}

} // namespace

bool isFromFoundry(const QJsonObject& object) {
    const QJsonValue system = systemPart(object);
    return object.value(u"type").isString() && system["health"].toObject().contains(u"superficial") &&
           (system["attributes"]["strength"].isObject() || system["abilities"]["strength"].isObject() ||
            system["standarddicepools"].isObject());
}

void readFoundry(const QJsonObject& object, ForeignSheet& sheet) {
    const QJsonValue actor(object);
    const QJsonValue system = systemPart(actor);
    const bool isShort = actor["type"] == "spc";
    // The system began with one type of actor, who was a vampire.
    const QString nature = isShort                        ? system["spcType"].toString("mortal")
                           : actor["type"] == "character" ? QString("vampire")
                                                          : actor["type"].toString();
    if (isShort)
        readFoundryPools(system, sheet);
    else
        readFoundryRatings(system, sheet);
    sheet.set(Field::Mortal, QStringList{"mortal", "ghoul", "hunter"}.contains(nature));
    const QJsonValue health = system["health"];
    sheet.setHealth(health["max"], health["superficial"], health["aggravated"]);
    if (const QJsonValue willpower = system["willpower"]; willpower.isObject())
        sheet.setWillpower(foreignNumber("willpower", willpower["max"]), willpower["superficial"],
                           willpower["aggravated"]);
    sheet.set(Field::Experience, foundryExperience(system));
    // Every actor has these keys, whatever they are.
    if (nature == u"vampire")
        sheet.addMeasure(Field::Hunger, system["hunger"]["value"]);
    if (nature == u"vampire" || nature == u"ghoul" || nature == u"mortal") {
        sheet.addMeasure(Field::Humanity, system["humanity"]["value"]);
        sheet.addMeasure(Field::Stains, system["humanity"]["stains"]);
    }
    sheet.addMeasure(Field::BloodPotency, system["blood"]["potency"]);
    sheet.setLine(Field::Clan, system["clan"].isObject() ? system["clan"]["value"] : system["clan"]);
    readFoundryStory(actor, sheet);
    readFoundryDisciplines(system["disciplines"], readFoundryItems(actor["items"].toArray(), sheet), sheet);
}

} // namespace scarbook
