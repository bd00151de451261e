#include "widgets/roster/roster_delegate.h"

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/track/track_painter.h"

#include <QLineEdit>
#include <QPainter>

namespace scarbook {

RosterDelegate::RosterDelegate(RosterModel& model, const PointedTrack& pointed, QObject* parent)
    : CharacterRowDelegate(parent), m_model(model), m_pointed(pointed) {}

void RosterDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    painter->fillRect(option.rect, colors().panel); // over the table's own square highlight
    paintBackground(*painter, option);
    if (const Character* character = m_model.characterAt(index.row())) {
        // The boxes can be clicked, so they keep their places. Pills go after them, or else after the name.
        QList<Pill> pills = pillsOf(*character);
        if (!pills.isEmpty()) {
            QRect spare = trackLine(option.rect);
            const QList<QRectF> boxes = boxesInLine(spare, character->track());
            spare.setLeft(boxes.isEmpty() ? spare.right() : int(boxes.last().right()) + scaled(4));
            if (spare.width() >= std::min(widthOfPills(pills), scaled(90)))
                paintPills(*painter, spare, std::exchange(pills, {}));
        }
        paintNameLine(*painter, nameLine(option.rect), *character, option.state.testFlag(QStyle::State_Selected),
                      character->harm() ? reserveOf(*character) : std::nullopt, pills);
        if (character->id == m_pointed.who)
            paintPointedTrack(*painter, trackLine(option.rect), character->track());
        else
            paintTrackInLine(*painter, trackLine(option.rect), character->track(), screenInk());
    } else if (m_model.isHeader(index.row())) {
        paintHeader(*painter, option.rect, index.row());
    }
    painter->restore();
}

void RosterDelegate::paintHeader(QPainter& painter, const QRect& rect, int row) const {
    QRect line = nameLine(rect);
    line.moveCenter(rect.center());
    const int side = scaled(10);
    iconOf(m_model.isCollapsed(row) ? Icon::Right : Icon::Down)
        .paint(&painter, {line.left(), line.center().y() - side / 2 + 1, side, side});
    line.setLeft(line.left() + side + scaled(6));
    line = paintAside(painter, line, m_model.countText(row), colors().muted);

    const RosterSection& section = m_model.sectionAt(row);
    painter.setFont(fontOf(TextStyle::Caption));
    painter.setPen(section.players ? colors().heading : colors().muted);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter | int(Qt::TextSingleLine),
                     painter.fontMetrics().elidedText(section.title().toUpper(), Qt::ElideRight, line.width()));
}

void RosterDelegate::paintPointedTrack(QPainter& painter, const QRect& line, const Track& track) const {
    const QList<QRectF> rects = boxesInLine(line, track);
    const Boxes& boxes = m_pointed.boxes;
    const bool previewing = m_pointed.box >= 0 && !m_pointed.clicked && !boxes.value(m_pointed.box);
    const Boxes shown = previewing ? afterClick(boxes, m_pointed.box, track.rules) : boxes;
    for (int box = 0; box < std::min(rects.size(), shown.size()); ++box) {
        Ink ink = screenInk();
        if (shown[box] != boxes[box])
            ink.mark.setAlphaF(0.35F);
        if (box == m_pointed.box)
            ink.outline = colors().text;
        paintBox(painter, rects[box], shown[box], ink, box >= track.maximum);
    }
}

QWidget* RosterDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                      const QModelIndex& index) const {
    auto* editor = new QLineEdit(parent);
    editor->setObjectName("rosterRename");
    editor->setAccessibleName(m_model.isHeader(index.row()) ? tr("The group’s name") : tr("The character’s name"));
    return editor;
}

void RosterDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                          const QModelIndex& /*index*/) const {
    const int height = std::min(option.rect.height(), scaled(24));
    editor->setGeometry(option.rect.left() + 8, option.rect.top() + 2, option.rect.width() - 16, height);
}

void RosterDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    // A new name can move rows, which has to wait until the view has closed the editor.
    const auto rename = [model, row = QPersistentModelIndex(index), name = static_cast<QLineEdit*>(editor)->text()] {
        model->setData(row, name);
    };
    QMetaObject::invokeMethod(model, rename, Qt::QueuedConnection);
}

} // namespace scarbook
