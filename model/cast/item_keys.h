#pragma once

#include "model/cast/character.h"

// Each JSON key of an own trait, a weapon or a tie is described once, here. The writer and both readers follow it.
namespace scarbook {

enum class KeyUse {
    Required,
    Optional, ///< always written
    Sparse,   ///< optional, and written only when it is not empty
};

struct ItemKey {
    const char* name;
    KeyUse use;
    Range range; ///< of a number
};

/// Calls `visit(ItemKey, member)`.
template <typename Item, typename Visit>
    requires std::same_as<std::remove_const_t<Item>, Trait>
void forEachKey(Item& trait, Visit&& visit) {
    visit(ItemKey{"section", KeyUse::Required}, trait.section);
    visit(ItemKey{"name", KeyUse::Required}, trait.name);
    visit(ItemKey{"dots", KeyUse::Optional, limits::dots}, trait.dots);
    visit(ItemKey{"note", KeyUse::Sparse}, trait.note);
}

template <typename Item, typename Visit>
    requires std::same_as<std::remove_const_t<Item>, Weapon>
void forEachKey(Item& weapon, Visit&& visit) {
    visit(ItemKey{"name", KeyUse::Required}, weapon.name);
    visit(ItemKey{"number", KeyUse::Optional, limits::weaponNumber}, weapon.number);
    visit(ItemKey{"source", KeyUse::Required}, weapon.source);
    visit(ItemKey{"skill", KeyUse::Optional}, weapon.skill);
    visit(ItemKey{"canStake", KeyUse::Optional}, weapon.canStake);
    visit(ItemKey{"ignoresArmor", KeyUse::Optional}, weapon.ignoresArmor);
    visit(ItemKey{"tags", KeyUse::Sparse}, weapon.tags);
}

template <typename Item, typename Visit>
    requires std::same_as<std::remove_const_t<Item>, Conviction>
void forEachKey(Item& conviction, Visit&& visit) {
    visit(ItemKey{"rule", KeyUse::Required}, conviction.rule);
    visit(ItemKey{"touchstone", KeyUse::Optional}, conviction.touchstone);
}

template <typename Item, typename Visit>
    requires std::same_as<std::remove_const_t<Item>, Debt>
void forEachKey(Item& debt, Visit&& visit) {
    visit(ItemKey{"party", KeyUse::Required}, debt.party);
    visit(ItemKey{"owedByParty", KeyUse::Optional}, debt.owedByParty);
    visit(ItemKey{"reason", KeyUse::Sparse}, debt.reason);
}

template <typename Item, typename Visit>
    requires std::same_as<std::remove_const_t<Item>, Bond>
void forEachKey(Item& bond, Visit&& visit) {
    visit(ItemKey{"regnant", KeyUse::Required}, bond.regnant);
    visit(ItemKey{"drinks", KeyUse::Optional, limits::drinks}, bond.drinks);
    visit(ItemKey{"bound", KeyUse::Optional}, bond.bound);
    visit(ItemKey{"dryNights", KeyUse::Sparse, limits::dryNights}, bond.dryNights);
}

template <typename Item>
concept KeyedItem = std::same_as<Item, Trait> || std::same_as<Item, Weapon> || Tie<Item>;

} // namespace scarbook
