#include "model/cast/usual_traits.h"
#include "model/store/exchange/foreign/foreign_sheet.h"

// One reader serves every version of Progeny's files, whatever their `version` says: the first have none.
namespace scarbook {
namespace {

QJsonArray joined(QJsonArray one, const QJsonArray& other) {
    for (const QJsonValue item : other)
        one.append(item);
    return one;
}

/// How Progeny's own keys refer to a piece of homebrew: "COLLECTION:ITEM". Empty for what is not homebrew.
QString homebrewKey(const QJsonValue& source) {
    return source.isObject() ? source["collectionId"].toString() + u':' + source["itemId"].toString() : QString();
}

/// What the player has written about a Power, a Merit or a specialty.
QString ownWords(const QJsonValue& file, const char* kind, const QString& key) {
    return file["customText"][kind][key].toString().trimmed();
}

QString paragraphs(QStringList texts) {
    texts.removeAll(QString());
    return texts.join(u'\n');
}

/// Later files rate a Discipline apart from its Powers, under "official:potence", "custom:NAME" or a homebrew's key.
QString disciplineUnder(const QString& key, const QJsonValue& file) {
    const QString rest = key.section(u':', 1);
    if (!key.startsWith(u"homebrew:"))
        return rest;
    for (const QJsonValue power : file["disciplines"].toArray())
        if (homebrewKey(power["disciplineHomebrewSource"]) == rest)
            return power["discipline"].toString();
    for (const QJsonValue own : file["customDisciplines"].toObject())
        if (homebrewKey(own["homebrewSource"]) == rest)
            return own["name"].toString();
    return {};
}

void readProgenyDisciplines(const QJsonValue& file, ForeignSheet& sheet) {
    struct Discipline {
        QJsonValue level;
        QStringList powers;
    };
    QMap<QString, Discipline> disciplines;
    const QJsonObject given = file["disciplineLevels"].toObject();
    for (const QString& key : given.keys()) {
        if (const QString name = nameKey(disciplineUnder(key, file)); !name.isEmpty())
            disciplines[name].level = given.value(key);
        else if (holdsAnything(given.value(key)))
            sheet.leaveOut(fill(Words::tr("the rating of “%1”"), key));
    }
    // A Discipline's name is typed anew for each of its Powers, so a near spelling of a known one means that one.
    QHash<QString, QString> keyById;
    for (const QString& key : disciplines.keys())
        keyById.insert(idOf(key), key);
    for (const QJsonValue power : file["disciplines"].toArray()) {
        const QString name = power["name"].toString();
        const QString discipline = power["discipline"].toString();
        const QString homebrew = homebrewKey(power["homebrewSource"]);
        QString key = nameKey(discipline);
        if (const QString id = idOf(key); !id.isEmpty() && !disciplines.contains(key))
            key = keyById[id] = keyById.value(id, key);
        disciplines[key].powers.append(name);
        sheet.addNote(name,
                      ownWords(file, "disciplinePowers",
                               homebrew.isEmpty() ? "official:" + discipline + u':' + name : "homebrew:" + homebrew));
    }
    for (auto one = disciplines.cbegin(); one != disciplines.cend(); ++one)
        sheet.addDiscipline(one.key().isEmpty() ? Words::tr("Powers") : one.key(), one->level, one->powers);
    const QJsonArray rituals = joined(file["rituals"].toArray(), file["ceremonies"].toArray());
    for (const QJsonValue ritual : rituals)
        sheet.addTrait(ForeignSection::Rituals, ritual["name"].toString(), ritual["level"]);
    if (!file["disciplines"].toArray().isEmpty() || !rituals.isEmpty())
        sheet.leaveOut(Words::tr("the rules of Powers and rituals"));
}

void readProgenyMerits(const QJsonValue& file, ForeignSheet& sheet) {
    struct Merit {
        ForeignSection section;
        QString name;
        int dots;
        QString note;
    };
    const QJsonArray flaws = file["flaws"].toArray();
    QList<Merit> merits;
    for (const QJsonValue one :
         joined(joined(file["merits"].toArray(), flaws), file["predatorType"]["pickedMeritsAndFlaws"].toArray())) {
        const bool isFlaw = one["type"] == "flaw" || flaws.contains(one);
        const QString name = one["name"].toString();
        const QString text = one["text"].toString();
        const QString homebrew = homebrewKey(one["homebrewSource"]);
        QStringList key{homebrew.isEmpty() ? "official" : "homebrew", isFlaw ? "flaw" : "merit", name, text};
        if (!homebrew.isEmpty())
            key.insert(2, homebrew);
        const Merit merit{isFlaw ? ForeignSection::Flaws : ForeignSection::Merits,
                          text.isEmpty() || !homebrew.isEmpty() ? name : fill("%1 (%2)", name, text),
                          foreignNumber(name, one["level"], limits::dots),
                          paragraphs({one["summary"].toString(), ownWords(file, "meritFlaws", key.join(u':'))})};
        // One that the Predator Type gave and the player then raised is in the file twice.
        const auto same = std::ranges::find_if(
            merits, [&](const Merit& other) { return other.section == merit.section && other.name == merit.name; });
        if (same == merits.end())
            merits.append(merit);
        else
            same->dots = std::max(same->dots, merit.dots);
    }
    for (const auto& [section, name, dots, note] : std::as_const(merits))
        sheet.addTrait(section, name, dots, note);
    if (holdsAnything(file["predatorType"]))
        sheet.leaveOut(Words::tr("what a Predator Type or a Loresheet gives unpicked"));
}

void readProgenyTraits(const QJsonValue& file, ForeignSheet& sheet) {
    QStringList specialties;
    for (const QJsonValue one :
         joined(file["skillSpecialties"].toArray(), file["predatorType"]["pickedSpecialties"].toArray())) {
        const QString skill = one["skill"].toString();
        const QString key = skill + u':' + one["name"].toString();
        if (!specialties.contains(key))
            sheet.addTrait(ForeignSection::Specialties, one["name"].toString(), {},
                           paragraphs({capitalised(skill), ownWords(file, "skillSpecialties", key)}));
        specialties.append(key);
    }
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
    if (holdsAnything(file["player"]))
        sheet.set(Field::PlayerCharacter, true);
    sheet.setLine(Field::Concept, file["description"]);
    sheet.addNote(Words::tr("Sire"), file["sire"]);
    sheet.addNote(Words::tr("Generation"), file["generation"]);
    // The first files have only its name.
    const QJsonValue predator = file["predatorType"];
    sheet.addNote(Words::tr("Predator Type"), predator.isObject() ? predator["name"] : predator);
    sheet.addNote(Words::tr("Sect"), file["sect"]);
    sheet.addNote(Words::tr("Chronicle"), file["chronicle"]);
    sheet.addNote(Words::tr("Ambition"), file["ambition"]);
    sheet.addNote(Words::tr("Desire"), file["desire"]);
    if (file["clanBane"] == "variant" || holdsAnything(file["homebrewClan"]["bane"]))
        sheet.leaveOut(Words::tr("the Bane"));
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
    readProgenyStory(file, sheet);
    readProgenyDisciplines(file, sheet);
    readProgenyMerits(file, sheet);
    readProgenyTraits(file, sheet);
    sheet.addNote({}, file["notes"]);

    static const QStringList accountedFor =
        QString("id name description sire player chronicle sect clan clanBane homebrewClan predatorType touchstones "
                "ambition desire attributes skills skillSpecialties availableDisciplineNames disciplines "
                "disciplineLevels rituals ceremonies bloodPotency generation maxHealth willpower experience humanity "
                "merits flaws customDisciplines customText notes ephemeral version characterVersion rules")
            .split(u' ');
    for (const QString& key : object.keys())
        if (!accountedFor.contains(key) && holdsAnything(file[key]))
            sheet.leaveOut(fill(Words::tr("“%1”"), key));
}

} // namespace scarbook
