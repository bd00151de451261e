#include "model/rulebook/entry_reader.h"
#include "model/rulebook/homebrew_form.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"
#include "tests/support/table.h"

#include <QTranslator>

namespace scarbook {

class HomebrewFormTest : public QObject {
    Q_OBJECT

    static QByteArray json(QByteArray text) { return compactJson(parseObject(text.replace('\'', '"'))); }
    static HomebrewForm copyOf(const QString& power) {
        return formOfCopy({}, *Rulebook().find(EntryKind::Power, power));
    }

private slots:
    void everyEntryComesThroughTheFormUnchanged() {
        for (const Entry* entry : Rulebook().all()) {
            QCOMPARE(compactJson(definitionOf(formOf(entry->definition))), compactJson(entry->definition));
            QCOMPARE(faultIn(formOfCopy({}, *entry), {}, {}).value_or(FormFault()).reason, "");
        }
    }

    void everyFieldReachesTheDefinitionAndComesBack() {
        HomebrewForm form{.name = "Quills",
                          .discipline = "protean",
                          .level = 2,
                          .stats = {Stat::Wits},
                          .edge = Edge::Advantage,
                          .harmType = DamageType::Aggravated,
                          .lasting = Lasting::Turns,
                          .amounts = {"1", "2", "−1", "BP + 1", "+3", "4", "5", "6"}};
        const QJsonObject definition = definitionOf(form);
        QCOMPARE(
            compactJson(definition["use"].toObject()),
            json("{'checks':1,'hunger':2,'roll':{'stat':'wits'},'target':{},'7+':[{'turns':4,'begin':["
                 "{'modifier':-1,'edge':'advantage'},{'take':'armor','amount':'BP + 1'},{'deal':'add','amount':3}]},"
                 "{'harm':5,'type':'aggravated','to':'target'},{'heal':6}]}"));
        QVERIFY(readEntry(definition).text.contains("You have {BP + 1} more armor."));

        form = formOf(definition);
        QCOMPARE(keptBeyond(form), QStringList());
        QCOMPARE(definitionOf(form), definition);
        form.used = false;
        form.edge = {};
        form[FormAmount::Modifier] = form[FormAmount::AddedHarm] = "";
        QVERIFY(!faultIn(form, {}, {}));
        QCOMPARE(compactJson(definitionOf(form)),
                 json("{'kind':'power','name':'Quills','discipline':'protean','level':2,"
                      "'text':'You have {BP + 1} more armor.','passive':[{'take':'armor','amount':'BP + 1'}]}"));
    }

    void aCopyKeepsWhatTheFormCannotShow() {
        HomebrewForm form = copyOf("prowess");
        QCOMPARE(keptBeyond(form), QStringList{"more that using it does"});
        form[FormAmount::Armor] = "2";
        form.stats = {Stat::Blood};
        form.lasting = Lasting::Slumber;
        const Entry entry = readEntry(definitionOf(form));
        QCOMPARE(entry.id, "prowess-copy");
        QVERIFY(entry.use->first.empty());
        const auto& effect = std::get<Begin>(entry.use->success.at(0).deed);
        QCOMPARE(effect.changes->modifiers.size(), 3U);
        QCOMPARE(effect.until, Until::Slumber);
        const Rulebook book = Rulebook().with({entry.definition});
        QCOMPARE(formOfCopy(book, *book.find(EntryKind::Power, "prowess")).name, "Prowess (copy 2)");
    }

    void aFaultIsLaidAtItsField() {
        const auto isAt = [](const HomebrewForm& form, decltype(FormFault::place) place, const Rulebook& book = {}) {
            const auto fault = faultIn(form, book, {});
            return fault && fault->place == place;
        };
        QVERIFY(isAt({.name = "?!"}, FormPlace::Name));
        QVERIFY(isAt({.name = "prowess"}, FormPlace::Name));
        QVERIFY(isAt({.name = "Mine", .amounts = {"1000"}}, FormAmount::Checks));
        QVERIFY(isAt({.name = "Mine", .amounts = {"", "", "", "BP +"}}, FormAmount::Armor));
        QVERIFY(isAt({.name = "Mine", .lasting = Lasting::Turns}, FormAmount::Length));
        QVERIFY(isAt({.name = "Mine", .discipline = "nothing"}, FormPlace::Whole));
        HomebrewForm form = copyOf("relentless-grasp");
        form.stats.clear();
        QVERIFY(isAt(form, FormPlace::Roll));
        form.used = false;
        QVERIFY(isAt(form, FormPlace::Way));

        // The loader would let a new entry replace homebrew of its name.
        const QJsonObject mine = withId(definitionOf({.name = "Mine"}));
        const Rulebook book = Rulebook().with({mine});
        QVERIFY(isAt({.name = "mine"}, FormPlace::Name, book));
        form = formOf(mine);
        form.name = "Renamed";
        QVERIFY(!faultIn(form, book, EntryKey{EntryKind::Power, "mine"}));
        form.kind = EntryKind::Perk;
        QVERIFY(faultIn(form, book, EntryKey{EntryKind::Power, "mine"}));
    }

    void translatorsGetEveryTextThatTheLoaderLooksUp() {
        struct Listener : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char* context, const char* text, const char* /*comment*/,
                              int /*n*/) const override {
                if (QByteArray(context) == "Rulebook")
                    heard.append(text);
                return {};
            }
            mutable QStringList heard;
        } listener;
        QCoreApplication::installTranslator(&listener);
        for (const Entry* entry : Rulebook().all())
            readEntry(entry->definition);
        QVERIFY(listener.heard.size() > 500);

        const QTemporaryDir folder;
        const QString script = testing::dataFile("../../cmake/RulebookTexts.cmake");
        QCOMPARE(testing::runTool(SCARBOOK_CMAKE, {"-DOUTPUT=" + folder.filePath("texts"), "-P", script}).status, 0);
        const QString source = testing::readFile(folder.filePath("texts"));
        for (QString text : listener.heard)
            QVERIFY2(source.contains("\"Rulebook\", \"" + text.replace('"', "\\\"").replace('\n', "\\n") + "\");"),
                     qPrintable(text));
    }
};

SCARBOOK_TEST(HomebrewFormTest)

} // namespace scarbook

#include "homebrew_form_test.moc"
