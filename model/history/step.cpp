#include "model/history/step.h"

#include <QSet>

namespace scarbook {
namespace {

/// Calls `visit` with a pointer to each member of Stage, and its untranslated name in a sentence.
template <typename Visit>
void forEachPart(Visit&& visit) {
    visit(&Stage::clock, QT_TRANSLATE_NOOP("Words", "the game time"));
    visit(&Stage::houseRules, QT_TRANSLATE_NOOP("Words", "the house rules"));
    visit(&Stage::encounter, QT_TRANSLATE_NOOP("Words", "the turn order"));
    visit(&Stage::templates, QT_TRANSLATE_NOOP("Words", "the templates"));
    visit(&Stage::rulebook, QT_TRANSLATE_NOOP("Words", "the homebrew"));
    visit(&Stage::coterie, QT_TRANSLATE_NOOP("Words", "the Coterie’s sheet"));
    visit(&Stage::masquerade, QT_TRANSLATE_NOOP("Words", "the Masquerade Clock"));
    visit(&Stage::clocks, QT_TRANSLATE_NOOP("Words", "the Clocks"));
}

} // namespace

void copyChangedParts(const Stage& from, const Stage& to, Stage& target) {
    forEachPart([&](auto part, const char* /*name*/) {
        if (from.*part != to.*part)
            target.*part = to.*part;
    });
}

QStringList partsChangedByBoth(const StageChange& one, const StageChange& other) {
    QStringList names;
    forEachPart([&](auto part, const char* name) {
        if (one.before.*part != one.after.*part && other.before.*part != other.after.*part)
            names.append(Words::tr(name));
    });
    return names;
}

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

Change undoAll(const Chronicle& chronicle, const std::function<std::optional<Step>()>& nextStep) {
    Chronicle rewound = chronicle;
    QSet<QUuid> touched;
    while (const std::optional<Step> step = nextStep()) {
        applyChange(rewound, replay(rewound, *step, Direction::Undo));
        for (const Delta& delta : step->deltas)
            touched.insert(delta.id);
    }

    // Someone who came back by a Take Back has another place in the cast, so they leave that and join at the old one.
    // All who leave come first, since one who joins may need their place.
    const auto counterpart = [](const Character& character, const Cast& others) {
        const Character* other = others.find(character.id);
        return other && other->order == character.order ? other : nullptr;
    };
    Change change{.revision = chronicle.revision};
    for (const Character& before : chronicle.cast)
        if (touched.contains(before.id) && !counterpart(before, rewound.cast))
            change.characters.emplace_back().before = before;
    for (const Character& after : rewound.cast) {
        if (!touched.contains(after.id))
            continue;
        const Character* before = counterpart(after, chronicle.cast);
        if (before && *before == after)
            continue;
        CharacterChange& one = change.characters.emplace_back();
        one.after = after;
        if (before)
            one.before = *before;
    }
    if (rewound.stage != chronicle.stage)
        change.stage = {chronicle.stage, rewound.stage};
    return change;
}

} // namespace scarbook
