#include "widgets/sheet/trait_card.h"

#include "model/cast/usual_traits.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/item_dialogs.h"
#include "widgets/sheet/row_order.h"
#include "widgets/sheet/rows.h"
#include "widgets/sheet/trait_line.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QToolButton>

namespace scarbook {

class OwnTraitLine : public TraitLine {
public:
    explicit OwnTraitLine(PoolPicker* picker) : TraitLine(new DotsWidget(limits::dots), picker) {
        if (!picker)
            return;
        auto* pencil = new QToolButton;
        pencil->setIcon(iconOf(Icon::Pencil));
        setButtonRole(pencil, ButtonRole::Flat);
        followTheme(this, [pencil] {
            pencil->setFixedSize(scaled(22), scaled(22));
            pencil->setIconSize({scaled(11), scaled(11)});
        });
        append(edit = pencil);
    }

    qsizetype place() const { return std::get<OwnTrait>(trait).index; }

    /// Where the name rolls, editing needs a button of its own.
    QAbstractButton* edit = name;
};

TraitCard::TraitCard(SheetBinding& sheet, PoolPicker* picker)
    : m_sheet(sheet), m_picker(picker), m_list(new QVBoxLayout),
      m_order(new RowOrder([this](qsizetype from, qsizetype to) { moveTrait(from, to); }, this)) {
    m_list->setSpacing(1);
    body()->setSpacing(2);
    body()->addLayout(m_list);
    auto* add = new TextButton(Words::tr("+ Add a trait"), TextButton::Tone::Muted);
    add->setObjectName("addTrait");
    body()->addWidget(m_add = add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, [this] {
        openTraitDialog(m_sheet.document(), m_sheet.id(), m_sheet.character().traits.size(), {m_section, {}, 1},
                        window());
    });
}

OwnTraitLine* TraitCard::addLine() {
    auto* line = new OwnTraitLine(m_picker);
    line->append(m_order->addRow(line, line->name));
    m_list->addWidget(line);
    connect(line->dots, &DotsWidget::valueEdited, this, [this, line](int dots) {
        QList<Trait> traits = m_sheet.character().traits;
        if (line->place() >= traits.size())
            return;
        traits[line->place()].dots = dots;
        m_sheet.edit({{Field::Traits, traits}});
    });
    connect(line->edit, &QAbstractButton::clicked, this, [this, line] {
        openTraitDialog(m_sheet.document(), m_sheet.id(), line->place(),
                        m_sheet.character().traits.value(line->place()), window());
    });
    return line;
}

/// Only among this section's places, so that the sections keep their order.
void TraitCard::moveTrait(qsizetype from, qsizetype to) const {
    QList<Trait> traits = m_sheet.character().traits;
    if (m_places.last() >= traits.size())
        return;
    for (const qsizetype step = to > from ? 1 : -1; from != to; from += step)
        traits.swapItemsAt(m_places[from], m_places[from + step]);
    m_sheet.edit({{Field::Traits, traits}});
}

void TraitCard::display(const QString& section) {
    const QList<Trait>& traits = m_sheet.character().traits;
    const QString lock = m_sheet.lockOn(Field::Traits);
    if (std::exchange(m_section, section) != section)
        setHeading(sectionLabel(section));
    m_places.clear();
    for (qsizetype place = 0; place < traits.size(); ++place) {
        if (!traits[place].isIn(section))
            continue;
        if (const UsualTrait* usual = m_picker ? usualTraitOf(traits[place]) : nullptr;
            !usual || placeOf(traits, *usual) != place)
            m_places.append(place);
    }

    showRows<OwnTraitLine>(m_lines, m_places.size(), [this] { return addLine(); });
    const QString noPool = m_picker && !m_places.isEmpty() ? whyNoPool(m_sheet) : QString();
    for (qsizetype row = 0; row < m_places.size(); ++row) {
        OwnTraitLine* line = m_lines[row];
        const Trait& trait = traits[m_places[row]];
        const QString edit = fill(Words::tr("Edit or remove %1"), trait.name);
        line->trait = OwnTrait{m_places[row]};
        line->setName(trait.name);
        line->setNote(trait.note);
        line->dots->setValue(trait.dots);
        line->setLocked(!lock.isEmpty());
        if (m_picker) {
            giveSpokenName(line->edit, edit);
            line->edit->setObjectName("edit " + trait.name);
            setRefusal(line->name, noPool);
        }
        setRefusal(line->edit, lock, edit);
    }
    m_order->display(m_places.size(), lock.isEmpty());
    setRefusal(m_add, lock);
}

} // namespace scarbook
