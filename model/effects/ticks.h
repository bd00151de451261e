#pragma once

#include <QList>
#include <QStringList>

namespace scarbook {

/// The boxes that belong to the general rules, and so to no entry.
namespace generalTicks {
inline const QString conviction = QStringLiteral("conviction");
inline const QString resonance = QStringLiteral("resonance");
inline const QString debt = QStringLiteral("debt");
inline const QStringList all{conviction, resonance, debt};
} // namespace generalTicks

/// The tick boxes that an action sets, by their ids. The others stay as they start.
struct Ticks {
    QStringList on;
    QStringList off;
};

/// The boxes that the turn order offers to a Harm attacker. All others belong to an entry.
constexpr QLatin1StringView evadingTick("evading");
constexpr QLatin1StringView surprisedTick("surprised");

/// Something that only the table knows, and that would change an action.
struct TickOffer {
    QString id;
    QString name;     ///< "Unswayable Mind"
    QString question; ///< "you are resisting coercion"
    QString effect;   ///< "+2"; may be empty
    bool on = false;

    bool operator==(const TickOffer&) const = default;
};

/// Answers the rules' questions from an action's ticks, and notes each one that was asked.
class Questions {
public:
    explicit Questions(Ticks given = {}) : m_given(std::move(given)) {}

    /// `offer.on` is how the box starts.
    bool ask(TickOffer offer) {
        offer.on = (offer.on || m_given.on.contains(offer.id)) && !m_given.off.contains(offer.id);
        if (std::ranges::find(m_asked, offer.id, &TickOffer::id) == m_asked.end())
            m_asked.append(offer);
        return offer.on;
    }

    const Ticks& given() const { return m_given; }
    const QList<TickOffer>& asked() const { return m_asked; }

private:
    Ticks m_given;
    QList<TickOffer> m_asked;
};

} // namespace scarbook
