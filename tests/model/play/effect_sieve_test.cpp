#include "model/change/effect_sieve.h"
#include "tests/support/registry.h"

#include <QTest>

namespace scarbook {

class EffectSieveTest : public QObject {
    Q_OBJECT

    static QStringList idsOf(const QList<Effect>& effects) {
        QStringList ids;
        for (const Effect& effect : effects)
            ids.append(effect.id);
        return ids;
    }

private slots:
    void whatIsLeftIsSharedOnlyWhileListAndEndingAreTheSame() {
        QList<Effect> effects{{.id = "burning"}, {.id = "grappled"}, {.id = "prone"}};
        EffectSieve sieve;
        const QList<Effect> first = sieve.leftOf(effects, {true, false, false});
        QCOMPARE(idsOf(first), QStringList({"grappled", "prone"}));
        QVERIFY(sieve.leftOf(effects, {true, false, false}).isSharedWith(first));
        QCOMPARE(idsOf(sieve.leftOf(effects, {false, true, true})), QStringList{"burning"});
        effects[0].id = "blinded";
        QCOMPARE(idsOf(sieve.leftOf(effects, {false, true, true})), QStringList{"blinded"});
    }
};
SCARBOOK_TEST(EffectSieveTest)

} // namespace scarbook

#include "effect_sieve_test.moc"
