#pragma once

#include "model/cast/chronicle.h"

namespace scarbook {

/// The NPC that a template entry describes. Throws a Refusal.
Character characterOf(const Entry& entry, const Rulebook& book);
/// The rulebook's NPCs.
QList<Character> readyTemplates(const Rulebook& book = {});
/// The storyteller's own template of that name, or else the rulebook's by its name or id.
std::optional<Character> findTemplate(const Stage& stage, const QString& name);

/// The character unhurt, and without what belongs to one person in one chronicle.
Character asTemplate(Character character);
Character withoutSceneUses(Character character);

/// "Thug" from "Thug 3".
QString withoutNumber(const QString& name);
/// Free names: "Thug 4", "Thug 5"… after the highest number in use. A single copy keeps a name that nobody has used.
QStringList namesForCopies(const Cast& cast, const QString& name, int count);

} // namespace scarbook
