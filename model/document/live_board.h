#pragma once

#include "model/document/document.h"
#include "model/play/player_board.h"

namespace scarbook {

/// The players' board of an open chronicle, with the last roll made since this was created. A roll stays until the next
/// one, the end of the scene, or its own undoing.
class LiveBoard : public QObject {
    Q_OBJECT
public:
    explicit LiveBoard(const Document& document, QObject* parent = nullptr);

    /// Reads the whole cast, so ask only when someone is looking.
    PlayerBoard board() const;

signals:
    /// Also for what the players cannot see, so pass on only a board that differs from the last.
    void mayHaveChanged();

private:
    void follow(const Change& change, Cause cause);

    const Document& m_document;
    std::optional<BoardRoll> m_lastRoll;
    qint64 m_entry = 0; ///< of that roll
};

} // namespace scarbook
