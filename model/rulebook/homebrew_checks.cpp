#include "model/rulebook/homebrew_form.h"

// What the form has to say about an entry: what it cannot show, and what is wrong.
namespace scarbook {

namespace {

bool dependsOnRoll(const QJsonObject& use) {
    const auto has = [&](const QString& key) { return use.contains(key); };
    return std::ranges::any_of(keysOf<Tier>(), has) || has("after") || (has("roll") && has("do")) ||
           use["roll"].toObject().size() > 1;
}

} // namespace

QStringList keptBeyond(const HomebrewForm& form) {
    QJsonObject rest = beyondForm(form.original);
    for (const char* key : {"kind", "id", "name", "text", "byHand", "level", "applied", "lists"})
        rest.remove(key);
    if (form.kind == EntryKind::Power)
        rest.remove(u"discipline");
    QJsonObject use = rest.take(u"use").toObject();
    QStringList kept;
    const auto note = [&](QJsonObject& object, const QStringList& keys, const QString& words) {
        if (std::ranges::count_if(keys, [&](const QString& key) { return !object.take(key).isUndefined(); }) > 0)
            kept.append(words);
    };
    note(rest, {"requires", "requiresOne", "needs"}, Words::tr("what it requires"));
    note(rest, {"discipline"}, Words::tr("its Discipline"));
    note(rest, {"upgrades"}, Words::tr("the Power that it upgrades"));
    note(rest, {"passive"}, Words::tr("further rules that are always on"));
    note(use, {"needs", "limit"}, Words::tr("when it can be used"));
    note(use, {"target"}, Words::tr("its targets"));
    note(use, {"do", "7+", "after"}, Words::tr("more that using it does"));
    note(use, {"roll", "checkEdge", "number"}, Words::tr("details of its cost or roll"));
    note(use, keysOf<Tier>(), Words::tr("the results of its roll"));
    note(rest, {"reaction"}, Words::tr("its reaction"));
    note(rest, {"meanwhile"}, Words::tr("what can be done while it runs"));
    note(rest, {"spend"}, Words::tr("what its Hold buys"));
    for (const QString& key : rest.keys() + use.keys())
        kept.append(fill(Words::tr("“%1”"), key));
    return kept;
}

std::optional<FormFault> faultIn(const QJsonObject& definition, const Rulebook& book,
                                 const std::optional<EntryKey>& edited) {
    const auto kind = fromKey<EntryKind>(definition["kind"].toString());
    const QString id = withId(definition).value(u"id").toString();
    if (id.isEmpty() || definition["name"].toString().isEmpty())
        return FormFault{FormPlace::Name, Words::tr("Give it a name, with a letter or a digit in it.")};
    if (kind && edited && *edited != EntryKey{*kind, id})
        return FormFault{FormPlace::Whole, Words::tr("Sheets know this entry by its “kind” and “id”, so those cannot "
                                                     "change. Copy it to make another.")};
    if (const Entry* other = kind && !edited ? book.find(*kind, id) : nullptr)
        return FormFault{FormPlace::Name,
                         fill(Words::tr("That name is taken by “%1”. Choose another."), excerpt(other->name))};
    if (const auto loaded = attempt([&] { return book.with({definition}); }); !loaded)
        return FormFault{FormPlace::Whole, loaded.reason()};
    return std::nullopt;
}

std::optional<FormFault> faultIn(const HomebrewForm& form, const Rulebook& book,
                                 const std::optional<EntryKey>& edited) {
    for (std::size_t index = 0; index < form.amounts.size(); ++index)
        if (const auto formula = formulaIn(form.amounts[index]); !formula && form.takes(FormAmount(index)))
            return FormFault{FormAmount(index), formula.reason()};
    if (form.takes(FormAmount::Length) && form[FormAmount::Length].trimmed().isEmpty())
        return FormFault{FormAmount::Length, Words::tr("Say how many.")};
    const QJsonObject use = beyondForm(form.original).value(u"use").toObject();
    if (!form.used && !use.isEmpty())
        return FormFault{FormPlace::Way, Words::tr("Using it does more than the form shows. Take that out of its JSON "
                                                   "before you make it always on.")};
    if (form.used && form.stats.isEmpty() && dependsOnRoll(form.original["use"].toObject()))
        return FormFault{FormPlace::Roll, Words::tr("Its results depend on a roll. Take them out of its JSON before "
                                                    "you drop the roll.")};
    return faultIn(definitionOf(form), book, edited);
}

} // namespace scarbook
