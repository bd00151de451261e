#pragma once

#include "model/document/live_board.h"

#include <QWidget>

namespace scarbook {

/// A window of its own for a TV or a screen share. It draws the PlayerBoard, as large as the window allows.
class PlayerView : public QWidget {
    Q_OBJECT
public:
    explicit PlayerView(const Document& document, QWidget* parent = nullptr);

    const PlayerBoard& board() const { return m_board; }

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    void toggleFullScreen();

    LiveBoard m_live;
    PlayerBoard m_board;
};

} // namespace scarbook
