#pragma once

#include "model/document/document.h"

namespace scarbook {

/// An action that is shown before it is done. It resolves again after every commit or change of option, keeping the
/// dice already shown, and commits the very Change that it showed.
class Preview {
public:
    explicit Preview(Document& document) : m_document(document) {}

    void set(const Action& action);
    void rollAgain();
    /// Resolved only when asked for, and only if something has changed.
    const Result<Change>& result();
    /// Afterwards the dice are fresh, ready for the next action.
    Result<> commit();

private:
    Document& m_document;
    Dice m_dice;
    std::optional<Action> m_action;
    std::optional<Result<Change>> m_result;
    qint64 m_revision = 0;
};

} // namespace scarbook
