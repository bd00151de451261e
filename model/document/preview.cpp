#include "model/document/preview.h"

#include "model/play/offers.h"

namespace scarbook {

void Preview::set(const Action& action) {
    m_action = action;
    m_result.reset();
}

void Preview::withhold(const Refusal& refusal) {
    m_action = refusal;
    m_result.reset();
}

Trial Preview::tryOut(const Action& action) {
    Trial trial = scarbook::tryOut(m_document.chronicle(), action, m_dice);
    trial.options = answerableIn(action, std::move(trial.options));
    return trial;
}

void Preview::rollAgain() {
    m_dice.forget();
    m_result.reset();
}

const Result<Change>& Preview::result() {
    const Chronicle& chronicle = m_document.chronicle();
    if (!m_result || m_revision != chronicle.revision) {
        m_result.reset();
        m_result = m_action ? resolve(chronicle, *m_action, m_dice) : Refusal{m_action.reason()};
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
