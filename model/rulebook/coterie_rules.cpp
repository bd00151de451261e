#include "model/rulebook/coterie_rules.h"

#include "model/rulebook/entry.h"
#include "model/rulebook/mechanics_reader.h"

namespace scarbook {

namespace {

constexpr Range picksInGroupMove{0, 10};
constexpr Range shiftInGroupMove{-12, 12};

template <typename Read>
auto objectsUnder(JsonReader& in, const QString& key, Read&& read) {
    const auto items =
        in.list(key, [&](const QString& name, const QJsonValue& json) { return readObject(name, json, read); });
    return std::vector(items.begin(), items.end());
}

GroupStep readGroupStep(JsonReader& in, MechanicsReader& mechanics) {
    if (const auto whom = in.optionalChoice<Whom>("for"))
        return ForMembers{*whom, in.optionalNumber("slake", limits::slake).value_or(0),
                          mechanics.instructions(in, "do")};
    for (const CoterieStat stat : allOf<CoterieStat>())
        if (const auto by = in.optionalNumber(keyOf(stat), shiftInGroupMove))
            return ShiftCoterieStat{stat, *by};
    if (const auto by = in.optionalNumber("clock", shiftInGroupMove))
        return AdvanceClock{*by, entryWords(in, "name", {0, limits::nameLength})};
    if (const auto count = in.optionalNumber("hold", picksInGroupMove))
        return GainSharedHold{*count};
    if (const auto id = in.optionalText("bar"))
        return BarOption{idOf(*id)};
    if (const auto gained = in.optionalChoice<Acquisition>("gain"))
        return *gained;
    if (const auto debt = in.optionalChoice<MemberDebt>("debt"))
        return *debt;
    in.refuseRest();
    refuse(Words::tr("This does nothing. Give one of for, clock, hold, bar, gain or debt, or a stat of the Coterie."));
}

std::vector<GroupStep> readGroupSteps(JsonReader& in, MechanicsReader& mechanics) {
    return objectsUnder(in, "do", [&](JsonReader& step) { return readGroupStep(step, mechanics); });
}

std::vector<GroupOption> readGroupOptions(JsonReader& in, const QString& key, MechanicsReader& mechanics) {
    return objectsUnder(in, key, [&](JsonReader& option) {
        return GroupOption{idOf(option.text("id")), entryWords(option, "name", {1, limits::nameLength}),
                           idOf(option.optionalText("insteadOf").value_or(QString())),
                           readGroupSteps(option, mechanics)};
    });
}

FeatureMenu readFeatureMenu(JsonReader& in, const QString& key) {
    return readObject(key, in.require(key), [](JsonReader& menu) {
        return FeatureMenu{menu.number("pick", picksInGroupMove), menu.texts("from")};
    });
}

} // namespace

Names<CoterieStat> namesOf(CoterieStat /*tag*/) {
    using enum CoterieStat;
    static constexpr Named<CoterieStat> names[] = {
        {Clout, "clout", QT_TRANSLATE_NOOP("Words", "Clout")},
        {Cohesion, "cohesion", QT_TRANSLATE_NOOP("Words", "Cohesion")},
        {Charm, "charm", QT_TRANSLATE_NOOP("Words", "Charm")},
        {Claim, "claim", QT_TRANSLATE_NOOP("Words", "Claim")},
        {Currency, "currency", QT_TRANSLATE_NOOP("Words", "Currency")},
    };
    return names;
}

Names<GroupTier> namesOf(GroupTier /*tag*/) {
    using enum GroupTier;
    static constexpr Named<GroupTier> names[] = {
        {Nobody, "nobody", QT_TRANSLATE_NOOP("Words", "Nobody succeeds")},
        {Fewer, "fewer", QT_TRANSLATE_NOOP("Words", "Fewer than half succeed")},
        {Half, "half", QT_TRANSLATE_NOOP("Words", "Half or more succeed")},
        {Everyone, "everyone", QT_TRANSLATE_NOOP("Words", "Everyone rolls 10+")},
    };
    return names;
}

Names<Whom> namesOf(Whom /*tag*/) {
    using enum Whom;
    static constexpr Named<Whom> names[] = {
        {Everyone, "everyone"},
        {Succeeded, "succeeded"},
        {Failed, "failed"},
        {LowestRoll, "lowest-roll"},
        {LowestHumanity, "lowest-humanity"},
        {One, "one"},
        {Two, "two"},
    };
    return names;
}

Names<Acquisition> namesOf(Acquisition /*tag*/) {
    using enum Acquisition;
    static constexpr Named<Acquisition> names[] = {
        {Feature, "feature", QT_TRANSLATE_NOOP("Words", "The new Feature")},
        {DebtOwing, "debt", QT_TRANSLATE_NOOP("Words", "Whom the Coterie owes")},
        {DebtOwed, "debtor", QT_TRANSLATE_NOOP("Words", "Who owes the Coterie")},
    };
    return names;
}

Names<MemberDebt> namesOf(MemberDebt /*tag*/) {
    static constexpr Named<MemberDebt> names[] = {{MemberDebt::Made, "made"}, {MemberDebt::Settled, "settled"}};
    return names;
}

QStringList CoterieMoveFacts::optionIds() const {
    QStringList ids;
    for (const auto* options : {&benefits, &complications, &spending})
        for (const GroupOption& option : *options)
            ids.append(option.id);
    return ids;
}

QString statsText(const CoterieStats& stats) {
    QStringList parts;
    for (const CoterieStat stat : allOf<CoterieStat>())
        parts.append(fill(Words::tr("%1 %2", "a stat, and its rating"), labelOf(stat), signedNumeral(stats[stat])));
    return parts.join(Words::tr(", ", "between list items"));
}

QString rollTermsOf(const CoterieMoveFacts& move) {
    if (move.byPredatorType)
        return Words::tr("Each rolls their Predator Type’s stat + Cohesion");
    return move.oneStatForAll ? Words::tr("All roll the same stat + Cohesion")
                              : Words::tr("Each rolls the stat of their approach + Cohesion");
}

CoterieStats readCoterieStats(JsonReader& in) {
    CoterieStats stats;
    for (const CoterieStat stat : allOf<CoterieStat>())
        stats[stat] = in.optionalNumber(keyOf(stat), coterieStatRange).value_or(0);
    return stats;
}

CoterieTypeFacts readCoterieType(JsonReader& in) {
    const auto stats = in.take("stats");
    return {stats ? std::optional(readObject("stats", *stats, readCoterieStats)) : std::nullopt,
            readFeatureMenu(in, "goodFeatures"), readFeatureMenu(in, "badFeatures")};
}

CoterieMoveFacts readCoterieMove(JsonReader& in, MechanicsReader& mechanics) {
    CoterieMoveFacts move = readObject("roll", in.take("roll").value_or(QJsonObject()), [](JsonReader& roll) {
        const QList<Stat> stats = roll.choices<Stat>("stat");
        return CoterieMoveFacts{stats.isEmpty() ? allOf<Stat>() : stats, roll.flag("byPredatorType"),
                                roll.flag("sparesHunger"), roll.flag("oneStatForAll")};
    });
    move.first = readGroupSteps(in, mechanics);
    for (const GroupTier tier : allOf<GroupTier>())
        move.outcomes[std::size_t(tier)] = readObject(keyOf(tier), in.require(keyOf(tier)), [&](JsonReader& result) {
            return GroupOutcome{entryWords(result, "text", {0, limits::traitNoteLength}),
                                readGroupSteps(result, mechanics),
                                result.optionalNumber("benefits", picksInGroupMove).value_or(0),
                                result.optionalNumber("complications", picksInGroupMove).value_or(0)};
        });
    move.benefits = readGroupOptions(in, "benefits", mechanics);
    move.complications = readGroupOptions(in, "complications", mechanics);
    move.spending = readGroupOptions(in, "spend", mechanics);
    return move;
}

} // namespace scarbook
