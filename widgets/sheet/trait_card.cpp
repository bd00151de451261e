#include "widgets/sheet/trait_card.h"

#include "widgets/controls/dots_widget.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/reading_order.h"
#include "widgets/sheet/field_editors.h"
#include "widgets/sheet/item_dialogs.h"
#include "widgets/sheet/pool_picker.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>
#include <QToolButton>

namespace scarbook {

class TraitLine : public QWidget {
public:
    TraitLine() {
        grid->setContentsMargins(0, 0, 0, 0);
        grid->setSpacing(0);
        grid->addWidget(name, 0, 0);
        grid->setColumnStretch(0, 1);
    }

    QGridLayout* grid = new QGridLayout(this);
    TextButton* name = new TextButton;
    PoolTrait trait;

    // An own trait's
    qsizetype index = -1;
    DotsWidget* dots = nullptr;
    QToolButton* pencil = nullptr;
    Label* note = nullptr;
};

TraitCard::TraitCard(SheetBinding& sheet, PoolPicker* picker, const QList<Field>& fields)
    : m_sheet(sheet), m_picker(picker), m_hasFields(!fields.isEmpty()), m_list(new QVBoxLayout) {
    m_list->setSpacing(1);
    body()->setSpacing(2);
    body()->addLayout(m_list);
    for (const Field field : fields) {
        TraitLine* line = addLine();
        line->trait = field;
        line->name->setPlainText(sheet.info(field).label());
        line->name->setObjectName(fill("%1Roll", sheet.info(field).key));
        line->name->setAccessibleName(fill(Words::tr("Roll %1"), sheet.info(field).label()));
        line->grid->addWidget(dotsEditor(sheet, field), 0, 1);
    }
    auto* add = new TextButton(Words::tr("+ Add a trait"), TextButton::Tone::Muted);
    add->setObjectName("addTrait");
    body()->addWidget(m_add = add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, [this] {
        openTraitDialog(m_sheet.document(), m_sheet.id(), m_sheet.character().traits.size(), {m_section, {}, 1},
                        window());
    });
    if (picker)
        connect(picker, &PoolPicker::changed, this, &TraitCard::displayPicks);
}

TraitLine* TraitCard::addLine() {
    auto* line = new TraitLine;
    m_list->addWidget(line);
    m_lines.append(line);
    if (m_picker) {
        line->name->setCheckable(true);
        connect(line->name, &QPushButton::clicked, this, [this, line] { m_picker->pick(line->trait); });
        followTheme(line, [line] { line->grid->setColumnMinimumWidth(2, scaled(22)); });
    }
    return line;
}

TraitLine* TraitCard::addOwnLine() {
    TraitLine* line = addLine();
    line->grid->addWidget(line->dots = new DotsWidget, 0, 1);
    connect(line->dots, &DotsWidget::valueEdited, this, [this, line](int dots) {
        QList<Trait> traits = m_sheet.character().traits;
        if (line->index >= traits.size())
            return;
        traits[line->index].dots = dots;
        m_sheet.edit({{Field::Traits, traits}});
    });
    // Where the name rolls, editing needs a button of its own.
    QAbstractButton* edit = line->name;
    if (m_picker) {
        edit = line->pencil = new QToolButton;
        line->pencil->setIcon(iconOf(Icon::Pencil));
        setButtonRole(line->pencil, ButtonRole::Flat);
        followTheme(line, [line] {
            line->pencil->setFixedSize(scaled(22), scaled(22));
            line->pencil->setIconSize({scaled(11), scaled(11)});
        });
        line->grid->addWidget(line->pencil, 0, 2);
    }
    connect(edit, &QAbstractButton::clicked, this, [this, line] {
        openTraitDialog(m_sheet.document(), m_sheet.id(), line->index, m_sheet.character().traits.value(line->index),
                        window());
    });
    line->grid->addWidget(line->note = new Label({}, Label::Role::Small, Label::Fit::Elide), 1, 0, 1, 2);
    return line;
}

void TraitCard::display(const QString& section) {
    const Character& character = m_sheet.character();
    const QString lock = m_sheet.lockOn(Field::Traits);
    if (std::exchange(m_section, section) != section)
        setHeading(sectionLabel(section));
    QList<qsizetype> indexes;
    for (qsizetype index = 0; index < character.traits.size(); ++index)
        if (character.traits[index].isIn(section))
            indexes.append(index);

    showRows<TraitLine>(m_ownLines, indexes.size(), [this] { return addOwnLine(); });
    for (qsizetype row = 0; row < indexes.size(); ++row) {
        TraitLine* line = m_ownLines[row];
        const Trait& trait = character.traits[line->index = indexes[row]];
        const QString edit = fill(Words::tr("Edit or remove %1"), trait.name);
        line->trait = OwnTrait{line->index};
        line->name->setPlainText(trait.name);
        line->name->setObjectName("trait " + trait.name);
        line->note->setTextOrHide(isolated(trait.note));
        // Most traits stop at five dots; the trait's dialog has all ten.
        constexpr int usualDots = 5;
        line->dots->setRange(m_hasFields || trait.dots > usualDots ? limits::dots : Range{0, usualDots});
        line->dots->setValue(trait.dots);
        line->dots->setReadOnly(!lock.isEmpty());
        line->dots->setAccessibleName(trait.name);
        line->dots->setObjectName("dots " + trait.name);
        if (line->pencil) {
            line->name->setAccessibleName(fill(Words::tr("Roll %1"), trait.name));
            line->pencil->setAccessibleName(edit);
            line->pencil->setObjectName("edit " + trait.name);
        }
        setRefusal(line->pencil ? static_cast<QWidget*>(line->pencil) : line->name, lock, edit);
    }
    setRefusal(m_add, lock);
    if (!m_picker)
        return;
    const QString refusal = whyNot(m_sheet.document().chronicle(), character, Move::Roll).value_or(Refusal()).reason;
    for (TraitLine* line : std::as_const(m_lines))
        setRefusal(line->name, refusal);
    displayPicks();
}

void TraitCard::displayPicks() {
    for (TraitLine* line : std::as_const(m_lines))
        line->name->setChecked(m_picker->holds(line->trait));
    if (m_hasFields)
        setNote(m_picker->hint());
}

} // namespace scarbook
