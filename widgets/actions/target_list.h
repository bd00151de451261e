#pragma once

#include "model/cast/chronicle.h"
#include "model/change/options.h"

#include <QWidget>

namespace scarbook {

class CharacterPicker;

/// A picker named "target". Where several may be chosen, each choice brings another: "target2", "target3".
class TargetList : public QWidget {
    Q_OBJECT
public:
    explicit TargetList(QWidget* parent = nullptr);

    /// Hidden without an offer.
    void setOffer(const std::optional<TargetOffer>& offer, const Cast& cast);
    void listCharacters(const Cast& cast);
    Ids chosen() const;
    /// Whether a target is needed, and none is chosen.
    bool isWanting() const { return m_offer && !m_offer->optional && chosen().isEmpty(); }

signals:
    void edited();

private:
    void fillPicker(CharacterPicker* picker, const Cast& cast) const;

    std::optional<TargetOffer> m_offer;
    QList<CharacterPicker*> m_pickers;
};

} // namespace scarbook
