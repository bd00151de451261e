#include "model/play/at_a_glance.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/chip_row.h"
#include "widgets/sheet/rows.h"

namespace scarbook {

QWidget* makeRunningChips(SheetBinding& sheet) {
    auto* row = new ChipRow(Words::tr("+ Condition"), "addCondition");
    QObject::connect(row->addButton(), &QPushButton::clicked, &sheet,
                     [&sheet, row] { openCondition(sheet.document(), {sheet.id()}, row->window()); });
    row->opened = [&sheet, row](qsizetype index) {
        const Chip chip = chipsOf(sheet.character()).value(index);
        if (chip.prompt)
            openUse(sheet.document(), sheet.id(), *chip.prompt, row->window());
        else
            openSpend(sheet.document(), sheet.id(), chip.effect, row->window());
    };
    row->closed = [&sheet](qsizetype index) {
        const Chip chip = chipsOf(sheet.character()).value(index);
        std::ignore = sheet.document().perform(EndEffect{{sheet.id()}, chip.effect, chip.serial});
    };
    sheet.follow(row, [&sheet, row](const Character& character) {
        QList<ChipFace> faces;
        for (const Chip& chip : chipsOf(character))
            faces.append({.name = chip.name,
                          .note = chip.remainder,
                          .tip = explanationOf(character, chip),
                          .opens = chip.prompt ? Words::tr("Roll it")
                                   : chip.hold ? Words::tr("Spend Hold")
                                               : QString(),
                          .closes = fill(Words::tr("End %1"), chip.text()),
                          .gold = chip.ownPower});
        row->display(faces);
        setRefusal(row->addButton(),
                   whyNot(sheet.document().chronicle(), character, Move::TakeDamage).value_or(Refusal()).reason,
                   Words::tr("Grappled, burning, +1 Forward, or whatever you type"));
    });
    return row;
}

} // namespace scarbook
