#include "app/window/start_page.h"

#include "app/window/menus.h"
#include "widgets/controls/card.h"
#include "widgets/controls/label.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace scarbook {

StartPage* StartPage::withoutChronicle(const Menus& menus) {
    return new StartPage(tr("No chronicle is open"), tr("A chronicle is one file, with a cast, a clock and a journal."),
                         {{menus.named("newChronicle"), tr("Start with an empty cast.")},
                          {menus.named("open"), tr("Choose a .scarbook file.")},
                          {menus.named("openSample"), tr("A cast to try things on.")},
                          {menus.named("restore"), tr("Go back to an earlier day, in a copy.")}});
}

StartPage* StartPage::withoutCharacters(const Menus& menus) {
    return new StartPage(
        tr("An empty chronicle"), tr("Begin with its cast. Everything is saved as you go, and can be undone."),
        {{menus.named("addCharacter"), tr("A player’s character, or ready NPCs such as six thugs.")},
         {menus.named("makeVampire"), tr("By Coterie’s steps, with each choice explained.")},
         {menus.named("import"), tr("A sheet that a player sent, or a spreadsheet. Dropping the file here works too.")},
         {menus.named("manual"), tr("How to play a night with Scarbook.")}});
}

StartPage::StartPage(const QString& title, const QString& text, const QList<Way>& ways) {
    setObjectName("startPage");
    auto* card = new Card;
    card->body()->addWidget(new Label(title, Label::Role::Title, Label::Fit::Wrap));
    card->body()->addWidget(new Label(text, Label::Role::Muted, Label::Fit::Wrap));
    card->body()->addSpacing(8);
    auto* grid = new QGridLayout;
    card->body()->addLayout(grid);
    grid->setSpacing(14);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < ways.size(); ++row) {
        QAction* action = ways[row].action;
        auto* button = new QPushButton(action->iconText());
        button->setObjectName(action->objectName() + "Button");
        setButtonRole(button, row == 0 ? ButtonRole::Primary : ButtonRole::Normal);
        connect(button, &QPushButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
        grid->addWidget(button, row, 0);
        grid->addWidget(new Label(ways[row].explanation, Label::Role::Muted, Label::Fit::Wrap), row, 1);
    }

    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(new QWidget);
    usePageBackground(scroll->widget());
    auto* centre = new QGridLayout(scroll->widget());
    centre->addWidget(card, 1, 1);
    centre->setRowStretch(0, 2);
    centre->setRowStretch(2, 3);
    for (const int column : {0, 1, 2})
        centre->setColumnStretch(column, column == 1 ? 100 : 1);
    followTheme(card, [card] { card->setMaximumWidth(scaled(560)); });
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scroll);
}

} // namespace scarbook
