#include "model/document/preview.h"

#include "model/play/resolve.h"

namespace scarbook {

void Preview::set(const Action& action) {
    m_action = action;
    m_result.reset();
}

void Preview::rollAgain() {
    m_dice.forget();
    m_result.reset();
}

const Result<Change>& Preview::result() {
    const Chronicle& chronicle = m_document.chronicle();
    if (!m_result || m_revision != chronicle.revision) {
        m_result.reset();
        m_result = resolve(chronicle, m_action.value(), m_dice);
        m_revision = chronicle.revision;
    }
    return *m_result;
}

Result<> Preview::commit() {
    m_document.endTyping();
    if (!result())
        return Refusal{result().reason()};
    // Those who hear of the commit may ask for the next result at once, so this one moves out of their way.
    const Change change = std::move(**m_result);
    const Dice shown = m_dice;
    rollAgain();
    auto committed = m_document.commit(change);
    if (!committed) {
        m_dice = shown;
        m_result.reset();
    }
    return committed;
}

} // namespace scarbook
