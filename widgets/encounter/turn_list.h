#pragma once

#include "model/document/encounter_model.h"

#include <QListView>

namespace scarbook {

/// The turn order's rows, with an arrow at whoever is acting. Rows are dragged within it, and into it from the roster.
class TurnList : public QListView {
    Q_OBJECT
public:
    explicit TurnList(EncounterModel& model, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The row before which a drop at this point goes.
    int gapAt(const QPoint& point) const;

    int m_dropGap = 0;
};

} // namespace scarbook
