#pragma once

#include <QWidget>

namespace scarbook {

/// The controls that the Tab key stops at, hidden ones too, in the order in which `widget` lays them out.
QWidgetList tabStopsIn(const QWidget& widget);
/// Qt would go by the order in which the controls were made.
void tabThrough(const QWidgetList& stops);

} // namespace scarbook
