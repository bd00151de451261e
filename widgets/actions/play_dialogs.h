#pragma once

#include <QList>
#include <QUuid>

class QWidget;

// Each opens a window-modal dialog and returns at once. The dialog previews its action, commits it when it is
// accepted, and deletes itself when it closes. Its object name is given beside it; its main button is "primary".
namespace scarbook {

class Document;
struct EntryKey;
struct RollStat;
struct RollTraits;

/// The attacker is whoever is acting in the encounter, or else `selected`, which may be null.
void openAttack(Document& document, const QUuid& selected, QWidget* parent); // attackDialog

void openDamage(Document& document, const QList<QUuid>& who, QWidget* parent); // damageDialog
void openHeal(Document& document, const QList<QUuid>& who, QWidget* parent);   // healDialog
void openTreat(Document& document, const QList<QUuid>& who, QWidget* parent);  // treatDialog

void openRoll(Document& document, const RollTraits& roll, QWidget* parent); // rollDialog
void openRoll(Document& document, const RollStat& roll, QWidget* parent);   // rollDialog

void openHungerCheck(Document& document, const QUuid& who, QWidget* parent); // hungerCheckDialog
void openMend(Document& document, const QUuid& who, QWidget* parent);        // mendDialog
void openFeed(Document& document, const QUuid& who, QWidget* parent);        // feedDialog
void openVitae(Document& document, const QUuid& who, QWidget* parent);       // vitaeDialog
void openRevive(Document& document, const QUuid& who, QWidget* parent);      // reviveDialog
void openUnstake(Document& document, const QUuid& who, QWidget* parent);     // unstakeDialog

/// Any Power, Perk, Compulsion or Move. Dirty Your Claws and Feed open their own dialogs.
void openUse(Document& document, const QUuid& who, const EntryKey& what, QWidget* parent);  // useDialog
void openSpend(Document& document, const QUuid& who, const QString& hold, QWidget* parent); // spendDialog
void openCondition(Document& document, const QList<QUuid>& who, QWidget* parent);           // conditionDialog

void openHouseRules(Document& document, QWidget* parent); // houseRulesDialog

} // namespace scarbook
