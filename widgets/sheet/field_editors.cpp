#include "widgets/sheet/field_editors.h"

#include "model/cast/editing.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/text_area.h"
#include "widgets/sheet/prose_edit.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QSpinBox>

namespace scarbook {
namespace {

/// Ends the burst when the keyboard leaves an editor, and leaves Undo and Redo to the chronicle.
class TypingWatch : public QObject {
public:
    TypingWatch(Document& document, QWidget* editor) : QObject(editor), m_document(&document) {
        editor->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut && m_document)
            m_document->endTyping();
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }

private:
    QPointer<Document> m_document;
};

class SuggestingBox : public QComboBox {
public:
    explicit SuggestingBox(std::function<QStringList()> suggestions) : m_suggestions(std::move(suggestions)) {
        setEditable(true);
        setInsertPolicy(NoInsert);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

    void showPopup() override {
        const QString typed = currentText();
        clear();
        addItems(m_suggestions());
        setCurrentIndex(findText(typed));
        setEditText(typed);
        QComboBox::showPopup();
    }

private:
    std::function<QStringList()> m_suggestions;
};

void bindLine(SheetBinding& sheet, Field field, QLineEdit* line, Save save) {
    Document& document = sheet.document();
    QObject::connect(line, &QLineEdit::textEdited, &sheet,
                     [&sheet, field, save](const QString& text) { sheet.type(field, text, save); });
    QObject::connect(line, &QLineEdit::returnPressed, &document, &Document::endTyping);
    sheet.follow(line, [&sheet, field, line](const Character& /*character*/) {
        const QString text = sheet.textOf(field);
        if (line->text().trimmed() != text.trimmed()) {
            line->setText(text);
            line->setCursorPosition(0);
        }
    });
}

} // namespace

void nameFor(QWidget* editor, const FieldInfo& field) {
    editor->setObjectName(field.key);
    editor->setAccessibleName(field.label());
}

DotsWidget* dotsEditor(SheetBinding& sheet, Field field, const std::function<void(int)>& set) {
    auto* dots = new DotsWidget(sheet.info(field).range);
    nameFor(dots, sheet.info(field));
    QObject::connect(dots, &DotsWidget::valueEdited, &sheet, [&sheet, field, set](int value) {
        if (set)
            set(value);
        else
            sheet.edit({{field, value}});
    });
    sheet.follow(dots, [&sheet, field, dots](const Character& character) {
        const QString lock = sheet.lockOn(field);
        dots->setValue(valueOf<int>(character, field));
        if (dots->isReadOnly() == lock.isEmpty())
            dots->setReadOnly(!lock.isEmpty());
        dots->setToolTip(plainToolTip(lock));
    });
    return dots;
}

QCheckBox* switchEditor(SheetBinding& sheet, Field field, const QString& text) {
    auto* box = new QCheckBox(text.isEmpty() ? sheet.info(field).label() : text);
    nameFor(box, sheet.info(field));
    QObject::connect(box, &QCheckBox::clicked, &sheet, [&sheet, field, box](bool on) {
        sheet.edit({{field, on}});
        // The rules may have made nothing of it, as with treating the unhurt.
        box->setChecked(valueOf<bool>(sheet.character(), field));
    });
    sheet.follow(box, [&sheet, field, box](const Character& character) {
        box->setChecked(valueOf<bool>(character, field));
        box->setHidden(!appliesTo(field, character));
        setRefusal(box, sheet.lockOn(field));
    });
    return box;
}

QSpinBox* numberEditor(SheetBinding& sheet, Field field, const std::function<FieldValues(int)>& toEdit) {
    const FieldInfo& info = sheet.info(field);
    // A number that may be left out is left out one below its range.
    const bool optional = std::holds_alternative<std::optional<int>>(info.defaultValue());
    const int none = info.range.min - 1;
    auto* spin = new QSpinBox;
    nameFor(spin, info);
    spin->setRange(optional ? none : info.range.min, info.range.max);
    spin->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    spin->setKeyboardTracking(!toEdit);
    followTheme(spin, [spin, &info] { spin->setMinimumWidth(scaled(info.range.max > 999 ? 80 : 60)); });
    if (optional)
        spin->setSpecialValueText(SheetBinding::tr("No"));
    new TypingWatch(sheet.document(), spin);
    QObject::connect(spin, &QSpinBox::valueChanged, &sheet, [=, &sheet](int number) {
        if (toEdit)
            return sheet.edit(toEdit(number));
        const FieldValue value = optional ? FieldValue(number == none ? std::nullopt : std::optional(number)) : number;
        sheet.type(field, value, Save::AtOnce);
    });
    sheet.follow(spin, [=, &sheet](const Character& character) {
        const int number =
            optional ? valueOf<std::optional<int>>(character, field).value_or(none) : valueOf<int>(character, field);
        if (const QSignalBlocker quiet(spin); spin->value() != number)
            spin->setValue(number);
        setRefusal(spin, sheet.lockOn(field));
    });
    return spin;
}

QLineEdit* lineEditor(SheetBinding& sheet, Field field, Save save) {
    auto* line = new QLineEdit;
    nameFor(line, sheet.info(field));
    new TypingWatch(sheet.document(), line);
    bindLine(sheet, field, line, save);
    sheet.follow(line, [&sheet, field, line](const Character& /*character*/) {
        const QString lock = sheet.lockOn(field);
        line->setReadOnly(!lock.isEmpty());
        line->setToolTip(plainToolTip(lock));
    });
    return line;
}

QComboBox* suggestingEditor(SheetBinding& sheet, Field field, const std::function<QStringList()>& suggestions) {
    auto* box = new SuggestingBox(suggestions);
    nameFor(box, sheet.info(field));
    box->lineEdit()->setAccessibleName(box->accessibleName());
    box->setCompleter(nullptr);
    new TypingWatch(sheet.document(), box);
    bindLine(sheet, field, box->lineEdit(), Save::WhenDone);
    QObject::connect(box, &QComboBox::textActivated, &sheet, [&sheet, field](const QString& text) {
        sheet.type(field, text, Save::WhenDone);
        sheet.document().endTyping();
    });
    sheet.follow(box, [&sheet, field, box](const Character& /*character*/) { setRefusal(box, sheet.lockOn(field)); });
    return box;
}

QWidget* proseEditor(SheetBinding& sheet, Field field, const QString& placeholder) {
    auto* prose = new ProseEdit;
    nameFor(prose->area(), sheet.info(field));
    prose->area()->setPlaceholderText(placeholder);
    new TypingWatch(sheet.document(), prose->area());
    QObject::connect(prose, &ProseEdit::edited, &sheet,
                     [&sheet, field](const QString& text) { sheet.type(field, text); });
    QObject::connect(prose, &ProseEdit::finished, &sheet.document(), &Document::endTyping);
    sheet.follow(prose,
                 [&sheet, field, prose](const Character& /*character*/) { prose->setText(sheet.textOf(field)); });
    return prose;
}

template <NamedEnum Enum>
QComboBox* choiceEditor(SheetBinding& sheet, Field field) {
    auto* box = new QComboBox;
    nameFor(box, sheet.info(field));
    for (const Enum choice : allOf<Enum>())
        box->addItem(labelOf(choice));
    QObject::connect(box, &QComboBox::activated, &sheet, [&sheet, field](int index) {
        sheet.edit({{field, Enum(index)}});
    });
    sheet.follow(box, [&sheet, field, box](const Character& character) {
        box->setCurrentIndex(int(valueOf<Enum>(character, field)));
        setRefusal(box, sheet.lockOn(field));
    });
    return box;
}

template QComboBox* choiceEditor<Kind>(SheetBinding&, Field);
template QComboBox* choiceEditor<BaneChoice>(SheetBinding&, Field);
template QComboBox* choiceEditor<Reveal>(SheetBinding&, Field);

} // namespace scarbook
