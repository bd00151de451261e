#include "widgets/roster/roster_view.h"

#include "widgets/theme/theme.h"
#include "widgets/track/track_painter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace scarbook {

RosterView::RosterView(Document& document, RosterModel& model, QWidget* parent)
    : QTableView(parent), m_document(document), m_model(model) {
    setObjectName("rosterList");
    setAccessibleName(tr("Characters"));
    setUpCharacterList(*this, RowsDrag::Yes);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setEditTriggers(NoEditTriggers);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    setItemDelegate(new RosterDelegate(model, m_pointed, this));
    setModel(&model);

    followTheme(this, [this] { measureRows(); });
    connect(&model, &QAbstractItemModel::modelReset, this, &RosterView::measureRows);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &RosterView::letGoOfTrack);
    connect(&document, &Document::changed, this, [this] {
        const Character* pointed = m_document.cast().find(m_pointed.who);
        if (!pointed || pointed->body().marks != countMarks(m_pointed.boxes) ||
            boxesOf(pointed->track()).size() != m_pointed.boxes.size())
            letGoOfTrack();
    });
}

void RosterView::measureRows() {
    // While it may paint, the header works out every row's position again for each one that is resized.
    QHeaderView* rows = verticalHeader();
    rows->setUpdatesEnabled(false);
    rows->setDefaultSectionSize(scaled(52));
    for (const int header : m_model.headerRows())
        rows->resizeSection(header, scaled(30));
    rows->setUpdatesEnabled(true);
    verticalScrollBar()->setSingleStep(scaled(26));
}

void RosterView::bringIntoView(const QModelIndex& index) {
    if (!index.isValid())
        return;
    updateGeometries();
    if (m_model.isHeader(index.row() - 1))
        scrollTo(m_model.index(index.row() - 1));
    scrollTo(index);
}

void RosterView::paintEvent(QPaintEvent* event) {
    if (m_model.rowCount() == 0)
        return paintEmptyList(viewport(), m_document.cast().isEmpty()
                                              ? tr("Nobody is here yet. Choose New character, or drop a roster file on "
                                                   "the window.")
                                              : tr("Nobody matches. Search for a name, a group, a kind such as "
                                                   "“ghoul” or a status such as “torpor”."));
    QTableView::paintEvent(event);
    if (state() != DraggingState || m_dropRow < 0 || m_dropRow >= m_model.rowCount())
        return;
    const int header = m_model.headerOf(m_dropRow);
    const int members = m_model.isCollapsed(header) ? 0 : int(m_model.sectionAt(header).members.size());
    const QRect section = visualRect(m_model.index(header)) | visualRect(m_model.index(header + members));
    QPainter painter(viewport());
    paintFocusRing(painter, (section & viewport()->rect().adjusted(0, -9, 0, 9)).adjusted(4, 0, -4, 0));
}

// The keyboard

bool RosterView::event(QEvent* event) {
    // With the keyboard on a header, Delete must not remove a character who may be far out of sight.
    if (event->type() == QEvent::ShortcutOverride && m_model.isHeader(currentIndex().row()) &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void RosterView::setCollapsedByKey(int header, bool collapsed) {
    m_model.setCollapsed(header, collapsed);
    selectionModel()->setCurrentIndex(m_model.index(header), QItemSelectionModel::NoUpdate);
}

void RosterView::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    const int key = event->key();
    const bool toggles = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (state() != EditingState && m_model.isHeader(row) && (toggles || key == Qt::Key_Left || key == Qt::Key_Right))
        setCollapsedByKey(row, toggles ? !m_model.isCollapsed(row) : key == Qt::Key_Left);
    else
        QTableView::keyPressEvent(event);
}

QModelIndex RosterView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (action == MoveLeft && currentIndex().isValid())
        return m_model.index(m_model.headerOf(currentIndex().row()));
    // In a table, Home and End keep to the row unless Ctrl is held.
    return QTableView::moveCursor(action, action == MoveHome || action == MoveEnd ? Qt::ControlModifier : modifiers);
}

QItemSelectionModel::SelectionFlags RosterView::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    const auto command = QTableView::selectionCommand(index, event);
    const bool nobody = !m_model.characterAt(index.row());
    return nobody && !command.testFlag(QItemSelectionModel::Current) ? QItemSelectionModel::NoUpdate : command;
}

// Marking a track

QRect RosterView::boxRect(const QModelIndex& index, int box) const {
    const Character* character = m_model.characterAt(index.row());
    if (!character)
        return {};
    return boxesInLine(RosterDelegate::trackLine(visualRect(index)), character->track()).value(box).toRect();
}

int RosterView::boxAt(const QPoint& point) const {
    const QModelIndex index = indexAt(point);
    const Character* character = m_model.characterAt(index.row());
    if (!character || !selectionModel()->isSelected(index))
        return -1;
    const QList<QRectF> rects = boxesInLine(RosterDelegate::trackLine(visualRect(index)), character->track());
    for (int box = 0; box < rects.size(); ++box)
        if (rects[box].adjusted(-1, -3, 1, 3).contains(point))
            return box;
    return -1;
}

void RosterView::pointAt(const QPoint& point) {
    if (const QModelIndex held = m_model.indexOf(m_pointed.who); !held.isValid() || !visualRect(held).contains(point))
        letGoOfTrack();
    const int box = boxAt(point);
    if (box >= 0 && m_pointed.who.isNull()) {
        const Character& character = *m_model.characterAt(indexAt(point).row());
        m_pointed = {character.id, boxesOf(character.track())};
        m_model.holdOrder(true);
    }
    if (std::exchange(m_pointed.box, box) == box)
        return;
    m_pointed.clicked = false;
    viewport()->setCursor(box < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update(m_model.indexOf(m_pointed.who));
}

void RosterView::letGoOfTrack() {
    if (m_pointed.who.isNull())
        return;
    update(m_model.indexOf(std::exchange(m_pointed, {}).who));
    viewport()->unsetCursor();
    m_model.holdOrder(false);
}

void RosterView::markPointedBox(Qt::MouseButton button) {
    const Character& character = *m_document.cast().find(m_pointed.who);
    if (button == Qt::LeftButton)
        m_pointed.boxes = afterClick(m_pointed.boxes, m_pointed.box, character.rules());
    else if (button == Qt::RightButton)
        m_pointed.boxes[m_pointed.box].reset();
    m_pointed.clicked = true;
    if (!m_document.edit({character.id}, valuesOf(countMarks(m_pointed.boxes), character.rules())))
        letGoOfTrack();
}

// The mouse

bool RosterView::takesPress(const QMouseEvent& event) {
    const QPoint point = event.position().toPoint();
    const bool plain = event.modifiers() == Qt::NoModifier;
    if (plain && boxAt(point) >= 0)
        pointAt(point);
    const QModelIndex index = indexAt(point);
    const bool onHeader = m_model.isHeader(index.row());
    const bool onBox = plain && !m_pointed.who.isNull() && boxAt(point) >= 0;
    m_pressedHeader = onHeader && event.button() == Qt::LeftButton ? index : QModelIndex();
    m_tookPress = onHeader || onBox;
    if (onBox)
        markPointedBox(event.button());
    return m_tookPress;
}

void RosterView::mousePressEvent(QMouseEvent* event) {
    if (!takesPress(*event))
        QTableView::mousePressEvent(event);
}

void RosterView::mouseDoubleClickEvent(QMouseEvent* event) {
    // A double click that began by selecting a row is not meant to wound anyone.
    if (m_tookPress)
        mousePressEvent(event);
    else if (boxAt(event->position().toPoint()) < 0 && event->button() == Qt::LeftButton && !event->modifiers())
        edit(indexAt(event->position().toPoint()), AllEditTriggers, nullptr);
}

void RosterView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        pointAt(event->position().toPoint());
    if (event->buttons() == Qt::NoButton || !m_tookPress)
        QTableView::mouseMoveEvent(event);
}

void RosterView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_tookPress)
        QTableView::mouseReleaseEvent(event);
    else if (m_pressedHeader.isValid() && m_pressedHeader == indexAt(event->position().toPoint()))
        m_model.setCollapsed(m_pressedHeader.row(), !m_model.isCollapsed(m_pressedHeader.row()));
}

bool RosterView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        letGoOfTrack();
    return QTableView::viewportEvent(event);
}

void RosterView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() != QContextMenuEvent::Mouse) {
        bringIntoView(currentIndex());
        emit menuRequested(currentIndex(), viewport()->mapToGlobal(visualRect(currentIndex()).center()));
    } else if (!m_tookPress || m_model.isHeader(indexAt(event->pos()).row())) {
        emit menuRequested(indexAt(event->pos()), event->globalPos());
    }
}

// The base class would empty the dragged rows after a move.
void RosterView::startDrag(Qt::DropActions /*actions*/) {
    letGoOfTrack();
    dragSelectedRows(*this);
}

void RosterView::dragMoveEvent(QDragMoveEvent* event) {
    QTableView::dragMoveEvent(event);
    m_dropRow = indexAt(event->position().toPoint()).row();
    event->setAccepted(m_dropRow >= 0);
}

} // namespace scarbook
