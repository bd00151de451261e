#include "widgets/player/player_view.h"

#include "model/core/words.h"
#include "widgets/player/board_painter.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace scarbook {
namespace {

#ifdef Q_OS_MACOS // there F11 shows the desktop
constexpr QKeyCombination fullScreenKeys(Qt::CTRL | Qt::META, Qt::Key_F);
#else
constexpr QKeyCombination fullScreenKeys(Qt::Key_F11);
#endif

} // namespace

PlayerView::PlayerView(const Document& document, QWidget* parent) : QWidget(parent, Qt::Window), m_live(document) {
    setObjectName("playerView");
    // The chronicle's name is the storyteller's too, so the title leaves it out.
    setWindowTitle(tr("Player view"));
    setAccessibleName(tr("Player view"));
    setAttribute(Qt::WA_QuitOnClose, false);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(480, 270);
    resize(960, 540);
    usePageBackground(this);
    connect(&m_live, &LiveBoard::mayHaveChanged, this, [this] {
        if (isVisible())
            refresh();
    });
}

void PlayerView::refresh() {
    PlayerBoard board = m_live.board();
    if (board == m_board)
        return;
    m_board = std::move(board);
    setAccessibleDescription(m_board.text());
    update();
}

void PlayerView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PlayerView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBoard(painter, rect(), m_board);
    if (isFullScreen())
        return;
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(colors().muted);
    painter.drawText(
        rect().adjusted(0, 0, -8, -3), Qt::AlignRight | Qt::AlignBottom,
        fill(tr("%1 or a double click: full screen"), QKeySequence(fullScreenKeys).toString(QKeySequence::NativeText)));
}

void PlayerView::toggleFullScreen() {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
    setCursor(isFullScreen() ? Qt::BlankCursor : Qt::ArrowCursor);
    update();
}

void PlayerView::keyPressEvent(QKeyEvent* event) {
    if (event->keyCombination() == fullScreenKeys || (event->key() == Qt::Key_Escape && isFullScreen()))
        toggleFullScreen();
    else if (event->matches(QKeySequence::Close))
        close();
    else
        QWidget::keyPressEvent(event);
}

void PlayerView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    toggleFullScreen();
}

} // namespace scarbook
