#include "widgets/sheet/item_dialogs.h"

#include "model/play/resolve.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/controls/label.h"
#include "widgets/controls/text_area.h"
#include "widgets/sheet/chip_row.h"
#include "widgets/sheet/entry_editors.h"
#include "widgets/sheet/rows.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace scarbook {
namespace {

/// A form for one entry of a list on the sheet. It stays open, and says why, while the rules refuse the entry.
template <typename Item>
class ItemDialog : public Dialog {
public:
    ItemDialog(Document& document, const QUuid& who, Field field, qsizetype index, QWidget* parent)
        : Dialog({}, {}, parent), m_document(document), m_who(who), m_field(field), m_index(index),
          m_items(valueOf<QList<Item>>(*document.cast().find(who), field)) {
        setPreferredWidth(420);
        primaryButton()->setText(isNew() ? Words::tr("Add") : Words::tr("Save"));
        body()->addLayout(m_form);
        body()->addWidget(m_refusal);
        m_refusal->setObjectName("refusal");
        m_refusal->hide();
        if (!isNew())
            connect(addButton(Words::tr("Remove"), "remove"), &QPushButton::clicked, this, [this] { store({}); });
    }

    bool isNew() const { return m_index >= m_items.size(); }

    template <typename Editor>
    Editor* addRow(const QString& label, const QString& name, Editor* editor) {
        editor->setObjectName(name);
        if (!label.isEmpty())
            editor->setAccessibleName(label);
        m_form->addRow(label, editor);
        return editor;
    }

    void accept() override { store(read()); }

    std::function<Item()> read;

private:
    void store(const std::optional<Item>& item) {
        QList<Item> items = m_items;
        if (!isNew())
            items.removeAt(m_index);
        if (item)
            items.insert(std::min(m_index, items.size()), *item);
        const Edit edit{{m_who}, {{m_field, items}}};
        if (const auto refusal = whyNot(m_document.chronicle(), edit))
            m_refusal->setTextOrHide(refusal->reason);
        else if (m_document.edit(edit.who, edit.values))
            Dialog::accept();
    }

    Document& m_document;
    QUuid m_who;
    Field m_field;
    qsizetype m_index;
    QList<Item> m_items;
    QFormLayout* m_form = new QFormLayout;
    Label* m_refusal = new Label({}, Label::Role::Danger, Label::Fit::Wrap);
};

class WeaponTags : public ChipRow {
public:
    WeaponTags(Character wielder, QStringList tags)
        : ChipRow(Words::tr("+ Tag"), "addTag"), m_wielder(std::move(wielder)), m_tags(std::move(tags)) {
        addButton()->setAutoDefault(false);
        connect(addButton(), &QPushButton::clicked, this, [this] {
            const auto add = [this](const EntryKey& key) {
                m_tags.append(key.id);
                m_tags.removeDuplicates();
                displayTags();
            };
            openEntryPicker(m_wielder, {Words::tr("Add a tag"), {.fits = &TagFacts::onWeapons, .heldTags = m_tags}},
                            add, window());
        });
        closed = [this](qsizetype index) {
            m_tags.removeAt(index);
            displayTags();
        };
        displayTags();
    }

    const QStringList& tags() const { return m_tags; }

private:
    void displayTags() {
        QList<ChipFace> faces;
        for (const QString& id : std::as_const(m_tags))
            faces.append(faceOfEntry(m_wielder, *findField(m_wielder.rules(), Field::ArmorTags), id));
        display(faces);
    }

    Character m_wielder;
    QStringList m_tags;
};

QComboBox* listOf(const QStringList& texts, int current) {
    auto* box = new QComboBox;
    box->addItems(texts);
    box->setCurrentIndex(current);
    return box;
}

} // namespace

void openTraitDialog(Document& document, const QUuid& who, qsizetype index, const Trait& item, QWidget* parent,
                     TraitFocus focus) {
    const Character& character = *document.cast().find(who);
    QStringList sections = character.sections();
    sections += withoutSections(usualSections(character.rules()), sections);
    std::ranges::transform(sections, sections.begin(), sectionLabel);

    auto* dialog = new ItemDialog<Trait>(document, who, Field::Traits, index, parent);
    dialog->setObjectName("traitDialog");
    dialog->setTitle(dialog->isNew() ? Words::tr("Add a trait") : Words::tr("Edit trait"));
    auto* name = dialog->addRow(Words::tr("Name"), "name", new QLineEdit(item.name));
    auto* dots = dialog->addRow(Words::tr("Dots"), "dots", new DotsWidget(limits::dots));
    dots->setValue(item.dots);
    auto* section = dialog->addRow(Words::tr("Section"), "section", listOf(sections, 0));
    section->setEditable(true);
    section->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    section->lineEdit()->setAccessibleName(section->accessibleName());
    section->setEditText(sectionLabel(item.section));
    auto* note = dialog->addRow(Words::tr("Note"), "note", new TextArea);
    note->setPlainText(item.note);
    note->setPlaceholderText(Words::tr("Optional. From here, Ctrl+Enter saves."));
    note->setMaximumHeight(note->fontMetrics().lineSpacing() * 7);
    auto* save = new QShortcut(dialog);
    save->setKeys({QKeySequence(Qt::CTRL | Qt::Key_Return), QKeySequence(Qt::CTRL | Qt::Key_Enter)});
    QObject::connect(save, &QShortcut::activated, dialog->primaryButton(), &QPushButton::click);
    dialog->read = [=] {
        return Trait{sectionFromLabel(section->currentText().trimmed()), name->text().trimmed(), dots->value(),
                     note->toPlainText().trimmed(), item.unknown};
    };
    note->moveCursor(QTextCursor::End);
    (focus == TraitFocus::Note ? static_cast<QWidget*>(note) : name)->setFocus();
    dialog->openAndForget();
}

void openConvictionDialog(Document& document, const QUuid& who, qsizetype index, QWidget* parent) {
    const Conviction item = document.cast().find(who)->harm()->convictions.value(index);
    auto* dialog = new ItemDialog<Conviction>(document, who, Field::Convictions, index, parent);
    dialog->setObjectName("convictionDialog");
    dialog->setTitle(dialog->isNew() ? Words::tr("Add a Conviction") : Words::tr("Edit Conviction"));
    auto* rule = dialog->addRow(Words::tr("Conviction"), "rule", new QLineEdit(item.rule));
    rule->setPlaceholderText(Words::tr("What they will always or never do"));
    auto* touchstone = dialog->addRow(Words::tr("Touchstone"), "touchstone", new QLineEdit(item.touchstone));
    touchstone->setPlaceholderText(Words::tr("The mortal who stands for it"));
    dialog->read = [=] { return Conviction{rule->text().trimmed(), touchstone->text().trimmed(), item.unknown}; };
    rule->setFocus();
    dialog->openAndForget();
}

void openBondDialog(Document& document, const QUuid& who, qsizetype index, QWidget* parent) {
    const Bond item = document.cast().find(who)->harm()->bonds.value(index, {.drinks = 3, .bound = true});
    auto* dialog = new ItemDialog<Bond>(document, who, Field::Bonds, index, parent);
    dialog->setObjectName("bondDialog");
    dialog->setTitle(dialog->isNew() ? Words::tr("Add an old Blood Bond") : Words::tr("Edit Blood Bond"));
    auto* regnant = dialog->addRow(Words::tr("Vitae of"), "regnant", new QLineEdit(item.regnant));
    auto* drinks = dialog->addRow(Words::tr("Drinks"), "drinks", new QSpinBox);
    drinks->setRange(limits::drinks.min, limits::drinks.max);
    drinks->setValue(item.drinks);
    auto* bound = dialog->addRow({}, "bound", new QCheckBox(Words::tr("The Bond has taken hold")));
    bound->setChecked(item.bound);
    dialog->read = [=] {
        return Bond{regnant->text().trimmed(), drinks->value(), bound->isChecked(), item.dryNights, item.unknown};
    };
    regnant->setFocus();
    dialog->openAndForget();
}

void openWeaponDialog(Document& document, const QUuid& who, qsizetype index, const Weapon& item, QWidget* parent) {
    const bool health = document.cast().find(who)->rules() == Rules::Health;
    QStringList sources;
    for (const Source source : allOf<Source>())
        sources.append(labelOf(source));
    const QStringList skills =
        health ? QStringList{labelOf(Skill::Brawl), labelOf(Skill::Melee), labelOf(Skill::Firearms)}
               : QStringList{Words::tr("Natural: adds to unarmed Harm"), Words::tr("Melee"), Words::tr("Ranged")};

    auto* dialog = new ItemDialog<Weapon>(document, who, Field::Weapons, index, parent);
    dialog->setObjectName("weaponDialog");
    dialog->setTitle(dialog->isNew() ? Words::tr("Add a weapon") : Words::tr("Edit weapon"));
    auto* name = dialog->addRow(Words::tr("Name"), "name", new QLineEdit(item.name));
    auto* number = dialog->addRow(health ? Words::tr("Damage modifier") : Words::tr("Harm"), "number", new QSpinBox);
    number->setRange(limits::weaponNumber.min, limits::weaponNumber.max);
    number->setValue(item.number);
    auto* source = dialog->addRow(Words::tr("Source"), "source", listOf(sources, int(item.source)));
    auto* skill =
        dialog->addRow(health ? Words::tr("Skill") : Words::tr("Use"), "skill", listOf(skills, int(item.skill)));
    auto* canStake = dialog->addRow({}, "canStake", new QCheckBox(Words::tr("Can stake")));
    canStake->setChecked(item.canStake);
    auto* ignoresArmor = dialog->addRow({}, "ignoresArmor", new QCheckBox(Words::tr("Ignores armor")));
    ignoresArmor->setChecked(item.ignoresArmor);
    auto* tags = dialog->addRow(Words::tr("Tags"), "tags", new WeaponTags(*document.cast().find(who), item.tags));
    dialog->read = [=] {
        return Weapon{name->text().trimmed(),
                      number->value(),
                      Source(source->currentIndex()),
                      Skill(skill->currentIndex()),
                      canStake->isChecked(),
                      ignoresArmor->isChecked(),
                      item.unknown,
                      tags->tags()};
    };
    name->setFocus();
    name->selectAll();
    dialog->openAndForget();
}

} // namespace scarbook
