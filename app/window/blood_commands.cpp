#include "app/window/blood_commands.h"

#include "app/window/workspace.h"
#include "model/play/moves.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/sheet_view.h"

#include <QAction>

namespace scarbook {

QList<QAction*> makeBloodCommands(Workspace& workspace, QWidget* window) {
    const auto make = [&](Move move, const QString& text, const char* name, const QKeySequence& keys,
                          void (*open)(Document&, const QUuid&, QWidget*)) {
        auto* action = new QAction(text, workspace.sheet);
        action->setObjectName(name);
        action->setShortcut(keys);
        QObject::connect(action, &QAction::triggered, action, [&workspace, open, window] {
            open(workspace.document, workspace.selection.current(), window);
        });
        const auto refresh = [&workspace, action, move] {
            const Character* current = workspace.document.cast().find(workspace.selection.current());
            const auto refusal = current ? whyNot(workspace.document.chronicle(), *current, move)
                                         : Refusal{Words::tr("Add a character first.")};
            setRefusal(action, reasonOf(refusal));
        };
        QObject::connect(&workspace.document, &Document::changed, action, refresh);
        QObject::connect(&workspace.selection, &Selection::currentChanged, action, refresh);
        refresh();
        return action;
    };
    return {make(Move::Mend, Words::tr("M&end…"), "mendCommand", Words::tr("Ctrl+Shift+M"), openMend),
            make(Move::Feed, Words::tr("&Feed…"), "feedCommand", Words::tr("Ctrl+Shift+K"), openFeed),
            make(Move::HungerCheck, Words::tr("Hun&ger Check…"), "hungerCheckCommand", Words::tr("Ctrl+Shift+H"),
                 openHungerCheck)};
}

} // namespace scarbook
