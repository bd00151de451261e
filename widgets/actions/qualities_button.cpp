#include "widgets/actions/qualities_button.h"

#include "widgets/controls/plain_text.h"
#include "widgets/theme/theme.h"

#include <QMenu>

namespace scarbook {

QualitiesButton::QualitiesButton(QWidget* parent) : QPushButton(parent), m_menu(new QMenu(this)) {
    setObjectName("qualities");
    setAutoDefault(false);
    setButtonRole(this, ButtonRole::Flat);
    setToolTip(plainToolTip(tr("Some Powers, Banes and tags ask whether a hit is thrown, piercing, holy and so on.")));
    for (const Quality quality : nameableQualities()) {
        QAction* entry = m_menu->addAction(labelOf(quality));
        entry->setObjectName(keyOf(quality));
        entry->setData(int(quality));
        entry->setCheckable(true);
    }
    showChosen();
    // A button's own menu would run an event loop, inside which the chronicle could close.
    connect(this, &QPushButton::clicked, this, [this] { m_menu->popup(mapToGlobal(rect().bottomLeft())); });
    connect(m_menu, &QMenu::triggered, this, [this] {
        showChosen();
        emit edited();
    });
}

QList<Quality> QualitiesButton::qualities() const {
    QList<Quality> chosen;
    for (const QAction* entry : m_menu->actions())
        if (entry->isChecked())
            chosen.append(Quality(entry->data().toInt()));
    return chosen;
}

void QualitiesButton::forget() {
    for (QAction* entry : m_menu->actions())
        entry->setChecked(false);
    showChosen();
}

void QualitiesButton::showChosen() {
    QStringList labels;
    for (const Quality quality : qualities())
        labels.append(labelOf(quality));
    setText(labels.isEmpty() ? tr("Qualities…") : listed(labels, 2));
}

} // namespace scarbook
