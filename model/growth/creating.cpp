#include "model/growth/creating.h"

#include "model/cast/editing.h"
#include "model/cast/numbers.h"
#include "model/cast/templates.h"
#include "model/growth/build_json.h"
#include "model/growth/surprise.h"

namespace scarbook {

namespace {

struct KeptBuild {
    Build build;
    bool takesUp = true;
    QString standIn; ///< the name that the sheet was given for want of one
};

/// A choice that can no longer be read, such as homebrew that is gone, is left out.
KeptBuild keptBy(const Character& character) {
    const HarmSheet& sheet = *character.harm();
    const auto json = attempt([&] { return parseObject(sheet.unfinished.toUtf8()); });
    if (!json)
        return {{.age = sheet.age, .playbook = sheet.playbook, .predatorType = sheet.predatorType, .bane = sheet.bane}};
    KeptBuild kept{.takesUp = json->value(u"takesUp").toBool(), .standIn = json->value(u"standIn").toString()};
    // An archetype is read by its Playbook.
    for (const QString& key : QStringList{"playbook"} + json->keys()) {
        JsonReader one(QJsonObject{{key, json->value(key)}});
        std::ignore = attempt([&] { readChoices(one, character.book, kept.build); });
    }
    return kept;
}

Foundation blankFoundation(const Chronicle& chronicle, const QUuid& who) {
    Foundation blank{blankCharacter(Rules::Harm)};
    blank.character.id = who;
    blank.character.playerCharacter = true;
    blank.character.book = chronicle.stage.rulebook;
    return blank;
}

/// The sheet shows the choices so far, so that it can be played; what is given only once waits until it is finished.
Character asUnfinished(const Chronicle& chronicle, const Foundation& foundation, const Build& build,
                       const Assessment& made) {
    Character character = foundation.takesUp ? foundation.character : made.character;
    HarmSheet& sheet = *character.harm();
    if (!foundation.takesUp) {
        character.experience = foundation.character.experience;
        sheet.freePowers = foundation.character.harm()->freePowers;
        sheet.baneXp = 0;
        character.traits = foundation.character.traits;
        sheet.debts = foundation.character.harm()->debts;
    }
    FieldValues details = build.details;
    std::erase_if(details, [&](const auto& detail) { return !appliesTo(detail.first, character); });
    const Character* present = chronicle.cast.find(character.id);
    details[Field::Name] = !made.character.name.isEmpty() ? made.character.name
                           : present                      ? present->name
                                     : namesForCopies(chronicle.cast, Words::tr("New vampire"), 1).first();
    QJsonObject json = choicesJson(build);
    if (foundation.takesUp)
        json.insert("takesUp", true);
    if (made.character.name.isEmpty())
        json.insert("standIn", std::get<QString>(details[Field::Name]));
    details[Field::Unfinished] = QString::fromUtf8(compactJson(json));
    applyEdit(character, details);
    return character;
}

void requireLegal(Draft& draft, const Create& action, const Assessment& made) {
    const QStringList faults = made.faults(action.overruled ? Gravity::Impossible : Gravity::Missing);
    if (!faults.isEmpty())
        refuse(faults.mid(0, 20).join(u' '));
    for (const QString& fault : made.faults(Gravity::Missing))
        draft.record(Remarked{action.who, Remark::Overruled, fault});
}

void tellOfBuild(Draft& draft, const Character& before, const Character& after) {
    for (const Field id : {Field::Age, Field::Playbook, Field::PredatorType, Field::Disciplines, Field::Powers,
                           Field::Features, Field::AdvancedMoves, Field::Experience})
        if (const FieldInfo& field = *findField(Rules::Harm, id); field.differs(before, after))
            draft.record(
                Remarked{after.id, Remark::Words,
                         fill(Words::tr("%1: %2."), field.label(), valueText(field, field.get(after), after.book))});
}

/// A Debt between two Playbook characters is on both their sheets.
void shareNewDebts(Draft& draft, const Character& before, const Character& after) {
    QList<Debt> old = before.harm()->debts;
    for (const Debt& debt : after.harm()->debts) {
        const Character* party = draft.chronicle().cast.findByName(debt.party);
        if (old.removeOne(debt) || !party || party->id == after.id || !hasPlaybook(*party))
            continue;
        Character& other = draft.edit(party->id);
        applyEdit(other,
                  {{Field::Debts, other.harm()->debts + QList<Debt>{{after.name, !debt.owedByParty, debt.reason}}}});
    }
}

quint32 seedFrom(Draft& draft, const QUuid& who) {
    // The action's own dice, so that a seeded script makes the same character each time.
    quint32 seed = 0;
    for (const int face : draft.dice().amount(draft.keyFor(RollKind::Amount, who), 12, {}).faces)
        seed = seed * 6 + quint32(face);
    return seed;
}

} // namespace

Foundation foundationOf(const Chronicle& chronicle, const QUuid& who) {
    const Character* present = chronicle.cast.find(who);
    if (!present)
        return blankFoundation(chronicle, who);
    requireHarm(*present, Words::tr("Playbooks"));
    const KeptBuild kept = keptBy(*present);
    Foundation foundation{*present, kept.takesUp};
    HarmSheet& sheet = *foundation.character.harm();
    sheet.unfinished.clear();
    if (kept.takesUp)
        return foundation;
    if (present->name == kept.standIn)
        foundation.character.name.clear();
    const Character given = assess(chronicle, blankFoundation(chronicle, who), kept.build).character;
    for (const auto list :
         {&HarmSheet::disciplines, &HarmSheet::powers, &HarmSheet::features, &HarmSheet::advancedMoves})
        (sheet.*list).removeIf([&](const QString& id) { return (given.harm()->*list).contains(id); });
    for (const Field field : {Field::Age, Field::Playbook, Field::PredatorType, Field::Bane, Field::Blood,
                              Field::Shadow, Field::Resolve, Field::Demeanor, Field::Wits})
        setAll(foundation.character, {{field, findField(Rules::Harm, field)->defaultValue()}});
    return foundation;
}

Build buildOf(const Chronicle& chronicle, const QUuid& who) {
    const Character* present = chronicle.cast.find(who);
    return present && present->harm() ? keptBy(*present).build : Build();
}

Build buildFor(const Rulebook& book, Kind kind) {
    const auto only = [&](EntryKind among, const auto& suits) {
        QList<const Entry*> entries = book.all(among);
        entries.removeIf(std::not_fn(suits));
        return entries.size() == 1 ? entries.first()->id : QString();
    };
    return {.age = only(EntryKind::Age, [&](const Entry* age) { return age->as<AgeFacts>()->kinds.contains(kind); }),
            .playbook =
                only(EntryKind::Playbook, [&](const Entry* one) { return one->as<PlaybookFacts>()->kind == kind; })};
}

QString whyNotBuild(const Character& character) {
    const auto allowed = attempt([&] { requireHarm(character, Words::tr("Playbooks")); });
    return allowed ? whyLocked(character, Field::Playbook) : allowed.reason();
}

void play(Draft& draft, const Create& action) {
    const Chronicle& chronicle = draft.chronicle();
    for (const auto& [field, value] : action.build.details)
        if (!isDetail(field))
            refuse(fill(Words::tr("“%1” follows from the choices of creation. Edit the sheet afterwards."),
                        findField(Rules::Harm, field)->key));
    const Foundation foundation = foundationOf(chronicle, action.who);
    const Build build =
        action.surprise ? surprised(chronicle, foundation, action.build, seedFrom(draft, action.who)) : action.build;
    const Assessment made = assess(chronicle, foundation, build);
    if (!action.unfinished)
        requireLegal(draft, action, made);
    Character character = action.unfinished ? asUnfinished(chronicle, foundation, build, made) : made.character;
    if (const Character* patron = chronicle.cast.find(character.harm()->patron);
        patron && patron->id != foundation.character.harm()->patron && whyNotPatron(*patron))
        refuse(whyNotPatron(*patron)->reason);

    const bool isNew = !chronicle.cast.find(action.who);
    if (!action.unfinished)
        tellOfBuild(draft, foundation.character, character);
    shareNewDebts(draft, foundation.character, character);
    const QString playbook = playbookNameOf(character);
    if (isNew)
        draft.add(std::move(character));
    else
        draft.edit(action.who) = std::move(character);
    const Deed deed = action.unfinished    ? Deed::IsLeftUnfinished
                      : foundation.takesUp ? Deed::TakesUpPlaybook
                                           : Deed::IsMade;
    draft.headline({deed, {action.who}, {}, playbook});
}

} // namespace scarbook
