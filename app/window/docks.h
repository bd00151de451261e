#pragma once

#include <QDockWidget>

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
    void resetLayout() const;
    void restore() const;
    /// Needed again as the window is first shown, since until then Qt squeezes the sizes that it is given.
    void restorePanels() const;
    void remember() const;
    /// Hides the panels while there is no chronicle for them, without forgetting how they were laid out.
    void setInUse(bool inUse);

    QDockWidget* roster;
    QDockWidget* downtime;
    QDockWidget* encounter;
    QDockWidget* journal;

private:
    QMainWindow* m_window;
    std::optional<QByteArray> m_putAway;
};

void bringForward(QDockWidget* dock);

} // namespace scarbook
