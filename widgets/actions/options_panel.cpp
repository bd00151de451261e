#include "widgets/actions/options_panel.h"

#include "widgets/actions/dice_row.h"
#include "widgets/actions/option_lines.h"
#include "widgets/actions/tier_bar.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace scarbook {
namespace {

QString tierHeading(const std::optional<Rolled>& move) {
    if (!move)
        return OptionsPanel::tr("No roll is needed");
    const QString tier = labelOf(*move->tier);
    if (!move->changedBy.isEmpty())
        return fill(OptionsPanel::tr("%1, because of %2"), tier, move->changedBy);
    switch (*move->tier) {
    case Tier::Miss: return fill(OptionsPanel::tr("%1: it goes wrong"), tier);
    case Tier::Partial: return fill(OptionsPanel::tr("%1: it works, in part or at a price"), tier);
    case Tier::Full: return fill(OptionsPanel::tr("%1: it works"), tier);
    case Tier::Peak: break;
    }
    return fill(OptionsPanel::tr("%1: it works, and then some"), tier);
}

QString checksResult(const QList<HungerChecked>& checks) {
    const int failed = int(std::ranges::count(checks, true, &HungerChecked::failed));
    if (checks.size() == 1)
        return fill(failed > 0 ? OptionsPanel::tr("Fails at Hunger %1") : OptionsPanel::tr("Passes at Hunger %1"),
                    checks.first().hunger);
    return failed == 0 ? OptionsPanel::tr("All pass")
                       : fill(OptionsPanel::tr("%n of %1 (fails|fail)", nullptr, failed), checks.size());
}

} // namespace

OptionsPanel::OptionsPanel(const QString& prefix)
    : m_layout(new QVBoxLayout(this)), m_question(new Label({}, Label::Role::Body, Label::Fit::Wrap)),
      m_number(numberOption(prefix + "number", {}, 0)), m_stat(new EnumBox<Stat>(prefix + "stat", {}, tr("Best stat"))),
      m_checks(new DiceRow(RollKind::Hunger, tr("Hunger"), prefix + "checkDice")), m_terms(new TermList(prefix)),
      m_odds(new TierBar), m_roll(new DiceRow(RollKind::Move, tr("Roll"), prefix + "dice")),
      m_tier(wrappedLabel(prefix + "tier", Label::Role::Heading)),
      m_text(wrappedLabel(prefix + "resultText", Label::Role::Body)), m_picks(new PickList(prefix)),
      m_amounts(new DiceRow(RollKind::Amount, tr("Amount"), prefix + "amountDice")),
      m_byHand(wrappedLabel(prefix + "byHand", Label::Role::Warning)) {
    m_modifier->setObjectName(prefix + "modifier");
    m_edge->setObjectName(prefix + "edge");
    m_odds->setObjectName(prefix + "tierOdds");
    m_stat->setAccessibleName(tr("Stat"));
    m_number->setAccessibleName(tr("Number"));
    m_roll->enlargeResult();

    auto* question = new QHBoxLayout(m_questions);
    question->setContentsMargins(0, 0, 0, 0);
    question->addWidget(m_question, 1);
    question->addWidget(m_number);
    auto* ofTheRoll = new FlowLayout(m_ofTheRoll, 12, 8);
    ofTheRoll->addWidget(m_stat);
    ofTheRoll->addWidget(labelled(tr("Modifier"), m_modifier));
    ofTheRoll->addWidget(m_edge);

    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_questions, m_ofTheRoll, m_terms, m_odds, m_checks, m_roll,
                                                         m_tier, m_text, m_picks, m_amounts, m_byHand}) {
        m_layout->addWidget(part);
        part->hide();
    }
    connect(m_terms, &TermList::edited, this, &OptionsPanel::edited);
    connect(m_picks, &PickList::edited, this, &OptionsPanel::edited);
}

void OptionsPanel::replaceRoll(QWidget* roll) {
    m_ownsRoll = false;
    m_layout->insertWidget(m_layout->indexOf(m_checks), roll);
    // Without a sum above them, these are the price of a pick or a trigger, and follow the picks.
    m_layout->removeWidget(m_checks);
    m_layout->insertWidget(m_layout->indexOf(m_amounts), m_checks);
}

void OptionsPanel::addToResult(QWidget* line) {
    m_layout->insertWidget(m_layout->indexOf(m_picks), line);
}

void OptionsPanel::foldPicks(bool folded) {
    m_picks->fold(folded);
}

void OptionsPanel::pairPicks() {
    m_picks->setColumns(2);
}

void OptionsPanel::startWith(int modifier, std::optional<Edge> edge) {
    m_modifier->setValue(modifier);
    m_edge->setValue(edge);
}

void OptionsPanel::startWith(const Answers& answers) {
    startWith(answers.modifier, answers.edge);
    m_terms->startWith(answers.replies.ticks);
    m_picks->startWith(answers.replies.picks);
    m_number->setRange(answers.number.value_or(0), answers.number.value_or(0));
    if (answers.stat)
        m_stat->offer({*answers.stat}, tr("Best stat"));
    m_stat->setValue(answers.stat);
}

void OptionsPanel::reset() {
    m_terms->forget();
    m_picks->forget();
    for (const DiceRow* row : {m_checks, m_roll, m_amounts})
        row->field()->clear();
    m_number->setValue(m_number->minimum());
    m_stat->setValue({});
    startWith(0, {});
}

const Ticks& OptionsPanel::ticks() const {
    return m_terms->ticks();
}

/// Returns whether any answer is not the one that the rules assumed.
bool OptionsPanel::askQuestions(const Options& options, Answers& answers) {
    if (const auto& number = options.number) {
        m_question->setText(number->question);
        m_number->setAccessibleName(number->question);
        m_number->setRange(number->range.min, number->range.max);
        answers.number = m_number->value();
    }
    if (options.roll && options.roll->stats.size() > 1) {
        m_stat->offer(options.roll->stats, tr("Best stat"));
        answers.stat = m_stat->value();
    }
    return answers.stat || (answers.number && answers.number != options.number->range.min);
}

Answers OptionsPanel::settle(const Try& tryWith) {
    Answers answers{.modifier = m_modifier->value(), .edge = m_edge->value(), .replies = {ticks()}};
    Trial rolled = tryWith(answers);
    if (askQuestions(rolled.options, answers))
        rolled = tryWith(answers);

    Trial trial = rolled;
    const auto typed = attempt([&] {
        answers.replies.checks = m_checks->read(rolled.options.checkDice);
        if (rolled.options.roll && m_ownsRoll)
            answers.dice = m_roll->read(diceInMove(rolled.options.roll->edge));
    });
    if (!typed)
        trial = {Refusal{typed.reason()}, {}};
    else if (m_checks->isTyped() || m_roll->isTyped())
        trial = tryWith(answers);
    settlePicks(m_picks->wishes(), trial.options.picks, [&](const QStringList& picks) {
        answers.replies.picks = picks;
        trial = tryWith(answers);
        return trial.options.picks;
    });

    // While dice are half typed, the rows stay as Scarbook's own dice would have them.
    const Trial& known = trial.change ? trial : rolled;
    m_options = known.options;
    m_options.picks = trial.options.picks;
    if (trial.options.roll)
        m_options.roll = trial.options.roll;
    m_options.checkDice = std::max(m_options.checkDice, trial.options.checkDice);
    m_options.amountDice = trial.options.amountDice;
    const Throws throws = known.change ? throwsOf(*known.change, known.options) : Throws();
    showResult(throws, trial.change ? trial.options.resultText : QString());
    showOptions(m_options);
    showDice(throws, bool(trial.change));
    if (!trial.change)
        refuse(trial.change.reason());

    if (m_options.amountDice > 0 && m_amounts->isTyped()) {
        answers.replies.amount = m_amounts->read(m_options.amountDice);
        trial = tryWith(answers);
        showDice(throwsOf(std::move(trial.change).orRefuse(), trial.options), true);
        m_options.reactions = trial.options.reactions;
    }
    return answers;
}

void OptionsPanel::showOnly(const QList<TickOffer>& ticks) {
    m_options = {.ticks = ticks};
    showResult({}, {});
    showOptions(m_options);
}

void OptionsPanel::showOptions(const Options& options) {
    const std::optional<RollOffer> roll = m_ownsRoll ? options.roll : std::nullopt;
    m_questions->setVisible(options.number.has_value());
    for (QWidget* part : std::initializer_list<QWidget*>{m_ofTheRoll, m_odds, m_roll})
        part->setVisible(roll.has_value());
    m_stat->setVisible(roll && roll->stats.size() > 1);
    if (roll)
        m_odds->setChances(*roll);
    m_terms->setLines(termLines(roll, options.ticks));
    m_checks->setVisible(options.checkDice > 0);
    m_picks->setOffers(options.picks);
    m_amounts->setVisible(options.amountDice > 0);
    // What is typed in a row that has gone could not be put right.
    if (m_checks->isHidden())
        m_checks->field()->clear();
    setHidden(m_layout->isEmpty());
}

void OptionsPanel::showDice(const Throws& throws, bool typedToo) {
    if (!throws.checks.isEmpty() && (typedToo || !m_checks->isTyped())) {
        QList<Roll> rolls;
        for (const HungerChecked& check : throws.checks)
            rolls.append(check.roll);
        m_checks->showRolls(rolls, checksResult(throws.checks));
    }
    if (throws.move && (typedToo || !m_roll->isTyped()))
        m_roll->showRoll(throws.move->roll, totalAfterDice(*throws.move));
    if (!throws.amounts.isEmpty()) {
        int total = 0;
        for (const Roll& roll : throws.amounts)
            total += roll.value;
        m_amounts->showRolls(throws.amounts, fill(tr("Total %1"), total));
    }
}

void OptionsPanel::showResult(const Throws& throws, const QString& text) {
    m_tier->setTextOrHide(text.isEmpty() || !m_ownsRoll ? QString() : tierHeading(throws.move));
    m_text->setTextOrHide(text);
    m_byHand->setTextOrHide(throws.byHand.isEmpty() ? QString()
                                                    : fill(tr("Left to the table: %1"), throws.byHand.join(u' ')));
}

bool OptionsPanel::focusFirst() {
    if (m_options.number) {
        m_number->setFocus();
        m_number->selectAll();
        return true;
    }
    for (DiceRow* row : findChildren<DiceRow*>()) {
        if (row->isVisibleTo(this)) {
            row->setFocus();
            return true;
        }
    }
    return false;
}

} // namespace scarbook
