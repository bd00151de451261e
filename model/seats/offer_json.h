#pragma once

#include "model/core/track.h"

#include <QJsonObject>

// The pieces that a page's views are made of.
namespace scarbook {

/// A button that opens the action's form or, with a `refusal`, says why not.
QJsonObject offerJson(const QString& label, const QJsonObject& action, const QString& refusal = {});
/// A button that sends the action at once.
QJsonObject tapJson(const QString& label, const QJsonObject& action);
QJsonObject rowJson(const QString& name, const QString& terms, const QString& text = {}, const QJsonObject& offer = {});
/// Adds nothing for a group without rows.
void addGroup(QJsonArray& groups, const QString& title, const QJsonArray& rows);
/// Each box's mark: "slash", "cross", "fill" or "".
QJsonArray marksJson(const Track& track);

} // namespace scarbook
