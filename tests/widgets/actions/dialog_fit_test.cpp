#include "tests/support/registry.h"
#include "tests/support/table.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/dialog.h"
#include "widgets/encounter/turn_dialogs.h"
#include "widgets/theme/theme.h"

#include <QAccessible>
#include <QScrollArea>
#include <QScrollBar>

namespace scarbook {

class DialogFitTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { applyTheme(Theme::Dark); }

    void everyDialogFitsASmallScreenAtLargeTextAndNamesItsControls() {
        applyTheme(Theme::Dark, 150);
        testing::Table table;
        const QString longName(190, u'W');
        const QUuid mortal =
            table.add("'name':'<b>" + longName + "','rules':'health','lethal':1,'playerCharacter':true");
        const QUuid vampire = table.add("'name':'" + longName + "','rules':'harm','hp':200,'superficial':90");
        table.play("{'do':'move','who':'" + longName + "','move':'discern-vibes','dice':[6,6]}");
        table.play("{'do':'encounter','order':['<b>" + longName + "','" + longName + "']}");
        table.play("{'do':'next-turn'}");
        Document& document = table.document();
        QWidget window;
        openAttack(document, mortal, &window);
        openAttack(document, vampire, &window);
        for (const auto open : {openDamage, openHeal, openTreat, openCondition})
            open(document, {mortal, vampire}, &window);
        openRoll(document, RollTraits{mortal, {Field::Wits}}, &window);
        openRoll(document, RollStat{vampire}, &window);
        for (const auto open : {openHungerCheck, openMend, openFeed, openVitae, openRevive, openUnstake})
            open(document, vampire, &window);
        openUse(document, vampire, {EntryKind::Move, "discern-vibes"}, &window);
        openSpend(document, vampire, "discern-vibes", &window);
        openHouseRules(document, &window);
        openInitiative(document, {mortal, vampire}, &window);
        openDelay(document, &window);

        const QList<Dialog*> dialogs = window.findChildren<Dialog*>();
        QCOMPARE(dialogs.size(), 19);
        for (Dialog* dialog : dialogs) {
            const QByteArray name = dialog->objectName().toUtf8();
            dialog->resize(1264, 672);
            QCoreApplication::processEvents();
            QVERIFY2(dialog->width() <= 1280 && dialog->minimumHeight() <= 672, name);
            QVERIFY2(dialog->rect().contains(dialog->primaryButton()->geometry()), name);
            QVERIFY2(dialog->findChild<QScrollArea*>()->horizontalScrollBar()->maximum() == 0, name);
            for (QWidget* control : dialog->findChildren<QWidget*>()) {
                if (!(control->focusPolicy() & Qt::TabFocus) || control->focusProxy() || control->window() != dialog)
                    continue;
                const QByteArray which =
                    name + ' ' + control->metaObject()->className() + control->objectName().toUtf8();
                QVERIFY2(!control->objectName().isEmpty(), which);
                // A combo box speaks its choice as its name on some platforms.
                QVERIFY2(!control->accessibleName().isEmpty() ||
                             !QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                         which);
            }
        }
    }
};

SCARBOOK_TEST(DialogFitTest)

} // namespace scarbook

#include "dialog_fit_test.moc"
