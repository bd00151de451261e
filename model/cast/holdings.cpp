#include "model/cast/holdings.h"

#include "model/cast/fields.h"
#include "model/cast/situation.h"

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
    return held;
}

/// Every number of a character asks for their holdings, so the answer is kept. While the sheet's lists are the same
/// shared ones, checking it reads none of their text.
class KnownHoldings {
public:
    const QList<const Entry*>& of(const HarmSheet& sheet, const Rulebook& book) {
        const auto names = std::tie(sheet.powers, sheet.perks, sheet.disciplines, sheet.features, sheet.playbook,
                                    sheet.predatorType, sheet.bane);
        // Equal rulebooks may still hold their homebrew at different addresses.
        if (names == m_names && book == m_book && (!m_homebrew || book.find(m_homebrew->key()) == m_homebrew))
            return m_held;
        const Holdings held = namedOn(sheet, book);
        m_held = {held.begin(), held.end()};
        m_names = names;
        m_book = book;
        const auto* own = std::ranges::find_if(held, [&](const Entry* entry) { return book.isHomebrew(*entry); });
        m_homebrew = own == held.end() ? nullptr : *own;
        return m_held;
    }

private:
    std::tuple<QStringList, QStringList, QStringList, QStringList, QString, QString, BaneChoice> m_names;
    Rulebook m_book;
    const Entry* m_homebrew = nullptr;
    QList<const Entry*> m_held;
};

bool namesAnything(const HarmSheet& sheet) {
    return sheet.powers.size() + sheet.perks.size() + sheet.disciplines.size() + sheet.features.size() +
               sheet.playbook.size() + sheet.predatorType.size() >
           0;
}

} // namespace

Holdings holdingsOf(const Character& character) {
    Holdings held;
    if (character.harm() && namesAnything(*character.harm())) {
        // By place in the cast, which keeps a pass over everyone in order in memory too.
        thread_local std::vector<KnownHoldings> known;
        const auto place = std::size_t(character.order) % limits::characters;
        known.resize(std::max(known.size(), place + 1));
        const auto& named = known[place].of(*character.harm(), character.book);
        held.append(named.constData(), named.size());
    }
    forEachLoan(character, [&](const QString& discipline, int level) {
        for (const Entry* entry : character.book.all(EntryKind::Power))
            if (const PowerFacts& power = *entry->as<PowerFacts>();
                power.discipline == discipline && power.level <= level && power.form == PowerForm::Power)
                hold(held, entry);
    });
    return held;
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
    return !power || power->level <= reachOf(character, power->discipline);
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
        for (const QString& id : entryIdsIn(field, character))
            if (!findEntry(character.book, field, id))
                missing.append(id);
    return missing;
}

} // namespace scarbook
