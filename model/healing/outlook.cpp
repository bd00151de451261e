#include "model/healing/outlook.h"

#include "model/cast/numbers.h"
#include "model/harm/blood.h"

namespace scarbook {
namespace {

int timesNeeded(int marks, int each) {
    return (marks + each - 1) / std::max(1, each);
}

/// What stops all healing; empty if nothing does.
QString standstill(const Character& character) {
    switch (character.status()) {
    case Status::Dead:
    case Status::FinalDeath: return Words::tr("the dead do not heal");
    case Status::Staked: return Words::tr("nothing heals until the stake is out");
    case Status::Torpor: return Words::tr("in Torpor: needs blood");
    default: break;
    }
    const auto cause = stateOf(character, State::NoHealing);
    return cause ? fill(Words::tr("nothing heals until %1 ends"), *cause) : QString();
}

std::optional<int> rateWith(Character character, bool treated, Mark mark, const HouseRules& rules) {
    character.body().treated = treated;
    return character.healingRate(mark, rules, true);
}

QString vampireOutlook(const Character& vampire, Mark mark) {
    const HarmSheet& sheet = *vampire.harm();
    if (mark == Mark::Slash) {
        const int mends = timesNeeded(sheet.body.marks.slash, mendAmount(vampire));
        return sheet.fed ? Words::tr("%n Mend(s), or the next slumber", nullptr, mends)
                         : Words::tr("%n Mend(s), or Feed and slumber", nullptr, mends);
    }
    if (slumberAmount(vampire) == 0)
        return Words::tr("slumber heals no Aggravated");
    const int slumbers = timesNeeded(sheet.body.marks.fill, slumberAmount(vampire));
    return fill(sheet.hunger > restfulHunger
                    ? Words::tr("Feed down to Hunger %1, then %n slumber(s)", nullptr, slumbers)
                    : Words::tr("%n slumber(s) at Hunger %1 or less", nullptr, slumbers),
                restfulHunger);
}

/// "3 weeks, or 6 days if treated".
QString timeToHeal(const Character& character, Mark mark, const HouseRules& rules) {
    const auto rate = character.healingRate(mark, rules, true);
    const auto treatedRate = rateWith(character, true, mark, rules);
    const auto timeAt = [&](int hours) { return duration(hoursToLastMark(character.body(), mark, hours)); };
    if (!rate)
        return fill(Words::tr("needs Vitae, or a doctor and %1"), timeAt(*treatedRate));
    if (!character.healingRate(mark, rules, false))
        return fill(Words::tr("%1 of rest"), timeAt(*rate));
    if (rate != treatedRate)
        return fill(Words::tr("%1, or %2 if treated"), timeAt(*rate), timeAt(*treatedRate));
    if (rate != rateWith(character, false, mark, rules))
        return fill(Words::tr("%1 under treatment"), timeAt(*rate));
    return timeAt(*rate);
}

QString vampireReminder(const Character& vampire, Mark mark) {
    if (mark == Mark::Slash)
        return fill(Words::tr("Mend %1 for a Hunger Check as a scene starts and as it ends; Feed on 7+ heals %2; "
                              "slumber after Feeding heals all"),
                    mendAmount(vampire), healedByFeeding(Tier::Partial, DamageType::Superficial));
    return fill(Words::tr("slumber at Hunger %1 or less heals %2; Feed on 10+ heals %3"), restfulHunger,
                slumberAmount(vampire), healedByFeeding(Tier::Full, DamageType::Aggravated));
}

QString livingReminder(const Character& character, Mark mark, const HouseRules& rules) {
    const auto exactly = [](int hours) {
        return hours % hoursPerDay == 0 ? duration(hours) : spanText(TimeUnit::Hours, hours);
    };
    const auto untreated = rateWith(character, false, mark, rules);
    const QString treated = exactly(*rateWith(character, true, mark, rules));
    QString text = fill(Words::tr("%1 a point"), treated);
    if (!untreated)
        text = fill(Words::tr("%1 a point, only while treated"), treated);
    else if (exactly(*untreated) != treated)
        text = fill(Words::tr("%1 a point, or %2 if treated"), exactly(*untreated), treated);
    else if (!character.healingRate(mark, rules, false))
        text = fill(Words::tr("%1 of rest a point"), treated);
    const bool ghoul = character.harm() && character.harm()->kind == Kind::Ghoul;
    return ghoul ? fill(Words::tr("%1; Vitae heals as many as the patron’s Blood Potency"), text) : text;
}

QString whyVampireStillHurt(const Character& vampire, const Advance* advance) {
    const HarmSheet& sheet = *vampire.harm();
    const bool feeding = advance && advance->feeding;
    if (sheet.body.marks.fill > 0 && sheet.hunger > restfulHunger && !feeding)
        return Words::tr("too hungry to heal Aggravated");
    if (sheet.body.marks.fill > 0 && slumberAmount(vampire) == 0)
        return Words::tr("slumber heals no Aggravated");
    if (sheet.body.marks.fill > 0)
        return Words::tr("%n more slumber(s)", nullptr, timesNeeded(sheet.body.marks.fill, slumberAmount(vampire)));
    return sheet.fed || feeding ? Words::tr("heals at the next slumber") : Words::tr("unfed: slumber will not heal it");
}

} // namespace

QList<Outlook> outlookOf(const Character& character, const HouseRules& rules) {
    QList<Outlook> lines;
    for (const Mark mark : worstFirst) {
        const int count = character.body().marks[mark];
        if (count == 0)
            continue;
        QString text = standstill(character);
        if (text.isEmpty())
            text = character.isVampire() ? vampireOutlook(character, mark) : timeToHeal(character, mark, rules);
        const QString amount = amountOf(count, typeOf(mark, character.rules()), character.rules());
        lines.append({mark, fill(Words::tr("%1: %2"), amount, text)});
    }
    return lines;
}

QString perilOf(const Character& character) {
    if (character.isVampire())
        return fill(Words::tr("Final Death at 0 HP with %1 Aggravated"), fatalAggravated(character.track().maximum));
    if (character.harm())
        return fill(Words::tr("Dying at 0 HP with %1 Aggravated; dead with %2"),
                    fatalAggravated(character.track().maximum), character.track().maximum);
    return character.health()->mortal ? Words::tr("At 0 Health, a further wound can kill")
                                      : Words::tr("Not mortal: dies only by hand");
}

QList<Outlook> healingReminder(const Character& character, const HouseRules& rules) {
    QList<Outlook> lines;
    for (const DamageType type : typesOf(character.rules())) {
        const Mark mark = markOf(type);
        const QString text =
            character.isVampire() ? vampireReminder(character, mark) : livingReminder(character, mark, rules);
        lines.append({mark, fill(Words::tr("%1: %2"), labelOf(type), text)});
    }
    return lines;
}

bool endsFamished(const Character& before, const Character& after) {
    return after.harm() && after.harm()->hunger == mostHunger && before.harm()->hunger < mostHunger;
}

QString whyStillHurt(const Character& after, const Advance* advance, const HouseRules& rules) {
    const Body& body = after.body();
    if (body.marks.total() == 0)
        return {};
    if (QString reason = standstill(after); !reason.isEmpty())
        return reason;
    if (after.isVampire())
        return whyVampireStillHurt(after, advance);

    Mark slowest = Mark::Slash;
    qint64 longest = 0;
    for (const Mark mark : lightestFirst) {
        if (body.marks[mark] == 0)
            continue;
        const auto rate = after.healingRate(mark, rules, !advance || advance->resting);
        if (!rate)
            return after.harm() ? Words::tr("needs Vitae or a doctor") : Words::tr("bashing needs rest");
        if (const qint64 hours = hoursToLastMark(body, mark, *rate); hours > longest) {
            longest = hours;
            slowest = mark;
        }
    }
    const bool doctorWouldHelp = rateWith(after, true, slowest, rules) < after.healingRate(slowest, rules, true);
    return fill(doctorWouldHelp ? Words::tr("untreated: %1 to go") : Words::tr("%1 to go"), duration(longest));
}

QString conditionWord(const Character& character) {
    const Track track = character.track();
    if (!character.canAct())
        return Words::tr("down");
    if (track.marks.total() == 0)
        return Words::tr("unhurt");
    return track.left() * 2 < track.maximum ? Words::tr("badly hurt") : Words::tr("hurt");
}

} // namespace scarbook
