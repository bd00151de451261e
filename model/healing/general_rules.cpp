#include "model/healing/general_rules.h"

#include "model/harm/blood.h"

namespace scarbook {
namespace {

const FieldInfo& fieldBehindMaximum(Rules rules) {
    return *findField(rules, rules == Rules::Health ? Field::Stamina : Field::BloodPotency);
}

int maximumAtRating(Rules rules, int rating) {
    Character character = blankCharacter(rules);
    fieldBehindMaximum(rules).set(character, rating);
    return character.track().maximum;
}

} // namespace

int longestUsualTrack(Rules rules) {
    return maximumAtRating(rules, fieldBehindMaximum(rules).range.max);
}

QString generalMaximum(Rules rules) {
    if (rules == Rules::Health)
        return fill(Words::tr("Stamina + %1 boxes"), maximumAtRating(rules, 0));
    const Range potency = fieldBehindMaximum(rules).range;
    QStringList boxes;
    for (int rating = potency.min; rating <= potency.max; ++rating)
        boxes.append(numeral(maximumAtRating(rules, rating)));
    return fill(Words::tr("HP at Blood Potency %1–%2: %3"), potency.min, potency.max,
                boxes.join(Words::tr(", ", "between list items")));
}

QString generalDefense(Rules rules) {
    if (rules == Rules::Health)
        return Words::tr("Dexterity + Athletics, or Wits + Awareness if higher; add half the armor");
    return fill(Words::tr("%1 + the higher of Blood and Wits"), defenseOf(0, 0).total());
}

QList<Outlook> generalHealing(Rules rules, const HouseRules& houseRules) {
    if (rules == Rules::Health)
        return healingReminder(blankCharacter(rules), houseRules);
    return {
        {Mark::Slash, fill(Words::tr("Superficial: Mend heals Blood Potency, at least 1, for a Hunger Check; Feed on "
                                     "7+ heals %1; slumber after Feeding heals all"),
                           healedByFeeding(Tier::Partial, DamageType::Superficial))},
        {Mark::Fill,
         fill(Words::tr("Aggravated: slumber at Hunger %1 or less heals 1 + Blood Potency; Feed on 10+ heals %2"),
              restfulHunger, healedByFeeding(Tier::Full, DamageType::Aggravated))}};
}

QString generalPeril(Rules rules) {
    if (rules == Rules::Health)
        return perilOf(blankCharacter(rules));
    return Words::tr("At 0 HP a vampire falls into Torpor, or meets Final Death if half or more is Aggravated");
}

} // namespace scarbook
