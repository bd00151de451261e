#include "widgets/controls/tab_order.h"

#include <QLayout>
#include <QScrollArea>

namespace scarbook {
namespace {

void gatherTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        const auto* scroll = qobject_cast<QScrollArea*>(item->widget());
        QWidget* widget = scroll && scroll->focusPolicy() == Qt::NoFocus ? scroll->widget() : item->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy())
            stops.append(widget);
        else if (const QLayout* inner = widget ? widget->layout() : item->layout())
            gatherTabStops(*inner, stops);
    }
}

} // namespace

QWidgetList tabStopsIn(const QWidget& widget) {
    QWidgetList stops;
    gatherTabStops(*widget.layout(), stops);
    return stops;
}

void tabThrough(const QWidgetList& stops) {
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace scarbook
