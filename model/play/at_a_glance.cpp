#include "model/play/at_a_glance.h"

#include "model/cast/numbers.h"
#include "model/harm/blood.h"
#include "model/powers/using.h"

namespace scarbook {
namespace {

QString guardText(TakeOp op, HitPart part, int amount) {
    const auto byPart = [part](const QString& superficial, const QString& aggravated, const QString& both) {
        return part == HitPart::Superficial ? superficial : part == HitPart::Aggravated ? aggravated : both;
    };
    switch (op) {
    case TakeOp::More:
        return fill(
            byPart(Words::tr("%1 more Superficial"), Words::tr("%1 more Aggravated"), Words::tr("%1 more Harm")),
            amount);
    case TakeOp::Multiply:
        return fill(byPart(Words::tr("Superficial × %1"), Words::tr("Aggravated × %1"), Words::tr("Harm × %1")),
                    amount);
    case TakeOp::Aggravate: return Words::tr("all Harm is Aggravated");
    case TakeOp::Immune: return byPart(Words::tr("no Superficial"), Words::tr("no Aggravated"), Words::tr("no Harm"));
    case TakeOp::Only: return fill(Words::tr("%1 Harm at most"), amount);
    case TakeOp::Soften: return fill(Words::tr("%1 Aggravated turned to Superficial"), amount);
    case TakeOp::Armor:
        return fill(byPart(Words::tr("armor %1"), Words::tr("armor %1 against Aggravated"),
                           Words::tr("armor %1 against any Harm")),
                    amount);
    case TakeOp::Halve:
        return byPart(Words::tr("half of Superficial"), Words::tr("half of Aggravated"), Words::tr("half of any Harm"));
    case TakeOp::Less:
        return fill(
            byPart(Words::tr("%1 less Superficial"), Words::tr("%1 less Aggravated"), Words::tr("%1 less Harm")),
            amount);
    case TakeOp::Survive: break;
    }
    return Words::tr("the last box is spared");
}

struct Guard {
    TakeOp op;
    HitPart part;
    int amount = 0;
    QString by;
};

/// In the order in which they meet a hit.
QList<Guard> guardsOf(const Character& character) {
    const QString worn = character.armorName.isEmpty() ? Words::tr("Worn armor") : character.armorName;
    QList<Guard> guards{{TakeOp::Armor, HitPart::Superficial, character.body().wornArmor(), worn},
                        {TakeOp::Armor, HitPart::Aggravated, character.harm()->aggravatedArmor, Words::tr("Nature")}};
    for (const auto& [take, origin, amount] : actingOn<Take>(character, noSetting())) {
        const bool pooled = origin.effect && origin.effect->meter == Meter::Points;
        guards.append({take->op, take->part, pooled ? std::min(amount, origin.effect->count) : amount, origin.name()});
    }
    guards.removeIf([](const Guard& guard) {
        using enum TakeOp;
        return guard.amount <= 0 && (guard.op == More || guard.op == Soften || guard.op == Armor || guard.op == Less);
    });
    std::stable_sort(guards.begin(), guards.end(), [](const Guard& one, const Guard& other) {
        return std::pair(one.op, one.part) < std::pair(other.op, other.part);
    });
    return guards;
}

} // namespace

QString Chip::text() const {
    return fill(Words::tr("%1 (%2)", "an effect, and how long it lasts"), name, remainder);
}

QList<Chip> chipsOf(const Character& character) {
    QList<Chip> chips;
    for (const Effect& effect : character.running) {
        Chip chip{summaryOf(character, effect), effect.remainder(), effect.id, effect.serial};
        if (effect.prompt.isEmpty()) {
            chip.hold = effect.meter == Meter::Hold;
            chip.ownPower = effect.user == character.id && !chip.hold && effect.meter != Meter::Rolls;
            for (const EntryKind kind : effect.user.isNull() || chip.hold ? QList<EntryKind>() : usableKinds()) {
                const Entry* entry = character.book.find(kind, effect.id);
                if (entry && entry->meanwhile && !whyNotMeanwhile(character, *entry))
                    chip.meanwhile = {entry->key(), entry->meanwhile->name};
            }
        } else {
            chip.name = entryName(character.book, {EntryKind::Move}, effect.prompt);
            if (character.harm() && character.book.find(EntryKind::Move, effect.prompt))
                chip.prompt = {EntryKind::Move, effect.prompt};
        }
        chips.append(chip);
    }
    return chips;
}

QString explanationOf(const Character& bearer, const Chip& chip) {
    const auto effect = std::ranges::find(bearer.running, chip.serial, &Effect::serial);
    if (effect == bearer.running.end())
        return {};
    const bool own = effect->user == bearer.id;
    for (const EntryKind kind : effect->user.isNull() ? QList{EntryKind::Condition} : usableKinds())
        if (const Entry* entry = bearer.book.find(kind, chip.effect))
            return fill(Words::tr("%1: %2"), entry->name,
                        own ? textFor(bearer, entry->text) : withNumbers(entry->text, nullptr));
    return {};
}

QStringList endedBetween(const Character& before, const Character& after) {
    QStringList names;
    for (const Effect& effect : before.running)
        if (!names.contains(effect.name) && std::ranges::count(after.running, effect.name, &Effect::name) == 0)
            names.append(effect.name);
    return names;
}

QString Reserve::text() const {
    return fill(Words::tr("%1 %2", "Hunger or Willpower, and its number"), labelOf(counter), value);
}

std::optional<Reserve> reserveOf(const Character& character) {
    if (const HealthSheet* sheet = character.health())
        return Reserve{Counter::Willpower, sheet->willpower, sheet->maxWillpower};
    if (character.harm()->kind == Kind::Mortal)
        return std::nullopt;
    return Reserve{Counter::Hunger, character.harm()->hunger, mostHunger};
}

Protection protectionOf(const Character& character) {
    if (!character.harm())
        return {};
    Protection protection;
    QList<Guard> steps;
    for (const Guard& guard : guardsOf(character)) {
        protection.working.append(fill(Words::tr("%1: %2"), guard.by, guardText(guard.op, guard.part, guard.amount)));
        if (guard.op == TakeOp::Armor && !steps.isEmpty() && steps.last().op == guard.op &&
            steps.last().part == guard.part)
            steps.last().amount += guard.amount;
        else
            steps.append(guard);
    }
    QString& text = protection.text;
    const auto add = [&text](const QString& step, bool together) {
        text = text.isEmpty() ? step : fill(together ? Words::tr("%1 and %2") : Words::tr("%1, then %2"), text, step);
    };
    for (qsizetype index = 0; index < steps.size(); ++index)
        add(guardText(steps[index].op, steps[index].part, steps[index].amount),
            index > 0 && steps[index].op == TakeOp::Armor && steps[index - 1].op == TakeOp::Armor);
    if (const int temporary = metered(character.running, Meter::TempHp); temporary > 0)
        add(Words::tr("%n temporary HP", nullptr, temporary), false);
    text.replace(0, 1, text.left(1).toUpper());
    return protection;
}

int hungerTollOf(const Character& character) {
    return hungerPenalty(sheetNumber(character, SheetNumber::FeltHunger, character.harm()->hunger));
}

} // namespace scarbook
