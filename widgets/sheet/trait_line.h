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

/// A trait's name and dots, and its note under them.
class TraitLine : public QWidget {
public:
    /// With a `picker`, a click on the name puts `trait` in a pool.
    TraitLine(DotsWidget* rating, PoolPicker* picker);

    /// Names the line and its controls, for an own trait or one that is kept as such.
    void setName(const QString& text);
    void setNote(const QString& text);
    /// Puts a small control after the dots.
    void append(QWidget* control);

    TextButton* name;
    DotsWidget* dots;
    PoolTrait trait;

private:
    QGridLayout* m_grid;
    Label* m_note = nullptr;
    bool m_rolls;
};

/// Why the character cannot roll a pool just now; empty if they can.
QString whyNoPool(const SheetBinding& sheet);

} // namespace scarbook
