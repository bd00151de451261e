#pragma once

#include "model/cast/chronicle.h"

#include <QComboBox>

#include <functional>

namespace scarbook {

class PickerModel;

/// Chooses one character from a list, or by typing any part of a name. It stays quick with the largest cast.
class CharacterPicker : public QComboBox {
    Q_OBJECT
public:
    using Filter = std::function<bool(const Character&)>;

    CharacterPicker(const QString& objectName, const QString& accessibleName, QWidget* parent = nullptr);

    /// Lists those who pass `filter`, or everyone, keeping the choice if it can. `nobody` labels a first entry that
    /// stands for no character.
    void offer(const Cast& cast, const Filter& filter = {}, const QString& nobody = {});
    /// Null while nobody is chosen.
    QUuid current() const;
    void setCurrent(const QUuid& id);

signals:
    /// A digit ended a typed name, and no dice took it.
    void digitFollowed(const QString& digit);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool isBeingTyped() const;
    /// The best first, and among equals those who can act.
    QList<int> rowsMatching(const QString& typed) const;
    /// Whether a digit cannot be meant as part of a name, and so is offered to the dialog as dice.
    bool isNameComplete(const QString& digit) const;
    /// Takes the best match for what was typed. Without one the choice stays as it was.
    void settle();

    PickerModel* m_model;
    bool m_justEntered = false; ///< the last key was the Enter that chose a name
};

} // namespace scarbook
