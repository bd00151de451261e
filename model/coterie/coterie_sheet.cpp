#include "model/coterie/coterie_sheet.h"

#include "model/cast/editing.h"
#include "model/change/coterie_changes.h"
#include "model/powers/using.h"

#include <numeric>

namespace scarbook {

namespace {

QStringList tidied(QStringList features) {
    for (QString& feature : features)
        feature = feature.simplified();
    return features;
}

Coterie withEdit(Coterie coterie, const EditCoterie& edit) {
    coterie.name = edit.name.value_or(coterie.name).simplified();
    for (const auto& [stat, value] : edit.stats)
        coterie.stats[stat] = value;
    coterie.haven = edit.haven.value_or(coterie.haven).trimmed();
    coterie.goodFeatures = tidied(edit.goodFeatures.value_or(coterie.goodFeatures));
    coterie.badFeatures = tidied(edit.badFeatures.value_or(coterie.badFeatures));
    coterie.debts = edit.debts.value_or(coterie.debts);
    coterie.notes = edit.notes.value_or(coterie.notes).trimmed();
    coterie.halfRoundsDown = edit.halfRoundsDown.value_or(coterie.halfRoundsDown);
    coterie.allButOne = edit.allButOne.value_or(coterie.allButOne);
    return coterie;
}

template <typename Item>
QList<Item> lackingFrom(const QList<Item>& others, QList<Item> items) {
    for (const Item& other : others)
        items.removeOne(other);
    return items;
}

void recordCoterieEdit(Draft& draft, const Coterie& before, const Coterie& after) {
    const auto tell = [&](Tiding tiding, const QString& subject) { draft.record(CoterieNews{{}, tiding, subject}); };
    if (before.type != after.type)
        tell(Tiding::Typed, entryName(draft.stage().rulebook, {EntryKind::CoterieType}, after.type));
    for (const CoterieStat stat : allOf<CoterieStat>())
        if (before.stats[stat] != after.stats[stat])
            draft.record(CoterieNews{{}, Tiding::Stat, labelOf(stat), before.stats[stat], after.stats[stat]});
    if (before.haven != after.haven)
        tell(Tiding::Edited, Words::tr("Haven"));
    for (const auto list : {&Coterie::goodFeatures, &Coterie::badFeatures}) {
        for (const QString& feature : lackingFrom(after.*list, before.*list))
            tell(Tiding::FeatureLost, feature);
        for (const QString& feature : lackingFrom(before.*list, after.*list))
            tell(Tiding::FeatureGained, feature);
    }
    for (const Debt& debt : lackingFrom(after.debts, before.debts))
        tell(Tiding::DebtErased, debt.party);
    for (const Debt& debt : lackingFrom(before.debts, after.debts))
        tell(debt.owedByParty ? Tiding::DebtOwed : Tiding::DebtOwing, debt.party);
    if (before.notes != after.notes)
        tell(Tiding::Edited, Words::tr("Notes"));
    if (before.halfRoundsDown != after.halfRoundsDown || before.allButOne != after.allButOne)
        tell(Tiding::Edited, Words::tr("The counting of successes"));
}

} // namespace

Ids membersOf(const Cast& cast) {
    Ids members;
    for (const Character& character : cast)
        if (character.playerCharacter && character.harm() && !isDead(character.status()))
            members.append(character.id);
    return members;
}

QList<ProgressClock> clocksOf(const Stage& stage) {
    return stage.coterie || stage.masquerade > 0 ? QList{masqueradeClock(stage.masquerade)} + stage.clocks
                                                 : stage.clocks;
}

const Entry* typeOf(const Coterie& coterie, const Rulebook& book) {
    return book.find(EntryKind::CoterieType, coterie.type);
}

QStringList featureChoices(const Rulebook& book, const Entry* type, FeatureMenu CoterieTypeFacts::*menu) {
    QStringList choices = type ? (type->as<CoterieTypeFacts>()->*menu).choices : QStringList();
    if (!choices.isEmpty())
        return choices;
    for (const Entry* other : book.all(EntryKind::CoterieType))
        choices += (other->as<CoterieTypeFacts>()->*menu).choices;
    choices.removeDuplicates();
    choices.sort(Qt::CaseInsensitive);
    return choices;
}

QString whyNotStartingStats(const CoterieStats& stats) {
    constexpr int startingSum = 2;
    if (std::ranges::any_of(stats.values, [](int value) { return std::abs(value) == coterieStatRange.max; }))
        return fill(Words::tr("No stat begins at %1 or %2."), signedNumeral(coterieStatRange.min),
                    signedNumeral(coterieStatRange.max));
    const int sum = std::accumulate(stats.values.begin(), stats.values.end(), 0);
    return sum == startingSum ? QString()
                              : fill(Words::tr("The stats begin with a sum of %1, and these come to %2."),
                                     signedNumeral(startingSum), signedNumeral(sum));
}

CoteriePapers papersOf(const Stage& stage, bool secrets) {
    CoteriePapers papers{stage.coterie, stage.masquerade, stage.clocks};
    papers.clocks.removeIf([secrets](const ProgressClock& clock) { return clock.secret && !secrets; });
    return papers;
}

void receivePapers(Draft& draft, const CoteriePapers& papers) {
    if (papers == CoteriePapers())
        return;
    Stage& stage = draft.editStage();
    if (papers.coterie && !stage.coterie) {
        // What counts by this scene or evening would mean another one here.
        Coterie& coterie = stage.coterie.emplace(*papers.coterie);
        coterie.stakeScene = 0;
        coterie.holds.clear();
        coterie.uses.clear();
        draft.record(Remarked{{}, Remark::Words, fill(Words::tr("%1 comes with them."), coterie.title())});
    }
    const bool isFirstCoterie = papers.coterie && !draft.chronicle().stage.coterie;
    if (papers.masquerade > 0 && stage.masquerade == 0 && (isFirstCoterie || !stage.coterie))
        moveClock(draft, masqueradeClock(0).name, papers.masquerade);
    for (const ProgressClock& clock : papers.clocks) {
        if (indexOfClock(stage.clocks, clock.name) < 0) {
            stage.clocks.append(clock);
            draft.record(ClockMoved{{}, clock, clock.filled});
        }
    }
    checkClocks(stage.clocks);
}

void play(Draft& draft, const EditCoterie& action) {
    const std::optional<Coterie> before = draft.stage().coterie;
    Coterie base = before.value_or(Coterie());
    if (action.type && *action.type != base.type) {
        const Entry* type = draft.stage().rulebook.findNamed({EntryKind::CoterieType}, *action.type);
        if (!type && !action.type->isEmpty())
            refuse(fill(Words::tr("The rulebook has no “%1”."), excerpt(*action.type)));
        base.type = type ? type->id : QString();
        if (type && !before)
            base.stats = type->as<CoterieTypeFacts>()->stats.value_or(CoterieStats());
    }
    const Coterie after = withEdit(base, action);
    checkCoterie(after);
    draft.editStage().coterie = after;
    draft.headline({.deed = before ? Deed::CoterieEdited : Deed::CoterieFounded, .subject = after.title()});
    if (before && before->name != after.name)
        draft.record(CoterieNews{{}, Tiding::Named, after.title()});
    recordCoterieEdit(draft, before.value_or(Coterie()), after);
}

void play(Draft& draft, const DisbandCoterie& /*action*/) {
    draft.headline({.deed = Deed::CoterieDisbanded, .subject = requireCoterie(draft.stage()).title()});
    draft.editStage().coterie.reset();
}

void play(Draft& draft, const StakeClout& action) {
    Coterie& coterie = editCoterie(draft);
    const int clout = coterie.stats[CoterieStat::Clout];
    if (coterie.staked > 0)
        refuse(Words::tr("Clout is at stake already. Say first whether that conflict was won or lost."));
    if (clout < 1)
        refuse(fill(Words::tr("The Coterie’s Clout is %1, and it needs at least 1 to stake."), signedNumeral(clout)));
    checkRange("amount", action.amount, {1, clout});
    const Clock& clock = draft.stage().clock;
    coterie.staked = action.amount;
    coterie.stakeScene = clock.scene;
    shiftCoterieStat(draft, CoterieStat::Clout, -action.amount);
    draft.record(CoterieNews{.tiding = Tiding::CohesionCounts, .after = coterie.cohesionIn(clock)});
    if (const Ids members = membersOf(draft.chronicle().cast); !members.isEmpty())
        play(draft, Afflict{members, Words::tr("Clout at stake"), {.modifier = 1}});
    draft.headline({.deed = Deed::CloutStaked, .number = action.amount});
}

void play(Draft& draft, const SettleStake& action) {
    Coterie& coterie = editCoterie(draft);
    const int staked = std::exchange(coterie.staked, 0);
    if (staked == 0)
        refuse(Words::tr("No Clout is at stake."));
    draft.headline({.deed = action.won ? Deed::StakeWon : Deed::StakeLost, .number = staked});
    if (action.won)
        shiftCoterieStat(draft, CoterieStat::Clout, staked + 1);
}

void play(Draft& draft, const SettleCoterieDebt& action) {
    Coterie& coterie = editCoterie(draft);
    QList<Debt>& debts = coterie.debts;
    const auto* party = std::get_if<QString>(&action.debt);
    const auto fits = [&](const Debt& debt) {
        return nameKey(debt.party) == nameKey(*party) && !(action.refused && debt.owedByParty);
    };
    const qsizetype place = party ? std::ranges::find_if(std::as_const(debts), fits) - debts.constBegin()
                                  : std::get<qsizetype>(action.debt);
    if (place < 0 || place >= debts.size() || (action.refused && debts[place].owedByParty))
        refuse(action.refused ? Words::tr("The Coterie owes no such Debt, so it cannot refuse it.")
                              : Words::tr("The Coterie has no such Debt."));
    draft.headline({.deed = action.refused ? Deed::CoterieDebtRefused : Deed::CoterieDebtSettled,
                    .subject = debts.takeAt(place).party});
    if (action.refused)
        shiftCoterieStat(draft, CoterieStat::Clout, -1);
}

void play(Draft& draft, const SetClock& action) {
    checkRange("by", action.by, {-clockSegments.max, clockSegments.max});
    Stage& stage = draft.editStage();
    const bool isMasquerade = namesMasquerade(action.name);
    const qsizetype place = indexOfClock(stage.clocks, action.name);
    const ProgressClock before =
        isMasquerade ? masqueradeClock(stage.masquerade) : stage.clocks.value(place, {action.name.simplified()});
    ProgressClock clock{action.newName.value_or(before.name).simplified(), action.segments.value_or(before.segments),
                        before.filled, action.secret.value_or(before.secret)};
    if (isMasquerade && clock != before)
        refuse(fill(Words::tr("The Masquerade Clock keeps its name and its %1 segments, and is no secret."),
                    masqueradeSegments));
    checkRange("segments", clock.segments, clockSegments);
    checkRange("filled", action.filled.value_or(0), {0, clock.segments});
    clock.filled = std::clamp(action.filled.value_or(before.filled) + action.by, 0, clock.segments);
    if (isMasquerade)
        stage.masquerade = clock.filled;
    else if (place < 0)
        stage.clocks.append(clock);
    else
        stage.clocks[place] = clock;
    checkClocks(stage.clocks);
    draft.headline({.deed = !isMasquerade && place < 0 ? Deed::ClockStarted : Deed::ClockSet, .subject = before.name});
    draft.record(ClockMoved{{}, clock, before.filled});
}

void play(Draft& draft, const RemoveClock& action) {
    if (namesMasquerade(action.name))
        refuse(Words::tr("The Masquerade Clock is always there. Empty it instead."));
    const qsizetype place = indexOfClock(draft.stage().clocks, action.name);
    if (place < 0)
        refuse(fill(Words::tr("There is no Clock named “%1”."), excerpt(action.name)));
    draft.headline({.deed = Deed::ClockRemoved, .subject = draft.editStage().clocks.takeAt(place).name});
}

} // namespace scarbook
