#include "model/rulebook/homebrew_form.h"

#include "model/rulebook/mechanics_reader.h"

// A form is written over its original, part by part and in place, so that all else stays as it was and in its order.
namespace scarbook {

namespace {

bool isCounted(Lasting lasting) {
    return lasting >= Lasting::Turns && lasting <= Lasting::Nights;
}

/// The changes or instructions that one field stands for. One with any further key, such as `if`, is beyond the form.
struct FormPart {
    QJsonObject fixed;
    QStringList free;

    bool fits(const QJsonObject& item) const {
        const auto has = [&](const QString& key) { return item.contains(key); };
        const auto same = [&](const QString& key) { return item.value(key) == fixed.value(key); };
        const auto known = [&](const QString& key) { return fixed.contains(key) || free.contains(key); };
        return std::ranges::any_of(free, has) && std::ranges::all_of(fixed.keys(), same) &&
               std::ranges::all_of(item.keys(), known);
    }
    qsizetype placeIn(const QJsonArray& list) const {
        return std::find_if(list.begin(), list.end(),
                            [this](const QJsonValue& item) { return fits(item.toObject()); }) -
               list.begin();
    }
    QJsonObject in(const QJsonArray& list) const { return list.at(placeIn(list)).toObject(); }
    /// Without `values` it removes the part.
    void put(QJsonArray& list, QJsonObject values) const {
        const qsizetype place = placeIn(list);
        if (place < list.size())
            list.removeAt(place);
        if (values.isEmpty())
            return;
        for (const QString& key : fixed.keys())
            values.insert(key, fixed.value(key));
        list.insert(place, values);
    }
};

struct FormParts {
    FormPart bonus{{}, {"modifier", "edge"}};
    FormPart armor{{{"take", "armor"}}, {"amount"}};
    FormPart addedHarm{{{"deal", "add"}}, {"amount"}};
    FormPart effect{{}, {"begin", "until", "turns", "scenes", "nights"}};
    FormPart harm{{{"to", "target"}}, {"harm", "type"}};
    FormPart healing{{}, {"heal"}};
};

const FormParts& formParts() {
    static const FormParts parts;
    return parts;
}

QString typedForm(const QJsonValue& amount) {
    return amount.toVariant().toString();
}

/// Undefined for nothing, which takes a key out of an object.
QJsonValue storedForm(const QString& typed) {
    const QString text = typed.trimmed().replace(u'−', u'-');
    bool whole = false;
    const int number = text.toInt(&whole);
    return text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : whole ? QJsonValue(number) : QJsonValue(text);
}

template <typename Value>
void setUnlessEmpty(QJsonObject& object, const QString& key, const Value& value) {
    object.insert(key, value.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(value));
}

QJsonObject amountUnder(const QString& key, const HomebrewForm& form, FormAmount amount) {
    QJsonObject object;
    if (form.takes(amount))
        object.insert(key, storedForm(form[amount]));
    return object;
}

QString deedsKey(const HomebrewForm& form) {
    return form.stats.isEmpty() ? "do" : "7+";
}

void readFormChanges(HomebrewForm& form, const QJsonArray& changes) {
    const FormParts& parts = formParts();
    form[FormAmount::Modifier] = typedForm(parts.bonus.in(changes).value(u"modifier"));
    form.edge = fromKey<Edge>(parts.bonus.in(changes).value(u"edge").toString());
    form[FormAmount::Armor] = typedForm(parts.armor.in(changes).value(u"amount"));
    form[FormAmount::AddedHarm] = typedForm(parts.addedHarm.in(changes).value(u"amount"));
}

QJsonArray withFormChanges(QJsonArray changes, const HomebrewForm& form) {
    QJsonObject bonus = amountUnder("modifier", form, FormAmount::Modifier);
    if (form.edge && form.takes(FormAmount::Modifier))
        bonus.insert("edge", keyOf(*form.edge));
    formParts().bonus.put(changes, bonus);
    formParts().armor.put(changes, amountUnder("amount", form, FormAmount::Armor));
    formParts().addedHarm.put(changes, amountUnder("amount", form, FormAmount::AddedHarm));
    return changes;
}

void readFormUse(HomebrewForm& form, const QJsonObject& use) {
    form[FormAmount::Checks] = typedForm(use["checks"]);
    form[FormAmount::Hunger] = typedForm(use["hunger"]);
    for (const QString& key : use["roll"]["stat"].toVariant().toStringList())
        if (const auto stat = fromKey<Stat>(key))
            form.stats.append(*stat);
    const QJsonArray deeds = use[deedsKey(form)].toArray();
    const QJsonObject effect = formParts().effect.in(deeds);
    readFormChanges(form, effect["begin"].toArray());
    form.lasting = fromKey<Lasting>(effect["until"].toString()).value_or(Lasting::Scene);
    for (const Lasting lasting : {Lasting::Turns, Lasting::Scenes, Lasting::Nights}) {
        if (effect.contains(keyOf(lasting))) {
            form.lasting = lasting;
            form[FormAmount::Length] = typedForm(effect[keyOf(lasting)]);
        }
    }
    const QJsonObject harm = formParts().harm.in(deeds);
    form[FormAmount::Harm] = typedForm(harm["harm"]);
    form.harmType = fromKey<DamageType>(harm["type"].toString()).value_or(form.harmType);
    form[FormAmount::Healing] = typedForm(formParts().healing.in(deeds).value(u"heal"));
}

/// An effect that changes nothing is begun only where the original had one, as a reminder for the table.
QJsonObject formEffect(const QJsonObject& former, const HomebrewForm& form) {
    const QJsonArray changes = withFormChanges(former["begin"].toArray(), form);
    // Compared with a bare QJsonArray, newer Qt finds a missing value equal to an empty list.
    if (changes.isEmpty() && former["begin"] != QJsonValue(QJsonArray()))
        return {};
    QJsonObject effect{{"begin", changes}};
    if (isCounted(form.lasting))
        effect.insert(keyOf(form.lasting), storedForm(form[FormAmount::Length]));
    else if (form.lasting != Lasting::Scene || former["until"] == keyOf(Lasting::Scene))
        effect.insert("until", keyOf(form.lasting));
    return effect;
}

/// Writes the form's fields where it says that they go.
void writeFormMechanics(QJsonObject& definition, const HomebrewForm& form) {
    if (!form.used)
        return setUnlessEmpty(definition, "passive", withFormChanges(definition.value(u"passive").toArray(), form));
    QJsonObject use = definition.value(u"use").toObject();
    use.insert("checks", storedForm(form[FormAmount::Checks]));
    use.insert("hunger", storedForm(form[FormAmount::Hunger]));

    QJsonObject roll = use.value(u"roll").toObject();
    QJsonArray stats;
    for (const Stat stat : form.stats)
        stats.append(keyOf(stat));
    roll.insert("stat", stats.size() > 1 ? QJsonValue(stats) : stats.at(0));
    setUnlessEmpty(use, "roll", roll);

    const FormParts& parts = formParts();
    QJsonArray deeds = use.value(deedsKey(form)).toArray();
    const bool didHarm = !parts.harm.in(deeds).isEmpty();
    QJsonObject harm = amountUnder("harm", form, FormAmount::Harm);
    if (!harm.isEmpty())
        harm.insert("type", keyOf(form.harmType));
    parts.effect.put(deeds, formEffect(parts.effect.in(deeds), form));
    parts.harm.put(deeds, harm);
    parts.healing.put(deeds, amountUnder("heal", form, FormAmount::Healing));
    setUnlessEmpty(use, deedsKey(form), deeds);

    if (!harm.isEmpty() && !use.contains(u"target"))
        use.insert("target", QJsonObject());
    if (harm.isEmpty() && didHarm && use.value(u"target") == QJsonValue(QJsonObject()) &&
        !compactJson(use).contains(R"("to":"target")"))
        use.remove(u"target");
    definition.insert("use", use);
}

} // namespace

Names<Lasting> namesOf(Lasting /*tag*/) {
    using enum Lasting;
    static constexpr Named<Lasting> names[] = {
        {Scene, "scene", QT_TRANSLATE_NOOP("Words", "The scene")},
        {NextRoll, "roll", QT_TRANSLATE_NOOP("Words", "The next roll")},
        {NextHit, "hit", QT_TRANSLATE_NOOP("Words", "The next hit")},
        {Turns, "turns", QT_TRANSLATE_NOOP("Words", "Some turns")},
        {Scenes, "scenes", QT_TRANSLATE_NOOP("Words", "Some scenes")},
        {Nights, "nights", QT_TRANSLATE_NOOP("Words", "Some nights")},
        {Slumber, "slumber", QT_TRANSLATE_NOOP("Words", "Until slumber")},
        {Ended, "ended", QT_TRANSLATE_NOOP("Words", "Until it is ended")},
    };
    return names;
}

QList<EntryKind> formKinds() {
    using enum EntryKind;
    return {Power, Perk, Move, Merit, Flaw, Discipline, Tag};
}

bool HomebrewForm::canBeUsed() const {
    return kind != EntryKind::Playbook && kind != EntryKind::Age && kind < EntryKind::Tag;
}

bool HomebrewForm::canBePassive() const {
    return kind != EntryKind::Move && kind != EntryKind::Age && kind <= EntryKind::Tag;
}

bool HomebrewForm::takes(FormAmount amount) const {
    if (amount == FormAmount::Modifier || amount == FormAmount::Armor || amount == FormAmount::AddedHarm)
        return used || canBePassive();
    return used && (amount != FormAmount::Length || isCounted(lasting));
}

HomebrewForm formOf(const QJsonObject& definition) {
    HomebrewForm form{fromKey<EntryKind>(definition["kind"].toString()).value_or(EntryKind::Power),
                      definition["name"].toString(),
                      definition["text"].toString(),
                      definition["byHand"].toString(),
                      idOf(definition["discipline"].toString()),
                      definition["level"].toInt(1),
                      definition.contains(u"use")};
    form.original = definition;
    if (form.used)
        readFormUse(form, definition["use"].toObject());
    else if (form.canBePassive())
        readFormChanges(form, definition["passive"].toArray());
    if (form.text == suggestedText(form))
        form.text.clear();
    return form;
}

HomebrewForm formOfCopy(const Rulebook& book, const Entry& entry) {
    QJsonObject definition = entry.definition;
    definition.remove(u"id");
    HomebrewForm form = formOf(definition);
    form.name = fill(Words::tr("%1 (copy)"), entry.name);
    for (int number = 2; book.find(entry.kind, idOf(form.name)); ++number)
        form.name = fill(Words::tr("%1 (copy %2)"), entry.name, number);
    return form;
}

QJsonObject beyondForm(const QJsonObject& original) {
    const HomebrewForm was = formOf(original);
    QJsonObject rest = original;
    HomebrewForm blank{.kind = was.kind, .used = was.used, .stats = was.stats, .lasting = was.lasting};
    blank[FormAmount::Length] = was[FormAmount::Length];
    writeFormMechanics(rest, blank);
    if (was.used) {
        QJsonObject use = rest.value(u"use").toObject();
        if (use.value(u"roll").toObject().size() == 1)
            use.remove(u"roll");
        setUnlessEmpty(rest, "use", use);
    }
    return rest;
}

QJsonObject definitionOf(const HomebrewForm& form) {
    const HomebrewForm was = formOf(form.original);
    QJsonObject definition = was.used == form.used ? form.original : beyondForm(form.original);
    if (was.used && form.used && deedsKey(was) != deedsKey(form)) {
        QJsonObject use = definition.value(u"use").toObject();
        use.insert(deedsKey(form), use.take(deedsKey(was)));
        definition.insert("use", use);
    }
    definition.insert("kind", keyOf(form.kind));
    definition.insert("name", form.name.simplified());
    setUnlessEmpty(definition, "text", form.text.trimmed().isEmpty() ? suggestedText(form) : form.text.trimmed());
    setUnlessEmpty(definition, "byHand", form.byHand.trimmed());
    const bool isPower = form.kind == EntryKind::Power;
    if (isPower || was.kind == EntryKind::Power) {
        setUnlessEmpty(definition, "discipline", isPower ? form.discipline : QString());
        definition.insert("level", isPower ? QJsonValue(form.level) : QJsonValue(QJsonValue::Undefined));
    }
    if (form.used || form.canBePassive())
        writeFormMechanics(definition, form);
    return definition;
}

QString suggestedText(const HomebrewForm& form) {
    QStringList sentences;
    const auto say = [&](FormAmount amount, const QString& pattern) {
        const QJsonValue stored = storedForm(form[amount]);
        if (form.takes(amount) && !stored.isUndefined())
            sentences.append(
                fill(pattern, stored.isString() ? u'{' + stored.toString() + u'}' : numeral(stored.toInt())));
    };
    say(FormAmount::Modifier, Words::tr("You add %1 to your rolls."));
    if (form.edge && form.takes(FormAmount::Modifier))
        sentences.append(fill(Words::tr("You roll with %1."), labelOf(*form.edge)));
    say(FormAmount::Armor, Words::tr("You have %1 more armor."));
    say(FormAmount::AddedHarm, Words::tr("Your attacks deal %1 more Harm."));
    say(FormAmount::Harm, form.harmType == DamageType::Aggravated
                              ? Words::tr("Your target takes %1 Aggravated Harm.")
                              : Words::tr("Your target takes %1 Superficial Harm."));
    say(FormAmount::Healing, Words::tr("You heal %1 Harm."));
    return sentences.join(u' ');
}

Result<Formula> formulaIn(const QString& typed) {
    return attempt([&] {
        const QJsonValue stored = storedForm(typed);
        JsonReader in(QJsonObject{{"amount", stored}});
        return stored.isString() ? Formula::parse(stored.toString()) : MechanicsReader().formula(in, "amount", 0);
    });
}

QJsonObject withId(QJsonObject definition) {
    if (!definition.contains(u"id"))
        definition.insert("id", idOf(definition.value(u"name").toString()));
    return definition;
}

} // namespace scarbook
