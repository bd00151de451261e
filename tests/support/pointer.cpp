#include "tests/support/pointer.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QScrollArea>
#include <QTest>

namespace scarbook::testing {

void showActive(QWidget& window) {
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active");
}

void pressKey(const QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.window()->windowHandle(), key, modifiers);
    QCoreApplication::processEvents();
}

void pointAt(const QWidget& widget, const QPoint& point) {
    QTest::mouseMove(widget.window()->windowHandle(), widget.mapTo(widget.window(), point));
}

void clickAt(const QWidget& widget, const QPoint& point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    // Newer Qt opens no context menu until the pointer has moved since the last menu closed.
    if (button == Qt::RightButton)
        pointAt(widget, point + QPoint(0, 1));
    pointAt(widget, point);
    QTest::mouseClick(widget.window()->windowHandle(), button, modifiers, widget.mapTo(widget.window(), point));
    QCoreApplication::processEvents();
}

void clickTab(const QTabBar& tabs, int index) {
    const QPoint middle = tabs.tabRect(index).center();
    for (QWidget* outer = tabs.parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            const QPoint onPage = tabs.mapTo(area->widget(), middle);
            area->ensureVisible(onPage.x(), onPage.y());
        }
    }
    clickAt(tabs, middle);
}

void chooseFromMenu(const QStringList& path) {
    for (const QString& name : path) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu ? menu->actions() : QList<QAction*>();
        const auto entry = std::ranges::find_if(actions, [&](const QAction* action) {
            // Newer Qt leaves the ellipsis out of this text.
            return action->objectName() == name || action->iconText() == name || action->iconText() + u'…' == name;
        });
        if (entry == actions.end())
            qFatal("No open menu has %s", qPrintable(name));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*entry).center());
        if (QMenu* inner = (*entry)->menu(); inner && !QTest::qWaitFor([inner] { return inner->isVisible(); }))
            qFatal("The menu %s did not open", qPrintable(name));
    }
    QCoreApplication::processEvents();
}

QStringList rowsOf(const QAbstractItemModel& model) {
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row)
        rows.append(model.index(row, 0).data().toString());
    return rows;
}

QModelIndex rowNamed(const QAbstractItemView& view, const QString& text) {
    const qsizetype row = rowsOf(*view.model()).indexOf(text);
    if (row < 0)
        qFatal("No row shows %s", qPrintable(text));
    return view.model()->index(int(row), 0);
}

void clickRow(QAbstractItemView& view, const QString& text, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    view.scrollTo(rowNamed(view, text));
    const QRect row = view.visualRect(rowNamed(view, text));
    clickAt(*view.viewport(), {row.center().x(), row.top() + row.height() / 4}, button, modifiers);
}

void dropOn(QWidget& target, const QPoint& point, const QMimeData& data, Qt::DropActions actions) {
    // The oldest Qt takes only a QPoint, and the newest frowns on one.
    const std::conditional_t<(QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)), QPointF, QPoint> at = point;
    QDragEnterEvent enter(at, actions, &data, Qt::LeftButton, {});
    QDragMoveEvent move(at, actions, &data, Qt::LeftButton, {});
    QDropEvent drop(at, actions, &data, Qt::LeftButton, {});
    QDragLeaveEvent leave;
    QCoreApplication::sendEvent(&target, &enter);
    if (!enter.isAccepted())
        return;
    move.accept();
    QCoreApplication::sendEvent(&target, &move);
    QCoreApplication::sendEvent(&target, move.isAccepted() ? static_cast<QEvent*>(&drop) : &leave);
}

void dropSelection(const QAbstractItemView& from, const QAbstractItemView& to, const QPoint& point) {
    const std::unique_ptr<QMimeData> data(from.model()->mimeData(from.selectionModel()->selectedIndexes()));
    dropOn(*to.viewport(), point, *data, Qt::MoveAction);
    QCoreApplication::processEvents();
}

} // namespace scarbook::testing
