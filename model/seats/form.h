#pragma once

#include "model/seats/cup.h"
#include "model/seats/knowledge.h"

namespace scarbook {

/// What a phone asks to see of an action before it sends it.
struct Enquiry {
    QJsonObject action;
    bool roll = false; ///< the dice are to fall, and will then stand
    QString typedRoll; ///< the table's own dice, as the player typed them
    QString typedChecks;
};

struct TableRules {
    bool appliesAtOnce = false; ///< what reaches others needs no storyteller
    bool allowsTypedDice = true;
};

/// The action's controls, sum, odds and, once they have fallen, its dice and picks, for the page to draw.
/// docs/phones-protocol.md gives the keys. A die that it shows stays in `cup`.
QJsonObject formOf(const Chronicle& real, const QUuid& seat, const Enquiry& enquiry, const TableRules& rules, Cup& cup);

/// Refuses a new roll while one that the player has seen is not settled.
void requireNoOtherRoll(const Chronicle& real, const QUuid& seat, const QJsonObject& action, const Cup& cup);

/// "Attack", or the name of the Power or Move. It holds nothing that the dice decide.
QString titleOfAction(const Character& own, const QJsonObject& action);

} // namespace scarbook
