#pragma once

#include <QString>

class QWidget;

namespace scarbook {

class Document;

/// Opens a window-modal dialog ("addDialog") for a new character or for copies of a template, and returns at once.
/// `group` is offered at first.
void openAddCharacter(Document& document, const QString& group, QWidget* parent);

} // namespace scarbook
