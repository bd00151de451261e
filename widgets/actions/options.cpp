#include "widgets/actions/options.h"

#include "model/play/choices.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"

#include <QHBoxLayout>
#include <QShortcut>

namespace scarbook {

QCheckBox* checkOption(const QString& objectName, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    return box;
}

QSpinBox* numberOption(const QString& objectName, Range range, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(range.min, range.max);
    box->setValue(value);
    return box;
}

QSpinBox* modifierOption() {
    return numberOption("modifier", limits::modifier, 0);
}

QWidget* labelled(const QString& label, QWidget* control) {
    auto* pair = new QWidget;
    auto* layout = new QHBoxLayout(pair);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    layout->addWidget(new Label(label, Label::Role::Muted));
    layout->addWidget(control);
    control->setAccessibleName(label);
    return pair;
}

void addAccessKey(QWidget* control, const QString& name, const QKeySequence& keys) {
    control->setToolTip(
        plainToolTip(fill(Words::tr("%1 (%2)", "a tooltip, its keys"), name, keys.toString(QKeySequence::NativeText))));
    new QShortcut(keys, control, control, [control] { control->setFocus(Qt::TabFocusReason); });
}

NamedNumber::NamedNumber(const QString& objectName, Range range, const QString& unnamed) {
    setObjectName(objectName);
    setRange(range.min - 1, range.max);
    setSpecialValueText(unnamed);
    forget();
}

EnumBox<Edge>* edgeOption() {
    auto* box = new EnumBox<Edge>("edge", allOf<Edge>(), Words::tr("No edge"));
    box->setAccessibleName(Words::tr("Advantage or Disadvantage"));
    return box;
}

QCheckBox* willpowerOption() {
    return checkOption("willpower", fill(Words::tr("Will&power (+%1)"), willpowerDice));
}

void offerWillpower(QCheckBox* box, const Character& character) {
    const auto refusal = whyNoWillpower(character);
    if (refusal) {
        box->setChecked(false);
        setRefusal(box, refusal->reason);
    } else {
        setRefusal(box, {}, fill(Words::tr("Spends 1 of the %1 left."), character.health()->willpower));
    }
}

} // namespace scarbook
