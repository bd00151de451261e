#pragma once

#include "model/change/action.h"

class QWidget;

// Each opens a window-modal dialog and returns at once.
namespace scarbook {

class Document;

/// Offers `who`, each of whom can be left out.
void openInitiative(Document& document, const Ids& who, QWidget* parent); // initiativeDialog
void openDelay(Document& document, QWidget* parent);                      // delayDialog

} // namespace scarbook
