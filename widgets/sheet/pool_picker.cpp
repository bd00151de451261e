#include "widgets/sheet/pool_picker.h"

#include "widgets/actions/play_dialogs.h"

#include <QAbstractButton>
#include <QShortcut>

namespace scarbook {

PoolPicker::PoolPicker(SheetBinding& sheet, QWidget* page) : QObject(page), m_sheet(sheet), m_page(page) {
    connect(&sheet, &SheetBinding::turned, this, &PoolPicker::forget);
    // An own trait is picked by its place, which an edit of the list may give to another.
    connect(&sheet.document(), &Document::changed, this, [this] {
        if (m_first && std::holds_alternative<OwnTrait>(*m_first))
            forget();
    });
    new QShortcut(QKeySequence::Cancel, page, this, &PoolPicker::forget, Qt::WidgetWithChildrenShortcut);
}

void PoolPicker::offer(QAbstractButton* name, const std::function<PoolTrait()>& trait) {
    name->setCheckable(true);
    connect(name, &QAbstractButton::clicked, this, [this, trait] { pick(trait()); });
    connect(this, &PoolPicker::changed, name, [this, name, trait] { name->setChecked(m_first == trait()); });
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
    const RollTraits roll{m_sheet.id(), m_first == trait ? QList{trait} : QList{*m_first, trait}};
    forget();
    openRoll(m_sheet.document(), roll, m_page->window());
}

QString PoolPicker::hint() const {
    return m_first ? tr("now a second name, or the same") : tr("click two names to roll");
}

} // namespace scarbook
