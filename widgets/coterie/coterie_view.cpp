#include "widgets/coterie/coterie_view.h"

#include "model/coterie/coterie_sheet.h"
#include "model/powers/learning.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/reading_order.h"
#include "widgets/controls/tab_order.h"
#include "widgets/coterie/coterie_card.h"
#include "widgets/coterie/coterie_dialogs.h"
#include "widgets/theme/theme.h"

#include <QPushButton>
#include <QScrollBar>

namespace scarbook {

CoterieView::CoterieView(Document& document, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_title(new Label({}, Label::Role::Display, Label::Fit::Elide)),
      m_subtitle(wrappedLabel("coterieSubtitle", Label::Role::Muted)), m_edit(new QPushButton),
      m_clocks(makeClocksCard(document)),
      m_cards{makeCoterieStatsCard(document), m_clocks, makeCoterieMovesCard(document), makeHavenCard(document),
              makeCoterieDebtsCard(document)},
      m_notesCard(new Card(tr("Notes"))), m_notes(wrappedLabel("coterieNotes", Label::Role::Body)) {
    setObjectName("coterieSheet");
    setAccessibleName(tr("The Coterie’s sheet"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(new QWidget);
    for (QWidget* part : QWidgetList{this, widget(), verticalScrollBar()})
        usePageBackground(part);
    m_title->setObjectName("coterieTitle");
    m_edit->setObjectName("editCoterie");
    m_notesCard->body()->addWidget(m_notes);

    auto* head = new QGridLayout;
    head->setVerticalSpacing(0);
    head->setColumnStretch(0, 1);
    head->addWidget(m_title, 0, 0);
    head->addWidget(m_edit, 0, 1);
    head->addWidget(m_subtitle, 1, 0, 1, 2);
    auto* column = new QVBoxLayout(widget());
    column->setSpacing(12);
    column->addLayout(head);
    for (CoterieCard* card : std::as_const(m_cards))
        column->addWidget(card);
    column->addWidget(m_notesCard);
    column->addStretch(1);

    connect(m_edit, &QPushButton::clicked, this, [this] { openCoterieDialog(m_document, window()); });
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            display();
    });
}

void CoterieView::display() {
    const Stage& stage = m_document.stage();
    const bool founded = stage.coterie.has_value();
    const Coterie coterie = stage.coterie.value_or(Coterie());
    QStringList members;
    for (const QUuid& id : membersOf(m_document.cast()))
        members.append(isolated(m_document.cast().find(id)->name));
    const Entry* type = typeOf(coterie, stage.rulebook);

    m_title->setText(founded ? coterie.title() : tr("No Coterie yet"));
    m_subtitle->setText(founded ? joinedTerms({type ? type->name : coterie.type, listed(members)})
                                : tr("A Coterie is the players’ group: it has stats, a Haven, Debts, and Moves that "
                                     "everyone rolls at once. Clocks work without one."));
    m_subtitle->setToolTip(plainToolTip(type ? withNumbers(type->text, nullptr) : QString()));
    m_edit->setText(founded ? tr("Edit…") : tr("Found a Coterie…"));
    for (CoterieCard* card : std::as_const(m_cards)) {
        card->setVisible(founded || card == m_clocks);
        if (!card->isHidden())
            card->display(coterie);
    }
    m_notes->setText(coterie.notes);
    m_notesCard->setHidden(coterie.notes.isEmpty());
    tabThrough(tabStopsIn(*widget()));
}

void CoterieView::focusFirst() {
    QWidget* first = m_clocks->findChild<DotsWidget*>();
    if (!first || !first->isVisibleTo(this))
        first = m_edit;
    first->setFocus(Qt::ShortcutFocusReason);
}

void CoterieView::showEvent(QShowEvent* event) {
    display();
    QScrollArea::showEvent(event);
}

void CoterieView::resizeEvent(QResizeEvent* event) {
    const int margin = std::max(16, (width() - scaled(1040)) / 2);
    widget()->layout()->setContentsMargins(margin, 16, margin, 16);
    QScrollArea::resizeEvent(event);
}

} // namespace scarbook
