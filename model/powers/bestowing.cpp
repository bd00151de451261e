#include "model/change/running.h"
#include "model/powers/performance.h"
#include "model/rulebook/mechanics_reader.h"

// The instructions whose options are not written in their entry, but found in the book or on a sheet.
namespace scarbook {

namespace {

/// Their Playbook's Compulsion, or its variant Bane.
const Entry* playbooksOwn(const Character& character, EntryKind kind) {
    const Entry* entry = playbookOf(character);
    if (!entry)
        return nullptr;
    const PlaybookFacts& playbook = *entry->as<PlaybookFacts>();
    return character.book.find(kind, kind == EntryKind::Bane ? playbook.variantBane : playbook.compulsion);
}

bool takesFromRolls(const Character& bearer, const Effect& effect) {
    return effect.prompt.isEmpty() && std::ranges::any_of(effect.changes->modifiers, [&](const Modifier& modifier) {
               const auto* bonus = std::get_if<RollBonus>(&modifier.change);
               return bonus && !bonus->against &&
                      (bonus->edge == Edge::Disadvantage ||
                       bonus->amount.valueIn(Situation(bearer, noSetting(), {.effect = &effect})) < 0);
           });
}

} // namespace

void Performance::bestow(const Entry& entry, const Begin& span, const Aim& aim) {
    if (entry.kind != EntryKind::Compulsion) {
        Begin begin = span;
        begin.name = entry.name;
        begin.changes = MechanicsReader().changes({QJsonObject{{"grant", entry.id}, {"kind", keyOf(entry.kind)}}});
        return carryOut(begin, aim);
    }
    // One Compulsion cannot begin another, or two could do so for ever.
    if (entry.use && (!m_origin.entry || m_origin.entry->kind != EntryKind::Compulsion))
        Performance(m_draft, aim.who, {}, {&entry}, {&entry}).run(entry.use->first);
}

void Performance::carryOut(const Bestow& bestowal, const Aim& aim) {
    if (!bestowal.count) {
        if (const Entry* own = playbooksOwn(m_draft.get(aim.who), bestowal.kind))
            return bestow(*own, bestowal.span, aim);
        // Without one on the sheet, a chip is all that can show it.
        Begin reminder = bestowal.span;
        reminder.name = labelOf(bestowal.kind);
        return carryOut(reminder, aim);
    }
    const Rulebook& book = m_draft.stage().rulebook;
    std::vector<Option> options;
    for (const Entry* entry : book.all(bestowal.kind)) {
        Setting candidate = setting(aim.other);
        candidate.facts.entry = entry;
        if (bestowal.among.valueIn(Situation(m_draft.get(m_self), candidate, m_origin)) != 0)
            options.push_back({entry->id, entry->name});
    }
    std::ranges::sort(options, {}, &Option::name);
    if (aim.place == 0)
        choose(options, std::max(0, valueOf(*bestowal.count)), bestowal.chooser);
    for (const Option& option : options)
        if (m_draft.dialogue().picks.contains(option.id))
            bestow(*book.find(bestowal.kind, option.id), bestowal.span, aim);
}

void Performance::carryOut(const Relieve& /*relief*/, const Aim& aim) {
    const Character& bearer = m_draft.get(aim.who);
    std::vector<Option> options;
    for (const Effect& effect : bearer.running)
        if (takesFromRolls(bearer, effect) && std::ranges::count(options, idOf(effect.name), &Option::id) == 0)
            options.push_back({idOf(effect.name), summaryOf(bearer, effect)});
    choose(options, 1, Chooser::Player);
    endEffects(m_draft, aim.who, [&](const Effect& effect) {
        return takesFromRolls(bearer, effect) && m_draft.dialogue().picks.contains(idOf(effect.name));
    });
}

} // namespace scarbook
