#pragma once

#include "model/change/action.h"
#include "widgets/sheet/sheet_binding.h"

#include <QWidget>

class QGridLayout;

namespace scarbook {

class DotsWidget;
class Label;
class PoolPicker;
class TextButton;

/// A trait's name and dots, and its note under them. The arrows go from its name to the names around it.
class TraitLine : public QWidget {
    Q_OBJECT
public:
    /// With a `picker`, a click on the name puts `trait` in a pool.
    TraitLine(DotsWidget* rating, PoolPicker* picker);

    /// Names the line and its controls, for an own trait or one that is kept as such.
    void setName(const QString& text);
    void setNote(const QString& text);
    void setLocked(bool locked);
    /// Puts a small control after the dots.
    void append(QWidget* control);

    TextButton* name;
    DotsWidget* dots;
    PoolTrait trait;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void focusNeighbour(QPoint direction) const;

    QGridLayout* m_grid;
    Label* m_note = nullptr;
    QAction* m_oneMore = nullptr;
    bool m_rolls;
};

/// Why the character cannot roll a pool just now; empty if they can.
QString whyNoPool(const SheetBinding& sheet);

} // namespace scarbook
