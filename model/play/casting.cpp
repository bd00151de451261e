#include "model/play/casting.h"

#include "model/cast/editing.h"
#include "model/cast/templates.h"
#include "model/change/running.h"
#include "model/combat/fighting.h"
#include "model/coterie/coterie_sheet.h"
#include "model/vampire/bonds.h"

#include <QSet>

namespace scarbook {
namespace {

Headline editHeadline(const Draft& draft, const Ids& who, const FieldValues& values) {
    const Character& first = requireCharacter(draft.chronicle(), who.first());
    const Character& edited = draft.get(first.id);
    if (first.name != edited.name)
        return {Deed::IsRenamed, who, {}, first.name};
    if (who.size() == 1 && first.body().marks != edited.body().marks)
        return {Deed::IsMarked, who};
    if (values.size() == 1 && values.contains(Field::Group) && !edited.group.isEmpty())
        return {Deed::MovesToGroup, who, {}, edited.group};
    return {Deed::IsEdited, who};
}

void recordEdits(Draft& draft, const QUuid& who, Field untold) {
    const Character& before = requireCharacter(draft.chronicle(), who);
    const Character& after = draft.get(who);
    for (const FieldInfo& field : fieldsOf(after.rules()))
        if (field.id != untold && field.differs(before, after))
            draft.record(FieldEdited{who, &field, field.get(before), field.get(after)});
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
    Character character = makeCharacter(action.rules, action.values, draft.stage().rulebook);
    character.id = action.id;
    checkPatron(draft, character);
    draft.record(Remarked{action.id, Remark::Kind});
    draft.add(std::move(character));
    draft.headline({Deed::Joins, {action.id}});
}

void play(Draft& draft, const Edit& action) {
    const Ids who = distinct(action.who);
    for (const QUuid& id : who) {
        Character& character = draft.edit(id);
        applyEdit(character, action.values);
        checkPatron(draft, character);
        recordEdits(draft, id, Field::Name);
        const Character& before = requireCharacter(draft.chronicle(), id);
        if (character.harm() && character.harm()->hunger == 0 && before.harm()->hunger > 0)
            endEffects(draft, id, &Effect::isFrenzy);
        if (character.name != before.name)
            renameInTies(draft, before.name, character.name);
    }
    draft.headline(editHeadline(draft, who, action.values));
}

void play(Draft& draft, const Remove& action) {
    const Ids who = distinct(action.who);
    draft.headline({Deed::Leaves, who});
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
    draft.headline({Deed::Joins, added});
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
    draft.headline({Deed::TemplateSaved, {action.who}, {}, pattern.name});
}

void play(Draft& draft, const RemoveTemplate& action) {
    const auto named = [&](const Character& held) { return nameKey(held.name) == nameKey(action.name); };
    if (draft.editStage().templates.removeIf(named) == 0)
        refuse(fill(Words::tr("This chronicle has no template of its own named %1."), excerpt(action.name)));
    draft.headline({.deed = Deed::TemplateRemoved, .subject = action.name});
}

void play(Draft& draft, const SetPortrait& action) {
    Character& character = draft.edit(action.who);
    if (action.image.isEmpty()) {
        character.portrait.clear();
        draft.headline({Deed::PortraitRemoved, {action.who}});
        return;
    }
    character.portrait = portraitHash(action.image);
    draft.change().portraits.insert(character.portrait, action.image);
    draft.headline({Deed::PortraitSet, {action.who}});
}

void play(Draft& draft, const Import& action) {
    if (!action.homebrew.isEmpty())
        draft.editStage().rulebook = draft.stage().rulebook.with(action.homebrew);
    Ids added;
    Ids updated;
    for (const Character& incoming : action.characters) {
        for (const FieldInfo& field : fieldsOf(incoming.rules()))
            checkValue(field, field.get(incoming));
        checkConsistent(incoming);
        if (const Character* present = draft.chronicle().cast.find(incoming.id)) {
            Character& held = draft.edit(incoming.id) = incoming;
            held.order = present->order;
            held.book = draft.stage().rulebook;
            updated.append(incoming.id);
        } else {
            draft.add(incoming);
            added.append(incoming.id);
        }
    }
    const Ids all = distinct(added + updated);
    draft.change().portraits = action.portraits;
    draft.headline({Deed::Imported, all, {}, action.from});
    if (!added.isEmpty())
        draft.record(Remarked{.remark = Remark::Added, .others = added});
    Ids merged;
    for (const Merged& one : action.merged)
        merged.append(one.who);
    const QSet<QUuid> isMerged(merged.cbegin(), merged.cend());
    updated.removeIf([&](const QUuid& id) { return isMerged.contains(id); });
    if (!updated.isEmpty())
        draft.record(Remarked{.remark = Remark::Updated, .others = updated});
    // A whole roster's changes would bury the journal.
    constexpr qsizetype mostTold = 10;
    for (const QUuid& who : updated.size() <= mostTold ? updated : Ids())
        if (requireCharacter(draft.chronicle(), who).rules() == draft.get(who).rules())
            recordEdits(draft, who, Field::Received);
    if (!merged.isEmpty())
        draft.record(Remarked{.remark = Remark::Merged, .others = merged});
    for (const auto& [who, declined] : action.merged) {
        recordEdits(draft, who, Field::Received);
        if (!declined.isEmpty())
            draft.record(Remarked{.remark = Remark::Declined, .subject = listed(declined, 20), .others = {who}});
    }
    receivePapers(draft, action.papers);
}

} // namespace scarbook
