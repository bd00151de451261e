#include "model/store/exchange/foreign/foreign_sheet.h"

#include "model/cast/editing.h"
#include "model/cast/usual_traits.h"
#include "model/core/json_reader.h"

namespace scarbook {
namespace {

bool isGiven(const QJsonValue& value) {
    return !value.isUndefined() && !value.isNull() && value != "";
}

QString foreignText(const QJsonValue& value) {
    return value.toVariant().toString().trimmed();
}

/// Keeps the line breaks of a paragraph, and no other control character.
QString linesOf(const QString& text) {
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line = line.simplified();
    return lines.join(u'\n').trimmed();
}

QString sectionName(ForeignSection section) {
    switch (section) {
    case ForeignSection::Vampire: return Words::tr("Blood and Humanity");
    case ForeignSection::Disciplines: return "Disciplines";
    case ForeignSection::Rituals: return Words::tr("Rituals");
    case ForeignSection::Merits: return "Merits";
    case ForeignSection::Flaws: return Words::tr("Flaws");
    case ForeignSection::Backgrounds: return Words::tr("Backgrounds");
    case ForeignSection::Specialties: return Words::tr("Specialties");
    case ForeignSection::Convictions: return "Convictions";
    case ForeignSection::Pools: return Words::tr("Dice pools");
    }
    return {};
}

} // namespace

int foreignNumber(const QString& what, const QJsonValue& value, Range range) {
    bool spelt = false;
    const int number = value.toString().toInt(&spelt);
    return isGiven(value) ? wholeNumber(excerpt(what), spelt ? QJsonValue(number) : value, range) : 0;
}

bool holdsAnything(const QJsonValue& value) {
    const QJsonObject members = value.toObject();
    const QJsonArray items = value.toArray();
    return value.toDouble() != 0 || !value.toString().trimmed().isEmpty() ||
           std::any_of(members.begin(), members.end(), holdsAnything) ||
           std::any_of(items.begin(), items.end(), holdsAnything);
}

QString capitalised(const QString& key) {
    QString name = key;
    for (qsizetype at = 0; at < name.size(); ++at)
        if (at == 0 || key[at - 1] == u' ' || key[at - 1] == u'-')
            name[at] = key[at].toUpper();
    return name;
}

ForeignSheet::ForeignSheet() : m_character(makeCharacter(Rules::Health, {{Field::Name, QString("?")}})) {}

void ForeignSheet::set(Field field, const FieldValue& value) {
    const FieldInfo& info = *findField(Rules::Health, field);
    checkValue(info, value);
    info.set(m_character, value);
    m_given.append(field);
}

void ForeignSheet::setLine(Field field, const QJsonValue& text) {
    const QString line = foreignText(text).simplified();
    if (line.size() > limits::nameLength && field != Field::Name)
        addNote(findField(Rules::Health, field)->label(), text);
    else if (!line.isEmpty() || field == Field::Name)
        set(field, line);
}

void ForeignSheet::setRating(const QString& section, const QString& name, const QJsonValue& dots) {
    if (!isGiven(dots))
        return;
    const UsualTrait* usual = findUsualTrait(name);
    const int rating = foreignNumber(name, dots, limits::dots);
    if (usual && !usual->range().contains(rating))
        leaveOut(fill(Words::tr("a %1 of %2 (the least is %3)"), usual->label(), rating, usual->range().min));
    if (usual && usual->field)
        set(*usual->field, usual->range().clamp(rating));
    else if (usual)
        setDots(m_character, *usual, rating);
    else if (rating > 0)
        m_character.traits.append({section, capitalised(name.simplified()), rating});
}

void ForeignSheet::addTrait(ForeignSection section, const QString& name, const QJsonValue& dots, const QString& note) {
    const Trait trait{sectionName(section), name.simplified(), foreignNumber(name, dots, limits::dots), linesOf(note)};
    if (trait.name.size() > limits::nameLength || trait.note.size() > limits::traitNoteLength)
        addNote(trait.dots > 0 && !note.isEmpty() ? fill("%1 %2", name, trait.dots) : name,
                note.isEmpty() ? numeral(trait.dots) : note);
    else if (!trait.name.isEmpty())
        m_character.traits.append(trait);
}

void ForeignSheet::addMeasure(Field field, const QJsonValue& dots) {
    if (field == Field::Hunger ? isGiven(dots) : holdsAnything(dots))
        addTrait(ForeignSection::Vampire, findField(Rules::Harm, field)->label(), dots);
}

void ForeignSheet::addDiscipline(const QString& key, const QJsonValue& dots, const QStringList& powers) {
    const int rating = isGiven(dots) ? foreignNumber(key, dots, limits::dots) : limits::dots.clamp(int(powers.size()));
    if (rating > 0 || !powers.isEmpty())
        addTrait(ForeignSection::Disciplines, capitalised(key), rating, powers.join(", "));
}

void ForeignSheet::setHealth(const QJsonValue& boxes, const QJsonValue& superficial, const QJsonValue& aggravated) {
    if (isGiven(superficial) || isGiven(aggravated)) {
        set(Field::Bashing, foreignNumber("superficial", superficial));
        set(Field::Aggravated, foreignNumber("aggravated", aggravated));
    }
    const int here = m_character.track().maximum;
    if (const int there = foreignNumber("health", boxes); there > 0 && there != here)
        leaveOut(fill(Words::tr("a Health of %1 (Stamina gives %2)"), there, here));
}

void ForeignSheet::setWillpower(int boxes, const QJsonValue& superficial, const QJsonValue& aggravated) {
    const int lasting = foreignNumber("willpower", aggravated);
    set(Field::MaxWillpower, boxes);
    set(Field::Willpower, std::max(0, boxes - foreignNumber("willpower", superficial) - lasting));
    if (lasting > 0)
        leaveOut(Words::tr("aggravated Willpower damage (it is only spent)"));
}

void ForeignSheet::addNote(const QString& label, const QJsonValue& text) {
    if (holdsAnything(text))
        m_notes.append(label.isEmpty() ? u'\n' + foreignText(text)
                                       : fill(Words::tr("%1: %2"), label, foreignText(text)));
}

FieldValues ForeignSheet::values() const {
    FieldValues values{{Field::Traits, m_character.traits}};
    for (const Field field : m_given)
        values.emplace(field, findField(Rules::Health, field)->get(m_character));
    if (!m_notes.isEmpty())
        values.emplace(Field::Notes, m_notes.join(u'\n').trimmed());
    if (!m_gear.isEmpty())
        values.emplace(Field::Gear, m_gear.join(u'\n'));
    return values;
}

QStringList ForeignSheet::warnings() const {
    QStringList leftOut = m_leftOut;
    leftOut.removeDuplicates();
    if (leftOut.isEmpty())
        return m_warnings;
    return m_warnings +
           QStringList{fill(Words::tr("Not carried over for %1: %2."), m_character.name, listed(leftOut, 30))};
}

} // namespace scarbook
