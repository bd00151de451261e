#include "model/cast/released_names.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/field_editors.h"
#include "widgets/sheet/rows.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QVBoxLayout>

namespace scarbook {

Card* makeAboutCard(SheetBinding& sheet) {
    auto* card = new Card(Words::tr("About"));
    card->addToHeader(switchEditor(sheet, Field::PlayerCharacter));
    QLineEdit* summary = lineEditor(sheet, Field::Concept);
    summary->setPlaceholderText(Words::tr("Concept, in a few words"));
    card->body()->addWidget(summary);
    FieldRows rows(sheet, card);
    if (sheet.rules() == Rules::Harm)
        rows.add(Field::Clan, suggestingEditor(sheet, Field::Clan, clansWithPerks), Words::tr("Clan"));
    else
        rows.add(Field::Clan, lineEditor(sheet, Field::Clan));
    rows.add(Field::Group,
             suggestingEditor(sheet, Field::Group, [&sheet] { return sheet.document().cast().groups(); }));
    rows.add(Field::Player, lineEditor(sheet, Field::Player));
    rows.add(Field::Experience, numberEditor(sheet, Field::Experience));
    rows.add(Field::Reveal, choiceEditor<Reveal>(sheet, Field::Reveal));
    return card;
}

Card* makeProseCard(SheetBinding& sheet, Field field) {
    auto* card = new Card(sheet.info(field).label());
    QString placeholder = Words::tr("History, ties, promises…");
    if (field == Field::Gear)
        placeholder = Words::tr("What they carry and own");
    if (field == Field::StorytellerNotes) {
        placeholder = Words::tr("What the players do not know");
        card->setNote(Words::tr("printed and exported only if asked"));
    }
    card->body()->addWidget(proseEditor(sheet, field, placeholder));
    card->growWithBody();
    return card;
}

} // namespace scarbook
