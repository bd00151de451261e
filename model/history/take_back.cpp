#include "model/history/take_back.h"

#include "model/cast/editing.h"
#include "model/combat/fighting.h"
#include "model/play/casting.h"

#include <QSet>

namespace scarbook {
namespace {

bool isTakenBackByAmount(Field field) {
    static constexpr std::array amounts{Field::Bashing, Field::Lethal, Field::Superficial, Field::Aggravated,
                                        Field::Hunger,  Field::Stains, Field::Willpower,   Field::Experience};
    return std::ranges::find(amounts, field) != amounts.end();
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

void restoreAmounts(Character& character, const Character& now, const Delta& delta) {
    for (const auto& [id, before] : delta.before) {
        if (!isTakenBackByAmount(id))
            continue;
        const FieldInfo& field = *findField(now.rules(), id);
        const int moved = std::get<int>(delta.after.at(id)) - std::get<int>(before);
        const Range range = id == Field::Willpower ? Range{0, character.health()->maxWillpower} : field.range;
        field.set(character, range.clamp(valueOf<int>(now, id) - moved));
    }
}

bool holdsOnlyAmounts(const Delta& delta) {
    return !delta.whole &&
           std::ranges::all_of(delta.after, [](const auto& value) { return isTakenBackByAmount(value.first); });
}

/// Whether the character is still there, and of a system that has the delta's fields.
bool stillHasFields(const Chronicle& chronicle, const Delta& delta) {
    const Character* now = chronicle.cast.find(delta.id);
    return now && std::ranges::all_of(
                      delta.after, [&](const auto& value) { return findField(now->rules(), value.first) != nullptr; });
}

/// The step's deltas by character. A blast is taken back for those of its victims who are still there.
QHash<QUuid, const Delta*> deltasToRestore(const Chronicle& chronicle, const Step& step) {
    QHash<QUuid, const Delta*> deltas;
    for (const Delta& delta : step.deltas)
        if (!holdsOnlyAmounts(delta) || stillHasFields(chronicle, delta))
            deltas.insert(delta.id, &delta);
    if (deltas.isEmpty())
        for (const Delta& delta : step.deltas)
            deltas.insert(delta.id, &delta);
    return deltas;
}

/// Names what keeps `own` from being restored now that `later` has changed the same character.
QStringList obstaclesIn(const Chronicle& chronicle, const Delta& own, const Delta& later) {
    const Character* now = chronicle.cast.find(own.id);
    if (holdsOnlyAmounts(own) && stillHasFields(chronicle, own))
        return {};
    if (own.whole || later.whole) {
        const Character& then = (own.whole ? own : later).whole->either();
        return {fill(Words::tr("%1’s sheet"), now ? now->name : then.name)};
    }
    QStringList names;
    for (const auto& [id, value] : own.after)
        if (const FieldInfo* field = now ? findField(now->rules(), id) : nullptr)
            if (later.after.contains(id) && !isTakenBackByAmount(id) && !isTakenBackByItem(id))
                names.append(fill(Words::tr("%1’s %2", "a name, a field"), now->name, field->label()));
    return names;
}

void refuseIfChangedSince(const Chronicle& chronicle, const Step& step, const QHash<QUuid, const Delta*>& deltas,
                          const std::vector<Step>& later) {
    constexpr qsizetype mostNamed = 3;
    QStringList fields;
    QStringList entries;
    for (const Step& other : later) {
        QStringList found = step.stage && other.stage ? partsChangedByBoth(*step.stage, *other.stage) : QStringList();
        for (const Delta& delta : other.deltas)
            if (const Delta* own = deltas.value(delta.id))
                found += obstaclesIn(chronicle, *own, delta);
        if (found.isEmpty())
            continue;
        entries.append(fill(Words::tr("“%1” (entry %2)"), other.headline, other.entry));
        (fields += found).removeDuplicates();
    }
    if (!entries.isEmpty())
        refuse(fill(Words::tr("“%1” cannot be taken back: %2 changed later, with %3. "
                              "Undo back to it, or make the change by hand."),
                    step.headline, listed(fields, mostNamed), listed(entries, mostNamed)));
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

void restoreFields(Draft& draft, const Delta& delta, const std::vector<Step>& later) {
    const Character& now = requireCharacter(draft.chronicle(), delta.id);
    Character& character = draft.edit(delta.id);
    setAll(character, delta.before);
    restoreAmounts(character, now, delta);
    restoreLists(character, now, delta);
    // Wounds that come back are new only to a treatment that began without them.
    settleEdit(now, character, !changedSince(later, now.id, {Field::Treated}));
    checkStillFits(now, character, later);
    for (const FieldInfo& field : fieldsOf(now.rules()))
        if ((field.role != FieldRole::Scene || field.id == Field::Running) && field.differs(now, character))
            draft.record(FieldEdited{now.id, &field, field.get(now), field.get(character)});
}

void restore(Draft& draft, const Delta& delta, const std::vector<Step>& later, Ids& leaving) {
    if (!delta.whole)
        restoreFields(draft, delta, later);
    else if (!delta.whole->before)
        leaving.append(delta.id);
    else if (!delta.whole->after)
        draft.add(*delta.whole->before);
    else
        (draft.edit(delta.id) = *delta.whole->before).book = draft.stage().rulebook;
}

} // namespace

Result<Change> takeBack(const Chronicle& chronicle, const Step& step, const std::vector<Step>& later) {
    return attempt([&] {
        if (step.deltas.empty() && !step.stage)
            refuse(fill(Words::tr("“%1” changed nothing, so there is nothing to take back."), step.headline));
        const QHash<QUuid, const Delta*> deltas = deltasToRestore(chronicle, step);
        refuseIfChangedSince(chronicle, step, deltas, later);

        Dice unused(0);
        Draft draft(chronicle, unused);
        Ids concerned;
        Ids leaving;
        for (const Delta& delta : step.deltas) {
            if (!deltas.contains(delta.id))
                continue;
            concerned.append(delta.id);
            restore(draft, delta, later, leaving);
        }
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
        draft.headline({.deed = Deed::TakenBack, .subject = step.headline, .number = int(step.entry)}, concerned);
        return std::move(draft).finish();
    });
}

} // namespace scarbook
