#include "widgets/coterie/coterie_card.h"

#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"

namespace scarbook {

QPushButton* CoterieCard::makeButton(const QString& text, const QString& objectName, const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    setButtonRole(button, ButtonRole::Compact);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

QPushButton* CoterieCard::addAdder(const QString& text, const QString& objectName, const std::function<void()>& act) {
    auto* adder = new TextButton(text, TextButton::Tone::Muted);
    adder->setObjectName(objectName);
    connect(adder, &QPushButton::clicked, this, act);
    addToHeader(adder);
    return adder;
}

void CoterieCard::keepFocusFrom(const QWidget* control) {
    if (const QWidget* focus = window()->focusWidget(); focus && (focus == control || control->isAncestorOf(focus)))
        setFocus();
}

} // namespace scarbook
