#pragma once

#include "model/rulebook/entry.h"

#include <QUuid>

#include <functional>

class QWidget;

namespace scarbook {

class Document;

/// Asks in a searchable list ("useChooser") which of a character's Powers and Moves to use, and returns at once.
void chooseUse(const Document& document, const QUuid& who, QWidget* parent,
               const std::function<void(const EntryKey&)>& chosen);

} // namespace scarbook
