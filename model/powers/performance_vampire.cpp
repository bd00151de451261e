#include "model/powers/performance.h"
#include "model/rolls/last_roll.h"
#include "model/vampire/conscience.h"
#include "model/vampire/resonance.h"

// The instructions for Remorse, Help or Hinder, and Resonance.
namespace scarbook {

template <NamedEnum Enum>
Enum Performance::pickOne(QString (*nameOf)(Enum)) {
    const QList<Enum> values = allOf<Enum>();
    std::vector<Option> options;
    for (const Enum value : values)
        options.push_back({keyOf(value), nameOf(value)});
    choose(options, {}, Chooser::Storyteller);
    const auto picked =
        std::ranges::find_if(values, [this](Enum value) { return m_draft.dialogue().picks.contains(keyOf(value)); });
    return picked == values.end() ? values.first() : *picked;
}

void Performance::carryOut(const Repent& /*repent*/, const Aim& aim) {
    checkRemorse(m_draft, aim.who);
}

void Performance::carryOut(const Aid& aid, const Aim& aim) {
    const int amount = limits::modifier.clamp(valueOf(aid.amount, aim.other));
    if (m_facts[Figure::AfterRoll] != 0) {
        m_facts[Figure::Rescued] = int(addToLastRoll(m_draft, aim.who, amount));
    } else if (amount != 0) {
        const ConditionTerms forward{.modifier = amount, .lasts = ConditionTerms::Lasts::Roll};
        carryOut(forward.asEffect(amount > 0 ? Words::tr("Helped") : Words::tr("Hindered")), aim);
    }
}

void Performance::carryOut(const Resonate& resonate, const Aim& aim) {
    const Humor humor = resonate.humor ? *resonate.humor : pickOne<Humor>(humorText);
    const int count =
        resonate.amount ? valueOf(*resonate.amount, aim.other) : int(pickOne<Intensity>(labelOf<Intensity>)) + 1;
    stockResonance(m_draft, aim.who, humor, std::min(count, limits::resonance.max));
}

} // namespace scarbook
