#include "model/play/keeping.h"

#include "model/cast/editing.h"
#include "model/cast/templates.h"
#include "model/rulebook/entry_reader.h"

namespace scarbook {

void play(Draft& draft, const SetHouseRules& action) {
    const HouseRules& before = draft.chronicle().stage.houseRules;
    for (const HouseRuleInfo& rule : houseRuleTable()) {
        if (const auto* hours = std::get_if<int HouseRules::*>(&rule.member))
            checkRange(rule.key, action.rules.**hours, limits::healingHours);
        if (rule.valueText(before) != rule.valueText(action.rules))
            draft.record(HouseRuleChanged{{}, &rule, before, action.rules});
    }
    draft.editStage().houseRules = action.rules;
    draft.headline({Deed::HouseRulesChange});
}

void play(Draft& draft, const SetHomebrew& action) {
    if (action.entries.isEmpty() && action.removed.isEmpty())
        refuse(Words::tr("There is no entry to add or to remove."));
    Rulebook& book = draft.editStage().rulebook;
    for (const EntryKey& key : action.removed) {
        const Rulebook smaller = book.without(key);
        if (smaller == book)
            refuse(fill(Words::tr("“%1” is not this chronicle’s homebrew, so it cannot be removed."), excerpt(key.id)));
        draft.record(Remarked{{}, Remark::EntryRemoved, entryName(book, {key.kind}, key.id)});
        book = smaller;
    }
    book = book.with(action.entries);
    for (const QJsonValue definition : action.entries) {
        const Entry entry = readEntry(definition.toObject());
        if (entry.kind == EntryKind::Template)
            characterOf(entry, book);
        draft.record(Remarked{{}, Remark::EntrySaved, entry.name});
    }
    draft.headline({Deed::HomebrewChanges});
}

void play(Draft& draft, const Note& action) {
    if (action.text.trimmed().isEmpty())
        refuse(Words::tr("The note is empty. Write something first."));
    checkValue(*findField(Rules::Health, Field::Notes), action.text);
    const Ids about = action.about.isEmpty() ? Ids() : distinct(action.about);
    for (const QUuid& id : about)
        requireCharacter(draft.chronicle(), id);
    draft.headline({Deed::Note, about});
    draft.record(Remarked{{}, Remark::Words, action.text.trimmed()});
}

} // namespace scarbook
