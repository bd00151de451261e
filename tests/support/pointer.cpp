#include "tests/support/pointer.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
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
    pointAt(widget, point);
    QTest::mouseClick(widget.window()->windowHandle(), button, modifiers, widget.mapTo(widget.window(), point));
    QCoreApplication::processEvents();
}

void chooseFromMenu(const QStringList& path) {
    for (const QString& name : path) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu ? menu->actions() : QList<QAction*>();
        const auto entry = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->objectName() == name || action->iconText() == name; });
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

void dropSelection(const QAbstractItemView& from, const QAbstractItemView& to, const QPoint& point) {
    const std::unique_ptr<QMimeData> data(from.model()->mimeData(from.selectionModel()->selectedIndexes()));
    QDragEnterEvent enter(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
    QDragMoveEvent move(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(point, Qt::MoveAction, data.get(), Qt::LeftButton, {});
    for (QEvent* event : QList<QEvent*>{&enter, &move, &drop}) {
        QCoreApplication::sendEvent(to.viewport(), event);
        if (!event->isAccepted())
            break;
    }
    QCoreApplication::processEvents();
}

} // namespace scarbook::testing
