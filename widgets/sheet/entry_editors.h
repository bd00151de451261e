#pragma once

#include "widgets/sheet/entry_picker.h"
#include "widgets/sheet/sheet_binding.h"

// Controls for the fields that name rulebook entries.
namespace scarbook {

struct ChipFace;

/// Opens the list, and puts what is chosen on the sheet: in `field`, or else wherever its kind belongs.
void offerEntries(SheetBinding& sheet, const EntryQuestion& question, QWidget* from, std::optional<Field> field = {});
/// A chip for each entry that the field names. The button that adds one is named after the field.
QWidget* entriesEditor(SheetBinding& sheet, Field field, const QString& addText);
/// The chip for one id, which may be missing from the book.
ChipFace faceOfEntry(const Character& character, const FieldInfo& field, const QString& id);

} // namespace scarbook
