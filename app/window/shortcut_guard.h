#pragma once

#include <QPointer>
#include <QWidget>

class QAction;
class QKeyEvent;
class QMainWindow;
class QMenuBar;

namespace scarbook {

/// Every command in the menus that has keys for the whole window.
QList<QAction*> commandsWithKeys(const QMenuBar& menus);

/// Gives the menus' keys to the menus, whatever has the focus. Text fields would otherwise keep Ctrl+D, E, K and U for
/// editing. Only Paste is left to them.
class ShortcutGuard : public QObject {
    Q_OBJECT
public:
    explicit ShortcutGuard(QMainWindow& window);

    /// The keys also work in this window, which has no menus of its own.
    void serve(QWidget* annex) { m_annex = annex; }

signals:
    /// The keys of a disabled command were pressed.
    void refused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* commandFor(const QObject* receiver, const QKeyEvent& key) const;

    QMainWindow& m_window;
    QPointer<QWidget> m_annex;
};

} // namespace scarbook
