#include "widgets/sheet/trait_line.h"

#include "widgets/controls/dots_widget.h"
#include "widgets/controls/label.h"
#include "widgets/controls/reading_order.h"
#include "widgets/sheet/pool_picker.h"
#include "widgets/sheet/rows.h"

#include <QAction>
#include <QGridLayout>
#include <QKeyEvent>
#include <QScrollArea>

namespace scarbook {

TraitLine::TraitLine(DotsWidget* rating, PoolPicker* picker)
    : name(new TextButton), dots(rating), m_grid(new QGridLayout(this)), m_rolls(picker != nullptr) {
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(0);
    m_grid->addWidget(name, 0, 0);
    m_grid->addWidget(dots, 0, 1);
    m_grid->setColumnStretch(0, 1);
    constexpr int usualDots = 5;
    dots->setUsualCount(usualDots);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_oneMore = addAction(Words::tr("One &More Dot"), this, [this] { dots->edit(dots->value() + 1); });
    name->installEventFilter(this);
    if (picker)
        picker->offer(name, [this] { return trait; });
}

void TraitLine::setName(const QString& text) {
    name->setPlainText(text);
    name->setObjectName("trait " + text);
    dots->setObjectName("dots " + text);
    giveSpokenName(dots, text);
    if (m_rolls)
        giveSpokenName(name, fill(Words::tr("Roll %1"), text));
}

void TraitLine::setNote(const QString& text) {
    if (!m_note && text.isEmpty())
        return;
    if (!m_note) {
        m_note = new Label({}, Label::Role::Small, Label::Fit::Wrap);
        m_note->setObjectName("traitNote");
        m_grid->addWidget(m_note, 1, 0, 1, -1);
    }
    QStringList lines = text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), isolated);
    m_note->setTextOrHide(lines.join(u'\n'));
}

void TraitLine::setLocked(bool locked) {
    if (dots->isReadOnly() != locked)
        dots->setReadOnly(locked);
    m_oneMore->setEnabled(!locked);
}

void TraitLine::append(QWidget* control) {
    m_grid->addWidget(control, 0, m_grid->columnCount());
}

/// Qt would go on to the dots, which the next press of that arrow would change.
bool TraitLine::eventFilter(QObject* /*watched*/, QEvent* event) {
    static const QHash<int, QPoint> directions{
        {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}, {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}};
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (directions.contains(key))
        focusNeighbour(directions.value(key));
    return directions.contains(key);
}

void TraitLine::focusNeighbour(QPoint direction) const {
    QWidget* sheet = parentWidget();
    while (sheet->parentWidget() && !qobject_cast<QScrollArea*>(sheet))
        sheet = sheet->parentWidget();
    // A name straight ahead comes before a nearer one that is off to the side.
    constexpr int asideWeight = 4;
    QWidget* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (const TraitLine* line : sheet->findChildren<TraitLine*>()) {
        const QPoint way = line->mapTo(sheet, QPoint()) - mapTo(sheet, QPoint());
        const int ahead = QPoint::dotProduct(way, direction);
        const int distance = ahead + asideWeight * (way.manhattanLength() - ahead);
        if (ahead > 0 && distance < least && line->isVisible() && line->name->isEnabled()) {
            nearest = line->name;
            least = distance;
        }
    }
    if (!nearest)
        return;
    nearest->setFocus(Qt::TabFocusReason);
    if (auto* area = qobject_cast<QScrollArea*>(sheet))
        area->ensureWidgetVisible(nearest);
}

QString whyNoPool(const SheetBinding& sheet) {
    return reasonOf(whyNot(sheet.document().chronicle(), sheet.character(), Move::Roll));
}

} // namespace scarbook
