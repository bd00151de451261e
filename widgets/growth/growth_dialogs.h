#pragma once

#include "model/cast/chronicle.h"
#include "model/change/growth_actions.h"

class QWidget;

// Each opens a window-modal dialog, as those of play_dialogs.h do. Its object name is given beside it.
namespace scarbook {

class Document;

/// The guided path for someone new, from whatever `start` has, such as a name or a group.
void openCreation(Document& document, const Build& start, QWidget* parent); // creationDialog
/// The same path for someone in the cast: to finish them, or to have them take up a Playbook.
void openBuildOf(Document& document, const QUuid& who, QWidget* parent); // creationDialog

void openSpendXp(Document& document, const QUuid& who, QWidget* parent); // spendXpDialog
void openAward(Document& document, const Ids& who, QWidget* parent);     // awardDialog
void openEndEvening(Document& document, QWidget* parent);                // eveningDialog

} // namespace scarbook
