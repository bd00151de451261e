#include "model/cast/usual_traits.h"
#include "model/store/exchange/foreign/foreign_sheet.h"

// Progeny's files have only ever gained keys, so one reader serves every version, whatever its `version` says.
namespace scarbook {
namespace {

QJsonArray joined(QJsonArray one, const QJsonArray& other) {
    for (const QJsonValue item : other)
        one.append(item);
    return one;
}

void readProgenyDisciplines(const QJsonValue& file, ForeignSheet& sheet) {
    QMap<QString, QStringList> powers;
    for (const QJsonValue power : file["disciplines"].toArray())
        powers[power["discipline"].toString().toLower()].append(power["name"].toString());
    // Later files rate a Discipline apart from its Powers, under a key such as "official:potence".
    QMap<QString, QJsonValue> levels;
    const QJsonObject given = file["disciplineLevels"].toObject();
    for (const QString& key : given.keys()) {
        const QString name = key.section(u':', -1).toLower();
        if (key.startsWith(u"official:") || powers.contains(name)) {
            levels.insert(name, given.value(key));
            powers.insert(name, powers.value(name));
        } else if (holdsAnything(given.value(key))) {
            sheet.leaveOut(fill(Words::tr("the rating of “%1”"), key));
        }
    }
    for (auto one = powers.cbegin(); one != powers.cend(); ++one)
        sheet.addDiscipline(one.key().isEmpty() ? Words::tr("Powers") : one.key(), levels.value(one.key()),
                            one.value());
    const QJsonArray rituals = joined(file["rituals"].toArray(), file["ceremonies"].toArray());
    for (const QJsonValue ritual : rituals)
        sheet.addTrait(ForeignSection::Rituals, ritual["name"].toString(), ritual["level"]);
    if (!file["disciplines"].toArray().isEmpty() || !rituals.isEmpty())
        sheet.leaveOut(Words::tr("the rules of Powers and rituals"));
}

void readProgenyTraits(const QJsonValue& file, ForeignSheet& sheet) {
    const QJsonValue predator = file["predatorType"];
    for (const QJsonValue one : joined(joined(file["merits"].toArray(), file["flaws"].toArray()),
                                       predator["pickedMeritsAndFlaws"].toArray())) {
        const QString name = one["name"].toString();
        sheet.addTrait(one["type"] == "flaw" || file["flaws"].toArray().contains(one) ? ForeignSection::Flaws
                                                                                      : ForeignSection::Merits,
                       holdsAnything(one["text"]) && !one["homebrewSource"].isObject()
                           ? fill("%1 (%2)", name, one["text"].toString())
                           : name,
                       one["level"], one["summary"].toString());
    }
    if (holdsAnything(predator["name"]))
        sheet.leaveOut(Words::tr("any Merit or Flaw that comes with the Predator Type unpicked"));
    for (const QJsonValue one : joined(file["skillSpecialties"].toArray(), predator["pickedSpecialties"].toArray()))
        sheet.addTrait(ForeignSection::Specialties, one["name"].toString(), {}, capitalised(one["skill"].toString()));
    for (const QJsonValue one : file["touchstones"].toArray()) {
        QStringList touchstone{one["name"].toString(), one["description"].toString()};
        touchstone.removeAll(QString());
        if (holdsAnything(one["conviction"]))
            sheet.addTrait(ForeignSection::Convictions, one["conviction"].toString(), {}, touchstone.join(", "));
        else
            sheet.addNote(Words::tr("Touchstone"), touchstone.join(", "));
    }
}

void readProgenyStory(const QJsonValue& file, ForeignSheet& sheet) {
    sheet.setLine(Field::Clan,
                  holdsAnything(file["homebrewClan"]["name"]) ? file["homebrewClan"]["name"] : file["clan"]);
    sheet.setLine(Field::Player, file["player"]);
    sheet.setLine(Field::Concept, file["description"]);
    sheet.addNote(Words::tr("Sire"), file["sire"]);
    sheet.addNote(Words::tr("Generation"), file["generation"]);
    sheet.addNote(Words::tr("Predator Type"), file["predatorType"]["name"]);
    sheet.addNote(Words::tr("Sect"), file["sect"]);
    sheet.addNote(Words::tr("Chronicle"), file["chronicle"]);
    sheet.addNote(Words::tr("Ambition"), file["ambition"]);
    sheet.addNote(Words::tr("Desire"), file["desire"]);
    sheet.addNote({}, file["notes"]);
    if (file["clanBane"] == "variant")
        sheet.leaveOut(Words::tr("the variant Bane"));
}

} // namespace

bool isFromProgeny(const QJsonObject& object) {
    const QJsonValue file(object);
    return file["attributes"].toObject().contains(u"strength") && !file["attributes"]["strength"].isObject() &&
           file["skills"].isObject() && file["disciplines"].isArray() &&
           (object.contains(u"maxHealth") || file["predatorType"].isObject());
}

void readProgeny(const QJsonObject& object, ForeignSheet& sheet) {
    const QJsonValue file(object);
    for (const auto& [key, section] : {std::pair{"attributes", attributesSection()}, {"skills", skillsSection()}})
        for (const QString& name : file[key].toObject().keys())
            sheet.setRating(section, name, file[key][name]);
    sheet.set(Field::Mortal, false);

    const QJsonValue now = file["ephemeral"];
    sheet.setHealth(file["maxHealth"], now["superficialDamage"], now["aggravatedDamage"]);
    // It is 0 until the creator's last step.
    int willpower = foreignNumber("willpower", file["willpower"]);
    if (willpower == 0)
        for (const char* name : {"composure", "resolve"})
            willpower += dotsIn(sheet.character(), *findUsualTrait(name));
    sheet.setWillpower(willpower, now["superficialWillpowerDamage"], now["aggravatedWillpowerDamage"]);
    const Range points = findField(Rules::Health, Field::Experience)->range;
    sheet.set(Field::Experience, points.clamp(foreignNumber("experience", file["experience"], points) -
                                              foreignNumber("experienceSpent", now["experienceSpent"], points)));
    sheet.addMeasure(Field::Hunger, now["hunger"]);
    sheet.addMeasure(Field::Humanity, file["humanity"]);
    sheet.addMeasure(Field::Stains, now["humanityStains"]);
    sheet.addMeasure(Field::BloodPotency, file["bloodPotency"]);
    readProgenyDisciplines(file, sheet);
    readProgenyTraits(file, sheet);
    readProgenyStory(file, sheet);

    static const QStringList accountedFor =
        QString("id name description sire player chronicle sect clan clanBane homebrewClan predatorType touchstones "
                "ambition desire attributes skills skillSpecialties availableDisciplineNames disciplines "
                "disciplineLevels rituals ceremonies bloodPotency generation maxHealth willpower experience humanity "
                "merits flaws notes ephemeral version characterVersion rules")
            .split(u' ');
    for (const QString& key : object.keys())
        if (!accountedFor.contains(key) && holdsAnything(file[key]))
            sheet.leaveOut(fill(Words::tr("“%1”"), key));
}

} // namespace scarbook
