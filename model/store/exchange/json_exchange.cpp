#include "model/store/exchange/json_exchange.h"

#include "model/cast/character_json.h"
#include "model/cast/editing.h"
#include "model/core/json_reader.h"
#include "model/store/coterie_json.h"
#include "model/store/exchange/foreign/foreign.h"
#include "model/store/exchange/json_outline.h"
#include "model/store/exchange/later_fields.h"
#include "model/store/exchange/picture_bytes.h"
#include "model/store/kept_keys.h"

#include <QJsonDocument>

#include <set>

namespace scarbook {
namespace {

constexpr char exchangeFormat[] = "scarbook-characters";

/// Refuses a file of another format, or of a newer version.
Author authorOf(const QJsonObject& envelope) {
    const QJsonValue format = envelope.value(u"format");
    if (format.isUndefined())
        return Author::Unknown;
    if (format != exchangeFormat)
        refuseOtherProgram();
    const int version = wholeNumber("version", envelope.value(u"version"), {1, std::numeric_limits<int>::max()});
    if (version > exchangeVersion)
        refuse(fill(Words::tr("This file is from a newer Scarbook: its format is version %1, and this program reads up "
                              "to version %2. Update Scarbook to import it."),
                    version, exchangeVersion));
    return version == 1 ? Author::FirstRelease : Author::LaterRelease;
}

class JsonCharacterReader {
public:
    JsonCharacterReader(const ImportContext& context, Author author, const QJsonArray& homebrew)
        : m_context(context), m_author(author) {
        m_read.homebrew = receiveHomebrew(context.book, homebrew, m_read.warnings);
        m_read.kind = author == Author::Unknown ? FileKind::Json : FileKind::Export;
    }

    bool isDone() const { return m_read.mistakes.isFull(); }
    void read(qint64 number, const std::optional<QJsonObject>& object);
    Arrivals finish() &&;

private:
    std::optional<Rules> systemOf(const QJsonObject& object) const;
    bool isOwnKey(const QJsonObject& object, const QString& key, Rules rules) const;
    QJsonObject withOwnKeysAside(QJsonObject object, Rules rules);
    void readField(Arrival& arrival, const QString& key, const QJsonValue& json);
    void readPortrait(Arrival& arrival, const QString& text);

    const ImportContext& m_context;
    Author m_author;
    Arrivals m_read;
    QHash<QString, QString> m_storedAs; ///< by the hash in the file, since copies of an NPC share one picture
    std::set<QString> m_unknownKeys;
    std::set<QString> m_keysAside;
    QStringList m_withoutEffects;
    QStringList m_withoutImage;
    QStringList m_withCutImage;
};

void JsonCharacterReader::read(qint64 number, const std::optional<QJsonObject>& object) {
    const QString name = excerpt(object.value_or(QJsonObject()).value(u"name").toString()).simplified();
    Arrival arrival{number, name.isEmpty() ? fill(Words::tr("Character %1"), number)
                                           : fill(Words::tr("Character %1 (%2)"), number, name)};
    const auto check = [&](const auto& work) {
        const auto done = attempt(work);
        if (!done)
            m_read.mistakes.add(number, arrival.place, done.reason());
        return bool(done);
    };
    std::optional<FileKind> program;
    if (object && m_author == Author::Unknown)
        program = programThatSaved(*object);
    if (m_author == Author::Unknown && !program && (object ? !looksLikeOurs(*object) : number == 1))
        refuseOtherProgram();
    std::optional<Rules> rules;
    bool sound = check([&] {
        if (!object)
            refuse(Words::tr("A character must be an object in braces."));
        if (name.isEmpty() && !object->value(u"name").isDouble())
            refuse(Words::tr("A character needs a “name”."));
        if (program)
            m_read.warnings += readForeign(*program, *object, arrival);
        rules = program ? Rules::Health : systemOf(*object);
    });
    if (!sound)
        return;
    if (!rules)
        return m_read.withoutSystem.append(name);
    arrival.rules = *rules;
    arrival.isWhole = program || m_author != Author::Unknown;
    if (program) {
        m_read.kind = program.value_or(m_read.kind);
        return m_read.characters.push_back(std::move(arrival));
    }
    // What a program wrote follows from the rest already.
    if (!arrival.isWhole && !object->contains(u"aggravatedProgress"))
        for (const QString& key : derivedKeys())
            if (const QString text = object->value(key).toVariant().toString(); !text.isEmpty())
                arrival.derived.insert(key, text);
    const QJsonObject fields = withOwnKeysAside(*object, arrival.rules);
    if (!fields.value(u"effects").toArray().isEmpty() && !fields.contains(u"running"))
        m_withoutEffects.append(arrival.place);
    for (auto entry = fields.begin(); entry != fields.end(); ++entry)
        sound &= check([&] { readField(arrival, entry.key(), entry.value()); });
    if (sound)
        m_read.characters.push_back(std::move(arrival));
}

std::optional<Rules> JsonCharacterReader::systemOf(const QJsonObject& object) const {
    if (const QJsonValue given = object.value(u"rules"); !given.isUndefined() && !given.isNull())
        return choiceValue<Rules>("rules", given);
    auto rules = systemOfFields(object.keys());
    if (!rules)
        rules = systemInCast(m_context.cast, QUuid::fromString(object.value(u"id").toString()),
                             object.value(u"name").toString());
    if (!rules)
        rules = m_context.rules;
    return !rules && object.contains(u"resolve") ? Rules::Harm : rules;
}

/// For a character that a later release did not write.
bool JsonCharacterReader::isOwnKey(const QJsonObject& object, const QString& key, Rules rules) const {
    const FieldInfo* field = findField(rules, key);
    if (!isLaterKey(key) || (!field && !isOutputOnly(key)))
        return false;
    if (m_author == Author::FirstRelease || !field || field->role == FieldRole::Scene)
        return true;
    if (object.value(key).isNull())
        return false;
    const Rulebook& book = m_read.homebrew.book;
    const auto value = attempt([&] { return fieldFromJson(*field, object.value(key), UnknownFields::Keep); });
    if (!value || !looksLikeField(*field, *value, book))
        return true;
    // A Playbook brings its kind, which the rest of the sheet may not allow.
    return field->id == Field::Playbook && !attempt([&] {
               FieldValues values{{Field::Name, key}, {Field::Playbook, *value}};
               for (const FieldInfo& other : fieldsOf(rules))
                   if (const QJsonValue json = object.value(QLatin1String(other.key));
                       json.isBool() || json.isDouble() || (other.id == Field::Kind && json.isString()))
                       if (!isLaterKey(QString(other.key)))
                           values.emplace(other.id, fieldFromJson(other, json, UnknownFields::Keep));
               makeCharacter(rules, values, book, UnknownEntries::Keep);
           });
}

QJsonObject JsonCharacterReader::withOwnKeysAside(QJsonObject object, Rules rules) {
    // Only what `show` prints, or an export holds, has all three.
    const bool shown =
        object.value(u"effects").isArray() && object.value(u"hold").isObject() && object.contains(u"tempHp");
    if (m_author == Author::LaterRelease || (m_author == Author::Unknown && shown))
        return object;
    for (const QString& key : object.keys()) {
        if (isOwnKey(object, key, rules)) {
            m_keysAside.insert(key);
            setAside(object, key);
        }
    }
    if (QJsonArray weapons = object.value(u"weapons").toArray();
        setAsideOwnTags(weapons, m_author, m_read.homebrew.book)) {
        m_keysAside.insert("tags");
        object.insert(u"weapons", weapons);
    }
    return object;
}

void JsonCharacterReader::readField(Arrival& arrival, const QString& key, const QJsonValue& json) {
    const FieldInfo* field = findField(arrival.rules, key);
    // Uses count in the scenes of the chronicle that they were made in.
    static const QStringList formerUses{"mendedAtStart", "mendedAtEnd", "touchedIn"};
    const bool isUse = field ? field->id == Field::Uses : arrival.rules == Rules::Harm && formerUses.contains(key);
    if (key == u"rules" || isOutputOnly(key) || isUse)
        return;
    if (key == u"id") {
        arrival.id = idValue(key, json);
    } else if (key == u"patronId" && arrival.rules == Rules::Harm) {
        arrival.patronId = idValue(key, json);
    } else if (!field) {
        arrival.unknown.insert(key, json);
        if (m_unknownKeys.size() < limits::listLength)
            m_unknownKeys.insert(excerpt(key));
    } else if (json.isNull()) {
        arrival.blanks.append(field->id);
    } else if (field->id == Field::Received) {
        arrival.receipt = textValue(key, json);
    } else if (field->id == Field::Patron) {
        arrival.patronName = textValue(key, json);
    } else if (field->id == Field::Portrait) {
        readPortrait(arrival, textValue(key, json));
    } else {
        arrival.values.emplace(field->id, fieldFromJson(*field, json, UnknownFields::Keep));
    }
}

void JsonCharacterReader::readPortrait(Arrival& arrival, const QString& text) {
    if (text.isEmpty()) {
        arrival.blanks.append(Field::Portrait);
        return;
    }
    // `show` prints only a portrait's hash.
    if (!text.startsWith(u"data:")) {
        m_withoutImage.append(arrival.place);
        return;
    }
    const QByteArray file = QByteArray::fromBase64(QStringView(text).sliced(text.indexOf(u',') + 1).toLatin1());
    // Not refused, since earlier versions took such pictures in, and their exports must still open.
    if (isCutShort(file))
        m_withCutImage.append(arrival.place);
    const QString given = portraitHash(file);
    if (!m_storedAs.contains(given)) {
        const QByteArray image = m_context.makePortrait(file).orRefuse();
        m_read.portraits.insert(*m_storedAs.insert(given, portraitHash(image)), image);
    }
    arrival.values.emplace(Field::Portrait, m_storedAs.value(given));
}

Arrivals JsonCharacterReader::finish() && {
    QStringList moved;
    for (const QString& key : m_keysAside) {
        m_unknownKeys.erase(keptKey(key, {}));
        moved.append(fill(Words::tr("%1 as %2", "a key, and its new name"), key, keptKey(key, {})));
    }
    if (!moved.isEmpty())
        m_read.warnings.append(
            fill(Words::tr("These fields do not hold what Scarbook means by their names, so they are "
                           "kept under others, and not used: %1."),
                 listed(moved, 20)));
    if (!m_withoutEffects.isEmpty())
        m_read.warnings.append(fill(Words::tr("The file names effects but does not hold them for %1. "
                                              "Only an export holds what is running."),
                                    listed(m_withoutEffects, 3)));
    if (!m_unknownKeys.empty())
        m_read.warnings.append(fill(Words::tr("These fields are unknown, and are kept but not used: %1."),
                                    listed(QStringList(m_unknownKeys.begin(), m_unknownKeys.end()), 20)));
    if (!m_withoutImage.isEmpty())
        m_read.warnings.append(fill(Words::tr("The file names a portrait but does not hold it for %1. "
                                              "Only an export holds the pictures."),
                                    listed(m_withoutImage, 3)));
    if (!m_withCutImage.isEmpty())
        m_read.warnings.append(fill(Words::tr("The portrait is cut short for %1, so only a part of it will show."),
                                    listed(m_withCutImage, 3)));
    return std::move(m_read);
}

} // namespace

Arrivals readJsonCharacters(const QByteArray& text, const ImportContext& context) {
    if (text.startsWith("{\"do\""))
        refuse(Words::tr("This is a script of actions, not a list of characters. Play it with “scarbook apply”."));
    const JsonOutline outline(text);
    const QJsonObject envelope = outline.envelope();
    const Author author = authorOf(envelope);
    const bool bringsHomebrew = outline.hasList() && author != Author::FirstRelease;
    JsonCharacterReader reader(context, author, bringsHomebrew ? envelope.value(u"homebrew").toArray() : QJsonArray());
    if (!outline.hasList() && !envelope.contains(u"name"))
        refuseOtherProgram();
    if (!outline.hasList())
        reader.read(1, envelope);
    for (qsizetype index = 0; index < outline.size() && !reader.isDone(); ++index) {
        reportProgress(context.progress, index, outline.size());
        reader.read(index + 1, outline.item(index));
    }
    Arrivals arrivals = std::move(reader).finish();
    if (bringsHomebrew)
        arrivals.papers = papersFromJson(envelope);
    if (arrivals.papers != CoteriePapers())
        arrivals.warnings.append(Words::tr("The file also holds a Coterie’s sheet or Clocks. They come in only where "
                                           "this chronicle has none of its own."));
    return arrivals;
}

QByteArray jsonOpening() {
    return QStringLiteral("{\n    \"format\": \"%1\",\n    \"version\": %2,\n    \"characters\": [")
        .arg(exchangeFormat, QString::number(exchangeVersion))
        .toUtf8();
}

QByteArray jsonEntry(const Character& character, const Cast& cast, const QByteArray& portrait, bool storytellerNotes,
                     bool first) {
    QJsonObject object = shownJson(character, cast);
    for (auto entry = character.unknown.begin(); entry != character.unknown.end(); ++entry)
        object.insert(entry.key(), entry.value());
    object.insert(u"running", toJson(character.running));
    object.insert(u"id", idText(character.id));
    if (!character.received.isEmpty())
        object.insert(u"received", character.received);
    if (character.harm() && !character.harm()->patron.isNull())
        object.insert(u"patronId", idText(character.harm()->patron));
    if (!storytellerNotes)
        object.remove(u"storytellerNotes");
    // Portraits that an earlier version stored still have their metadata.
    const QString type = portrait.startsWith("\x89PNG") ? "png" : "jpeg";
    object.insert(u"portrait", portrait.isEmpty()
                                   ? QString()
                                   : fill("data:image/%1;base64,%2", type, withoutMetadata(portrait).toBase64()));
    const QByteArray entry = QJsonDocument(object).toJson().trimmed().prepend('\n').replace('\n', "\n        ");
    return first ? entry : ',' + entry;
}

QByteArray jsonEnding(const QJsonArray& homebrew, const CoteriePapers& papers) {
    QJsonObject rest = papersJson(papers);
    rest.insert("homebrew", homebrew);
    // Its members go on in the object that the opening began.
    return "\n    ]," + QJsonDocument(rest).toJson().sliced(1);
}

} // namespace scarbook
