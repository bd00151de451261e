#pragma once

#include "model/core/dice.h"

#include <QJsonObject>

namespace scarbook {

/// Without the fields that a form has only once the dice have fallen.
QJsonObject withoutResultFields(QJsonObject action);
/// Without those and the picks: all that another result might not allow.
QJsonObject withoutResultChoices(const QJsonObject& action);

/// An action of a seat's with the dice that fall in it, however often it is worked out.
struct Cup {
    explicit Cup(quint32 diceSeed = 0) : seed(diceSeed), dice(diceSeed) {}

    quint32 seed; ///< brings the same dice back after a restart
    Dice dice;
    QJsonObject action; ///< empty until the player has seen a die

    /// Whether `other` differs from `action` only in what is chosen after a roll.
    bool standsFor(const QJsonObject& other) const;
};

} // namespace scarbook
