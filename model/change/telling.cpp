#include "model/change/telling.h"

#include "model/cast/situation.h"
#include "model/change/list_edits.h"

namespace scarbook {

namespace {

/// As long as anyone would read. Further events are only counted.
constexpr int longestAccount = 120;

/// Each step of a hit, from what changed its number to what it left of the track.
QStringList tellOfBlow(const Struck& struck, const Character& target) {
    const auto& [who, blow, track, source, frail] = struck;
    QStringList sentences;
    for (const HitStep& step : blow.steps)
        sentences.append(describe(step));
    if (!blow.type)
        return sentences << (source ? fill(Words::tr("%1 does nothing to %2."), labelOf(*source), target.name)
                                    : fill(Words::tr("It does nothing to %1."), target.name));
    if (blow.bypassedArmor && blow.dealt > 0)
        sentences.append(frail ? fill(Words::tr("For %1 (%2) this is Aggravated Harm, which armor does not stop."),
                                      target.name, target.kindText())
                               : Words::tr("Armor does not stop aggravated damage."));
    sentences.append(fill(Words::tr("%1 takes %2 and has %3 of %4 left."), target.name, blow.amountText(track.rules),
                          track.left(), track.maximum));
    if (blow.marking.replaced > 0)
        sentences.append(Words::tr("%n (point replaces a lighter mark|points replace lighter marks).", nullptr,
                                   blow.marking.replaced));
    if (blow.marking.excess > 0)
        sentences.append(
            Words::tr("%n (point is|points are) excess, with no box to mark.", nullptr, blow.marking.excess));
    if (blow.spared)
        sentences.append(fill(Words::tr("The storyteller spares %1."), target.name));
    return sentences;
}

QString rolledText(const Rolled& rolled) {
    const auto& [who, roll, sum, edge, tier, changedBy] = rolled;
    if (roll.kind == RollKind::Amount)
        return roll.faces.isEmpty() ? fill(Words::tr("The dice total %1."), roll.value)
                                    : fill(Words::tr("The dice show %1, for %2."), facesText(roll), roll.value);
    if (roll.kind == RollKind::Move) {
        const QString working = edge ? fill(Words::tr("%1, with %2"), sum.working(), labelOf(*edge)) : sum.working();
        const QString result =
            changedBy.isEmpty() ? labelOf(*tier) : fill(Words::tr("%1 (%2)"), labelOf(*tier), changedBy);
        return roll.faces.isEmpty() ? fill(Words::tr("Roll (%1): a total of %2, so %3."), working, roll.value, result)
                                    : fill(Words::tr("Roll (%1): %2 for a total of %3, so %4."), working,
                                           facesText(roll), roll.value, result);
    }
    const QString successes = Words::tr("%n success(es)", nullptr, roll.value);
    const QString outcome = roll.faces.isEmpty() ? successes : fill(Words::tr("%1 for %2"), facesText(roll), successes);
    const QString pattern = roll.kind == RollKind::Defense  ? Words::tr("Defense (%1): %2.")
                            : roll.kind == RollKind::Damage ? Words::tr("Damage (%1): %2.")
                                                            : Words::tr("Roll (%1): %2.");
    return fill(pattern, sum.working(), outcome);
}

QString remorseText(const RemorseChecked& check, const QString& name) {
    const QString die = check.bonus == 0
                            ? facesText(check.roll)
                            : fill(Words::tr("%1 with %2"), facesText(check.roll), signedNumeral(check.bonus));
    return fill(check.failed() ? Words::tr("%1’s Remorse Check against %n Stain(s): %2 fails.", nullptr, check.stains)
                               : Words::tr("%1’s Remorse Check against %n Stain(s): %2 passes.", nullptr, check.stains),
                name, die);
}

QString helpedText(const Helped& helped, const QString& name) {
    const auto& [who, before, after] = helped;
    return fill(before.tierNow() == after.tierNow() ? Words::tr("%1’s roll of %2 goes from %3 to %4, and is still %5.")
                                                    : Words::tr("%1’s roll of %2 goes from %3 to %4, and is now %5."),
                name, after.name, before.totalNow(), after.totalNow(), labelOf(after.tierNow()));
}

QString countedText(const Counted& counted, const QString& name) {
    const auto& [who, counter, before, after] = counted;
    if (counter == Counter::Willpower && after == before - 1)
        return fill(Words::tr("%1 spends a point of Willpower and has %2 left."), name, after);
    if (counter == Counter::Stains)
        return fill(Words::tr("%1 now has %n Stain(s).", nullptr, after), name);
    return after == before ? fill(Words::tr("%1’s %2 stays at %3."), name, labelOf(counter), after)
                           : fill(Words::tr("%1’s %2 goes from %3 to %4."), name, labelOf(counter), before, after);
}

QStringList editedSentences(const FieldEdited& edited, const Company& company) {
    const FieldInfo& field = *edited.field;
    if (const auto* patron = std::get_if<QUuid>(&edited.after); patron && !patron->isNull())
        return {fill(Words::tr("%1: %2."), field.label(), company[*patron].name)};
    // The journal can be exported and shown, so it never quotes notes.
    if (field.role == FieldRole::Prose)
        return {fill(Words::tr("%1 edited."), field.label())};
    const Rulebook& book = company[edited.who].book;
    if (const auto sentences = tellOfListEdit(field, edited.before, edited.after, book))
        return *sentences;
    return {fill(Words::tr("%1: %2 → %3."), field.label(), valueText(field, edited.before, book),
                 valueText(field, edited.after, book))};
}

QString beganText(const Effect& effect, const Character& bearer) {
    if (!effect.prompt.isEmpty())
        return fill(Words::tr("%1 must roll %2."), bearer.name,
                    entryName(bearer.book, {EntryKind::Move}, effect.prompt));
    return fill(Words::tr("%1 has %2 (%3)."), bearer.name, summaryOf(bearer, effect), effect.remainder());
}

QStringList sentencesOf(const Event& event, const Company& company, const Headline& headline) {
    const auto name = [&](const auto& one) { return company[one.who].name; };
    return std::visit(
        Overloaded{
            [&](const Rolled& one) -> QStringList {
                return {headline.deed == Deed::CoterieMove
                            ? fill(Words::tr("%1: %2", "a name, and their roll"), name(one), rolledText(one))
                            : rolledText(one)};
            },
            [&](const RolledInitiative& one) -> QStringList {
                return {one.roll.faces.isEmpty()
                            ? fill(Words::tr("%1 (%2): a total of %3."), name(one), one.bonus.working(), one.roll.value)
                            : fill(Words::tr("%1 (%2): %3 for a total of %4."), name(one), one.bonus.working(),
                                   facesText(one.roll), one.roll.value)};
            },
            [](const HungerChecked& one) -> QStringList {
                return {fill(one.failed ? Words::tr("Hunger Check at Hunger %1: %2 fails.")
                                        : Words::tr("Hunger Check at Hunger %1: %2 passes."),
                             one.hunger, facesText(one.roll))};
            },
            [&](const RemorseChecked& one) -> QStringList { return {remorseText(one, name(one))}; },
            [&](const Helped& one) -> QStringList { return {helpedText(one, name(one))}; },
            [](const Reckoned& one) -> QStringList { return {fill(Words::tr("Harm: %1."), one.harm.equation())}; },
            [&](const Struck& one) { return tellOfBlow(one, company[one.who]); },
            [&](const Healed& one) -> QStringList {
                const Track& track = one.after;
                if (!one.tried)
                    return {fill(Words::tr("%1 heals %2."), name(one), describe(one.marks, track.rules))};
                return {fill(Words::tr("%1 heals %2 and has %3 of %4 left."), name(one),
                             amountOf(one.marks.total(), *one.tried, track.rules), track.left(), track.maximum)};
            },
            [&](const Retyped& one) -> QStringList {
                return {fill(one.marks < 0 ? Words::tr("%n of %1’s marks (turns|turn) Aggravated.", nullptr, -one.marks)
                                           : Words::tr("%n of %1’s Aggravated marks (turns|turn) Superficial.", nullptr,
                                                       one.marks),
                             name(one))};
            },
            [&](const Counted& one) -> QStringList { return {countedText(one, name(one))}; },
            [&](const EffectBegan& one) -> QStringList { return {beganText(one.effect, company[one.who])}; },
            [&](const EffectEnded& one) -> QStringList {
                return {fill(Words::tr("%1 ends for %2."), one.name, name(one))};
            },
            [&](const FieldEdited& one) -> QStringList {
                QStringList sentences = editedSentences(one, company);
                if (headline.who.size() != 1)
                    for (QString& sentence : sentences)
                        sentence = fill(Words::tr("%1, %2", "a name, a change"), name(one), sentence);
                return sentences;
            },
            [](const HouseRuleChanged& one) -> QStringList {
                return {fill(Words::tr("%1: %2 → %3."), one.rule->label(), one.rule->valueText(one.before),
                             one.rule->valueText(one.after))};
            },
            [](const CoterieNews& one) -> QStringList { return {coterieText(one)}; },
            [](const ClockMoved& one) -> QStringList { return {coterieText(one)}; },
            [](const GroupRolled& one) -> QStringList { return {coterieText(one)}; },
            [&](const StatusChanged& one) -> QStringList { return {describe(name(one), one.status)}; },
            [&](const Remarked& one) -> QStringList { return {remarkText(one, company)}; },
        },
        event);
}

} // namespace

const Character& Company::operator[](const QUuid& id) const {
    const CharacterChange* touched = m_change.find(id);
    const Character* present = touched ? &touched->either() : m_chronicle.cast.find(id);
    return present ? *present : blankCharacter(Rules::Health);
}

QString Company::names(const Ids& ids, qsizetype most) const {
    QStringList names(ids.size());
    for (qsizetype index = 0; index < std::min(ids.size(), most + 1); ++index)
        names[index] = (*this)[ids[index]].name;
    return listed(names, most);
}

Account tell(const Chronicle& chronicle, const Change& change) {
    const Company company(chronicle, change);
    Account account{headlineText(change.headline, company)};
    int unsaid = change.unrecorded;
    for (const Event& event : change.events) {
        if (account.steps.size() >= longestAccount)
            ++unsaid;
        else
            account.steps += sentencesOf(event, company, change.headline);
    }
    if (unsaid > 0)
        account.steps.append(Words::tr("And %n more change(s).", nullptr, unsaid));
    return account;
}

} // namespace scarbook
