#include "model/change/change.h"

namespace scarbook {

QString Account::text() const {
    return fill(Words::tr("%1. %2", "a headline, then the steps"), headline, steps.join(u' ')).trimmed();
}

const CharacterChange* Change::find(const QUuid& id) const {
    const auto found = std::ranges::find_if(characters, [&](const auto& one) { return one.either().id == id; });
    return found == characters.end() ? nullptr : &*found;
}

const Roll* Change::roll(RollKind kind, const QUuid& roller) const {
    const auto found = std::ranges::find_if(
        rolls, [&](const Roll& one) { return one.kind == kind && (roller.isNull() || one.roller == roller); });
    return found == rolls.end() ? nullptr : &*found;
}

const Blow* Change::blowOn(const QUuid& target) const {
    const auto found = std::ranges::find(blows, target, &Blow::target);
    return found == blows.end() ? nullptr : &*found;
}

bool Change::addsOrRemoves() const {
    return std::ranges::any_of(characters, [](const auto& one) { return !one.before || !one.after; });
}

void applyChange(Chronicle& chronicle, const Change& change) {
    std::vector<Character> added;
    Ids removed;
    for (const auto& [before, after] : change.characters) {
        if (before && after)
            chronicle.cast.replace(*after);
        else if (after)
            added.push_back(*after);
        else
            removed.append(before->id);
    }
    chronicle.cast.update(std::move(added), removed);
    if (change.stage)
        chronicle.stage = change.stage->after;
    ++chronicle.revision;
}

const Character& characterAfter(const Chronicle& chronicle, const Change& change, const QUuid& id) {
    const CharacterChange* touched = change.find(id);
    return touched ? *touched->after : *chronicle.cast.find(id);
}

} // namespace scarbook
