#include "model/cast/editing.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/field_editors.h"
#include "widgets/sheet/pool_picker.h"
#include "widgets/sheet/rows.h"
#include "widgets/sheet/trait_line.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QVBoxLayout>

namespace scarbook {

Card* makeMettleCard(SheetBinding& sheet, PoolPicker& picker) {
    auto* card = new Card(Words::tr("Mettle"));
    DotsWidget* willpower = dotsEditor(sheet, Field::Willpower);
    auto* roll = new TextButton(sheet.info(Field::Willpower).label());
    roll->setObjectName("willpowerRoll");
    roll->setAccessibleName(fill(Words::tr("Roll %1"), sheet.info(Field::Willpower).label()));
    picker.offer(roll, [] { return Field::Willpower; });
    sheet.follow(willpower, [&sheet, willpower, roll](const Character& character) {
        willpower->setRange({0, character.health()->maxWillpower});
        willpower->setValue(character.health()->willpower);
        setRefusal(roll, whyNoPool(sheet), Words::tr("Click twice to roll the points left, or once and then a trait."));
    });
    auto* points = new QHBoxLayout;
    points->addWidget(roll);
    points->addWidget(willpower);
    points->addStretch();
    card->body()->addLayout(points);
    FieldRows(sheet, card).add(Field::MaxWillpower, numberEditor(sheet, Field::MaxWillpower, [&sheet](int maximum) {
                                   return withMaxWillpower(*sheet.character().health(), maximum);
                               }));
    card->body()->addWidget(makeDefenseLine(sheet));
    auto* switches = new FlowLayout(nullptr, 20);
    card->body()->addLayout(switches);
    switches->addWidget(switchEditor(sheet, Field::Mortal));
    switches->addWidget(switchEditor(sheet, Field::Dead));
    return card;
}

} // namespace scarbook
