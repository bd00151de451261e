#pragma once

#include "model/cast/fields.h"

#include <QJsonArray>

namespace scarbook {

/// The sections of own traits that another program's sheet fills.
enum class ForeignSection {
    Vampire,
    Disciplines,
    Rituals,
    Merits,
    Flaws,
    Backgrounds,
    Specialties,
    Convictions,
    Pools
};

/// A Health sheet in the making, from the values of a fifth-edition one. A value that is absent or null is passed
/// over. Every function throws a Refusal for one of the wrong type or size.
class ForeignSheet {
public:
    ForeignSheet();

    void set(Field field, const FieldValue& value);
    /// Text that is too long for the field goes into the notes.
    void setLine(Field field, const QJsonValue& text);
    /// For an Attribute or a Skill, by any spelling of its name. One that is not usual becomes a trait of `section`.
    /// An Attribute without dots gets the one that a pool and a track need.
    void setRating(const QString& section, const QString& name, const QJsonValue& dots);
    /// One whose name or note is too long for a trait goes into the notes.
    void addTrait(ForeignSection section, const QString& name, const QJsonValue& dots, const QString& note = {});
    /// Hunger, Humanity and the like, under the name of the Harm field.
    void addMeasure(Field field, const QJsonValue& dots);
    /// Without a rating it has a dot for each Power. With neither, it is not on the sheet.
    void addDiscipline(const QString& key, const QJsonValue& dots, const QStringList& powers);
    /// Superficial damage is bashing. Stamina must be set first, since the track's length follows from it.
    void setHealth(const QJsonValue& boxes, const QJsonValue& superficial, const QJsonValue& aggravated);
    /// Each box of damage is a point spent.
    void setWillpower(int boxes, const QJsonValue& superficial, const QJsonValue& aggravated);
    /// A line of the notes, or without a label a paragraph.
    void addNote(const QString& label, const QJsonValue& text);
    void addGear(const QString& line) { m_gear.append(line); }
    /// Names something that does not carry over.
    void leaveOut(const QString& what) { m_leftOut.append(excerpt(what).simplified()); }
    void warn(const QString& sentence) { m_warnings.append(sentence); }

    const Character& character() const { return m_character; }
    FieldValues values() const;
    QStringList warnings() const;

private:
    Character m_character;
    QList<Field> m_given;
    QStringList m_notes;
    QStringList m_gear;
    QStringList m_leftOut;
    QStringList m_warnings;
};

/// Forms save a number as text at times. 0 for a value that is absent, null or empty.
int foreignNumber(const QString& what, const QJsonValue& value, Range range = limits::marks);
/// Whether anything has been filled in: some text, or a number other than 0.
bool holdsAnything(const QJsonValue& value);
/// "blood sorcery" as "Blood Sorcery".
QString capitalised(const QString& key);

bool isFromProgeny(const QJsonObject& object);
void readProgeny(const QJsonObject& object, ForeignSheet& sheet);
bool isFromFoundry(const QJsonObject& object);
void readFoundry(const QJsonObject& object, ForeignSheet& sheet);

} // namespace scarbook
