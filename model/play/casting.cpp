#include "model/cast/editing.h"
#include "model/cast/templates.h"
#include "model/play/resolvers.h"

#include <QCryptographicHash>

namespace scarbook {
namespace {

/// One sentence for a field that an edit changed; empty for those that only follow from others.
QString describeEdit(const Draft& draft, const FieldInfo& field, const Character& before, const Character& after) {
    if (field.id == Field::Patron && !after.harm()->patron.isNull())
        return fill(Words::tr("%1: %2."), field.label(), draft.get(after.harm()->patron).name);
    // The journal can be exported and shown, so it never quotes notes.
    if (field.role == FieldRole::Prose)
        return fill(Words::tr("%1 edited."), field.label());
    if (field.id == Field::Traits && before.traits.size() == after.traits.size()) {
        const auto [was, now] = std::ranges::mismatch(before.traits, after.traits);
        if (was->name == now->name && was->dots != now->dots)
            return fill(Words::tr("%1: %2 → %3."), now->name, was->dots, now->dots);
    }
    return fill(Words::tr("%1: %2 → %3."), field.label(), valueText(field.get(before)), valueText(field.get(after)));
}

QString editHeadline(const Draft& draft, const Ids& who, const FieldValues& values) {
    const Character& first = requireCharacter(draft.chronicle(), who.first());
    const Character& edited = draft.get(first.id);
    if (first.name != edited.name)
        return fill(Words::tr("%1 is renamed %2"), first.name, edited.name);
    if (who.size() == 1 && first.body().marks != edited.body().marks)
        return fill(Words::tr("%1’s track is marked by hand"), first.name);
    if (values.size() == 1 && values.contains(Field::Group) && !edited.group.isEmpty())
        return fill(Words::tr("%1 (moves|move) to %2", nullptr, int(who.size())), draft.namesOf(who), edited.group);
    return fill(Words::tr("%1 (is|are) edited", nullptr, int(who.size())), draft.namesOf(who));
}

void joinHeadline(Draft& draft, const Ids& added) {
    draft.headline(fill(Words::tr("%1 (joins|join) the chronicle", nullptr, int(added.size())), draft.namesOf(added)),
                   added);
}

} // namespace

void checkPatron(const Draft& draft, const Character& ghoul) {
    const Character* before = draft.chronicle().cast.find(ghoul.id);
    if (!ghoul.harm() || ghoul.harm()->patron.isNull() || (before && before->harm()->patron == ghoul.harm()->patron))
        return;
    if (const auto refusal = whyNotPatron(draft.get(ghoul.harm()->patron)))
        refuse(refusal->reason);
}

void play(Draft& draft, const Add& action) {
    Character character = makeCharacter(action.rules, action.values);
    character.id = action.id;
    checkPatron(draft, character);
    draft.say(fill(Words::tr("%1, by the %2 rules."), character.kindText(), labelOf(action.rules)));
    draft.add(std::move(character));
    joinHeadline(draft, {action.id});
}

void play(Draft& draft, const Edit& action) {
    const Ids who = distinct(action.who);
    for (const QUuid& id : who) {
        Character& character = draft.edit(id);
        applyEdit(character, action.values);
        checkPatron(draft, character);
        const Character& before = requireCharacter(draft.chronicle(), id);
        for (const FieldInfo& field : fieldsOf(character.rules())) {
            if (field.id == Field::Name || !field.differs(before, character))
                continue;
            const QString sentence = describeEdit(draft, field, before, character);
            draft.say(who.size() == 1 ? sentence
                                      : fill(Words::tr("%1, %2", "a name, a change"), character.name, sentence));
        }
    }
    draft.headline(editHeadline(draft, who, action.values), who);
}

void play(Draft& draft, const Remove& action) {
    const Ids who = distinct(action.who);
    draft.headline(fill(Words::tr("%1 (leaves|leave) the chronicle", nullptr, int(who.size())), draft.namesOf(who)),
                   who);
    leaveEncounter(draft, who);
    for (const QUuid& id : who)
        draft.remove(id);
}

void play(Draft& draft, const AddCopies& action) {
    checkRange("count", action.count, limits::copies);
    Ids added;
    for (const QString& name : namesForCopies(draft.chronicle().cast, action.original.name, action.count)) {
        Character copy = withoutSceneUses(action.original);
        copy.id = QUuid::createUuid();
        applyEdit(copy, {{Field::Name, name}, {Field::Group, action.group.value_or(copy.group)}});
        added.append(copy.id);
        draft.add(std::move(copy));
    }
    joinHeadline(draft, added);
}

void play(Draft& draft, const SaveTemplate& action) {
    const Character& original = draft.get(action.who);
    Character pattern = asTemplate(original);
    applyEdit(pattern, {{Field::Name, action.name}});
    QList<Character>& templates = draft.editStage().templates;
    templates.removeIf([&](const Character& held) { return nameKey(held.name) == nameKey(pattern.name); });
    if (templates.size() >= limits::listLength)
        refuse(fill(Words::tr("A chronicle holds at most %1 templates. Remove one first."), limits::listLength));
    templates.append(pattern);
    draft.headline(fill(Words::tr("%1 is saved as the template %2"), original.name, pattern.name), {action.who});
}

void play(Draft& draft, const RemoveTemplate& action) {
    const auto named = [&](const Character& held) { return nameKey(held.name) == nameKey(action.name); };
    if (draft.editStage().templates.removeIf(named) == 0)
        refuse(fill(Words::tr("This chronicle has no template of its own named %1."), excerpt(action.name)));
    draft.headline(fill(Words::tr("The template %1 is removed"), action.name));
}

QString portraitHash(const QByteArray& image) {
    return QString::fromLatin1(QCryptographicHash::hash(image, QCryptographicHash::Sha256).toHex());
}

void play(Draft& draft, const SetPortrait& action) {
    Character& character = draft.edit(action.who);
    if (action.image.isEmpty()) {
        character.portrait.clear();
        draft.headline(fill(Words::tr("%1’s portrait is removed"), character.name), {action.who});
        return;
    }
    character.portrait = portraitHash(action.image);
    draft.change().portraits.insert(character.portrait, action.image);
    draft.headline(fill(Words::tr("%1 has a new portrait"), character.name), {action.who});
}

void play(Draft& draft, const Import& action) {
    Ids added;
    Ids updated;
    for (const Character& incoming : action.characters) {
        for (const FieldInfo& field : fieldsOf(incoming.rules()))
            checkValue(field, field.get(incoming));
        checkConsistent(incoming);
        if (const Character* present = draft.chronicle().cast.find(incoming.id)) {
            (draft.edit(incoming.id) = incoming).order = present->order;
            updated.append(incoming.id);
        } else {
            draft.add(withoutSceneUses(incoming));
            added.append(incoming.id);
        }
    }
    const Ids all = distinct(added + updated);
    draft.change().portraits = action.portraits;
    draft.headline(fill(Words::tr("%n character(s) imported from %1", nullptr, int(all.size())), action.from), all);
    if (!added.isEmpty())
        draft.say(fill(Words::tr("Added: %1."), draft.namesOf(added)));
    if (!updated.isEmpty())
        draft.say(fill(Words::tr("Updated: %1."), draft.namesOf(updated)));
}

} // namespace scarbook
