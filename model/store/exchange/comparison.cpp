#include "model/store/exchange/comparison.h"

namespace scarbook {
namespace {

QString itemSummary(const Trait& trait, const Rulebook& /*book*/) {
    return trait.note.isEmpty() ? numeral(trait.dots) : fill("%1 (%2)", trait.dots, excerpt(trait.note));
}

QString itemSummary(const Weapon& weapon, const Rulebook& book) {
    QStringList parts{numeral(weapon.number), labelOf(weapon.source), labelOf(weapon.skill)};
    if (weapon.canStake)
        parts.append(Words::tr("can stake"));
    if (weapon.ignoresArmor)
        parts.append(Words::tr("ignores armor"));
    for (const QString& tag : weapon.tags)
        parts.append(tagName(book, tag));
    return parts.join(Words::tr(", ", "between list items"));
}

template <typename Item>
QList<Difference> compareItems(QList<Item> before, const QList<Item>& after, const Rulebook& book) {
    QList<Difference> found;
    for (const Item& item : after) {
        const auto former = std::ranges::find(std::as_const(before), item.name, &Item::name);
        const QString was = former == before.cend() ? Words::tr("none") : itemSummary(*former, book);
        if (was != itemSummary(item, book))
            found.append({item.name, was, itemSummary(item, book)});
        if (former != before.cend())
            before.removeAt(former - before.cbegin());
    }
    for (const Item& gone : std::as_const(before))
        found.append({gone.name, itemSummary(gone, book), Words::tr("none")});
    return found;
}

/// Long texts are shown from just before where they part.
Difference compareProse(const QString& label, const QString& before, const QString& after) {
    constexpr qsizetype lead = 20;
    const qsizetype same = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype from = same > lead ? before.lastIndexOf(u' ', same - lead) + 1 : 0;
    const QString cut = from > 0 ? "…" : "";
    return {label, valueText(cut + before.sliced(from)), valueText(cut + after.sliced(from))};
}

QString patronText(const Character& ghoul, const Cast& cast) {
    const QUuid& id = ghoul.harm()->patron;
    return cast.find(id) ? cast.find(id)->name : id.isNull() ? Words::tr("none") : Words::tr("someone not in the cast");
}

QString runningText(const QList<Effect>& effects) {
    QStringList texts;
    for (const Effect& effect : effects)
        texts.append(fill("%1 (%2)", effect.name, effect.remainder()));
    return valueText(texts);
}

} // namespace

QList<Difference> compareField(const FieldInfo& field, const Character& before, const Character& after,
                               const Cast& cast) {
    const FieldInfo* former = findField(before.rules(), field.id);
    const FieldValue now = field.get(after);
    const FieldValue was = former ? former->get(before) : field.defaultValue();
    if (was == now || field.id == Field::Uses || field.id == Field::Received)
        return {};
    if (field.id == Field::Traits || field.id == Field::Weapons) {
        const QList<Difference> items = field.id == Field::Traits
                                            ? compareItems(before.traits, after.traits, after.book)
                                            : compareItems(before.weapons, after.weapons, after.book);
        return items.isEmpty() ? QList{Difference{field.label(), Words::tr("as they are"), Words::tr("rearranged")}}
                               : items;
    }
    if (field.id == Field::Portrait)
        return {{field.label(), before.portrait.isEmpty() ? Words::tr("none") : Words::tr("a picture"),
                 after.portrait.isEmpty() ? Words::tr("none") : Words::tr("a new picture")}};
    if (field.id == Field::Patron)
        return {{field.label(), former ? patronText(before, cast) : valueText(was), patronText(after, cast)}};
    if (field.id == Field::Running)
        return {{field.label(), runningText(before.running), runningText(after.running)}};
    if (field.role == FieldRole::Prose)
        return {compareProse(field.label(), std::get<QString>(was), std::get<QString>(now))};
    return {{field.label(), former ? valueText(field, was, after.book) : Words::tr("none"),
             valueText(field, now, after.book)}};
}

QList<Difference> compareSheets(const Character& before, const Character& after, const Cast& cast) {
    QList<Difference> found;
    if (before.rules() != after.rules())
        found.append({Words::tr("Rules"), labelOf(before.rules()), labelOf(after.rules())});
    for (const FieldInfo& field : fieldsOf(after.rules()))
        found += compareField(field, before, after, cast);
    if (before.unknown != after.unknown)
        found.append({Words::tr("Unknown fields"), numeral(before.unknown.size()), numeral(after.unknown.size())});
    return found;
}

} // namespace scarbook
