#include "widgets/sheet/pool_picker.h"

#include "widgets/actions/play_dialogs.h"

#include <QShortcut>
#include <QWidget>

namespace scarbook {

PoolPicker::PoolPicker(SheetBinding& sheet, QWidget* page) : QObject(page), m_sheet(sheet), m_page(page) {
    connect(&sheet, &SheetBinding::turned, this, &PoolPicker::forget);
    new QShortcut(QKeySequence::Cancel, page, this, &PoolPicker::forget, Qt::WidgetWithChildrenShortcut);
}

void PoolPicker::forget() {
    if (std::exchange(m_first, std::nullopt))
        emit changed();
}

void PoolPicker::pick(const PoolTrait& trait) {
    if (!m_first) {
        m_first = trait;
        emit changed();
        return;
    }
    const RollTraits roll{m_sheet.id(), holds(trait) ? QList{trait} : QList{*m_first, trait}};
    forget();
    openRoll(m_sheet.document(), roll, m_page->window());
}

QString PoolPicker::hint() const {
    return m_first ? tr("now a second name, or the same") : tr("click two names to roll");
}

} // namespace scarbook
