#include "model/cast/editing.h"
#include "tests/support/registry.h"
#include "tests/widgets/sheet/sheet_rig.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

namespace scarbook {

class SheetFieldsTest : public QObject {
    Q_OBJECT

    /// Works the control that is named after the field, and gives the value that this asks for.
    static FieldValue operateOwnControl(testing::SheetRig& rig, const FieldInfo& field) {
        const FieldValue before = field.get(rig.shown());
        const auto another = [&](int number) { return number < field.range.max ? number + 1 : number - 1; };
        return std::visit(Overloaded{
                              [&](int number) -> FieldValue {
                                  const QWidget* control = &rig.hand.get(field.key);
                                  // Willpower has only as many dots as its maximum.
                                  const int wanted = field.id == Field::Willpower ? 1 : another(number);
                                  if (qobject_cast<const DotsWidget*>(control)) {
                                      rig.clickDot(field.key, wanted);
                                  } else if (qobject_cast<const QSpinBox*>(control)) {
                                      rig.hand.type(field.key, QString::number(wanted) + '\n');
                                  } else {
                                      rig.hand.click(field.key);
                                      testing::chooseFromMenu({signedNumeral(wanted)});
                                  }
                                  return wanted;
                              },
                              [&](std::optional<int> /*none*/) -> FieldValue {
                                  rig.hand.type(field.key, "12\n");
                                  return std::optional(12);
                              },
                              [&](bool on) -> FieldValue {
                                  rig.hand.click(field.key);
                                  return !on;
                              },
                              [&](const QString& /*text*/) -> FieldValue {
                                  rig.hand.type(field.key, "Something new\t");
                                  return QString("Something new");
                              },
                              [&]<NamedEnum Enum>(const Enum& choice) -> FieldValue {
                                  const auto wanted = Enum(int(choice) == 0 ? 1 : int(choice) - 1);
                                  rig.hand.choose(field.key, labelOf(wanted));
                                  return wanted;
                              },
                              [&](const auto& /*other*/) -> FieldValue {
                                  qFatal("No way is known to work the control for %s", field.key);
                              },
                          },
                          before);
    }

    static QString controlOf(const FieldInfo& field) {
        switch (field.id) {
        case Field::Perks:
        case Field::Disciplines:
        case Field::Powers:
        case Field::Features: return "addEntry";
        case Field::AdvancedMoves: return "advanced stay-chill";
        case Field::Traits: return "addTrait";
        case Field::Weapons: return "addWeapon";
        default: return field.key;
        }
    }

    /// Whether the field now holds what its control was asked for.
    static bool operate(testing::SheetRig& rig, const FieldInfo& field) {
        const auto holds = [&](const FieldValue& wanted) { return field.get(rig.shown()) == wanted; };
        const auto markByClicks = [&](int clicks) {
            const int before = valueOf<int>(rig.shown(), field.id);
            for (int box = rig.shown().body().marks.total(); clicks > 0; --clicks)
                rig.clickBox(box);
            return holds(before + 1);
        };
        const auto picks = [&](const QString& button, const QString& name) {
            rig.pick(button, name + '\n');
            return entryIdsIn(field, rig.shown()) == QStringList{idOf(name)};
        };
        for (const char* tab : {"Moves", "Powers", "Gear", "Nature", "Ties", "Notes"})
            if (!rig.hand.find(controlOf(field)))
                rig.openTab(tab);
        switch (field.id) {
        case Field::Bashing:
        case Field::Superficial: return markByClicks(1);
        case Field::Lethal: return markByClicks(2);
        case Field::Aggravated: return markByClicks(rig.shown().harm() ? 2 : 3);
        case Field::Treated:
            rig.clickBox(0);
            rig.hand.click("treat");
            if (!holds(true))
                return false;
            rig.hand.click("treated");
            return holds(false);
        case Field::Perks: return picks("addEntry", "Resilience");
        case Field::Disciplines: return picks("addEntry", "Potence");
        case Field::Powers: return picks("addEntry", "Prowess");
        case Field::Features: return picks("addEntry", "Old Money");
        case Field::Playbook: return picks("playbook", "Gangrel");
        case Field::PredatorType: return picks("predatorType", "Ferryman");
        case Field::Age: return picks("age", "Antique");
        case Field::ArmorTags: return picks("armorTags", "2-Fireproof");
        case Field::AdvancedMoves: rig.hand.click("advanced stay-chill"); return holds(QStringList{"stay-chill"});
        case Field::Patron: rig.hand.type("patron", "Ines\n"); return holds(rig.ines);
        case Field::Convictions:
        case Field::Debts:
        case Field::Bonds:
            rig.hand.click(field.key);
            rig.dialog(QString(field.key).chopped(1) + "Dialog").keys("Vlad\n");
            return valueText(field.get(rig.shown())).contains("Vlad");
        case Field::Traits:
            rig.hand.click("addTrait");
            rig.dialog("traitDialog").keys("Haven\n");
            return rig.shown().traits.last().name == "Haven";
        case Field::Weapons:
            rig.hand.click("addWeapon");
            testing::chooseFromMenu({"A weapon of your own…"});
            rig.dialog("weaponDialog").keys("Cane\n");
            return rig.shown().weapons.value(0).name == "Cane";
        case Field::Portrait:
            QApplication::clipboard()->setImage(rig.view.grab({0, 0, 8, 8}).toImage());
            rig.hand.click("portrait");
            testing::chooseFromMenu({"Paste"});
            return !rig.shown().portrait.isEmpty();
        default: break;
        }
        const FieldValue before = field.get(rig.shown());
        const FieldValue wanted = operateOwnControl(rig, field);
        return wanted != before && holds(wanted);
    }

private slots:
    void everyFieldHasAControl() {
        testing::SheetRig rig;
        const QUuid ghoul = rig.add("'name':'Tobias','rules':'harm','kind':'ghoul'");
        const QUuid gangrel = rig.add("'name':'Wren','rules':'harm','playbook':'gangrel'");
        rig.play("{'do':'homebrew','entries':[{'kind':'merit','name':'Old Money','text':'Rich.'},"
                 "{'kind':'predator-type','name':'Ferryman','text':'Feeds on the crossing.'},"
                 "{'kind':'age','name':'Antique','text':'Old.','bloodPotency':3,'leastHumanity':3,'mostHumanity':5}]}");
        for (const Rules rules : allOf<Rules>()) {
            for (const FieldInfo& field : fieldsOf(rules)) {
                // These are time's alone.
                if (field.role == FieldRole::Scene || QString(field.key).endsWith("Progress"))
                    continue;
                // And these are kept by making a character and by spending XP.
                if (QList{Field::Awaited, Field::FreePowers, Field::BaneXp, Field::Unfinished}.contains(field.id))
                    continue;
                testing::showActive(rig.view);
                rig.selection.select(rules == Rules::Health ? rig.mara : rig.ines);
                if (!appliesTo(field.id, rig.shown()))
                    rig.selection.select(ghoul);
                if (field.id == Field::Convictions || field.id == Field::Debts || field.id == Field::Bonds)
                    rig.selection.select(gangrel);
                const Chronicle before = rig.chronicle();
                const qint64 entry = rig.document().newestEntry();
                QVERIFY2(operate(rig, field), field.key);
                while (rig.document().newestEntry() > entry)
                    QVERIFY(rig.document().undo());
                QVERIFY2(rig.chronicle() == before, field.key);
            }
        }
    }
};

SCARBOOK_TEST(SheetFieldsTest)

} // namespace scarbook

#include "sheet_fields_test.moc"
