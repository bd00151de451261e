#include "widgets/sheet/sheet_page.h"

#include "widgets/sheet/rows.h"
#include "widgets/sheet/trait_card.h"
#include "widgets/theme/fonts.h"

#include <QGridLayout>

namespace scarbook {
namespace {

/// The controls in a layout, in reading order.
void collectControls(QLayoutItem* item, QWidgetList& controls) {
    QWidget* widget = item->widget();
    if (const QLayout* layout = widget ? widget->layout() : item->layout())
        for (int index = 0; index < layout->count(); ++index)
            collectControls(layout->itemAt(index), controls);
    else if (widget && widget->focusPolicy() == Qt::NoFocus)
        controls += widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    else if (widget)
        controls.append(widget);
}

} // namespace

SheetPage::SheetPage(Document& document, Typing& typing, Rules rules, PageMaker make, QWidget* parent)
    : QWidget(parent), m_sheet(document, typing, rules, nullptr), m_typing(typing), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(11);
    m_cards = make(*this);
    for (QWidget* card : m_cards.top + m_cards.leading + m_cards.trailing + QList{m_cards.filler} + m_cards.bottom)
        if (card)
            card->setParent(this);
    arrange();
    m_sheet.follow(this, [this](const Character& character) {
        if (m_cards.sections)
            displaySections(character);
        (m_outer ? m_outer : this)->orderTabs();
    });
}

SheetPage* SheetPage::addInner(PageMaker make, QWidget* parent) {
    auto* page = new SheetPage(m_sheet.document(), m_typing, m_sheet.rules(), make, parent);
    page->m_outer = this;
    page->fitTo(m_width);
    m_inner.append(page);
    return page;
}

void SheetPage::displaySections(const Character& character) {
    QStringList sections = character.sections();
    if (m_cards.picker)
        sections = withoutSections(sections, {attributesSection(), skillsSection()});
    else if (sections.isEmpty())
        sections = {unnamedSection()};
    showRows<TraitCard>(m_sections, sections.size(), [this] {
        auto* card = new TraitCard(m_sheet, m_cards.picker);
        card->setParent(this);
        return card;
    });
    for (qsizetype index = 0; index < sections.size(); ++index)
        m_sections[index]->display(sections[index]);
    arrange();
}

void SheetPage::fitTo(int width) {
    m_width = width;
    for (SheetPage* page : std::as_const(m_inner))
        page->fitTo(width);
    // A Harm sheet pairs its cards sooner, since that keeps its tabs in sight on a small screen.
    const int columns = width >= scaled(m_sheet.rules() == Rules::Harm ? 604 : 640) ? 2 : 1;
    if (std::exchange(m_columns, columns) == columns)
        return;
    m_arranged.clear();
    arrange();
}

void SheetPage::arrange() {
    QList<QWidget*> paired = m_cards.leading;
    for (TraitCard* card : std::as_const(m_sections))
        if (!card->isHidden())
            paired.append(card);
    const qsizetype beforeTrailing = paired.size();
    paired += m_cards.trailing;
    if (m_cards.filler)
        paired.insert(paired.size() % 2 == 1 ? beforeTrailing : paired.size(), m_cards.filler);
    if (std::exchange(m_arranged, paired) == paired && m_grid->count() > 0)
        return;

    while (const QLayoutItem* item = m_grid->takeAt(0))
        delete item;
    int row = 0;
    for (QWidget* card : std::as_const(m_cards.top))
        m_grid->addWidget(card, row++, 0, 1, 2);
    for (qsizetype index = 0; index < paired.size(); index += m_columns, ++row) {
        const bool alone = m_columns == 1 || index + 1 == paired.size();
        m_grid->addWidget(paired[index], row, 0, 1, alone ? 2 : 1);
        if (!alone)
            m_grid->addWidget(paired[index + 1], row, 1);
    }
    for (QWidget* card : std::as_const(m_cards.bottom))
        m_grid->addWidget(card, row++, 0, 1, 2);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    (m_outer ? m_outer : this)->m_controlsOrdered = 0;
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
