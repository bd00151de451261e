#pragma once

#include "model/seats/knowledge.h"

namespace scarbook {

/// The controls that an action needs before its dice fall, each naming the key of the action that it sets.
QJsonArray fieldsBeforeRoll(const Chronicle& real, const QUuid& seat, const QJsonObject& action,
                            const Options& options);
/// What a Feed of that tier can heal. The worst of it becomes `action`'s choice, unless that has one.
QJsonObject healingField(const Character& own, Tier tier, QJsonObject& action);
/// For a Harm attack that hits.
QJsonObject extraHarmField();
/// A trait as a script's `pool` names it.
QJsonValue poolJson(const Character& own, const PoolTrait& trait);
/// A weapon as a script's `weapon` names it.
QString weaponJson(const WeaponChoice& choice);

} // namespace scarbook
