#pragma once

#include "model/document/document.h"
#include "model/play/resolve.h"

namespace scarbook {

/// An action that is shown before it is done. It resolves again after every commit or change of option, keeping the
/// dice already shown, and commits the very Change that it showed.
class Preview {
public:
    explicit Preview(Document& document) : m_document(document) {}

    void set(const Action& action);
    /// In place of an action, while the controls give none.
    void withhold(const Refusal& refusal);
    /// Resolves a draft of the action with the dice on show, to learn what may be chosen in it.
    Trial tryOut(const Action& action);
    void rollAgain();
    /// For dice that someone else has rolled already.
    void useDice(const Dice& dice);
    /// From now on the action takes the place of that one, and has its dice.
    void replace(const PlayedRoll& played);
    /// Resolved only when asked for, and only if something has changed.
    const Result<Change>& result();
    /// Afterwards the dice are fresh, ready for the next action.
    Result<> commit();

private:
    /// What actions are resolved against. Throws a Refusal.
    const Chronicle& basis();
    Result<Change> resolveAnew();

    Document& m_document;
    std::optional<Step> m_replaced;
    std::optional<std::pair<qint64, Revision>> m_revised; ///< with the revision of the chronicle that it was made from
    std::optional<Step> m_ownStep;                        ///< of a roll, without the taking back of `m_replaced`
    Dice m_dice;
    Result<Action> m_action = Refusal{};
    std::optional<Result<Change>> m_result;
    qint64 m_revision = 0;
};

} // namespace scarbook
