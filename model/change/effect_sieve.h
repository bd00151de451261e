#pragma once

#include "model/effects/effect.h"

#include <QVarLengthArray>

namespace scarbook {

/// Takes effects out of lists. A crowd under the same conditions shares one list, and goes on sharing what is left.
class EffectSieve {
public:
    /// For each effect of a list, whether it ends.
    using Ending = QVarLengthArray<bool, 16>;

    const QList<Effect>& leftOf(const QList<Effect>& effects, const Ending& ending);

private:
    QList<Effect> m_effects; ///< held, so that a change to it elsewhere makes a copy
    Ending m_ending;
    QList<Effect> m_left;
};

} // namespace scarbook
