#include "model/cast/holdings.h"
#include "model/growth/build_json.h"
#include "model/growth/builder.h"
#include "model/growth/buying.h"
#include "model/growth/creating.h"
#include "model/growth/surprise.h"
#include "tests/model/play/brute_force.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {
namespace {

BuildChoice choiceNamed(const Builder& builder, BuildStep step, const QString& id) {
    for (const BuildChoice& choice : builder.choicesAt(step))
        if (choice.id == id)
            return choice;
    qFatal("There is no choice %s", qPrintable(id));
}

void choose(Builder& builder, BuildStep step, const QString& id) {
    builder.setBuild(*choiceNamed(builder, step, id).result);
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT
private slots:
    void everyPlaybookHasItsArchetypesAndTriggers() {
        const Rulebook book;
        QCOMPARE(book.all(EntryKind::Playbook).size(), 22);
        QCOMPARE(book.all(EntryKind::Age).size(), 5);
        for (const Entry* playbook : book.all(EntryKind::Playbook)) {
            const PlaybookTerms& terms = playbook->as<PlaybookFacts>()->terms;
            QCOMPARE(terms.xpTriggers.size(), 3);
            QCOMPARE(terms.archetypes.size(), 3);
            for (const Archetype& archetype : terms.archetypes)
                QVERIFY2(std::ranges::is_permutation(archetype.stats, spreadOf(book, playbook->id)),
                         qPrintable(archetype.name));
            for (const QString& id : terms.features)
                QVERIFY2(entryOf(book, {Ware::Feature, id}), qPrintable(id));
        }
    }

    void aSurpriseIsLegalForEveryPlaybookAndAge() {
        const Chronicle empty;
        const Foundation blank = foundationOf(empty, QUuid::createUuid());
        quint32 seed = 0;
        int made = 0;
        for (const Entry* playbook : Rulebook().all(EntryKind::Playbook)) {
            for (const Entry* age : Rulebook().all(EntryKind::Age)) {
                if (!age->as<AgeFacts>()->kinds.contains(playbook->as<PlaybookFacts>()->kind))
                    continue;
                const Build build = surprised(empty, blank, {.age = age->id, .playbook = playbook->id}, ++seed);
                const Assessment assessment = assess(empty, blank, build);
                QCOMPARE(assessment.faults(Gravity::Missing), QStringList());
                for (const FreePlace& place : assessment.places)
                    QVERIFY2(!place.taken.isEmpty() || reachOf(assessment.character, place.discipline) == 0,
                             qPrintable(playbook->id + ' ' + place.discipline));
                Chronicle chronicle;
                testing::playOn(chronicle, Create{build});
                QCOMPARE(chronicle.cast[0].harm()->playbook, playbook->id);
                QCOMPARE(chronicle.cast[0].harm()->age, age->id);
                ++made;
            }
        }
        QCOMPARE(made, 20 * 4 + 2);
    }

    void surprisesFromNothingAreLegalVariedAndKeptWhole() {
        Chronicle chronicle;
        QSet<QString> playbooks;
        for (quint32 seed = 0; seed < qMax(60U, quint32(qEnvironmentVariableIntValue("SCARBOOK_SURPRISES"))); ++seed) {
            Build build = surprised(chronicle, foundationOf(chronicle, {}), {}, seed);
            const auto played = attempt([&] { testing::playOn(chronicle, Create{build}); });
            QVERIFY2(played, qPrintable(fill("seed %1: %2", seed, played.reason())));
            playbooks.insert(build.playbook);
            JsonReader kept(choicesJson(build));
            Build read{.details = build.details};
            readChoices(kept, {}, read);
            QVERIFY(read == build);
        }
        QVERIFY(playbooks.size() > 15);
    }

    void finishingLaterMakesTheSameCharacter() {
        for (quint32 seed = 0; seed < 12; ++seed) {
            const QUuid who = QUuid::createUuid();
            Chronicle atOnce;
            const Foundation blank = foundationOf(atOnce, who);
            const Build build = surprised(atOnce, blank, {}, seed);
            Chronicle later;
            testing::playOn(later, Create{surprised(atOnce, blank, {}, seed + 100), who, false, true});
            testing::playOn(later, Create{build, who, false, true});
            testing::playOn(later, Create{buildOf(later, who), who});
            testing::playOn(atOnce, Create{build, who});
            QVERIFY2(later == atOnce, qPrintable(numeral(seed)));
        }
    }

    void theChoicesKeepABuildLegal() {
        using enum BuildStep;
        const Chronicle empty;
        Builder builder(empty, foundationOf(empty, {}), {});
        choose(builder, Age, "fledgling");
        QCOMPARE(builder.whyNot(Playbook, choiceNamed(builder, Playbook, "ghoul")),
                 "This Playbook needs the age Semimortal.");
        choose(builder, Playbook, "gangrel");
        for (const char* id : {"fortitude", "protean"})
            choose(builder, Disciplines, id);
        choose(builder, Powers, "toughness");
        choose(builder, Powers, "unswayable-mind");
        QCOMPARE(builder.build().powers, QStringList{"unswayable-mind"});
        QCOMPARE(builder.whyNot(Experience, choiceNamed(builder, Experience, "advancedMove:hunt")), "Needs 3 more XP.");
        choose(builder, Experience, "power:toughness");
        QCOMPARE(builder.made().xp.total(), 0);

        choose(builder, Disciplines, "animalism");
        QCOMPARE(builder.build().disciplines, (QStringList{"protean", "animalism"}));
        QCOMPARE(builder.build().powers, QStringList());
        QCOMPARE(builder.whyNot(Powers, choiceNamed(builder, Powers, "scent-of-prey")), "Needs Auspex.");
        QCOMPARE(builder.whyNot(Age, choiceNamed(builder, Age, "semimortal")), QString());
        choose(builder, Age, "semimortal");
        QVERIFY(builder.worstAt(Playbook) == Gravity::Broken);
    }

    void aScriptCanAskForPricesAndChoices() {
        testing::Table table;
        table.add("'name':'A','rules':'harm','playbook':'brujah','disciplines':['potence'],'experience':2");
        const QJsonArray prices = table.play("{'do':'prices','who':'A'}").value("prices").toArray();
        QVERIFY(prices.contains(QJsonObject{{"power", "lethal-body"}, {"name", "Lethal Body"}, {"xp", 2}}));
        QVERIFY(prices.contains(
            QJsonObject{{"discipline", "celerity"}, {"name", "Celerity"}, {"xp", 3}, {"whyNot", "Needs 1 more XP."}}));
        const QJsonObject answer = table.play("{'do':'choices','step':'stats','age':'elder','playbook':'ventrue'}");
        QCOMPARE(answer["xp"].toInt(), 8);
        QCOMPARE(answer["choices"][0]["id"].toString(), "executive");
        QCOMPARE(answer["problems"][0]["step"].toString(), "stats");
    }

    void homebrewCanSetItsOwnPrices() {
        QJsonObject rules = Rulebook().all(EntryKind::Advancement).first()->definition;
        QJsonObject prices = rules["prices"].toObject();
        prices["stat"] = "4 + BP";
        rules["prices"] = prices;
        rules["id"] = "ours";
        Character character = blankCharacter(Rules::Harm);
        character.book = Rulebook().with({rules});
        QCOMPARE(priceOf(character, {Ware::Stat, "wits"}).total(), 5);
    }
};
SCARBOOK_TEST(GrowthTest)

} // namespace scarbook

#include "growth_test.moc"
