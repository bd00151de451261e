#include "model/cast/editing.h"
#include "model/cast/situation.h"
#include "model/core/json_reader.h"
#include "model/play/resolve.h"
#include "model/powers/using.h"
#include "tests/model/play/brute_force.h"
#include "tests/support/registry.h"
#include "tests/support/table.h"

namespace scarbook {
namespace {

/// An elder who has the Power and its prerequisites, and others of several kinds to use it on.
Chronicle stageFor(const Entry& power, const Rulebook& book) {
    Chronicle chronicle;
    if (book.isHomebrew(power))
        testing::playOn(chronicle, SetHomebrew{book.homebrew()});
    QStringList powers{power.id};
    for (const QString& id : power.as<PowerFacts>()->prerequisites)
        if (book.find(EntryKind::Power, id))
            powers.append(id);
    const QList<FieldValues> cast{
        {{Field::Name, "User"}, {Field::BloodPotency, 5}, {Field::Hunger, 2}, {Field::Powers, powers}},
        {{Field::Name, "Rival"}, {Field::Superficial, 2}, {Field::Aggravated, 1}},
        {{Field::Name, "Mortal"}, {Field::Kind, Kind::Mortal}, {Field::Superficial, 1}},
    };
    for (const FieldValues& values : cast)
        testing::playOn(chronicle, Add{Rules::Harm, values});
    return chronicle;
}

/// What the Power does on that total, told with the dice of one seed: to the first target that it allows.
Result<Change> useOn(const Chronicle& chronicle, const Entry& power, int total) {
    Use use{.who = chronicle.cast[0].id, .what = power.key(), .force = true};
    if (power.use->roll)
        use.dice = Tally{total};
    for (int index = 1;; ++index) {
        if (power.use->target)
            use.targets = {chronicle.cast[index].id};
        Dice dice(1);
        auto used = resolve(chronicle, use, dice);
        if (used || index + 1 == chronicle.cast.size())
            return used;
    }
}

void forEachText(const QJsonValue& json, const std::function<void(const QString&)>& visit) {
    if (json.isString())
        visit(json.toString());
    for (const QJsonValue item : json.toArray())
        forEachText(item, visit);
    for (const QJsonValue item : json.toObject())
        forEachText(item, visit);
}

} // namespace

class RulebookTest : public QObject {
    Q_OBJECT
private slots:
    void everyBuiltInEntryLoads() { QCOMPARE(Rulebook().faults(), QStringList()); }

    void everyEntryIsValidHomebrewAndItsTextsHaveTheirNumbers() {
        const Rulebook book;
        for (const Entry* entry : book.all()) {
            QJsonObject copy = entry->definition;
            copy.insert("id", "copy");
            const auto copied = attempt([&] { return book.with({copy}); });
            QVERIFY2(copied, qPrintable(entry->id + ": " + copied.reason()));
            QStringList unread;
            forEachText(copy, [&](const QString& text) {
                if (textFor(blankCharacter(Rules::Harm), text).contains(u'{'))
                    unread.append(text);
            });
            QCOMPARE(unread, QStringList());
            if (const auto* power = entry->as<PowerFacts>())
                for (const QString& id : power->prerequisites)
                    QVERIFY2(book.findNamed({EntryKind::Power, EntryKind::Perk, EntryKind::Discipline}, id),
                             qPrintable(id));
        }
    }

    void aCopyOfAnyPowerPlaysTheSameOnEveryTier() {
        int played = 0;
        for (const Entry* power : Rulebook().all(EntryKind::Power)) {
            if (!power->use)
                continue;
            QJsonObject definition = power->definition;
            definition.insert("id", "copy");
            const Rulebook book = Rulebook().with({definition});
            const Entry& copy = *book.find(EntryKind::Power, "copy");
            const Chronicle original = stageFor(*power, {});
            const Chronicle copied = stageFor(copy, book);
            for (const int total : {4, 8, 10, 12}) {
                const auto one = useOn(original, *power, total);
                const auto other = useOn(copied, copy, total);
                QCOMPARE(other ? other->account.text() : other.reason(), one ? one->account.text() : one.reason());
                played += int(bool(one));
            }
        }
        QVERIFY2(played > 800, qPrintable(numeral(played)));
    }

    void aBadEntryIsRefusedByEntryAndKey_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("key");
        const auto row = [](const char* fields, const char* key) { QTest::newRow(fields) << fields << key; };
        row("'discipline':'potence','level':9", "level");
        row("'discipline':'knitting','level':1", "discipline");
        row("'discipline':'potence','level':1,'pasive':[]", "pasive");
        row("'discipline':'potence','level':1,'passive':[{'take':'armor','amount':'BP +'}]", "amount");
        row("'discipline':'potence','level':1,'use':{'do':[{'begin':[],'until':'doomsday'}]}", "until");
        row("'discipline':'potence','level':1,'use':{'roll':{'stat':'luck'}}", "stat");
    }
    void aBadEntryIsRefusedByEntryAndKey() {
        QFETCH(QString, fields);
        QFETCH(QString, key);
        testing::Table table;
        const QString error =
            table
                .ask("{'do':'homebrew','entries':[{'kind':'perk','name':'Good'},{'kind':'power','name':'Bad'," +
                     fields + "}]}")
                .value("error")
                .toString();
        QVERIFY2(error.contains("“bad”", Qt::CaseInsensitive) && error.contains(key), qPrintable(error));
        QVERIFY(table.chronicle() == Chronicle());
    }

    void aCharacterOutlivesAnEntryThatIsGone() {
        testing::Table table;
        table.play("{'do':'homebrew','entries':[{'kind':'power','name':'Bulk','discipline':'potence','level':1,"
                   "'passive':[{'number':'max-hp','add':2}],'use':{'do':[{'begin':[{'modifier':1}]}]}}]}");
        table.add("'name':'A','rules':'harm','powers':['bulk']");
        table.play("{'do':'use','who':'A','what':'bulk'}");
        QCOMPARE(table["A"].track().maximum, 8);
        table.play("{'do':'homebrew','remove':[{'kind':'power','id':'bulk'}]}");
        table.reopen();
        QCOMPARE(table["A"].track().maximum, 6);
        QCOMPARE(table["A"].harm()->powers, QStringList{"bulk"});
        QCOMPARE(table.play("{'do':'roll','who':'A','stat':'wits','dice':[3,3]}").value("result").toInt(), 7);
        table.play("{'do':'edit','who':'A','set':{'hunger':2}}");
        for (int steps = 0; steps < 3; ++steps)
            table.play("{'do':'undo'}");
        QCOMPARE(table["A"].track().maximum, 8);
    }

    void homebrewThatCannotBeReadIsKept() {
        const QJsonArray later{QJsonObject{{"kind", "power"}, {"name", "Later"}, {"invented", true}}};
        const Rulebook book = Rulebook(later).with({QJsonObject{{"kind", "perk"}, {"name", "Plain"}}});
        QCOMPARE(book.faults().size(), 1);
        QCOMPARE(book.homebrew().first(), later.first());
        QVERIFY(book.find(EntryKind::Perk, "plain"));
    }
};
SCARBOOK_TEST(RulebookTest)

} // namespace scarbook

#include "rulebook_test.moc"
