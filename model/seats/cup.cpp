#include "model/seats/cup.h"

#include "model/seats/allowance.h"

namespace scarbook {

bool Cup::standsFor(const QJsonObject& other) const {
    const auto asRolled = [](QJsonObject played) {
        for (const QString& key : QStringList{tickKeyOf(played), "unless", "pick", "heal", "extraHarm", "spare", "who"})
            played.remove(key);
        return played;
    };
    return !action.isEmpty() && asRolled(action) == asRolled(other);
}

} // namespace scarbook
