#pragma once

#include "model/cast/character.h"

#include <QScrollArea>

namespace scarbook {

/// One entry, set out to be read.
class EntryPage : public QScrollArea {
    Q_OBJECT
public:
    explicit EntryPage(QWidget* parent = nullptr);

    /// With a `reader`, its text is also given in that character's numbers.
    void display(const Rulebook& book, const Entry& entry, const Character* reader);
    void displayNotice(const QString& text);
};

} // namespace scarbook
