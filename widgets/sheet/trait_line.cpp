#include "widgets/sheet/trait_line.h"

#include "widgets/controls/dots_widget.h"
#include "widgets/controls/label.h"
#include "widgets/controls/reading_order.h"
#include "widgets/sheet/pool_picker.h"
#include "widgets/sheet/rows.h"

#include <QGridLayout>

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

void TraitLine::append(QWidget* control) {
    m_grid->addWidget(control, 0, m_grid->columnCount());
}

QString whyNoPool(const SheetBinding& sheet) {
    return whyNot(sheet.document().chronicle(), sheet.character(), Move::Roll).value_or(Refusal()).reason;
}

} // namespace scarbook
