#include "model/seats/allowance.h"

#include "model/cast/fields.h"

#include <QJsonArray>

namespace scarbook {
namespace {

/// Whom an action's `who` may name.
enum class Subject { Self, Anyone };

struct OpenAction {
    Subject subject = Subject::Self;
    QStringList keys;
};

const QMap<QString, OpenAction>& openActions() {
    using enum Subject;
    static const QStringList replies{"when", "unless", "pick", "dice"};
    static const QStringList roll = replies + QStringList{"modifier", "edge"};
    static const QStringList use = roll + QStringList{"target", "number", "stat", "spare", "meanwhile"};
    static const QMap<QString, OpenAction> actions{
        {"edit", {Self, {"set", "base"}}},
        {"mark", {Self, {"box", "clear"}}},
        {"raise", {Self, {"trait", "xp"}}},
        {"undo", {Self, {}}},
        {"react", {Self, {"what"}}},
        {"roll", {Self, roll + QStringList{"stat", "pool", "willpower", "label"}}},
        {"attack",
         {Self, roll + QStringList{"target", "weapon", "attribute", "willpower", "extraHarm", "stake", "helpless",
                                   "qualities", "spare"}}},
        {"use", {Self, use + QStringList{"what"}}},
        {"move", {Self, use + QStringList{"move"}}},
        {"touch", {Self, {"target", "type"}}},
        {"spend", {Self, replies + QStringList{"hold", "count", "target", "spare"}}},
        {"end", {Self, replies + QStringList{"what"}}},
        {"hunger-check", {Self, replies}},
        {"mend", {Self, replies + QStringList{"tick"}}},
        {"feed", {Self, roll + QStringList{"heal", "slake", "vessel", "drained"}}},
        {"vitae", {Self, {"patron", "bloodPotency", "first"}}},
        {"stain", {Self, replies + QStringList{"count"}}},
        {"remorse", {Self, replies}},
        {"resonance", {Self, {"humor", "count"}}},
        {"lose-touchstone", {Self, {"touchstone"}}},
        {"debt", {Self, replies + QStringList{"act", "party", "owedByParty", "reason"}}},
        {"drink", {Self, replies + QStringList{"from"}}},
        {"buy", {Self, {"power", "discipline", "advancedMove", "stat", "bloodPotency", "feature", "taught"}}},
        {"damage", {Anyone, replies + QStringList{"amount", "source", "type", "qualities", "label"}}},
        {"heal", {Anyone, {"type", "amount"}}},
        {"treat", {Anyone, {}}},
        {"condition", {Anyone, {"name", "modifier", "edge", "armor", "eachTurn", "until", "turns"}}},
        {"revive", {Anyone, {"blood"}}},
        {"unstake", {Anyone, {"by"}}},
    };
    return actions;
}

/// Not the name, since a name that is refused would tell of a hidden character who has it.
bool isOpen(Field field) {
    using enum Field;
    static constexpr std::array open{
        Player,      Concept,     Clan,         Experience,   Traits,   Weapons,  Armor,           ArmorName,
        ArmorWorn,   ArmorTags,   Gear,         Notes,        Wits,     Treated,  Aggravated,      Strength,
        Dexterity,   Stamina,     Brawl,        Melee,        Firearms, Bashing,  Athletics,       Awareness,
        Willpower,   Lethal,      MaxWillpower, BloodPotency, Blood,    Shadow,   Resolve,         Demeanor,
        Hunger,      Humanity,    Stains,       Perks,        BonusHp,  Fed,      AggravatedArmor, UnarmedBonus,
        Superficial, Convictions, Debts,        Disciplines,  Powers,   Features, AdvancedMoves};
    return std::ranges::count(open, field) > 0;
}

bool namesOnly(const QJsonValue& names, const Character& own) {
    for (const QJsonValue name : names.isArray() ? names.toArray() : QJsonArray{names})
        if (!name.isNull() && !name.isUndefined() && nameKey(name.toString()) != nameKey(own.name))
            return false;
    return true;
}

Refusal storytellersOwn(const QString& what) {
    return {fill(Words::tr("“%1” is for the storyteller."), excerpt(what))};
}

} // namespace

std::optional<Refusal> whyForbidden(const QJsonObject& action, const Character& own) {
    const QString verb = action["do"].toString();
    const auto open = openActions().constFind(verb);
    if (open == openActions().cend())
        return storytellersOwn(verb);
    for (auto one = action.begin(); one != action.end(); ++one)
        if (one.key() != u"do" && one.key() != u"who" && !open->keys.contains(one.key()))
            return storytellersOwn(one.key());
    if (!namesOnly(action["by"], own) || (open->subject == Subject::Self && !namesOnly(action["who"], own)))
        return Refusal{fill(Words::tr("This seat plays only %1."), own.name)};
    for (const QString& key : action["set"].toObject().keys())
        if (const FieldInfo* field = findField(own.rules(), key); !field || !isOpen(field->id))
            return storytellersOwn(key);
    // How many dice either takes would tell the target's Defense.
    for (const QString key : {"defense", "damage"})
        if (action["dice"].toObject().contains(key))
            return storytellersOwn(key);
    return std::nullopt;
}

bool hasTypedDice(const QJsonObject& action) {
    const QJsonValue dice = action["dice"];
    return dice.isArray() || !dice.toObject().isEmpty();
}

QString tickKeyOf(const QJsonObject& action) {
    return action["do"] == "mend" ? QStringLiteral("tick") : QStringLiteral("when");
}

} // namespace scarbook
