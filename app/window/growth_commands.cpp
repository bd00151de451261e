#include "app/window/growth_commands.h"

#include "app/window/workspace.h"
#include "model/growth/buying.h"
#include "model/growth/creating.h"
#include "widgets/controls/plain_text.h"
#include "widgets/growth/growth_dialogs.h"
#include "widgets/sheet/sheet_view.h"

#include <QAction>

namespace scarbook {

QList<QAction*> makeGrowthCommands(Workspace& workspace, QWidget* window) {
    auto* build = new QAction(workspace.sheet);
    auto* spend = new QAction(Words::tr("Spend &XP…"), workspace.sheet);
    auto* award = new QAction(Words::tr("A&ward XP…"), workspace.sheet);
    build->setObjectName("takeUpPlaybook");
    spend->setObjectName("spendXp");
    spend->setShortcut(Words::tr("Ctrl+Shift+X"));
    award->setObjectName("awardXp");
    Document& document = workspace.document;
    const Selection& selection = workspace.selection;
    QObject::connect(build, &QAction::triggered, build,
                     [&document, &selection, window] { openBuildOf(document, selection.current(), window); });
    QObject::connect(spend, &QAction::triggered, spend,
                     [&document, &selection, window] { openSpendXp(document, selection.current(), window); });
    QObject::connect(award, &QAction::triggered, award,
                     [&document, &selection, window] { openAward(document, selection.selected(), window); });

    const auto refresh = [&document, &selection, build, spend, award] {
        const Character* current = document.cast().find(selection.current());
        const QString nobody = Words::tr("Add a character first.");
        setRefusal(build, current ? whyNotBuild(*current) : nobody);
        setRefusal(spend, current ? whyNotSpend(*current) : nobody);
        setRefusal(award, current ? QString() : nobody);
        build->setText(current && isUnfinished(*current) ? Words::tr("Finish the &Build…")
                                                         : Words::tr("Take Up a Play&book…"));
    };
    QObject::connect(&document, &Document::changed, build, refresh);
    QObject::connect(&selection, &Selection::currentChanged, build, refresh);
    refresh();
    return {build, spend, award};
}

} // namespace scarbook
