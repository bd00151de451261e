#include "model/history/step.h"

#include "model/cast/editing.h"
#include "model/combat/fighting.h"
#include "model/play/casting.h"

namespace scarbook {
namespace {

/// Calls `visit` with a pointer to each member of Stage.
template <typename Visit>
void forEachPart(Visit&& visit) {
    visit(&Stage::clock);
    visit(&Stage::houseRules);
    visit(&Stage::encounter);
    visit(&Stage::templates);
    visit(&Stage::rulebook);
}

void copyChangedParts(const Stage& from, const Stage& to, Stage& target) {
    forEachPart([&](auto part) {
        if (from.*part != to.*part)
            target.*part = to.*part;
    });
}

/// These lists are taken back item by item, so a later change to one is no obstacle.
bool isTakenBackByItem(Field field) {
    return field == Field::Running || field == Field::Uses;
}

/// Takes out of `items` what the step put in, and puts back what it took out. An item that it changed goes back only
/// while it is still as the step left it.
template <typename Item, typename Same>
void takeBackItems(QList<Item>& items, const QList<Item>& before, const QList<Item>& after, Same&& isSame) {
    const auto holds = [&](const QList<Item>& list, const Item& item) {
        return std::ranges::any_of(list, [&](const Item& other) { return isSame(item, other); });
    };
    const QList<Item> present = items;
    items.removeIf([&](const Item& item) {
        return holds(before, item) ? after.contains(item) && !before.contains(item) : holds(after, item);
    });
    for (const Item& item : before)
        if (!after.contains(item) && !holds(items, item) && (!holds(after, item) || holds(present, item)))
            items.append(item);
}

void restoreLists(Character& character, const Character& now, const Delta& delta) {
    if (delta.before.contains(Field::Running)) {
        takeBackItems(
            character.running = now.running, std::get<QList<Effect>>(delta.before.at(Field::Running)),
            std::get<QList<Effect>>(delta.after.at(Field::Running)),
            [](const Effect& one, const Effect& other) { return one.serial == other.serial && one.id == other.id; });
        QSet<int> serials;
        for (Effect& effect : character.running) {
            while (serials.contains(effect.serial))
                ++effect.serial;
            serials.insert(effect.serial);
        }
        checkValue(*findField(character.rules(), Field::Running), character.running);
    }
    if (delta.before.contains(Field::Uses))
        takeBackItems(character.uses = now.uses, std::get<QList<Usage>>(delta.before.at(Field::Uses)),
                      std::get<QList<Usage>>(delta.after.at(Field::Uses)), [](const Usage& one, const Usage& other) {
                          return one.id == other.id && one.target == other.target && one.when == other.when;
                      });
}

bool sharesFields(const Delta& one, const Delta& other) {
    return one.whole || other.whole || std::ranges::any_of(one.after, [&](const auto& value) {
               return !isTakenBackByItem(value.first) && other.after.contains(value.first);
           });
}

bool collides(const Step& step, const QHash<QUuid, const Delta*>& deltas, const Step& later) {
    bool found = std::ranges::any_of(later.deltas, [&](const Delta& delta) {
        const Delta* own = deltas.value(delta.id);
        return own && sharesFields(*own, delta);
    });
    if (step.stage && later.stage)
        forEachPart([&](auto part) {
            found |= step.stage->before.*part != step.stage->after.*part &&
                     later.stage->before.*part != later.stage->after.*part;
        });
    return found;
}

void refuseIfChangedSince(const Step& step, const std::vector<Step>& later) {
    QHash<QUuid, const Delta*> deltas;
    for (const Delta& delta : step.deltas)
        deltas.insert(delta.id, &delta);
    QStringList named;
    for (const Step& other : later)
        if (collides(step, deltas, other))
            named.append(fill(Words::tr("“%1” (entry %2)"), other.headline, other.entry));
    if (!named.isEmpty())
        refuse(fill(Words::tr("“%1” cannot be taken back, because the same was changed later by %2. "
                              "Undo back to it, or set the fields by hand."),
                    step.headline, listed(named)));
}

/// Whether any of the steps changed one of these fields of that character.
bool changedSince(const std::vector<Step>& later, const QUuid& who, std::initializer_list<Field> fields) {
    return std::ranges::any_of(later, [&](const Step& step) {
        return std::ranges::any_of(step.deltas, [&](const Delta& delta) {
            return delta.id == who && std::ranges::any_of(fields, [&](Field one) { return delta.after.contains(one); });
        });
    });
}

/// Later steps may have built on old values without changing those very fields.
void checkStillFits(const Character& now, const Character& restored, const std::vector<Step>& later) {
    const Track track = restored.track();
    if (track.overflow() > 0 && track.marks.total() > now.body().marks.total() &&
        changedSince(later, now.id, {Field::Bashing, Field::Lethal, Field::Superficial, Field::Aggravated}))
        refuse(fill(Words::tr("Taking this back would leave %1 with %2 marks in %3 boxes. Undo back to it, or mark the "
                              "track by hand."),
                    now.name, track.marks.total(), track.maximum));
    if (restored.health() && restored.health()->dead && now.track().full() && !track.full() &&
        changedSince(later, now.id, {Field::Dead}))
        refuse(fill(Words::tr("%1 died of a later wound on top of this one. Take that one back first."), now.name));
}

void restore(Draft& draft, const Delta& delta, const std::vector<Step>& later, Ids& leaving) {
    if (!delta.whole) {
        const Character& now = requireCharacter(draft.chronicle(), delta.id);
        Character& character = draft.edit(delta.id);
        setAll(character, delta.before);
        restoreLists(character, now, delta);
        // Wounds that come back are new only to a treatment that began without them.
        settleEdit(now, character, !changedSince(later, now.id, {Field::Treated}));
        checkStillFits(now, character, later);
    } else if (!delta.whole->before) {
        leaving.append(delta.id);
    } else if (!delta.whole->after) {
        draft.add(*delta.whole->before);
    } else {
        (draft.edit(delta.id) = *delta.whole->before).book = draft.stage().rulebook;
    }
}

} // namespace

Step stepOf(const Change& change) {
    Step step{.headline = change.account.headline};
    step.deltas.reserve(change.characters.size());
    for (const CharacterChange& one : change.characters) {
        Delta& delta = step.deltas.emplace_back(Delta{one.either().id});
        if (!one.before || !one.after || one.before->rules() != one.after->rules() ||
            one.before->unknown != one.after->unknown) {
            delta.whole = std::make_shared<CharacterChange>(one);
            continue;
        }
        for (const FieldInfo& field : fieldsOf(one.after->rules())) {
            if (field.differs(*one.before, *one.after)) {
                delta.before.emplace(field.id, field.get(*one.before));
                delta.after.emplace(field.id, field.get(*one.after));
            }
        }
    }
    if (change.stage) {
        step.stage.emplace();
        copyChangedParts(change.stage->after, change.stage->before, step.stage->before);
        copyChangedParts(change.stage->before, change.stage->after, step.stage->after);
    }
    return step;
}

Change replay(const Chronicle& chronicle, const Step& step, Direction direction) {
    const bool undo = direction == Direction::Undo;
    Change change{.revision = chronicle.revision, .account = {step.headline}};
    for (const Delta& delta : step.deltas) {
        const Character* present = chronicle.cast.find(delta.id);
        CharacterChange& one = change.characters.emplace_back();
        if (present)
            one.before = *present;
        if (delta.whole)
            one.after = undo ? delta.whole->before : delta.whole->after;
        else if (present)
            setAll(one.after.emplace(*present), undo ? delta.before : delta.after);
        // Someone whose record could not be read is in the file, but not in the cast.
        if (!one.before && !one.after)
            change.characters.pop_back();
    }
    if (step.stage) {
        change.stage = {chronicle.stage, chronicle.stage};
        const auto& [before, after] = *step.stage;
        copyChangedParts(undo ? after : before, undo ? before : after, change.stage->after);
        dropAbsent(change.stage->after.encounter,
                   [&](const QUuid& id) { return chronicle.cast.find(id) || change.find(id); });
    }
    for (CharacterChange& one : change.characters)
        if (one.after)
            one.after->book = change.stage ? change.stage->after.rulebook : chronicle.stage.rulebook;
    return change;
}

Result<Change> takeBack(const Chronicle& chronicle, const Step& step, const std::vector<Step>& later) {
    return attempt([&] {
        if (step.deltas.empty() && !step.stage)
            refuse(fill(Words::tr("“%1” changed nothing, so there is nothing to take back."), step.headline));
        refuseIfChangedSince(step, later);

        Dice unused(0);
        Draft draft(chronicle, unused);
        Ids leaving;
        for (const Delta& delta : step.deltas)
            restore(draft, delta, later, leaving);
        for (const Delta& delta : step.deltas)
            if (delta.before.contains(Field::Patron))
                checkPatron(draft, draft.get(delta.id));
        if (step.stage) {
            Stage& stage = draft.editStage();
            copyChangedParts(step.stage->after, step.stage->before, stage);
            dropAbsent(stage.encounter,
                       [&](const QUuid& id) { return chronicle.cast.find(id) || draft.change().find(id); });
        }
        leaveEncounter(draft, leaving);
        for (const QUuid& id : std::as_const(leaving))
            draft.remove(id);
        draft.headline({.deed = Deed::TakenBack, .subject = step.headline});
        return std::move(draft).finish();
    });
}

} // namespace scarbook
