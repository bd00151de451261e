#include "widgets/controls/segmented.h"

#include "widgets/controls/flow_layout.h"
#include "widgets/theme/theme.h"

#include <QButtonGroup>
#include <QPushButton>

namespace scarbook {

Segmented::Segmented(QWidget* parent) : QWidget(parent), m_group(new QButtonGroup(this)) {
    new FlowLayout(this, 3, 3);
    connect(m_group, &QButtonGroup::idToggled, this, [this](int id, bool checked) {
        if (checked)
            emit chosen(id);
    });
}

QPushButton* Segmented::addSegment(int id, const QString& text, const QString& objectName) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(objectName);
    button->setCheckable(true);
    button->setAutoDefault(false);
    button->setChecked(m_group->buttons().isEmpty());
    setButtonRole(button, ButtonRole::Compact);
    followTheme(button, [button] { button->setMinimumHeight(scaled(28)); });
    m_group->addButton(button, id);
    layout()->addWidget(button);
    return button;
}

QPushButton* Segmented::segment(int id) const {
    return static_cast<QPushButton*>(m_group->button(id));
}

int Segmented::current() const {
    return m_group->checkedId();
}

void Segmented::setCurrent(int id) {
    const QSignalBlocker quiet(this);
    if (QPushButton* button = segment(id))
        button->setChecked(true);
}

} // namespace scarbook
