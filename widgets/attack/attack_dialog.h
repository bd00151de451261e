#pragma once

#include <QUuid>

class QWidget;

namespace scarbook {

class Document;

/// As `openAttack`, but for this attacker, whoever has the turn.
void openAttackBy(Document& document, const QUuid& attacker, QWidget* parent);

} // namespace scarbook
