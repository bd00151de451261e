#include "model/cast/editing.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/field_editors.h"
#include "widgets/sheet/rows.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QVBoxLayout>

namespace scarbook {

Card* makeMettleCard(SheetBinding& sheet) {
    auto* card = new Card(Words::tr("Mettle"));
    DotsWidget* willpower = dotsEditor(sheet, Field::Willpower);
    sheet.follow(willpower, [willpower](const Character& character) {
        willpower->setRange({0, character.health()->maxWillpower});
        willpower->setValue(character.health()->willpower);
    });
    FieldRows(sheet, card).add(Field::Willpower, willpower);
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
