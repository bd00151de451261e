#pragma once

#include "widgets/actions/options_panel.h"

#include <QPointer>

class QPushButton;

namespace scarbook {

class Seating;
class Segmented;

/// Offers the reactions to a hit that is known, as buttons named with "react-" and the entry's id, and under them the
/// chosen one's own options, whose names begin with "react-" too.
class ReactionPanel : public QWidget {
    Q_OBJECT
public:
    explicit ReactionPanel(QWidget* parent = nullptr);
    ~ReactionPanel() override;

    /// The reaction that is chosen, if any. `tryWith` resolves the whole action with it. Throws a Refusal.
    std::optional<Use> settle(const Chronicle& chronicle, const QList<ReactionOffer>& offers,
                              const std::function<Trial(const Use&)>& tryWith);

private:
    void showOffers(const Chronicle& chronicle);
    /// Null unless the table is open, and the one who can react has a seat.
    Seating* seatingToAsk() const;
    void askPlayer();
    void stopAsking();

    Label* m_heading;
    Segmented* m_choice;
    QPushButton* m_ask;
    QPointer<Seating> m_asking;
    Label* m_about;
    OptionsPanel* m_panel;
    QList<ReactionOffer> m_offers;
    std::optional<ReactionOffer> m_wish;
    bool m_justChosen = false;
};

} // namespace scarbook
