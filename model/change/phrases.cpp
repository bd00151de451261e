#include "model/change/telling.h"

namespace scarbook {

QString headlineText(const Headline& headline, const Company& company) {
    const QString who = company.names(headline.who);
    const QString others = company.names(headline.others);
    const QString& subject = headline.subject;
    const int number = headline.number;
    const int count = int(headline.who.size());
    switch (headline.deed) {
    case Deed::Joins: return fill(Words::tr("%1 (joins|join) the chronicle", nullptr, count), who);
    case Deed::IsEdited: return fill(Words::tr("%1 (is|are) edited", nullptr, count), who);
    case Deed::IsRenamed: return fill(Words::tr("%1 is renamed %2"), subject, who);
    case Deed::IsMarked: return fill(Words::tr("%1’s track is marked by hand"), who);
    case Deed::MovesToGroup: return fill(Words::tr("%1 (moves|move) to %2", nullptr, count), who, subject);
    case Deed::Leaves: return fill(Words::tr("%1 (leaves|leave) the chronicle", nullptr, count), who);
    case Deed::TemplateSaved: return fill(Words::tr("%1 is saved as the template %2"), who, subject);
    case Deed::TemplateRemoved: return fill(Words::tr("The template %1 is removed"), subject);
    case Deed::IsMade: return fill(Words::tr("%1 is made (%2)"), who, subject);
    case Deed::IsLeftUnfinished: return fill(Words::tr("%1 is saved, to be finished later"), who);
    case Deed::TakesUpPlaybook: return fill(Words::tr("%1 takes up the Playbook %2"), who, subject);
    case Deed::Buys: return fill(Words::tr("%1 buys %2"), who, subject);
    case Deed::IsAwarded: return fill(Words::tr("%1 (is|are) awarded %2 XP", nullptr, count), who, number);
    case Deed::EveningEnds: return fill(Words::tr("Evening %1 ends"), number);
    case Deed::PortraitSet: return fill(Words::tr("%1 has a new portrait"), who);
    case Deed::PortraitRemoved: return fill(Words::tr("%1’s portrait is removed"), who);
    case Deed::Imported: return fill(Words::tr("%n character(s) imported from %1", nullptr, count), subject);
    case Deed::Attacks: return fill(Words::tr("%1 attacks %2 (%3)"), who, others, subject);
    case Deed::TriesToStake: return fill(Words::tr("%1 tries to stake %2 (%3)"), who, others, subject);
    case Deed::RollsAttack: return fill(Words::tr("%1 rolls an attack (%2)"), who, subject);
    case Deed::Blast:
        return others.isEmpty() ? fill(Words::tr("%1 hits %2"), subject, who)
                                : fill(Words::tr("%1 hits %2 (%3)"), others, who, subject);
    case Deed::TakesDamage: return fill(Words::tr("%1 takes %2"), who, subject);
    case Deed::Damaged: return fill(Words::tr("%1 damage to %2"), number, who);
    case Deed::RollsPool:
        return subject.isEmpty() ? fill(Words::tr("%1 rolls %n success(es)", nullptr, number), who)
                                 : fill(Words::tr("%1 rolls %n success(es) (%2)", nullptr, number), who, subject);
    case Deed::RollsStat: return fill(Words::tr("%1 rolls %2 on %3"), who, number, subject);
    case Deed::ChecksHunger: return fill(Words::tr("%1 makes a Hunger Check"), who);
    case Deed::IsHealed: return fill(Words::tr("%1 (is|are) healed", nullptr, count), who);
    case Deed::IsTreated: return fill(Words::tr("%1 (is|are) treated", nullptr, count), who);
    case Deed::MendsAtStart: return fill(Words::tr("%1 Mends as the scene starts"), who);
    case Deed::MendsAtEnd: return fill(Words::tr("%1 Mends as the scene ends"), who);
    case Deed::Feeds: return fill(Words::tr("%1 Feeds"), who);
    case Deed::DrinksVitae: return fill(Words::tr("%1 drinks Vitae of Blood Potency %2"), who, number);
    case Deed::DrinksVitaeFrom: return fill(Words::tr("%1 drinks Vitae from %2"), who, others);
    case Deed::IsRevived: return fill(Words::tr("%1 is given blood worth %2 Hunger"), who, number);
    case Deed::Unstakes: return fill(Words::tr("%1 pulls the stake out of %2"), who, others);
    case Deed::IsUnstaked: return fill(Words::tr("The stake is pulled out of %1"), who);
    case Deed::MendsNow: return fill(Words::tr("%1 Mends"), who);
    case Deed::IsStained: return fill(Words::tr("%1 marks %n Stain(s)", nullptr, number), who);
    case Deed::ChecksRemorse: return fill(Words::tr("%1 makes a Remorse Check"), who);
    case Deed::Resonates: return fill(Words::tr("%1 takes on a Resonance"), who);
    case Deed::LosesTouchstone: return fill(Words::tr("%1 loses a Conviction and its Touchstone: %2"), who, subject);
    case Deed::OwesDebt: return fill(Words::tr("%1 owes %2 a Debt"), who, subject);
    case Deed::HoldsDebt: return fill(Words::tr("%1 owes %2 a Debt"), subject, who);
    case Deed::InvokesDebt: return fill(Words::tr("%1 Invokes a Debt that %2 owes"), who, subject);
    case Deed::SettlesDebt: return fill(Words::tr("A Debt between %1 and %2 is Cashed In"), who, subject);
    case Deed::RefusesDebt: return fill(Words::tr("%1 refuses to honor a Debt to %2"), who, subject);
    case Deed::ErasesDebt: return fill(Words::tr("A Debt between %1 and %2 is erased"), who, subject);
    case Deed::Drinks: return fill(Words::tr("%1 drinks Vitae from %2"), who, subject);
    case Deed::SceneBegins: return fill(Words::tr("Scene %1 begins"), number);
    case Deed::TimePasses:
        return others.isEmpty() ? fill(Words::tr("%1 (passes|pass)", nullptr, number), subject)
                                : fill(Words::tr("%1 (passes|pass) for %2", nullptr, number), subject, others);
    case Deed::CoterieFounded: return fill(Words::tr("A Coterie is founded: %1"), subject);
    case Deed::CoterieEdited: return Words::tr("The Coterie’s sheet is edited");
    case Deed::CoterieDisbanded: return fill(Words::tr("A Coterie is disbanded: %1"), subject);
    case Deed::CloutStaked: return fill(Words::tr("The Coterie stakes %1 Clout"), number);
    case Deed::StakeWon: return fill(Words::tr("The Coterie wins, with %1 Clout at stake"), number);
    case Deed::StakeLost: return fill(Words::tr("The Coterie loses the %1 Clout that it staked"), number);
    case Deed::CoterieDebtSettled: return fill(Words::tr("A Debt between the Coterie and %1 is settled"), subject);
    case Deed::CoterieDebtRefused: return fill(Words::tr("The Coterie refuses its Debt to %1"), subject);
    case Deed::CoterieMove: return fill(Words::tr("The Coterie: %1"), subject);
    case Deed::CoterieSpendsHold: return fill(Words::tr("The Coterie spends %1 Hold from %2"), number, subject);
    case Deed::ClockStarted: return fill(Words::tr("A Clock is started: %1"), subject);
    case Deed::ClockSet: return fill(Words::tr("The Clock “%1” is set"), subject);
    case Deed::ClockRemoved: return fill(Words::tr("The Clock “%1” is removed"), subject);
    case Deed::HouseRulesChange: return Words::tr("The house rules change");
    case Deed::Note: return count == 0 ? Words::tr("Note") : fill(Words::tr("Note on %1"), who);
    case Deed::EncounterBegins: return Words::tr("An encounter begins");
    case Deed::EncounterEnds: return Words::tr("The encounter ends");
    case Deed::OrderChanges: return Words::tr("The turn order changes");
    case Deed::Turn:
        return count == 0 ? fill(Words::tr("Round %1: nobody can act"), number)
                          : fill(Words::tr("Round %1: %2’s turn"), number, who);
    case Deed::RollsInitiative: return Words::tr("Initiative is rolled");
    case Deed::Delays: return fill(Words::tr("%1 waits until after %2"), who, others);
    case Deed::WillBeRevealed: return fill(Words::tr("%1 will be revealed when their turn comes"), who);
    case Deed::StaysHidden: return fill(Words::tr("%1 will stay hidden"), who);
    case Deed::Evades: return fill(Words::tr("%1 evades"), who);
    case Deed::IsSurprised: return fill(Words::tr("%1 (is|are) surprised", nullptr, count), who);
    case Deed::IsNoLongerSurprised: return fill(Words::tr("%1 (is|are) no longer surprised", nullptr, count), who);
    case Deed::TakenBack: return fill(Words::tr("Taken back: %1"), subject);
    case Deed::Uses:
        return others.isEmpty() ? fill(Words::tr("%1 uses %2"), who, subject)
                                : fill(Words::tr("%1 uses %2 on %3"), who, subject, others);
    case Deed::MakesMove:
        return others.isEmpty() ? fill(Words::tr("%1: %2"), who, subject)
                                : fill(Words::tr("%1: %2, with %3"), who, subject, others);
    case Deed::SpendsHold: return fill(Words::tr("%1 spends %2 Hold from %3"), who, number, subject);
    case Deed::EndsEffect: return fill(Words::tr("%1 ends for %2"), subject, who);
    case Deed::IsAfflicted: return fill(Words::tr("%1: %2"), who, subject);
    case Deed::HomebrewChanges: return Words::tr("The homebrew changes");
    }
    return {};
}

QString remarkText(const Remarked& remarked, const Company& company) {
    const QString& who = company[remarked.who].name;
    const QString& subject = remarked.subject;
    const int number = remarked.number;
    switch (remarked.remark) {
    case Remark::Words: return subject;
    case Remark::Wight:
        return fill(Words::tr("Nothing is left of %1 but the Beast: a Wight, for the storyteller to play."), who);
    case Remark::NoRemorse: return fill(Words::tr("%1 makes no Remorse Check, because of %2."), who, subject);
    case Remark::NoResonance: return fill(Words::tr("%1 takes on no Resonance, because of %2."), who, subject);
    case Remark::ServesConviction: return Words::tr("It serves a Conviction, and so marks 1 Stain fewer.");
    case Remark::CloutFalls: return Words::tr("The Coterie loses 1 Clout.");
    case Remark::BondDebtStands: return Words::tr("The Debt of a Blood Bond stands for as long as the Bond does.");
    case Remark::Drinks:
        return fill(Words::tr("%1 has %n drink(s) of the Vitae of %2.", nullptr, number), who, subject);
    case Remark::NoBond: return fill(Words::tr("No Blood Bond grows in %1, because of %2."), who, subject);
    case Remark::Bound: return fill(Words::tr("%1 is now Blood Bound to %2, and owes them its Debt."), who, subject);
    case Remark::BecomesGhoul: return fill(Words::tr("%1 becomes a ghoul."), who);
    case Remark::BondWearsOff: return fill(Words::tr("The Vitae of %2 has lost its hold on %1."), who, subject);
    case Remark::Picked: return fill(Words::tr("Picked: %1."), subject);
    case Remark::ByHand: return fill(Words::tr("Left to the table: %1"), subject);
    case Remark::Reacts: return fill(Words::tr("%1 reacts with %2."), who, subject);
    case Remark::SetsOff: return fill(Words::tr("%1 takes effect."), subject);
    case Remark::Kind:
        return fill(Words::tr("%1, by the %2 rules."), company[remarked.who].kindText(),
                    labelOf(company[remarked.who].rules()));
    case Remark::Added: return fill(Words::tr("Added: %1."), company.names(remarked.others));
    case Remark::Updated: return fill(Words::tr("Updated: %1."), company.names(remarked.others));
    case Remark::Merged: return fill(Words::tr("Merged: %1."), company.names(remarked.others));
    case Remark::Declined:
        return fill(Words::tr("Not taken from the file for %1: %2."), company.names(remarked.others), subject);
    case Remark::EntrySaved: return fill(Words::tr("%1 is in the rulebook."), subject);
    case Remark::EntryRemoved: return fill(Words::tr("%1 is taken out of the rulebook."), subject);
    case Remark::Overruled: return fill(Words::tr("Overruled: %1"), subject);
    case Remark::AwaitsSlumber: return Words::tr("It arrives at the next slumber.");
    case Remark::PurchaseArrives: return fill(Words::tr("%1 wakes with %2."), who, subject);
    case Remark::BaneXpLapses: return fill(Words::tr("%1 loses %2 unspent XP from Banes."), who, number);
    case Remark::EarnsXp: return fill(Words::tr("%1 earns %2 XP (%3)."), who, number, subject);
    case Remark::XpOverflows: return fill(Words::tr("%1 can hold no more, and loses %2 XP."), who, number);
    case Remark::Cause: return fill(Words::tr("%1: %2."), subject, number);
    case Remark::NoRoll: return Words::tr("No roll is needed.");
    case Remark::Misses: return Words::tr("The attack misses.");
    case Remark::MissesBy: return fill(Words::tr("The attack misses, because of %1."), subject);
    case Remark::MarginMisses: return fill(Words::tr("A margin of %1 misses."), number);
    case Remark::StakeLands: return Words::tr("The stake finds the heart.");
    case Remark::StakeMisses: return Words::tr("The stake misses the heart.");
    case Remark::HarmBack: return fill(Words::tr("%1 Harm comes back at the attacker."), number);
    case Remark::TreatmentBegins:
        return Words::tr("Treatment lasts until a new serious wound, or until the track is empty.");
    case Remark::TreatmentEnds: return Words::tr("The new wound ends the treatment.");
    case Remark::FeedsTooFar: return Words::tr("It goes too far, and marks a Stain.");
    case Remark::TooLowToHeal: return fill(Words::tr("This roll is too low to heal %1 Harm."), subject);
    case Remark::CannotHeal: return fill(Words::tr("%1 cannot heal (%2)."), who, subject);
    case Remark::Mends: return fill(Words::tr("%1 Mends."), who);
    case Remark::Skipped: return fill(Words::tr("%1 is skipped (%2)."), who, subject);
    case Remark::Revealed: return fill(Words::tr("%1 is revealed to the players."), who);
    case Remark::WouldDeal:
        return Words::tr("On a hit, the damage pool is the margin and %n (die|dice) more.", nullptr, number);
    case Remark::DrinksVitae: return fill(Words::tr("%1 drinks Vitae from %2."), who, company.names(remarked.others));
    case Remark::InTurn: return fill(Words::tr("In turn: %1."), company.names(remarked.others, 20));
    case Remark::Evading: return fill(Words::tr("+%1 Defense until their next turn."), number);
    case Remark::Turn: return fill(Words::tr("Round %1: %2’s turn."), number, who);
    case Remark::EncounterEnds: return Words::tr("The encounter ends.");
    case Remark::TimeIs: return fill(Words::tr("It is now %1."), subject);
    case Remark::BondGrows: return fill(Words::tr("%1 takes %n step(s) towards a Blood Bond.", nullptr, number), who);
    case Remark::TriggersStop: return Words::tr("Effects that set each other off stop here.");
    }
    return {};
}

} // namespace scarbook
