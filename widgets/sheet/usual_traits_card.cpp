#include "widgets/sheet/usual_traits_card.h"

#include "model/rolls/pools.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/field_editors.h"
#include "widgets/sheet/item_dialogs.h"
#include "widgets/sheet/pool_picker.h"
#include "widgets/sheet/rows.h"
#include "widgets/sheet/trait_line.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QAction>

namespace scarbook {

UsualTraitsCard::UsualTraitsCard(SheetBinding& sheet, PoolPicker& picker, TraitKind kind)
    : TraitCard(sheet, &picker), m_sheet(sheet), m_columns(new QHBoxLayout) {
    body()->insertLayout(0, m_columns);
    for (const TraitGroup group : allOf<TraitGroup>()) {
        auto* column = new QVBoxLayout;
        column->setSpacing(1);
        column->addWidget(new Label(labelOf(group), Label::Role::Caption, Label::Fit::Elide));
        for (const UsualTrait& usual : usualTraits())
            if (usual.kind == kind && usual.group == group)
                column->addWidget(addUsualLine(usual, picker));
        column->addStretch();
        m_columns->addLayout(column, 1);
    }
    if (kind == TraitKind::Skill) {
        addToHeader(m_unrated = new TextButton({}, TextButton::Tone::Muted));
        m_unrated->setObjectName("allSkills");
        followTheme(m_unrated, [this] { m_unrated->setFont(fontOf(TextStyle::Small)); });
        connect(m_unrated, &QPushButton::clicked, this, [this] {
            showsAll() = !showsAll();
            displayUsual();
        });
    } else {
        setNote(picker.hint());
        connect(&picker, &PoolPicker::changed, this, [this, &picker] { setNote(picker.hint()); });
    }
    sheet.follow(this, [this](const Character& /*character*/) {
        display(m_usual.first().usual->section());
        displayUsual();
    });
}

TraitLine* UsualTraitsCard::addUsualLine(const UsualTrait& usual, PoolPicker& picker) {
    auto* line =
        new TraitLine(usual.field ? dotsEditor(m_sheet, *usual.field) : new DotsWidget(usual.range()), &picker);
    m_usual.append({&usual, line});
    line->trait = poolTraitOf(usual);
    line->setName(usual.label());
    if (usual.field) {
        line->name->setObjectName(fill("%1Roll", usual.key));
        nameFor(line->dots, m_sheet.info(*usual.field));
        return line;
    }
    connect(line->dots, &DotsWidget::valueEdited, this,
            [this, &usual](int dots) { m_sheet.edit(withDots(m_sheet.character(), usual, dots)); });
    QAction* note = line->addAction(Words::tr("&Specialty or Note…"), Qt::SHIFT | Qt::Key_F2, line, [this, &usual] {
        const QList<Trait>& traits = m_sheet.character().traits;
        const qsizetype place = placeOf(traits, usual).value_or(traits.size());
        openTraitDialog(m_sheet.document(), m_sheet.id(), place,
                        traits.value(place, {usual.section(), usual.label(), usual.defaultDots()}), window(),
                        TraitFocus::Note);
    });
    note->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    return line;
}

void UsualTraitsCard::displayUsual() {
    const LayoutPause pause(this);
    const QList<Trait>& traits = m_sheet.character().traits;
    const QString lock = m_sheet.lockOn(Field::Traits);
    const QString noPool = whyNoPool(m_sheet);
    const QString tip = Words::tr("Click two names to roll them. Right-click for more.");
    const bool all = !m_unrated || showsAll();
    for (const auto& [usual, line] : std::as_const(m_usual)) {
        if (!usual->field) {
            const auto place = placeOf(traits, *usual);
            const Trait held = place ? traits[*place] : Trait{.dots = usual->defaultDots()};
            line->dots->setValue(held.dots);
            line->setLocked(!lock.isEmpty());
            line->setNote(held.note);
            // A Skill that has just lost its last dot stays, so that a slip can be put right where it was made.
            line->setVisible(all || held.dots > 0 || !held.note.isEmpty() || (place && line->dots->hasFocus()));
        }
        setRefusal(line->name, noPool, tip);
        for (QAction* action : line->actions())
            action->setEnabled(lock.isEmpty());
    }
    if (m_unrated)
        m_unrated->setPlainText(all ? Words::tr("hide the unrated")
                                    : Words::tr("show all %n Skill(s)", nullptr, int(m_usual.size())));
}

void UsualTraitsCard::resizeEvent(QResizeEvent* /*event*/) {
    const bool wide = width() >= scaled(540);
    m_columns->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_columns->setSpacing(scaled(wide ? 18 : 8));
}

} // namespace scarbook
