#pragma once

#include <QString>

class QAction;
class QWidget;

// Qt guesses at markup in tooltips and message boxes, and at shortcuts in buttons. These keep users' text as typed.
namespace scarbook {

/// For `setToolTip` and Qt::ToolTipRole. Line breaks are kept and long lines wrap. Empty text stays empty.
QString plainToolTip(const QString& text);
/// For buttons, menus and tabs, where "&" would mark a shortcut.
QString withoutMnemonic(QString text);

/// Disables a control and gives the reason as its tooltip. Without a reason it is enabled and shows `usualTip`.
void setRefusal(QWidget* control, const QString& reason, const QString& usualTip = {});
void setRefusal(QAction* command, const QString& reason, const QString& usualTip = {});

/// Opens a window-modal warning named "message", and returns at once.
void showMessage(QWidget* parent, const QString& title, const QString& text);

} // namespace scarbook
