#include "model/change/dialogue.h"

namespace scarbook {

GivenDice FaceQueue::take(int count, bool required) {
    const int from = std::exchange(m_taken, m_taken + count);
    const auto* faces = std::get_if<Faces>(&m_given);
    if (!faces)
        return from == 0 ? m_given : GivenDice();
    if (from >= faces->size() && !required)
        return {};
    if (m_taken > faces->size())
        refuse(fill(Words::tr("This takes at least %n (die|dice), not %1.", nullptr, m_taken), faces->size()));
    return faces->sliced(from, count);
}

void FaceQueue::checkUsedUp() const {
    if (const auto* faces = std::get_if<Faces>(&m_given); faces && m_taken > 0 && faces->size() > m_taken)
        refuse(fill(Words::tr("This roll takes %n (die|dice), not %1.", nullptr, m_taken), faces->size()));
}

Dialogue::Dialogue(const Replies& replies)
    : questions(replies.ticks), picks(replies.picks), checks(replies.checks), amounts(replies.amount),
      spared(replies.spared) {}

Dialogue::Dialogue(const Replies& replies, const GivenDice& dice) : Dialogue(replies) {
    checks = FaceQueue(dice);
}

void Dialogue::checkAllWasUsed(const Rulebook& book) const {
    checks.checkUsedUp();
    amounts.checkUsedUp();
    for (const QString& id : questions.given().on + questions.given().off) {
        if (id == evadingTick || id == surprisedTick)
            continue;
        const auto isIts = [&](const Entry* entry) { return entry->id == id || entry->ticks.contains(id); };
        if (!generalTicks::all.contains(id) && std::ranges::count(questions.asked(), id, &TickOffer::id) == 0 &&
            std::ranges::none_of(book.all(), isIts))
            refuse(fill(Words::tr("There is no tick box “%1”: the rulebook has no such entry."), excerpt(id)));
    }
    for (const QString& id : picks) {
        const auto offers = [&](const PickOffer& offer) {
            return std::ranges::count(offer.items, id, &PickOffer::Item::id) > 0;
        };
        if (std::ranges::none_of(options.picks, offers) &&
            std::ranges::none_of(book.all(), [&](const Entry* entry) { return entry->picks.contains(id); }))
            refuse(fill(Words::tr("There is no option “%1” to pick."), excerpt(id)));
    }
}

Options Dialogue::offered() const {
    Options all = options;
    all.ticks = questions.asked();
    all.checkDice = checks.taken();
    all.amountDice = amounts.taken();
    return all;
}

} // namespace scarbook
