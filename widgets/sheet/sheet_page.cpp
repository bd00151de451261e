#include "widgets/sheet/sheet_page.h"

#include "widgets/sheet/cards.h"
#include "widgets/sheet/pool_picker.h"
#include "widgets/sheet/rows.h"
#include "widgets/sheet/trait_card.h"
#include "widgets/theme/fonts.h"

#include <QGridLayout>

namespace scarbook {
namespace {

/// The controls in a layout, in reading order.
void collectControls(QLayoutItem* item, QWidgetList& controls) {
    QWidget* widget = item->widget();
    if (widget && !widget->layout())
        controls.append(widget);
    else if (const QLayout* layout = widget ? widget->layout() : item->layout())
        for (int index = 0; index < layout->count(); ++index)
            collectControls(layout->itemAt(index), controls);
}

} // namespace

SheetPage::SheetPage(Document& document, Typing& typing, Rules rules, QWidget* parent)
    : QWidget(parent), m_sheet(document, typing, rules, nullptr), m_grid(new QGridLayout(this)) {
    setObjectName(keyOf(rules) + "Sheet");
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(11);
    m_top = {makeHeader(m_sheet), makeTrackCard(m_sheet)};
    if (rules == Rules::Harm) {
        m_leading = {makeBloodCard(m_sheet), makeStatsCard(m_sheet), makeWeaponsCard(m_sheet)};
        m_trailing = {makeNatureCard(m_sheet)};
    } else {
        m_picker = new PoolPicker(m_sheet, this);
        auto* attributes = new TraitCard(m_sheet, m_picker, attributeFields());
        auto* skills = new TraitCard(m_sheet, m_picker, skillFields());
        m_sheet.follow(this, [attributes, skills](const Character& /*character*/) {
            attributes->display(attributesSection());
            skills->display(skillsSection());
        });
        m_leading = {attributes, skills, makeWeaponsCard(m_sheet), makeMettleCard(m_sheet)};
    }
    m_trailing.append(makeAboutCard(m_sheet));
    m_gear = makeProseCard(m_sheet, Field::Gear);
    m_bottom = {makeProseCard(m_sheet, Field::Notes), makeProseCard(m_sheet, Field::StorytellerNotes)};
    for (QWidget* card : m_top + m_leading + m_trailing + QList{m_gear} + m_bottom)
        card->setParent(this);
    m_sheet.follow(this, [this](const Character& character) { displaySections(character); });
}

void SheetPage::displaySections(const Character& character) {
    QStringList sections = character.sections();
    if (m_picker) {
        sections = withoutSections(sections, {attributesSection(), skillsSection()});
    } else if (sections.isEmpty()) {
        sections = usualSections(m_sheet.rules()).first(1);
    }
    showRows<TraitCard>(m_sections, sections.size(), [this] {
        auto* card = new TraitCard(m_sheet, m_picker);
        card->setParent(this);
        return card;
    });
    for (qsizetype index = 0; index < sections.size(); ++index)
        m_sections[index]->display(sections[index]);
    arrange();
    orderTabs();
}

void SheetPage::fitTo(int width) {
    const int columns = width >= scaled(640) ? 2 : 1;
    if (std::exchange(m_columns, columns) == columns)
        return;
    m_arranged.clear();
    arrange();
}

void SheetPage::arrange() {
    QList<QWidget*> paired = m_leading;
    for (TraitCard* card : std::as_const(m_sections))
        if (!card->isHidden())
            paired.append(card);
    // Gear looks well at any size, so it goes wherever it lets the tall cards stand side by side.
    paired += (paired.size() + m_trailing.size()) % 2 == 1 ? QList{m_gear} + m_trailing : m_trailing + QList{m_gear};
    if (std::exchange(m_arranged, paired) == paired)
        return;

    while (const QLayoutItem* item = m_grid->takeAt(0))
        delete item;
    int row = 0;
    for (QWidget* card : std::as_const(m_top))
        m_grid->addWidget(card, row++, 0, 1, 2);
    for (qsizetype index = 0; index < paired.size(); index += m_columns, ++row) {
        const bool alone = m_columns == 1 || index + 1 == paired.size();
        m_grid->addWidget(paired[index], row, 0, 1, alone ? 2 : 1);
        if (!alone)
            m_grid->addWidget(paired[index + 1], row, 1);
    }
    for (QWidget* card : std::as_const(m_bottom))
        m_grid->addWidget(card, row++, 0, 1, 2);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    m_controlsOrdered = 0;
}

void SheetPage::orderTabs() {
    // Rows made for a later character would otherwise come last in the whole window.
    QWidgetList controls;
    collectControls(m_grid, controls);
    if (std::exchange(m_controlsOrdered, controls.size()) == controls.size())
        return;
    controls.removeIf([](const QWidget* control) { return control->focusPolicy() == Qt::NoFocus; });
    for (qsizetype index = 1; index < controls.size(); ++index)
        setTabOrder(controls[index - 1], controls[index]);
}

} // namespace scarbook
