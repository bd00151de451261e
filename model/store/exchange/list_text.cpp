#include "model/store/exchange/list_text.h"

#include "model/cast/character_json.h"
#include "model/combat/weapons.h"
#include "model/core/json_reader.h"
#include "model/store/exchange/cell_text.h"

#include <QJsonDocument>

namespace scarbook {
namespace {

/// "Head (details)".
struct ListItem {
    QString head;
    QString details;
};

[[noreturn]] void refuseLongList() {
    refuse(fill(Words::tr("The list is too long: a sheet holds at most %1."), limits::listLength));
}

/// Splits at the separators that are outside brackets.
QList<ListItem> listItems(const QString& text, QStringView separators = u";,\n") {
    QList<ListItem> items;
    qsizetype start = 0;
    qsizetype depth = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar unit = at < text.size() ? text[at] : u';';
        depth += unit == u'(' ? 1 : unit == u')' && depth > 0 ? -1 : 0;
        if (at < text.size() && (depth > 0 || !separators.contains(unit)))
            continue;
        const QStringView item = QStringView(text).sliced(start, at - start).trimmed();
        start = at + 1;
        if (const qsizetype open = item.indexOf(u'('); open > 0 && item.endsWith(u')'))
            items.append({item.first(open).trimmed().toString(), item.sliced(open + 1).chopped(1).toString()});
        else if (!item.isEmpty())
            items.append({item.toString(), {}});
        if (items.size() > limits::listLength)
            refuseLongList();
    }
    return items;
}

QList<Trait> traitsInWords(const QString& text) {
    QList<Trait> traits;
    QString section = unnamedSection();
    for (auto [head, note] : listItems(text)) {
        if (const qsizetype colon = head.indexOf(u':'); colon > 0) {
            section = head.first(colon).trimmed();
            head = head.sliced(colon + 1).trimmed();
        }
        if (head.isEmpty())
            continue;
        const qsizetype space = head.lastIndexOf(u' ');
        const QString last = head.sliced(space + 1);
        if (space > 0 && !last.front().isLetter())
            traits.append({section, head.first(space).trimmed(), numberInCell(last, limits::dots), note});
        else
            traits.append({section, head, 0, note});
    }
    return traits;
}

[[noreturn]] void refuseWeaponWords(const QString& name) {
    refuse(fill(Words::tr("“%1” is not in the book, so it needs a number and a source, as in “%1 (2, blade)”."),
                excerpt(name)));
}

Weapon weaponInWords(const ListItem& item, Rules rules, const Rulebook& book) {
    if (item.details.isEmpty()) {
        for (const auto& [choice, weapon] : bookWeapons(book, rules))
            if (const QString word = bareWord(item.head);
                word == bareWord(weapon.name) || word == bareWord(std::get<BookWeapon>(choice).id))
                return weapon;
        refuseWeaponWords(item.head);
    }
    QJsonObject object{{"name", item.head}};
    QJsonArray tags;
    for (const QString& detail : item.details.left(limits::traitNoteLength).split(u',')) {
        if (const auto source = findChoice<Source>(detail))
            object.insert(u"source", keyOf(*source));
        else if (const auto skill = findChoice<Skill>(detail))
            object.insert(u"skill", keyOf(*skill));
        else if (bareWord(detail) == u"canstake")
            object.insert(u"canStake", true);
        else if (bareWord(detail) == u"ignoresarmor")
            object.insert(u"ignoresArmor", true);
        else if (detail.trimmed().startsWith(u"tag ", Qt::CaseInsensitive))
            tags.append(idOf(detail.trimmed().section(u' ', 1)));
        else if (book.findTag(idOf(detail)).entry)
            tags.append(idOf(detail));
        else
            object.insert(u"number", numberInCell(detail.trimmed(), limits::weaponNumber));
    }
    object.insert(u"tags", tags);
    if (!object.contains(u"source"))
        refuseWeaponWords(item.head);
    const FieldValue read = fieldFromJson(*findField(rules, Field::Weapons), QJsonArray{object}, UnknownFields::Refuse);
    return std::get<QList<Weapon>>(read).first();
}

void readTie(const ListItem& item, Conviction& conviction) {
    conviction = {item.head, item.details};
}

void readTie(const ListItem& item, Debt& debt) {
    for (const auto& [opening, owedByParty] :
         {std::pair{QLatin1String("owes "), false}, std::pair{QLatin1String("owed by "), true}}) {
        if (item.head.startsWith(opening, Qt::CaseInsensitive)) {
            debt = {item.head.sliced(opening.size()).trimmed(), owedByParty, item.details};
            return;
        }
    }
    refuseCell(item.head, Words::tr("a Debt such as “owes Vlad” or “owed by Vlad”"));
}

void readTie(const ListItem& item, Bond& bond) {
    bond = {item.head, numberInCell(item.details.section(u',', 0, 0), limits::drinks),
            bareWord(item.details.section(u',', 1)) == u"bound"};
}

/// A tie is a phrase, which may well hold a comma.
template <Tie Item>
QList<Item> tiesInWords(const QString& text) {
    QList<Item> ties;
    for (const ListItem& item : listItems(text, u";\n"))
        readTie(item, ties.emplace_back());
    return ties;
}

QString itemWords(const QString& head, const QString& details) {
    return details.isEmpty() ? head : fill("%1 (%2)", head, details);
}

QString wordsOrJson(const QString& words, Field field, const FieldValue& value) {
    const FieldInfo* inHealth = findField(Rules::Health, field);
    const FieldInfo& info = inHealth ? *inHealth : *findField(Rules::Harm, field);
    const auto read = attempt([&] { return listInText(info, words, {}, Author::LaterRelease); });
    if (read && *read == value && (words.isEmpty() || !saysNothing(words)))
        return words;
    return QString::fromUtf8(QJsonDocument(toJson(value).toArray()).toJson(QJsonDocument::Compact));
}

} // namespace

QString listText(const QList<Trait>& traits) {
    QStringList items;
    QString section;
    for (const Trait& trait : traits) {
        QString item = trait.name + u' ' + QString::number(trait.dots);
        if (std::exchange(section, trait.section) != trait.section)
            item.prepend(section + ": ");
        items.append(itemWords(item, trait.note));
    }
    return wordsOrJson(items.join("; "), Field::Traits, traits);
}

QString listText(const QList<Weapon>& weapons) {
    QStringList items;
    for (const Weapon& weapon : weapons) {
        QStringList details{QString::number(weapon.number), keyOf(weapon.source), keyOf(weapon.skill)};
        if (weapon.canStake)
            details.append("can stake");
        if (weapon.ignoresArmor)
            details.append("ignores armor");
        for (const QString& tag : weapon.tags)
            details.append("tag " + tag);
        items.append(fill("%1 (%2)", weapon.name, details.join(", ")));
    }
    return wordsOrJson(items.join("; "), Field::Weapons, weapons);
}

QString listText(const QList<Conviction>& convictions) {
    QStringList items;
    for (const Conviction& conviction : convictions)
        items.append(itemWords(conviction.rule, conviction.touchstone));
    return wordsOrJson(items.join("; "), Field::Convictions, convictions);
}

QString listText(const QList<Debt>& debts) {
    QStringList items;
    for (const Debt& debt : debts)
        items.append(itemWords((debt.owedByParty ? "owed by " : "owes ") + debt.party, debt.reason));
    return wordsOrJson(items.join("; "), Field::Debts, debts);
}

QString listText(const QList<Bond>& bonds) {
    QStringList items;
    for (const Bond& bond : bonds)
        items.append(itemWords(bond.regnant, QString::number(bond.drinks) + (bond.bound ? ", bound" : "")));
    return wordsOrJson(items.join("; "), Field::Bonds, bonds);
}

FieldValue listInText(const FieldInfo& field, const QString& text, const Rulebook& book, Author author) {
    if (text.startsWith(u'[')) {
        // Counted first, since parsing costs far more memory than the text does.
        if (text.count(u'{') + text.count(u'[') > 20 * limits::listLength)
            refuseLongList();
        const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
        if (!document.isArray())
            refuseCell(text, Words::tr("a valid JSON list"));
        QJsonArray items = document.array();
        if (field.id == Field::Weapons)
            setAsideOwnTags(items, author, book);
        return fieldFromJson(field, items, UnknownFields::Keep);
    }
    if (field.id == Field::Traits)
        return traitsInWords(text);
    if (field.id == Field::Convictions)
        return tiesInWords<Conviction>(text);
    if (field.id == Field::Debts)
        return tiesInWords<Debt>(text);
    if (field.id == Field::Bonds)
        return tiesInWords<Bond>(text);
    QList<Weapon> weapons;
    for (const ListItem& item : listItems(text))
        weapons.append(weaponInWords(item, field.rules, book));
    return weapons;
}

} // namespace scarbook
