#include "model/play/at_a_glance.h"
#include "model/play/attention.h"
#include "widgets/actions/meanwhile_dialog.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/chip_row.h"
#include "widgets/sheet/rows.h"

namespace scarbook {
namespace {

/// But for those that have a line of their own, among what needs attention.
QList<Chip> chipsOn(const SheetBinding& sheet) {
    QList<Chip> chips = chipsOf(sheet.character());
    if (chips.isEmpty())
        return chips;
    for (const Notice& notice : noticesOf(sheet.document().cast(), sheet.character()))
        if (const auto& waiver = notice.waiver)
            chips.removeIf([&](const Chip& chip) {
                return waiver->serial ? waiver->serial == chip.serial : waiver->what == chip.name;
            });
    return chips;
}

} // namespace

QWidget* makeRunningChips(SheetBinding& sheet) {
    auto* row = new ChipRow(Words::tr("+ Condition"), "addCondition");
    QObject::connect(row->addButton(), &QPushButton::clicked, &sheet,
                     [&sheet, row] { openCondition(sheet.document(), {sheet.id()}, row->window()); });
    row->opened = [&sheet, row](qsizetype index) {
        const Chip chip = chipsOn(sheet).value(index);
        if (chip.prompt)
            openUse(sheet.document(), sheet.id(), *chip.prompt, row->window());
        else if (chip.meanwhile)
            openMeanwhile(sheet.document(), sheet.id(), chip.meanwhile->first, row->window());
        else
            openSpend(sheet.document(), sheet.id(), chip.effect, row->window());
    };
    row->closed = [&sheet](qsizetype index) {
        const Chip chip = chipsOn(sheet).value(index);
        std::ignore = sheet.document().perform(EndEffect{{sheet.id()}, chip.effect, chip.serial});
    };
    sheet.follow(row, [&sheet, row](const Character& character) {
        QList<ChipFace> faces;
        for (const Chip& chip : chipsOn(sheet))
            faces.append({.name = chip.name,
                          .note = chip.remainder,
                          .tip = explanationOf(character, chip),
                          .opens = chip.prompt      ? Words::tr("Roll it")
                                   : chip.hold      ? Words::tr("Spend Hold")
                                   : chip.meanwhile ? chip.meanwhile->second
                                                    : QString(),
                          .closes = fill(Words::tr("End %1"), chip.text()),
                          .gold = chip.ownPower});
        row->display(faces);
        setRefusal(row->addButton(), reasonOf(whyNot(sheet.document().chronicle(), character, Move::TakeDamage)),
                   Words::tr("Grappled, burning, +1 Forward, or whatever you type"));
    });
    return row;
}

} // namespace scarbook
