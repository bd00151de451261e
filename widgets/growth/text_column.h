#pragma once

#include "widgets/controls/card.h"

class QScrollArea;

namespace scarbook {

/// A card of wrapping lines, which is written once and replaced whole.
class TextColumn : public Card {
public:
    TextColumn() { body()->setSpacing(4); }

    /// Empty text adds nothing.
    void add(const QString& text, Label::Role role = Label::Role::Body, const QString& objectName = {});
    void addCaption(const QString& text);
};

/// Holds a TextColumn, takes whatever room it is given, and scrolls by the keys.
QScrollArea* makeTextPane(const QString& objectName, const QString& accessibleName);

} // namespace scarbook
