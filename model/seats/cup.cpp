#include "model/seats/cup.h"

#include "model/seats/allowance.h"

namespace scarbook {

QJsonObject withoutResultFields(QJsonObject action) {
    action.remove(u"heal");
    action.remove(u"extraHarm");
    return action;
}

QJsonObject withoutResultChoices(const QJsonObject& action) {
    QJsonObject bare = withoutResultFields(action);
    bare.remove(u"pick");
    return bare;
}

bool Cup::standsFor(const QJsonObject& other) const {
    const auto asRolled = [](const QJsonObject& played) {
        QJsonObject bare = withoutResultChoices(played);
        // Some boxes are asked only after a roll, and so is whom it spares. A seat may or may not name itself.
        for (const QString& key : QStringList{tickKeyOf(played), "unless", "spare", "who"})
            bare.remove(key);
        return bare;
    };
    return !action.isEmpty() && asRolled(action) == asRolled(other);
}

} // namespace scarbook
