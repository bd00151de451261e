#pragma once

#include "model/change/action.h"
#include "widgets/actions/options.h"

class QLineEdit;

namespace scarbook {

class Cast;
class CharacterPicker;

/// What damage was, who threw it, and whom it hits: "label", "thrower", "victim", and "amount NAME" for each victim.
class BlastPanel : public QWidget {
    Q_OBJECT
public:
    BlastPanel(const Cast& cast, const Ids& victims);

    void listCharacters(const Cast& cast);
    const Ids& victims() const { return m_victims; }
    /// Adds the label, the thrower, and the amounts that are named for those whom it hits.
    void complete(Damage& damage) const;

signals:
    void edited();

private:
    void addAmount(const QUuid& victim, const QString& name);
    void addChosenVictim();

    Ids m_victims;
    QHash<QUuid, NamedNumber*> m_amounts;
    QLineEdit* m_label;
    CharacterPicker* m_thrower;
    CharacterPicker* m_another;
    QWidget* m_amountLine;
};

} // namespace scarbook
