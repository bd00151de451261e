#include "model/rulebook/growth_facts.h"

#include "model/rulebook/entry.h"
#include "model/rulebook/mechanics_reader.h"

namespace scarbook {

namespace {

constexpr Range oneLine{1, limits::nameLength};

QStringList linesOfWords(JsonReader& in, const QString& key) {
    return in.list(key, [](const QString& name, const QJsonValue& json) {
        JsonReader line(QJsonObject{{name, json}});
        return entryWords(line, name, oneLine);
    });
}

QStringList idsNamedIn(JsonReader& in, const QString& key) {
    QStringList ids = in.texts(key);
    for (QString& id : ids)
        id = idOf(id);
    return ids;
}

Archetype readArchetype(JsonReader& in) {
    return {idOf(in.rest().value(u"name").toString()), entryWords(in, "name", oneLine),
            entryWords(in, "text", {0, limits::traitNoteLength}), statLineValue("stats", in.require("stats"))};
}

} // namespace

StatLine statLineValue(const QString& key, const QJsonValue& json) {
    constexpr Range rating{-5, 5};
    StatLine line{};
    if (json.isObject())
        return readObject(key, json, [&](JsonReader& in) {
            for (const Stat stat : allOf<Stat>())
                line[std::size_t(stat)] = in.number(keyOf(stat), rating);
            return line;
        });
    const QJsonArray numbers = json.toArray();
    if (numbers.size() != std::ssize(line))
        refuseValue(key, json, fill(Words::tr("five numbers, for %1"), listed(keysOf<Stat>())));
    for (std::size_t index = 0; index < line.size(); ++index)
        line[index] = wholeNumber(key, numbers[qsizetype(index)], rating);
    return line;
}

QString statLineText(const StatLine& stats) {
    QStringList parts;
    for (const Stat stat : allOf<Stat>())
        parts.append(
            fill(Words::tr("%1 %2", "a stat, and its number"), labelOf(stat), signedNumeral(stats[std::size_t(stat)])));
    return parts.join(QStringLiteral(" · "));
}

PlaybookTerms readPlaybookTerms(JsonReader& in, MechanicsReader& mechanics) {
    PlaybookTerms terms;
    terms.group = entryWords(in, "group", {0, limits::nameLength});
    terms.exclusive = idOf(in.optionalText("exclusive").value_or(QString()));
    terms.disciplines = idsNamedIn(in, "disciplines");
    const Range picks = terms.disciplines.isEmpty() ? limits::dots : Range{0, int(terms.disciplines.size())};
    terms.picks = in.optionalNumber("picks", picks).value_or(picks.clamp(2));
    terms.archetypes = in.list(
        "archetypes", [](const QString& key, const QJsonValue& json) { return readObject(key, json, readArchetype); });
    terms.xpTriggers = linesOfWords(in, "xpTriggers");
    if (const auto question = in.take("question"))
        terms.question = readObject("question", *question, [](JsonReader& parts) {
            return PlaybookQuestion{entryWords(parts, "name", oneLine), entryWords(parts, "ask", oneLine)};
        });
    terms.features = idsNamedIn(in, "features");
    terms.featuresXp = in.optionalNumber("featuresXp", limits::dots).value_or(0);
    terms.mostHumanity = in.optionalNumber("mostHumanity", limits::dots).value_or(limits::dots.max);
    terms.debtsFromEachMate = in.optionalNumber("debtsFromEachMate", limits::dots).value_or(0);
    terms.hasPredatorType = in.flag("predatorType", true);
    terms.learnsRituals = in.flag("rituals");
    terms.disciplineSurcharge = mechanics.formula(in, "disciplineSurcharge", 0);
    terms.powerSurcharge = mechanics.formula(in, "powerSurcharge", 0);
    return terms;
}

AdvancementFacts readAdvancement(JsonReader& in, MechanicsReader& mechanics) {
    AdvancementFacts facts;
    facts.startingXp = mechanics.formula(in, "startingXp");
    facts.bothBanesXp = in.number("bothBanesXp", limits::dots);
    facts.spread = statLineValue("spread", in.require("spread"));
    facts.mostMeritsAndFlaws = mechanics.formula(in, "mostMeritsAndFlaws");
    facts.mostFolkloricBanes = in.number("mostFolkloricBanes", limits::dots);
    facts.mostConvictions = in.number("mostConvictions", {1, limits::dots.max});
    facts.extraRituals = mechanics.formula(in, "extraRituals", 0);
    facts.prices = readObject("prices", in.require("prices"), [&](JsonReader& prices) {
        const auto price = [&](const char* key) { return mechanics.formula(prices, key); };
        return Prices{price("bloodPotency"),    price("stat"),  price("advancedMove"), price("ownDiscipline"),
                      price("otherDiscipline"), price("power"), price("ritual"),       price("teacherSaves")};
    });
    facts.statCap = mechanics.formula(in, "statCap");
    facts.penalty = mechanics.formula(in, "penalty");
    facts.questions = linesOfWords(in, "questions");
    facts.xpByYeses = in.list(
        "xpByYeses", [](const QString& key, const QJsonValue& json) { return wholeNumber(key, json, limits::dots); });
    if (facts.xpByYeses.size() != facts.questions.size() + 1)
        refuse(Words::tr("“xpByYeses” needs a number for no yes, and one more for each question."));
    facts.awards = linesOfWords(in, "awards");
    if (const auto surprises = in.take("surprises"))
        facts.surprises = readObject("surprises", *surprises, [](JsonReader& words) {
            return Surprises{linesOfWords(words, "names"), linesOfWords(words, "surnames"),
                             linesOfWords(words, "convictions"), linesOfWords(words, "touchstones")};
        });
    return facts;
}

} // namespace scarbook
