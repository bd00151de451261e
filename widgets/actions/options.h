#pragma once

#include "model/core/dice.h"
#include "model/core/limits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

// The small controls that the play dialogs' options are made of.
namespace scarbook {

struct Character;

QCheckBox* checkOption(const QString& objectName, const QString& text);
QSpinBox* numberOption(const QString& objectName, Range range, int value);
QSpinBox* modifierOption();
/// A control after its muted label, which is also its accessible name. Show or hide the pair through the result.
QWidget* labelled(const QString& label, QWidget* control);

/// Keys that put the keyboard in a control that has no text to underline. Its tooltip names them.
void addAccessKey(QWidget* control, const QString& name, const QKeySequence& keys);

/// A number that the storyteller may name. One step below its range it shows `unnamed`, and the rules decide.
class NamedNumber : public QSpinBox {
public:
    NamedNumber(const QString& objectName, Range range, const QString& unnamed);

    std::optional<int> named() const { return value() == minimum() ? std::nullopt : std::optional(value()); }
    void forget() { setValue(minimum()); }
};

/// Chooses one of a named enum's values, or none.
template <NamedEnum Enum>
class EnumBox : public QComboBox {
public:
    explicit EnumBox(const QString& objectName, const QList<Enum>& values = allOf<Enum>(), const QString& none = {}) {
        setObjectName(objectName);
        setSizeAdjustPolicy(AdjustToContents);
        offer(values, none);
    }

    /// `none` labels a first entry that stands for no value. The choice is kept if it is still offered.
    void offer(const QList<Enum>& values, const QString& none = {}) {
        if (values == m_values && (none.isEmpty() || none == itemText(0)))
            return;
        const std::optional<Enum> chosen = value();
        m_values = values;
        clear();
        if (!none.isEmpty())
            addItem(none);
        for (const Enum one : values)
            addItem(labelOf(one), int(one));
        setValue(chosen);
    }

    std::optional<Enum> value() const {
        return currentData().isValid() ? std::optional(Enum(currentData().toInt())) : std::nullopt;
    }
    void setValue(std::optional<Enum> value) { setCurrentIndex(value ? std::max(0, findData(int(*value))) : 0); }

private:
    QList<Enum> m_values;
};

EnumBox<Edge>* edgeOption();

QCheckBox* willpowerOption();
/// Unticks and disables the box, with the reason, if the character has no Willpower to spend.
void offerWillpower(QCheckBox* box, const Character& character);

} // namespace scarbook
