#include "model/change/change.h"

namespace scarbook {

namespace {

const Roll* rollIn(const Event& event) {
    if (const auto* checked = std::get_if<HungerChecked>(&event))
        return &checked->roll;
    if (const auto* checked = std::get_if<RemorseChecked>(&event))
        return &checked->roll;
    if (const auto* initiative = std::get_if<RolledInitiative>(&event))
        return &initiative->roll;
    const auto* rolled = std::get_if<Rolled>(&event);
    return rolled ? &rolled->roll : nullptr;
}

} // namespace

QString Account::text() const {
    return fill(Words::tr("%1. %2", "a headline, then the steps"), headline, steps.join(u' ')).trimmed();
}

const CharacterChange* Change::find(const QUuid& id) const {
    const auto found = std::ranges::find_if(characters, [&](const auto& one) { return one.either().id == id; });
    return found == characters.end() ? nullptr : &*found;
}

QList<Roll> Change::rolls() const {
    QList<Roll> all;
    for (const Event& event : events)
        if (const Roll* roll = rollIn(event))
            all.append(*roll);
    return all;
}

QList<Blow> Change::blows() const {
    QList<Blow> all;
    for (const Event& event : events)
        if (const auto* struck = std::get_if<Struck>(&event))
            all.append(struck->blow);
    return all;
}

const Roll* Change::roll(RollKind kind, const QUuid& roller) const {
    for (const Event& event : events)
        if (const Roll* roll = rollIn(event); roll && roll->kind == kind && (roller.isNull() || roll->roller == roller))
            return roll;
    return nullptr;
}

const Blow* Change::blowOn(const QUuid& target) const {
    for (const Event& event : events)
        if (const auto* struck = std::get_if<Struck>(&event); struck && struck->who == target)
            return &struck->blow;
    return nullptr;
}

bool Change::changesRulebook() const {
    return stage && stage->before.rulebook != stage->after.rulebook;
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
    if (change.changesRulebook())
        chronicle.cast.playBy(chronicle.stage.rulebook);
    ++chronicle.revision;
}

const Character& characterAfter(const Chronicle& chronicle, const Change& change, const QUuid& id) {
    const CharacterChange* touched = change.find(id);
    return touched ? *touched->after : *chronicle.cast.find(id);
}

} // namespace scarbook
