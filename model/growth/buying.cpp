#include "model/growth/buying.h"

#include "model/cast/editing.h"
#include "model/cast/numbers.h"
#include "model/change/running.h"
#include "model/harm/blood.h"

namespace scarbook {

namespace {

/// What is paid for, and arrives at the next slumber.
QList<Purchase> awaitedBy(const Character& character) {
    QList<Purchase> purchases;
    for (const QString& token : character.harm() ? character.harm()->awaited : QStringList()) {
        const auto ware = fromKey<Ware>(token.section(u':', 0, 0));
        const QString id = idOf(token.section(u':', 1));
        if (ware && (ware == Ware::Stat ? fromKey<Stat>(id).has_value() : id.isEmpty() == (ware == Ware::Potency)))
            purchases.append({*ware, id});
    }
    return purchases;
}

/// As they will wake, so that a Power can be bought with its Discipline. Blood Potency counts only once it has come,
/// and nothing that is running counts at all.
Character asBuyer(Character character) {
    character.running.clear();
    for (const Purchase& purchase : awaitedBy(character))
        if (purchase.ware != Ware::Potency)
            grant(character, purchase);
    return character;
}

bool ownsOrAwaits(const Character& buyer, const Purchase& purchase) {
    return owns(buyer, purchase) || (purchase.ware == Ware::Potency && awaitedBy(buyer).contains(purchase));
}

/// How many of so many things are named, each counted once.
int countNamed(const QString& what, const QList<int>& named, qsizetype among) {
    for (const int index : named)
        checkRange(what, index + 1, {1, int(among)});
    return int(QSet<int>(named.begin(), named.end()).size());
}

void giveXp(Draft& draft, const QUuid& who, int xp) {
    const int before = draft.get(who).experience;
    shift(draft, who, Counter::Experience, xp);
    if (const int lost = before + xp - draft.get(who).experience; lost > 0)
        draft.record(Remarked{who, Remark::XpOverflows, {}, lost});
}

} // namespace

QString tokenOf(const Purchase& purchase) {
    return purchase.id.isEmpty() ? keyOf(purchase.ware) : keyOf(purchase.ware) + u':' + purchase.id;
}

QList<PricedWare> priceList(const Chronicle& chronicle, const Character& character, Ware ware, bool taught) {
    const Character buyer = asBuyer(character);
    QList<PricedWare> lines;
    for (const Purchase& purchase : purchasesOf(buyer, ware))
        if (!ownsOrAwaits(buyer, purchase))
            lines.append(priced(chronicle, buyer, purchase, taught));
    return lines;
}

QString whyNotSpend(const Character& character) {
    const auto allowed = attempt([&] {
        requireAlive(character);
        if (!requireHarm(character, Words::tr("prices")).unfinished.isEmpty())
            refuse(fill(Words::tr("%1 is unfinished. Finish making them first."), character.name));
    });
    return allowed.reason();
}

QStringList pendingGrowthOf(const Character& character) {
    const HarmSheet* sheet = character.harm();
    QStringList sentences;
    if (!sheet)
        return sentences;
    QStringList names;
    for (const Purchase& purchase : awaitedBy(character))
        names.append(nameOf(character.book, purchase));
    if (!names.isEmpty())
        sentences.append(fill(Words::tr("After the next slumber: %1."), listed(names)));
    names.clear();
    for (const QString& token : sheet->freePowers)
        names.append(entryName(character.book, {EntryKind::Discipline}, FreePower::fromToken(token).discipline));
    names.removeDuplicates();
    if (!names.isEmpty())
        sentences.append(fill(Words::tr("%n free Power(s) to choose, of %1.", nullptr, int(sheet->freePowers.size())),
                              listed(names)));
    if (const int lapsing = std::min(sheet->baneXp, character.experience); lapsing > 0)
        sentences.append(fill(Words::tr("Spend %1 XP from Banes before the next slumber, or lose it."), lapsing));
    return sentences;
}

QString whyNotBuy(const Character& character, const PricedWare& line) {
    if (!line.barred.isEmpty() || line.price.total() <= character.experience)
        return line.barred;
    return fill(Words::tr("Needs %1 more XP."), line.price.total() - character.experience);
}

int xpAfterPaying(const Character& character, int price) {
    const int left = std::max(0, character.experience - price);
    return hasPlaybook(character) ? std::min(left, std::max(mostExperience, character.experience)) : left;
}

bool canBeTaught(const Character& character) {
    const Character buyer = asBuyer(character);
    return std::ranges::any_of(purchasesOf(buyer, Ware::Power), [&](const Purchase& power) {
        return priceOf(buyer, power, true).total() < priceOf(buyer, power).total();
    });
}

void wakeGrown(Draft& draft, const QUuid& who) {
    Character& character = draft.edit(who);
    for (const Purchase& purchase : awaitedBy(character)) {
        grant(character, purchase);
        draft.record(Remarked{who, Remark::PurchaseArrives, nameOf(character.book, purchase)});
    }
    character.harm()->awaited.clear();
    if (const int lapsed = std::min(std::exchange(character.harm()->baneXp, 0), character.experience); lapsed > 0) {
        character.experience -= lapsed;
        draft.record(Remarked{who, Remark::BaneXpLapses, {}, lapsed});
    }
}

Ids eveningPlayers(const Cast& cast) {
    Ids players;
    for (const Character& character : cast)
        if (character.playerCharacter && character.harm() && !character.harm()->playbook.isEmpty() &&
            !isDead(character.status()))
            players.append(character.id);
    return players;
}

Sum earnedBy(const Character& character, const QList<int>& triggers, const EndEvening& evening) {
    const AdvancementFacts& rules = advancementOf(character.book);
    const PlaybookTerms* terms = playbookTermsOf(character);
    if (!character.harm() || character.harm()->playbook.isEmpty())
        refuse(fill(Words::tr("%1 has no Playbook, and so earns nothing as an evening ends. Award XP instead."),
                    character.name));
    Character plain = character;
    plain.running.clear();
    const int penalty = std::max(0, valueOn(plain, rules.penalty));
    const int answers = rules.xpByYeses[countNamed("yes", evening.yeses, rules.questions.size())];
    return Sum()
        .addIfAny(Words::tr("Triggers"), countNamed("triggers", triggers, terms ? terms->xpTriggers.size() : 0))
        .addIfAny(Words::tr("Questions"), answers)
        .addIfAny(Words::tr("Award"), evening.award)
        .addIfAny(Words::tr("Blood Potency"), -std::min(penalty, answers) - std::min(penalty, evening.award));
}

void play(Draft& draft, const Buy& action) {
    const Character& character = draft.get(action.who);
    if (const QString why = whyNotSpend(character); !why.isEmpty())
        refuse(why);
    const Character buyer = asBuyer(character);
    const PricedWare line = priced(draft.chronicle(), buyer, action.purchase, action.taught);
    if (ownsOrAwaits(buyer, action.purchase))
        refuse(fill(Words::tr("%1 has %2 already, or has paid for it."), buyer.name, line.name));
    const int price = line.price.total();
    if (const QString why = whyNotBuy(buyer, line); !why.isEmpty()) {
        if (!action.overruled)
            refuse(fill(Words::tr("%1 cannot buy %2 for %3 XP. %4"), buyer.name, line.name, price, why));
        draft.record(Remarked{action.who, Remark::Overruled, why});
    }

    HarmSheet& sheet = *draft.edit(action.who).harm();
    if (const qsizetype free = freePowerFor(buyer, action.purchase); free >= 0)
        sheet.freePowers.removeAt(free);
    sheet.awaited.append(tokenOf(action.purchase));
    checkValue(*findField(Rules::Harm, Field::Awaited), sheet.awaited);
    sheet.baneXp = std::max(0, sheet.baneXp - std::max(0, price));
    if (price != 0)
        giveXp(draft, action.who, -price);
    draft.record(Remarked{action.who, Remark::AwaitsSlumber});
    draft.headline({Deed::Buys, {action.who}, {}, line.name});
}

void play(Draft& draft, const Award& action) {
    checkRange("xp", action.xp, limits::amount);
    const Ids who = distinct(action.who);
    for (const QUuid& id : who)
        giveXp(draft, id, action.xp);
    draft.headline({Deed::IsAwarded, who, {}, {}, action.xp});
}

void play(Draft& draft, const EndEvening& action) {
    const AdvancementFacts& rules = advancementOf(draft.stage().rulebook);
    checkRange("award", action.award, {0, int(rules.awards.size())});
    countNamed("yes", action.yeses, rules.questions.size());
    Ids who;
    for (const auto& [id, triggers] : action.players) {
        if (who.contains(id))
            continue;
        who.append(id);
        const Sum earned = earnedBy(draft.get(id), triggers, action);
        if (earned.terms().isEmpty())
            continue;
        draft.record(Remarked{id, Remark::EarnsXp, earned.working(), earned.total()});
        if (earned.total() > 0)
            giveXp(draft, id, earned.total());
    }
    int& evening = draft.editStage().clock.evening;
    if (evening == std::numeric_limits<int>::max())
        refuse(Words::tr("This chronicle has run out of evenings. Start another."));
    draft.headline({.deed = Deed::EveningEnds, .number = evening++}, who);
}

} // namespace scarbook
