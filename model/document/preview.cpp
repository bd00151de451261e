#include "model/document/preview.h"

#include "model/play/offers.h"

namespace scarbook {
namespace {

constexpr std::size_t manyCharacters = 1000;

} // namespace

void Preview::set(const Action& action) {
    m_action = action;
    // Freeing a whole cast's preview is slow enough to wait until the next one is on show.
    if (m_result && *m_result && (*m_result)->characters.size() > manyCharacters)
        QTimer::singleShot(std::chrono::milliseconds(100), &m_document,
                           [stale = std::make_shared<Change>(std::move(**m_result))] {});
    m_result.reset();
}

void Preview::withhold(const Refusal& refusal) {
    m_action = refusal;
    m_result.reset();
}

Trial Preview::tryOut(const Action& action) {
    const auto chronicle = attempt([this] { return &basis(); });
    if (!chronicle)
        return {Refusal{chronicle.reason()}, {}};
    Trial trial = scarbook::tryOut(**chronicle, action, m_dice);
    trial.options = answerableIn(action, std::move(trial.options));
    return trial;
}

void Preview::rollAgain() {
    m_dice.forget();
    m_result.reset();
}

void Preview::useDice(const Dice& dice) {
    m_dice = dice;
    m_result.reset();
}

void Preview::replace(const PlayedRoll& played) {
    m_replaced = played.step;
    m_dice = played.dice;
    m_revised.reset();
    m_result.reset();
}

const Chronicle& Preview::basis() {
    const Chronicle& chronicle = m_document.chronicle();
    if (!m_replaced)
        return chronicle;
    if (!m_revised || m_revised->first != chronicle.revision)
        m_revised.emplace(chronicle.revision, Revision(chronicle, *m_replaced));
    return m_revised->second.chronicle();
}

Result<Change> Preview::resolveAnew() {
    m_ownStep.reset();
    const auto chronicle = attempt([this] { return &basis(); });
    if (!m_action || !chronicle)
        return Refusal{m_action ? chronicle.reason() : m_action.reason()};
    Result<Change> change = resolve(**chronicle, *m_action, m_dice);
    if (change && change->tier && change->result)
        m_ownStep = stepOf(*change);
    if (change && m_revised)
        return m_revised->second.with(std::move(*change));
    return change;
}

const Result<Change>& Preview::result() {
    const Chronicle& chronicle = m_document.chronicle();
    if (!m_result || m_revision != chronicle.revision) {
        m_result.reset();
        m_result = resolveAnew();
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
    if (m_ownStep)
        m_document.playedRolls().remember(change, *m_action, shown, *m_ownStep);
    rollAgain();
    auto committed = m_document.commit(change);
    if (!committed) {
        m_dice = shown;
        m_result.reset();
    }
    return committed;
}

} // namespace scarbook
