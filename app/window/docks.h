#pragma once

#include <QAction>
#include <QDockWidget>
#include <QPointer>

#include <optional>

class QMainWindow;

namespace scarbook {

/// The four panels round the sheet: where they go, and remembering where the user put them.
class Docks {
public:
    explicit Docks(QMainWindow* window);

    QList<QDockWidget*> all() const { return {roster, downtime, encounter, journal}; }
    /// Title bars are shown only while the panels are being rearranged.
    void setMovable(bool movable) const;
    /// For Wayland, where a floating panel can be neither placed nor docked again, and opens behind the window.
    void forbidFloating() const;
    void resetLayout() const;
    void restore() const;
    /// Needed again as the window is first shown, since until then Qt squeezes the sizes that it is given.
    void restorePanels() const;
    void remember() const;
    /// Hides the panels while there is no chronicle for them, without forgetting how they were laid out.
    void setInUse(bool inUse);

    /// While `action` is checked, the journal has its side of the window to itself. Asking for a panel that it has
    /// displaced ends that.
    void enlargeJournalWith(QAction* action);
    void shrinkJournal() const;

    QDockWidget* roster;
    QDockWidget* downtime;
    QDockWidget* encounter;
    QDockWidget* journal;

private:
    void setJournalLarge(bool large);

    QMainWindow* m_window;
    QPointer<QAction> m_enlargeJournal;
    std::optional<QByteArray> m_beforeEnlarging;
    std::optional<QByteArray> m_putAway;
};

void bringForward(QDockWidget* dock);

} // namespace scarbook
