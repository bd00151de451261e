#include "widgets/rulebook/entry_page.h"

#include "model/powers/entry_details.h"
#include "model/powers/using.h"
#include "widgets/controls/card.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>

namespace scarbook {
namespace {

Label* pageLabel(const QString& objectName, const QString& text, Label::Role role = Label::Role::Body) {
    Label* label = wrappedLabel(objectName, role, text);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    if (text.isEmpty())
        label->hide();
    return label;
}

QString appliedMeaning(Applied applied) {
    switch (applied) {
    case Applied::Fully: return Words::tr("Applied fully: Scarbook plays all of its numbers.");
    case Applied::Partly: return Words::tr("Applied partly: some of it is left for the table to do.");
    case Applied::Story: break;
    }
    return Words::tr("Story: it has no numbers for Scarbook to play.");
}

Card* passageCard(const QList<Passage>& passages) {
    auto* card = new Card;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(12);
    grid->setColumnStretch(1, 1);
    card->body()->addLayout(grid);
    for (int row = 0; row < passages.size(); ++row) {
        const Passage& passage = passages[row];
        const bool repeats = row > 0 && passages[row - 1].heading == passage.heading;
        grid->addWidget(new Label(repeats ? QString() : passage.heading, Label::Role::Strong), row, 0, Qt::AlignTop);
        auto* lines = new QGridLayout;
        lines->setSpacing(4);
        lines->setColumnStretch(1, 1);
        lines->addWidget(pageLabel("passage", passage.text), 0, 0, 1, 2);
        for (int item = 0; item < passage.items.size(); ++item) {
            lines->addWidget(new Label(QStringLiteral("•"), Label::Role::Muted), item + 1, 0, Qt::AlignTop);
            lines->addWidget(pageLabel("option", passage.items[item], Label::Role::Muted), item + 1, 1);
        }
        grid->addLayout(lines, row, 1);
    }
    return card;
}

} // namespace

EntryPage::EntryPage(QWidget* parent) : QScrollArea(parent) {
    setObjectName("entryPage");
    setAccessibleName(tr("The entry"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    usePageBackground(viewport());
}

void EntryPage::display(const Rulebook& book, const Entry& entry, const Character* reader) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 6, 0);
    column->setSpacing(10);

    auto* head = new QVBoxLayout;
    head->setSpacing(0);
    column->addLayout(head);
    const QString place = placeOf(book, entry);
    head->addWidget(pageLabel("entryName", entry.name, Label::Role::Title));
    head->addWidget(pageLabel("entryPlace", book.isHomebrew(entry) ? fill(tr("%1 · homebrew"), place) : place,
                              Label::Role::Heading));
    head->addWidget(pageLabel("entryTerms", termsOf(entry).join(u" · "), Label::Role::Muted));

    if (const QString text = withNumbers(entry.text, nullptr); !text.isEmpty()) {
        auto* card = new Card;
        card->body()->addWidget(pageLabel("entryText", text));
        if (const QString own = reader && reader->harm() ? textFor(*reader, entry.text) : text; own != text)
            card->body()->addWidget(
                pageLabel("entryOwnText", fill(tr("For %1: %2"), excerpt(reader->name), own), Label::Role::Muted));
        column->addWidget(card);
    }
    if (const QList<Passage> passages = passagesOf(book, entry); !passages.isEmpty())
        column->addWidget(passageCard(passages));
    column->addWidget(pageLabel("entryApplied", appliedMeaning(entry.applied()), Label::Role::Small));
    column->addStretch(1);
    setWidget(page);
}

void EntryPage::displayNotice(const QString& text) {
    Label* notice = pageLabel("entryNotice", text, Label::Role::Muted);
    notice->setAlignment(Qt::AlignCenter);
    setWidget(notice);
}

} // namespace scarbook
