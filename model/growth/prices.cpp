#include "model/growth/prices.h"

#include "model/cast/numbers.h"
#include "model/powers/learning.h"
#include "model/powers/using.h"

namespace scarbook {

namespace {

/// Why their Playbook or their patron keeps a Discipline from them; empty if neither does.
QString whyNotDiscipline(const Chronicle& chronicle, const Character& character, const Entry& discipline) {
    const PlaybookTerms* terms = playbookTermsOf(character);
    if (terms && (terms->exclusive == discipline.id || terms->disciplines.contains(discipline.id)))
        return {};
    if (discipline.as<DisciplineFacts>()->exclusive)
        return Words::tr("Only its own Playbook can learn it.");
    if (character.harm()->kind == Kind::Mortal)
        return Words::tr("A mortal learns no Disciplines.");
    const Character* patron = chronicle.cast.find(character.harm()->patron);
    if (patron && patron->harm() && !patron->harm()->disciplines.contains(discipline.id))
        return fill(Words::tr("A ghoul learns only from their patron, and %1 lacks it."), patron->name);
    return {};
}

Field fieldFor(const Purchase& purchase) {
    if (purchase.ware == Ware::Stat)
        return fieldOf(fromKey<Stat>(purchase.id).value_or(Stat::Blood));
    return purchase.ware == Ware::Potency ? Field::BloodPotency : *fieldThatHolds(kindsOf(purchase.ware).first());
}

bool isOwnDiscipline(const Character& buyer, const QString& id) {
    const PlaybookTerms* terms = playbookTermsOf(buyer);
    return (terms && (terms->disciplines.contains(id) || terms->exclusive == id)) ||
           std::ranges::any_of(holdingsOf(buyer), [&](const Entry* held) {
               return held->as<FeatureFacts>() && held->as<FeatureFacts>()->cheapens == id;
           });
}

Sum powerPrice(const Character& buyer, const Entry& entry, bool taught) {
    const Prices& prices = advancementOf(buyer.book).prices;
    const PowerFacts& power = *entry.as<PowerFacts>();
    Sum price;
    if (power.form == PowerForm::Ritual)
        return price.add(labelOf(power.form), valueOn(buyer, prices.ritual, &entry)).atLeast(0);
    price.add(fill(Words::tr("Level %1"), power.level), valueOn(buyer, prices.power, &entry));
    if (const PlaybookTerms* terms = playbookTermsOf(buyer);
        terms && !buyer.harm()->disciplines.mid(0, terms->picks).contains(power.discipline))
        price.addIfAny(playbookNameOf(buyer), valueOn(buyer, terms->powerSurcharge, &entry));
    const int saved = taught ? valueOn(buyer, prices.teacherSaves, &entry) : 0;
    return price.addIfAny(Words::tr("Teacher"), -saved).atLeast(saved > 0 ? 1 : 0);
}

QString whyNotPower(const Character& buyer, const Entry& entry) {
    const PowerFacts& power = *entry.as<PowerFacts>();
    const PlaybookTerms* terms = playbookTermsOf(buyer);
    if (!power.discipline.isEmpty() && !buyer.harm()->disciplines.contains(power.discipline))
        return fill(Words::tr("Needs %1."), entryName(buyer.book, {EntryKind::Discipline}, power.discipline));
    if (power.form == PowerForm::Ritual && terms && !terms->learnsRituals)
        return Words::tr("This Playbook learns no Rituals.");
    if (!isInReach(buyer, entry))
        return whyOutOfReach(buyer, entry);
    const Holdings held = holdingsOf(buyer);
    const auto isHeld = [&](const QString& id) { return std::ranges::count(held, id, &Entry::id) > 0; };
    const auto nameOf = [&](const QString& id) {
        return entryName(buyer.book, {EntryKind::Discipline, EntryKind::Power, EntryKind::Perk}, id);
    };
    for (const QString& id : power.prerequisites)
        if (!isHeld(id))
            return fill(Words::tr("Needs %1."), nameOf(id));
    if (power.alternatives.isEmpty() || std::ranges::any_of(power.alternatives, isHeld))
        return {};
    QStringList names = power.alternatives;
    std::ranges::transform(names, names.begin(), nameOf);
    return fill(Words::tr("Needs one of %1."), listed(names));
}

QString whyNotRaise(const Character& buyer, const Purchase& purchase) {
    const HarmSheet& sheet = *buyer.harm();
    const FieldInfo& field = *findField(Rules::Harm, fieldFor(purchase));
    const int rating = valueOf<int>(buyer, field.id);
    if (purchase.ware == Ware::Stat) {
        const int cap = std::min(valueOn(buyer, advancementOf(buyer.book).statCap), field.range.max);
        return rating < cap
                   ? QString()
                   : fill(Words::tr("Stats stop at %1 at Blood Potency %2."), signedNumeral(cap), sheet.bloodPotency);
    }
    if (sheet.kind != Kind::Kindred)
        return Words::tr("Only Kindred can raise Blood Potency with XP.");
    if (rating >= field.range.max)
        return fill(Words::tr("Blood Potency stops at %1."), field.range.max);
    return sheet.hunger == 0 ? QString() : Words::tr("Needs Hunger 0.");
}

QString advancedText(const Entry& move) {
    return move.use && move.use->outcomes.contains(Tier::Peak)
               ? fill(Words::tr("On 12+: %1"), move.use->outcomes.at(Tier::Peak).text)
               : move.as<MoveFacts>()->advancedText;
}

void describeEntry(PricedWare& line, const Character& buyer, const Entry& entry) {
    line.heading = labelOf(line.purchase.ware);
    line.text = entry.text;
    if (const auto* power = entry.as<PowerFacts>()) {
        line.heading = entryName(buyer.book, {EntryKind::Discipline}, power->discipline);
        line.terms = joinedTerms(termsOf(entry, &buyer));
        if (power->form == PowerForm::Ritual)
            line.caveat = Words::tr("It takes a teacher or a book, and nights of study.");
    } else if (const auto* discipline = entry.as<DisciplineFacts>()) {
        if (!discipline->perk.isEmpty())
            line.terms =
                fill(Words::tr("with the Perk %1"), entryName(buyer.book, {EntryKind::Perk}, discipline->perk));
        if (!isOwnDiscipline(buyer, entry.id))
            line.caveat = Words::tr("It takes a reason in the story: a teacher, a book or the right blood.");
    } else if (const auto* feature = entry.as<FeatureFacts>()) {
        line.heading = labelOf(entry.kind);
        line.terms = feature->group;
        line.caveat = Words::tr("It takes the storyteller’s consent, and a reason in the story.");
    } else {
        line.text = advancedText(entry);
    }
    line.text = textFor(buyer, line.text);
}

} // namespace

const AdvancementFacts& advancementOf(const Rulebook& book) {
    static const Entry* const builtIn = Rulebook().all(EntryKind::Advancement).last();
    const Entry* entry = book == Rulebook() ? builtIn : book.all(EntryKind::Advancement).value(1, builtIn);
    return *entry->as<AdvancementFacts>();
}

const PlaybookTerms* playbookTermsOf(const Character& character) {
    const Entry* entry = playbookOf(character);
    return entry ? &entry->as<PlaybookFacts>()->terms : nullptr;
}

int valueOn(const Character& character, const Formula& formula, const Entry* entry) {
    const Setting setting{.facts = {.entry = entry}};
    return formula.valueIn(Situation(character, setting));
}

QString unmetNeed(const Character& character, const QList<Need>& needs) {
    for (const Need& need : needs)
        if (valueOn(character, need.condition) == 0)
            return textFor(character, need.text);
    return {};
}

bool canAdvance(const Entry& move) {
    const bool hasPeak = move.use && move.use->outcomes.contains(Tier::Peak);
    return hasPeak || !move.as<MoveFacts>()->advancedText.isEmpty();
}

QList<EntryKind> kindsOf(Ware ware) {
    switch (ware) {
    case Ware::Power: return {EntryKind::Power};
    case Ware::Discipline: return {EntryKind::Discipline};
    case Ware::AdvancedMove: return {EntryKind::Move};
    case Ware::Feature: return {EntryKind::Merit, EntryKind::Flaw, EntryKind::FolkloricBane};
    default: return {};
    }
}

const Entry* entryOf(const Rulebook& book, const Purchase& purchase) {
    for (const EntryKind kind : kindsOf(purchase.ware))
        if (const Entry* entry = book.find(kind, purchase.id))
            return entry;
    return nullptr;
}

QString nameOf(const Rulebook& book, const Purchase& purchase) {
    if (kindsOf(purchase.ware).isEmpty())
        return fill(Words::tr("%1 +1"), findField(Rules::Harm, fieldFor(purchase))->label());
    const QString name = entryName(book, kindsOf(purchase.ware), purchase.id);
    return purchase.ware == Ware::AdvancedMove ? fill(Words::tr("Advanced %1"), name) : name;
}

bool owns(const Character& character, const Purchase& purchase) {
    return idsHeld(character, fieldFor(purchase)).contains(purchase.id);
}

void grant(Character& character, const Purchase& purchase) {
    const FieldInfo& field = *findField(Rules::Harm, fieldFor(purchase));
    if (purchase.ware == Ware::Potency && character.harm()->kind != Kind::Kindred)
        return;
    if (field.kinds.empty()) {
        int& rating = *std::get<int*>(field.locate(character));
        rating = field.range.clamp(rating + 1);
    } else if (auto& ids = *std::get<QStringList*>(field.locate(character));
               !ids.contains(purchase.id) && ids.size() < field.range.max) {
        ids.append(purchase.id);
    }
}

Sum priceOf(const Character& buyer, const Purchase& purchase, bool taught) {
    const Prices& prices = advancementOf(buyer.book).prices;
    const Entry* entry = entryOf(buyer.book, purchase);
    const auto plain = [&](const QString& label, const Formula& formula) {
        return Sum().add(label, valueOn(buyer, formula, entry)).atLeast(0);
    };
    switch (purchase.ware) {
    case Ware::Stat: return plain(labelOf(purchase.ware), prices.stat);
    case Ware::Potency: return plain(labelOf(purchase.ware), prices.bloodPotency);
    case Ware::AdvancedMove: return plain(labelOf(purchase.ware), prices.advancedMove);
    case Ware::Discipline: {
        Sum price = isOwnDiscipline(buyer, purchase.id) ? plain(Words::tr("Own Discipline"), prices.ownDiscipline)
                                                        : plain(Words::tr("Other Discipline"), prices.otherDiscipline);
        const PlaybookTerms* terms = playbookTermsOf(buyer);
        return terms ? price.addIfAny(playbookNameOf(buyer), valueOn(buyer, terms->disciplineSurcharge, entry)) : price;
    }
    case Ware::Power:
        if (freePowerFor(buyer, purchase) >= 0)
            return Sum().add(Words::tr("Free Power from creation"), 0);
        return entry ? powerPrice(buyer, *entry, taught) : Sum();
    case Ware::Feature: break;
    }
    if (!entry)
        return {};
    return Sum().add(labelOf(entry->kind), entry->as<FeatureFacts>()->xp * (entry->kind == EntryKind::Merit ? 1 : -1));
}

QString whyBarred(const Chronicle& chronicle, const Character& buyer, const Purchase& purchase) {
    if (kindsOf(purchase.ware).isEmpty())
        return whyNotRaise(buyer, purchase);
    const Entry* entry = entryOf(buyer.book, purchase);
    if (!entry)
        return Words::tr("It is not in the rulebook.");
    switch (entry->kind) {
    case EntryKind::Power: return whyNotPower(buyer, *entry);
    case EntryKind::Discipline: return whyNotDiscipline(chronicle, buyer, *entry);
    case EntryKind::Move: return canAdvance(*entry) ? QString() : Words::tr("It has no Advanced result.");
    case EntryKind::FolkloricBane: return Words::tr("A Folkloric Bane is taken only at creation.");
    default: return unmetNeed(buyer, entry->as<FeatureFacts>()->needs);
    }
}

QString FreePower::token() const {
    return discipline + u':' + QString::number(highestLevel);
}

FreePower FreePower::fromToken(const QString& token) {
    return {token.section(u':', 0, 0), std::max(1, token.section(u':', 1).toInt())};
}

qsizetype freePowerFor(const Character& buyer, const Purchase& purchase) {
    const Entry* entry = entryOf(buyer.book, purchase);
    const auto* power = entry ? entry->as<PowerFacts>() : nullptr;
    const QStringList& owed = buyer.harm()->freePowers;
    for (qsizetype index = 0; power && power->form == PowerForm::Power && index < owed.size(); ++index)
        if (const auto free = FreePower::fromToken(owed[index]);
            free.discipline == power->discipline && power->level <= free.highestLevel)
            return index;
    return -1;
}

PricedWare priced(const Chronicle& chronicle, const Character& buyer, const Purchase& purchase, bool taught) {
    PricedWare line{.purchase = purchase,
                    .name = nameOf(buyer.book, purchase),
                    .price = priceOf(buyer, purchase, taught),
                    .barred = whyBarred(chronicle, buyer, purchase)};
    if (const Entry* entry = entryOf(buyer.book, purchase)) {
        describeEntry(line, buyer, *entry);
    } else if (kindsOf(purchase.ware).isEmpty()) {
        const int rating = valueOf<int>(buyer, fieldFor(purchase));
        line.heading = labelOf(purchase.ware);
        line.terms = purchase.ware == Ware::Stat
                         ? fill(Words::tr("from %1 to %2"), signedNumeral(rating), signedNumeral(rating + 1))
                         : fill(Words::tr("from %1 to %2"), rating, rating + 1);
        if (purchase.ware == Ware::Potency)
            line.text =
                Words::tr("More HP, higher Powers and stronger healing; also a worse Bane, and a pickier thirst.");
    }
    return line;
}

QList<Purchase> purchasesOf(const Character& buyer, Ware ware) {
    QList<Purchase> all;
    if (ware == Ware::Potency)
        all.append({ware, {}});
    for (const QString& stat : ware == Ware::Stat ? keysOf<Stat>() : QStringList())
        all.append({ware, stat});
    QList<const Entry*> entries;
    for (const EntryKind kind : kindsOf(ware))
        entries += buyer.book.all(kind);
    const auto placeOf = [&](const Entry* entry) {
        const PowerFacts& power = *entry->as<PowerFacts>();
        return std::tuple(buyer.harm()->disciplines.indexOf(power.discipline), power.form, power.level);
    };
    entries.removeIf([&](const Entry* entry) {
        return entry->kind == EntryKind::FolkloricBane || (entry->kind == EntryKind::Move && !canAdvance(*entry)) ||
               (entry->kind == EntryKind::Power && std::get<0>(placeOf(entry)) < 0);
    });
    if (ware == Ware::Power)
        std::ranges::stable_sort(entries, {}, placeOf);
    for (const Entry* entry : std::as_const(entries))
        all.append({ware, entry->id});
    return all;
}

} // namespace scarbook
