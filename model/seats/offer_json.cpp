#include "model/seats/offer_json.h"

#include <QJsonArray>

namespace scarbook {

QJsonObject offerJson(const QString& label, const QJsonObject& action, const QString& refusal) {
    return {{"label", label}, {"action", action}, {"refusal", refusal}};
}

QJsonObject tapJson(const QString& label, const QJsonObject& action) {
    return {{"label", label}, {"action", action}, {"direct", true}};
}

QJsonObject rowJson(const QString& name, const QString& terms, const QString& text, const QJsonObject& offer) {
    return {{"name", name}, {"terms", terms}, {"text", text}, {"offer", offer.isEmpty() ? QJsonValue() : offer}};
}

void addGroup(QJsonArray& groups, const QString& title, const QJsonArray& rows) {
    if (!rows.isEmpty())
        groups.append(QJsonObject{{"title", title}, {"rows", rows}});
}

QJsonArray marksJson(const Track& track) {
    QJsonArray marks;
    for (const std::optional<Mark> mark : boxesOf(track))
        marks.append(!mark ? "" : mark == Mark::Slash ? "slash" : mark == Mark::Cross ? "cross" : "fill");
    return marks;
}

} // namespace scarbook
