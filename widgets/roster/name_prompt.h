#pragma once

#include "model/document/document.h"

class QWidget;

namespace scarbook {

struct NamePrompt {
    QString title;
    QString label;
    QString primaryText;
    QString name; ///< offered at first
    std::function<Action(const QString& name)> actionFor;
    std::function<QString(const QString& name)> remarkOn; ///< optional: what else the user should know
};

/// Opens a window-modal dialog ("namePrompt") that asks for one name and performs the action, and returns at once.
void openNamePrompt(Document& document, const NamePrompt& prompt, QWidget* parent);

} // namespace scarbook
