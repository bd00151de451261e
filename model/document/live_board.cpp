#include "model/document/live_board.h"

namespace scarbook {

LiveBoard::LiveBoard(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::changed, this, &LiveBoard::follow);
}

PlayerBoard LiveBoard::board() const {
    PlayerBoard board = playerBoardOf(m_document.chronicle());
    board.lastRoll = m_lastRoll;
    return board;
}

void LiveBoard::follow(const Change& change, Cause cause) {
    const bool sceneEnds = change.stage && change.stage->before.clock != change.stage->after.clock;
    if (sceneEnds || (cause == Cause::Undo && m_document.newestEntry() < m_entry)) {
        m_lastRoll.reset();
    } else if (const auto roll = boardRollOf(m_document.chronicle(), change)) {
        m_lastRoll = roll;
        m_entry = m_document.newestEntry();
    }
    emit mayHaveChanged();
}

} // namespace scarbook
