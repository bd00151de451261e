#pragma once

#include "model/document/document.h"

namespace scarbook {

/// Who the window is looking at. It follows the document: it drops those who leave, and turns to whoever the
/// storyteller adds, or changes by an undo or redo.
class Selection : public QObject {
    Q_OBJECT
public:
    explicit Selection(const Document& document, QObject* parent = nullptr);

    /// The character on the sheet; null only while the cast is empty.
    const QUuid& current() const { return m_current; }
    /// Always holds the current character.
    const Ids& selected() const { return m_selected; }

    /// Ignores anyone who is not in the cast.
    void select(const QUuid& current, const Ids& selected = {});

signals:
    void currentChanged();
    /// After `currentChanged`, and also when only the others have changed.
    void changed();

private:
    void follow(const Change& change, Cause cause, const Actor& actor);

    const Document& m_document;
    QUuid m_current;
    Ids m_selected;
    int m_currentIndex = 0; ///< in the cast, to find a neighbour when the current character leaves
};

} // namespace scarbook
