#pragma once

#include <QUuid>

class QWidget;

// Dialogs for conscience and ties. Each behaves as those of play_dialogs.h do, and has the object name beside it.
namespace scarbook {

class Document;
struct HandleDebt;

void openStain(Document& document, const QUuid& who, QWidget* parent);   // stainDialog
void openRemorse(Document& document, const QUuid& who, QWidget* parent); // remorseDialog

void openNewDebt(Document& document, const QUuid& who, QWidget* parent);             // debtDialog
void openRefuseDebt(Document& document, const HandleDebt& refusal, QWidget* parent); // refuseDebtDialog
/// The drinker may be null, and the giver's name empty.
void openDrink(Document& document, const QUuid& drinker, const QString& giver, QWidget* parent); // drinkDialog

/// Offers to play that character's last roll again, if Help or Hinder has made it another tier.
void offerNewResult(Document& document, const QUuid& who, QWidget* parent); // newResultDialog

} // namespace scarbook
