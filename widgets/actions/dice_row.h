#pragma once

#include "model/change/event.h"

#include <QWidget>

class QLineEdit;

namespace scarbook {

class DiceFaces;
class Label;

/// One roll: its name, its dice, what they come to, and a field in which to type the table's real dice over them.
/// The field has the given object name; the dice and the result have it with "Faces" and "Result" added.
class DiceRow : public QWidget {
    Q_OBJECT
public:
    DiceRow(RollKind kind, const QString& title, const QString& fieldName, QWidget* parent = nullptr);

    RollKind kind() const { return m_kind; }
    QLineEdit* field() const { return m_field; }
    bool isTyped() const;
    /// Whether these are Hunger Checks whose dice are all typed, so that a further digit cannot be meant for them.
    bool hasAllItsChecks() const;
    void replaceTitle(QWidget* title);
    /// Sets the result large, straight after the dice.
    void enlargeResult();

    /// What was typed, read for a pool of this size and drawn as far as it goes. Throws a Refusal if it is not dice.
    GivenDice read(int pool);
    void showRoll(const Roll& roll, const QString& result) { showRolls({roll}, result); }
    void showRolls(const QList<Roll>& rolls, const QString& result);
    /// Dice that have yet to fall.
    void showBlank(int pool, const QString& note = {});

    static bool startsDice(const QKeyEvent& event);
    /// "4 successes", for a pool.
    static QString resultOf(const Roll& roll);
    /// The same, or for a move "Total 8 (7–9)".
    static QString resultOf(const Rolled& rolled);

private:
    RollKind m_kind;
    DiceFaces* m_faces;
    Label* m_result;
    QLineEdit* m_field;
    bool m_large = false;
};

} // namespace scarbook
