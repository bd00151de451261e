#include "model/change/effect_sieve.h"

namespace scarbook {

const QList<Effect>& EffectSieve::leftOf(const QList<Effect>& effects, const Ending& ending) {
    if (effects.constData() == m_effects.constData() && ending == m_ending)
        return m_left;
    QList<Effect> left;
    left.reserve(std::ranges::count(ending, false));
    for (qsizetype index = 0; index < effects.size(); ++index)
        if (!ending[index])
            left.append(effects[index]);
    m_effects = effects;
    m_ending = ending;
    return m_left = std::move(left);
}

} // namespace scarbook
