#include "widgets/sheet/entry_editors.h"

#include "model/cast/situation.h"
#include "widgets/sheet/chip_row.h"
#include "widgets/sheet/rows.h"

namespace scarbook {

void offerEntries(SheetBinding& sheet, const EntryQuestion& question, QWidget* from, std::optional<Field> field) {
    // The sheet may have turned to someone else by the time that the answer comes.
    const auto add = [&document = sheet.document(), who = sheet.id(), field](const EntryKey& key) {
        const auto holder = field ? field : fieldThatHolds(key.kind);
        if (const Character* character = document.cast().find(who);
            character && holder && findField(character->rules(), *holder))
            std::ignore = document.edit({who}, withEntry(*character, *holder, key.id));
    };
    openEntryPicker(sheet.character(), question, add, from->window());
}

ChipFace faceOfEntry(const Character& character, const FieldInfo& field, const QString& id) {
    const Entry* entry = findEntry(character.book, field, id);
    const QString name = entryName(character.book, {field.kinds.begin(), field.kinds.end()}, id);
    return {.name = name,
            .note = entry ? QString() : Words::tr("not in the rulebook"),
            .tip = entry ? textFor(character, entry->text) : QString(),
            .closes = fill(Words::tr("Remove %1"), name)};
}

QWidget* entriesEditor(SheetBinding& sheet, Field field, const QString& addText) {
    const FieldInfo& info = sheet.info(field);
    const bool single = std::holds_alternative<QString>(info.defaultValue());
    auto* row = new ChipRow(addText, info.key);
    row->addButton()->setAccessibleName(info.label());
    const auto offer = [&sheet, &info, row] {
        Wanted wanted{{info.kinds.begin(), info.kinds.end()}};
        if (info.id == Field::ArmorTags)
            wanted = {.fits = &TagFacts::onArmor, .heldTags = sheet.character().armorTags};
        offerEntries(sheet, {info.label(), wanted}, row, info.id);
    };
    QObject::connect(row->addButton(), &QPushButton::clicked, &sheet, offer);
    row->opened = [offer](qsizetype /*index*/) { offer(); };
    row->closed = [&sheet, field](qsizetype index) {
        sheet.edit(withoutEntry(sheet.character(), field, idsHeld(sheet.character(), field).value(index)));
    };
    sheet.follow(row, [&sheet, &info, row, single](const Character& character) {
        QList<ChipFace> faces;
        for (const QString& id : entryIdsIn(info, character)) {
            faces.append(faceOfEntry(character, info, id));
            if (single)
                faces.last().opens = Words::tr("Choose another");
        }
        row->addButton()->setHidden(single && !faces.isEmpty());
        row->display(faces, sheet.lockOn(info.id));
    });
    return row;
}

} // namespace scarbook
