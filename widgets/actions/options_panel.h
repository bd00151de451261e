#pragma once

#include "model/play/offers.h"
#include "model/play/resolve.h"
#include "widgets/actions/options.h"

#include <functional>

class QVBoxLayout;

namespace scarbook {

class DiceRow;
class Label;
class PickList;
class TermList;
class TierBar;

/// Draws whatever Options the rules meet in an action, and gathers the answers. It knows no entry and no rule.
/// Its controls' names begin with `prefix`: "number", "stat", "modifier", "edge", "checkDice", "dice", "amountDice".
class OptionsPanel : public QWidget {
    Q_OBJECT
public:
    /// Resolves the action with these answers.
    using Try = std::function<Trial(const Answers&)>;

    explicit OptionsPanel(const QString& prefix = {});

    /// For an action that shows its own roll, which takes the place of the sum, the odds and the dice.
    void replaceRoll(QWidget* roll);
    /// A line between the result's text and its picks.
    void addToResult(QWidget* line);
    /// For a character to whom the book's lists mean little.
    void foldPicks(bool folded = true);
    /// Sets the lists side by side, in a wide dialog.
    void pairPicks();
    void startWith(int modifier, std::optional<Edge> edge);
    /// With all that someone else has answered, but for their dice.
    void startWith(const Answers& answers);
    /// Forgets all answers.
    void reset();

    /// Answers open further options, so this tries the action until no more appear, and then draws them. Throws the
    /// Refusal of the last try.
    Answers settle(const Try& tryWith);
    /// As the last `settle` found them.
    const Options& options() const { return m_options; }
    /// For an action whose dice have yet to fall.
    void showOnly(const QList<TickOffer>& ticks);
    const Ticks& ticks() const;
    /// Gives the focus to the number that is asked for, or else to the first dice. False if there are neither.
    bool focusFirst();

signals:
    /// For the controls that come and go.
    void edited();

private:
    bool askQuestions(const Options& options, Answers& answers);
    void showOptions(const Options& options);
    void showDice(const Throws& throws, bool typedToo);
    void showResult(const Throws& throws, const QString& text);

    QVBoxLayout* m_layout;
    QWidget* m_questions = new QWidget;
    Label* m_question;
    QSpinBox* m_number;
    QWidget* m_ofTheRoll = new QWidget;
    EnumBox<Stat>* m_stat;
    QSpinBox* m_modifier = modifierOption();
    EnumBox<Edge>* m_edge = edgeOption();
    DiceRow* m_checks;
    TermList* m_terms;
    TierBar* m_odds;
    DiceRow* m_roll;
    Label* m_tier;
    Label* m_text;
    PickList* m_picks;
    DiceRow* m_amounts;
    Label* m_byHand;
    Options m_options;
    bool m_ownsRoll = true;
};

} // namespace scarbook
