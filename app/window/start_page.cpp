#include "app/window/start_page.h"

#include "widgets/controls/card.h"
#include "widgets/controls/label.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace scarbook {

StartPage::StartPage(const QString& title, const QString& text, const QList<Way>& ways, QWidget* parent)
    : QWidget(parent) {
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
