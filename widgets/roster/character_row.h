#pragma once

#include "model/play/at_a_glance.h"
#include "widgets/roster/pills.h"

#include <QStyledItemDelegate>

namespace scarbook {

/// What the rows of the roster and of the turn order share: a name and a standing, over a track.
class CharacterRowDelegate : public QStyledItemDelegate {
    Q_OBJECT
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// The two lines, centred in a row of any height.
    static QRect nameLine(const QRect& row);
    static QRect trackLine(const QRect& row);

    /// The tooltip gives the whole name, and the sum behind the track.
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

protected:
    /// The rounded panel of a selected or hovered row, and the keyboard's ring.
    static void paintBackground(QPainter& painter, const QStyleOptionViewItem& option);
    /// With an eye beside an NPC whom the players see. The name gives up no more room to `pills` than they must have.
    static void paintNameLine(QPainter& painter, const QRect& line, const Character& character, bool strong,
                              const std::optional<Reserve>& reserve, const QList<Pill>& pills = {});
    /// Small text at the right of `line`. Returns the part of the line that is left.
    static QRect paintAside(QPainter& painter, const QRect& line, const QString& text, const QColor& color);
};

enum class RowsDrag { No, Yes };
/// How every list of characters looks, scrolls and is selected in.
void setUpCharacterList(QAbstractItemView& view, RowsDrag drag);

/// Drags the selected rows, with a picture of the current one beside the pointer, where it hides no drop mark.
void dragSelectedRows(QAbstractItemView& view);

/// Tells what to do, in a list that has no rows.
void paintEmptyList(QWidget* viewport, const QString& advice);

} // namespace scarbook
