#pragma once

#include "model/document/roster_model.h"
#include "widgets/roster/character_row.h"

namespace scarbook {

/// The track of a selected row while the pointer is on it. Its marks keep their places until the pointer leaves.
struct PointedTrack {
    QUuid who;
    Boxes boxes;
    int box = -1;
    bool clicked = false; ///< a box that was just emptied should look empty, not previewed
};

/// Draws the roster's headers and characters, and renames them in place.
class RosterDelegate : public CharacterRowDelegate {
    Q_OBJECT
public:
    RosterDelegate(RosterModel& model, const PointedTrack& pointed, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

private:
    void paintHeader(QPainter& painter, const QRect& rect, int row) const;
    void paintPointedTrack(QPainter& painter, const QRect& line, const Track& track) const;

    RosterModel& m_model;
    const PointedTrack& m_pointed;
};

} // namespace scarbook
