#pragma once

#include "tests/support/play_dialog.h"
#include "tests/support/table.h"
#include "widgets/actions/dice_faces.h"
#include "widgets/actions/play_dialogs.h"

namespace scarbook::testing {

/// Two characters of each system, made afresh for each test, and the dialog in which they fight.
struct AttackRig {
    const Character& who(const QString& name) const { return (*table)[name]; }
    PlayDialog attack(const QString& selected, const QString& target = {}) {
        openAttack(table->document(), selected.isEmpty() ? QUuid() : who(selected).id, window.get());
        PlayDialog dialog(*window, "attackDialog");
        if (!target.isEmpty())
            dialog.keys(target + '\n');
        return dialog;
    }
    static Faces facesOf(const PlayDialog& dialog, const QString& row) {
        return dialog.get<DiceFaces>(row + "Faces").roll().faces;
    }

    void setUp() {
        table = std::make_unique<Table>();
        window = std::make_unique<QWidget>();
        table->add("'name':'Mara','rules':'health','strength':3,'melee':3,'willpower':1,'playerCharacter':true");
        table->add("'name':'The Hunter','rules':'health','stamina':2,'wits':3,'awareness':2");
        table->add("'name':'Ines','rules':'harm','blood':2,'playerCharacter':true");
        table->add("'name':'Oskar','rules':'harm','armor':1");
    }
    void tearDown() {
        window.reset();
        table.reset();
    }

    std::unique_ptr<Table> table;
    std::unique_ptr<QWidget> window;
};

} // namespace scarbook::testing
