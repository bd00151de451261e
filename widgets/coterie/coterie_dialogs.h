#pragma once

#include "model/document/document.h"

class QWidget;

// Each opens a window-modal dialog, and returns at once.
namespace scarbook {

/// "coterieDialog": its name, type, Haven and notes. Where there is no Coterie, it founds one.
void openCoterieDialog(Document& document, QWidget* parent);

enum class FeatureSide { Good, Bad };
/// "featureDialog": adds one to the Haven.
void openFeatureDialog(Document& document, FeatureSide side, QWidget* parent);
/// "coterieDebtDialog": adds one.
void openCoterieDebtDialog(Document& document, QWidget* parent);
/// "stakeDialog".
void openStakeDialog(Document& document, QWidget* parent);
/// "clockDialog": changes or removes the Clock of that name or, without one, starts a new one.
void openClockDialog(Document& document, const QString& name, QWidget* parent);

/// "coterieMoveDialog": everyone's roll, and what follows.
void openCoterieMove(Document& document, const Entry& move, QWidget* parent);
/// "sharedHoldDialog".
void openSharedHold(Document& document, const Entry& move, QWidget* parent);

} // namespace scarbook
