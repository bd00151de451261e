#pragma once

#include "model/cast/chronicle.h"

#include <rapidcheck.h>

// Random values for use inside a RapidCheck property.
namespace scarbook::testing {

/// Fixes the seed. Call it before the first property of a test class.
void seedProperties(int runs);

/// From `min` to `max`, both included.
int anyNumber(int min, int max);
bool anyFlag();
template <typename T>
T anyOf(const QList<T>& items) {
    return items[anyNumber(0, int(items.size()) - 1)];
}

/// Of either system and any kind, in any state that the rules allow.
Character anyCharacter(const QString& name);
/// One line of script, often one that will be refused, about characters named A to D.
QString anyActionLine();
/// Replaces each `$blank`, and then those in the replacements.
QString filledIn(QString form, const std::function<QString(const QString&)>& wordFor);

} // namespace scarbook::testing
