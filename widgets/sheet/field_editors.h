#pragma once

#include "widgets/sheet/sheet_binding.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;
class QWidget;

// A control for one field, with its name, range and lock from the field table. Its object name is the field's key.
namespace scarbook {

class DotsWidget;

void nameFor(QWidget* editor, const FieldInfo& field);

/// `set` takes the place of the plain edit.
DotsWidget* dotsEditor(SheetBinding& sheet, Field field, const std::function<void(int)>& set = {});
/// Hidden for a character whom the field means nothing for.
QCheckBox* switchEditor(SheetBinding& sheet, Field field, const QString& text = {});
/// `toEdit` turns the number into the whole edit, where that is more than the one field.
QSpinBox* numberEditor(SheetBinding& sheet, Field field, const std::function<FieldValues(int)>& toEdit = {});
QLineEdit* lineEditor(SheetBinding& sheet, Field field, Save save = Save::Shortly);
/// A line of text with suggestions to pick from, which are asked for when they are opened.
QComboBox* suggestingEditor(SheetBinding& sheet, Field field, const std::function<QStringList()>& suggestions);
QWidget* proseEditor(SheetBinding& sheet, Field field, const QString& placeholder);
template <NamedEnum Enum>
QComboBox* choiceEditor(SheetBinding& sheet, Field field);

} // namespace scarbook
