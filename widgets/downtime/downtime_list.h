#pragma once

#include <QListView>

namespace scarbook {

class DowntimeModel;

/// The preview's rows. Space ticks the current one, M chooses its Mend, and 1 to 6 give the real Hunger die.
class DowntimeList : public QListView {
    Q_OBJECT
public:
    explicit DowntimeList(DowntimeModel& model, QWidget* parent = nullptr);

    enum class Part { Tick, Mend, Die };
    /// In the viewport; empty if the row has no such part.
    QRect partRect(int row, Part part) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void toggleTick(int row);
    void toggleMend(int row);
    void offerMendMenu(int row, const QPoint& at);

    DowntimeModel& m_model;
};

} // namespace scarbook
