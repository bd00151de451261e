#pragma once

#include <QAbstractItemView>
#include <QTabBar>

// The mouse and keys by way of the window, so that hovering, shortcuts and context menus work as they do for a user.
namespace scarbook::testing {

/// Shows a window and gives it the keyboard.
void showActive(QWidget& window);
/// A key for whatever has the focus. Whatever it queues is done before this returns.
void pressKey(const QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {});

void pointAt(const QWidget& widget, const QPoint& point);
void clickAt(const QWidget& widget, const QPoint& point, Qt::MouseButton button = Qt::LeftButton,
             Qt::KeyboardModifiers modifiers = {});
/// Scrolls to the tab first, if it is on a page that scrolls.
void clickTab(const QTabBar& tabs, int index);
/// Clicks the entries of the open menu, and of the menus that they open, by object name or text.
void chooseFromMenu(const QStringList& path);

/// The first row that shows this text. Without one it ends the test run.
QModelIndex rowNamed(const QAbstractItemView& view, const QString& text);
QStringList rowsOf(const QAbstractItemModel& model);
/// Clicks the upper line of a row.
void clickRow(QAbstractItemView& view, const QString& text, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});
/// Sends the events of a drag that ends there, since no drag can run without a display.
void dropOn(QWidget& target, const QPoint& point, const QMimeData& data, Qt::DropActions actions = Qt::CopyAction);
void dropSelection(const QAbstractItemView& from, const QAbstractItemView& to, const QPoint& point);

} // namespace scarbook::testing
