#include "model/cast/holdings.h"

#include "model/cast/fields.h"
#include "model/cast/situation.h"

#include <unordered_map>

namespace scarbook {

namespace {

/// Calls `visit` with each Discipline that is lent, and the level up to which.
template <typename Visit>
void forEachLoan(const Character& character, Visit&& visit) {
    for (const Effect& effect : character.running)
        for (const Modifier& modifier : effect.changes->modifiers)
            if (const auto* loan = std::get_if<Loan>(&modifier.change))
                visit(loan->discipline,
                      loan->amount.valueIn(Situation(character, noSetting(), {.effect = &effect}, Depth::Sheet)));
}

const Entry* hold(Holdings& held, const Entry* entry) {
    if (entry && !held.contains(entry))
        held.append(entry);
    return entry;
}

void holdGranted(Holdings& held, const std::vector<Modifier>& modifiers, const Rulebook& book) {
    for (const Modifier& modifier : modifiers)
        if (const auto* grant = std::get_if<Grant>(&modifier.change))
            hold(held, book.find(grant->kind, grant->id));
}

bool isGranted(const Character& character, const Entry& entry) {
    Holdings granted;
    for (const Effect& effect : character.running)
        holdGranted(granted, effect.changes->modifiers, character.book);
    return granted.contains(&entry);
}

Holdings namedOn(const HarmSheet& sheet, const Rulebook& book) {
    Holdings held;
    const auto holdId = [&](EntryKind kind, const QString& id) {
        return id.isEmpty() ? nullptr : hold(held, book.find(kind, id));
    };
    if (const Entry* entry = holdId(EntryKind::Playbook, sheet.playbook)) {
        const PlaybookFacts& playbook = *entry->as<PlaybookFacts>();
        for (const QString& id : playbook.perks)
            holdId(EntryKind::Perk, id);
        if (sheet.bane != BaneChoice::Variant || playbook.variantBane.isEmpty())
            holdId(EntryKind::Bane, playbook.bane);
        if (sheet.bane != BaneChoice::Standard)
            holdId(EntryKind::Bane, playbook.variantBane);
        holdId(EntryKind::Compulsion, playbook.compulsion);
        for (const Entry* rule : Rulebook::generalRules())
            hold(held, rule);
    }
    holdId(EntryKind::PredatorType, sheet.predatorType);
    for (const QString& id : sheet.perks)
        holdId(EntryKind::Perk, id);
    for (const QString& id : sheet.disciplines)
        if (const Entry* discipline = holdId(EntryKind::Discipline, id))
            holdId(EntryKind::Perk, discipline->as<DisciplineFacts>()->perk);
    // A list never names an entry twice, so the longest needs no search.
    for (const QString& id : sheet.powers)
        if (const Entry* power = book.find(EntryKind::Power, id))
            held.append(power);
    for (const QString& id : sheet.features)
        for (const EntryKind kind : {EntryKind::Merit, EntryKind::Flaw, EntryKind::FolkloricBane})
            holdId(kind, id);
    for (qsizetype index = 0; index < held.size(); ++index)
        holdGranted(held, held[index]->passive, book);
    return held;
}

constexpr std::size_t modifierKinds = std::variant_size_v<decltype(Modifier::change)>;

struct SheetEntries {
    QList<const Entry*> all;
    std::array<QList<const Entry*>, modifierKinds> byPassive;
};

SheetEntries sortedByPassive(const Holdings& held) {
    SheetEntries named{{held.begin(), held.end()}};
    for (const Entry* entry : held)
        for (const Modifier& modifier : entry->passive)
            if (auto& those = named.byPassive[modifier.change.index()]; !those.endsWith(entry))
                those.append(entry);
    return named;
}

/// Every number of a character asks for their holdings, so the answer is kept, once for all the sheets that share their
/// lists, as copies do. It goes by where the lists are, and so reads none of their text.
const SheetEntries& knownHoldings(const HarmSheet& sheet, const Rulebook& book) {
    using Places = std::array<const void*, 6>;
    struct Known {
        Places places{};
        HarmSheet sheet; ///< keeps those places from being used for anything else
        Rulebook book;
        const Entry* homebrew = nullptr;
        SheetEntries held;
    };
    thread_local std::unordered_map<std::size_t, Known> all;
    thread_local Known* last = nullptr;

    const Places places{sheet.powers.constData(),   sheet.perks.constData(),    sheet.disciplines.constData(),
                        sheet.features.constData(), sheet.playbook.constData(), sheet.predatorType.constData()};
    const auto fits = [&](const Known& known) {
        // Equal rulebooks may still hold their homebrew at different addresses.
        return known.places == places && known.sheet.bane == sheet.bane && known.book == book &&
               (!known.homebrew || book.find(known.homebrew->key()) == known.homebrew);
    };
    if (last && fits(*last))
        return last->held;
    if (all.size() > 2 * std::size_t(limits::characters))
        all.clear();
    last = &all[qHashBits(places.data(), sizeof(places))];
    if (!fits(*last)) {
        const Holdings held = namedOn(sheet, book);
        const auto* own = std::ranges::find_if(held, [&](const Entry* entry) { return book.isHomebrew(*entry); });
        *last = {places, sheet, book, own == held.end() ? nullptr : *own, sortedByPassive(held)};
    }
    return last->held;
}

bool namesAnything(const HarmSheet& sheet) {
    return sheet.powers.size() + sheet.perks.size() + sheet.disciplines.size() + sheet.features.size() +
               sheet.playbook.size() + sheet.predatorType.size() >
           0;
}

} // namespace

Holdings holdingsOf(const Character& character) {
    Holdings held;
    if (character.harm() && namesAnything(*character.harm())) {
        const auto& named = knownHoldings(*character.harm(), character.book).all;
        held.append(named.constData(), named.size());
    }
    for (const Effect& effect : character.running)
        holdGranted(held, effect.changes->modifiers, character.book);
    forEachLoan(character, [&](const QString& discipline, int level) {
        for (const Entry* entry : character.book.all(EntryKind::Power))
            if (const PowerFacts& power = *entry->as<PowerFacts>();
                power.discipline == discipline && power.level <= level && power.form == PowerForm::Power)
                hold(held, entry);
    });
    return held;
}

Holdings holdingsThatMayHave(const Character& character, std::size_t kind) {
    for (const Effect& effect : character.running)
        for (const Modifier& modifier : effect.changes->modifiers)
            if (std::holds_alternative<Loan>(modifier.change) || std::holds_alternative<Grant>(modifier.change))
                return holdingsOf(character);
    if (!character.harm() || !namesAnything(*character.harm()))
        return {};
    const auto& named = knownHoldings(*character.harm(), character.book).byPassive[kind];
    return {named.begin(), named.end()};
}

const Entry* playbookOf(const Character& character) {
    return character.harm() ? character.book.find(EntryKind::Playbook, character.harm()->playbook) : nullptr;
}

QString playbookNameOf(const Character& character) {
    return character.harm() ? entryName(character.book, {EntryKind::Playbook}, character.harm()->playbook) : QString();
}

QStringList natureNamesOf(const Character& character) {
    const HarmSheet& sheet = *character.harm();
    return {playbookNameOf(character), entryName(character.book, {EntryKind::Age}, sheet.age),
            entryName(character.book, {EntryKind::PredatorType}, sheet.predatorType)};
}

int reachOf(const Character& character, const QString& discipline) {
    const Entry* entry = character.book.find(EntryKind::Discipline, discipline);
    const Situation situation(character, noSetting(), {}, Depth::Ratings);
    int reach = 0;
    if (entry && entry->as<DisciplineFacts>()->reach)
        reach = entry->as<DisciplineFacts>()->reach->valueIn(situation);
    else if (const HarmSheet* sheet = character.harm(); sheet && sheet->kind != Kind::Mortal)
        reach = std::max(situation.ratingOf(character, Rating::Potency), sheet->kind == Kind::Kindred ? 0 : 1);
    forEachLoan(character,
                [&](const QString& lent, int level) { reach = std::max(reach, lent == discipline ? level : 0); });
    return reach;
}

bool isInReach(const Character& character, const Entry& entry) {
    const auto* power = entry.as<PowerFacts>();
    return !power || power->level <= reachOf(character, power->discipline) || isGranted(character, entry);
}

QString whyOutOfReach(const Character& character, const Entry& entry) {
    if (isInReach(character, entry))
        return {};
    const PowerFacts& power = *entry.as<PowerFacts>();
    const Entry* discipline = character.book.find(EntryKind::Discipline, power.discipline);
    if (!discipline || !discipline->as<DisciplineFacts>()->reach)
        return fill(Words::tr("Needs Blood Potency %1."), power.level);
    return fill(Words::tr("Level %1 is out of reach. %2"), power.level, discipline->as<DisciplineFacts>()->reachText)
        .trimmed();
}

QStringList missingEntries(const Character& character) {
    QStringList missing;
    for (const FieldInfo& field : fieldsOf(character.rules()))
        if (!field.kinds.empty() && field.differs(character, blankCharacter(character.rules())))
            for (const QString& id : entryIdsIn(field, character))
                if (!findEntry(character.book, field, id))
                    missing.append(id);
    return missing;
}

} // namespace scarbook
