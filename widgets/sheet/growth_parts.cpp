#include "widgets/sheet/growth_parts.h"

#include "model/cast/numbers.h"
#include "model/growth/buying.h"
#include "model/growth/creating.h"
#include "widgets/controls/plain_text.h"
#include "widgets/growth/growth_dialogs.h"
#include "widgets/theme/theme.h"

namespace scarbook {

QPushButton* makeGrowthButton(SheetBinding& sheet) {
    auto* button = new QPushButton;
    button->setObjectName("grow");
    QObject::connect(button, &QPushButton::clicked, &sheet, [&sheet, button] {
        (isUnfinished(sheet.character()) ? openBuildOf : openSpendXp)(sheet.document(), sheet.id(), button->window());
    });
    sheet.follow(button, [button](const Character& character) {
        const bool unfinished = isUnfinished(character);
        button->setVisible(unfinished || hasPlaybook(character));
        if (button->isHidden())
            return;
        button->setText(unfinished ? Words::tr("Finish making…")
                                   : fill(Words::tr("%1 XP · Spend…"), character.experience));
        setRefusal(button, unfinished ? whyNotBuild(character) : whyNotSpend(character));
    });
    return button;
}

Label* makePendingGrowthLine(SheetBinding& sheet) {
    auto* line = new Label({}, Label::Role::Small, Label::Fit::Elide);
    line->setObjectName("pendingGrowth");
    line->setIndent(2);
    sheet.follow(line,
                 [line](const Character& character) { line->setTextOrHide(pendingGrowthOf(character).join(u' ')); });
    return line;
}

QPushButton* makeTakeUpButton(SheetBinding& sheet) {
    auto* button = new QPushButton(Words::tr("Step by step…"));
    button->setObjectName("takeUp");
    setButtonRole(button, ButtonRole::Flat);
    QObject::connect(button, &QPushButton::clicked, &sheet,
                     [&sheet, button] { openBuildOf(sheet.document(), sheet.id(), button->window()); });
    sheet.follow(button, [button](const Character& character) {
        setRefusal(button, whyNotBuild(character), Words::tr("Take up a Playbook, with each choice explained"));
    });
    return button;
}

} // namespace scarbook
