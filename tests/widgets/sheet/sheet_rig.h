#pragma once

#include "tests/support/play_dialog.h"
#include "tests/support/pointer.h"
#include "tests/support/table.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/sheet/sheet_view.h"
#include "widgets/track/track_widget.h"

#include <QTabBar>

namespace scarbook::testing {

struct SheetRig : Table {
    QUuid ines = add("'name':'Ines','rules':'harm','bloodPotency':2,'superficial':3,'aggravated':2,'hunger':2");
    QUuid mara = add("'name':'Mara','rules':'health','strength':3,'melee':2");
    Selection selection{document()};
    SheetView view{document(), selection};
    PlayDialog hand{view};

    SheetRig() { view.resize(760, 1600); }
    const Character& shown() const { return *chronicle().cast.find(selection.current()); }
    void clickDot(const QString& name, int value) const {
        auto& dots = hand.get<DotsWidget>(name);
        clickAt(dots, dots.dotRect(value).center());
    }
    void clickBox(int index, Qt::MouseButton button = Qt::LeftButton) const {
        auto& track = hand.get<TrackWidget>("track");
        clickAt(track, track.boxRect(index).center(), button);
    }
    /// Does nothing on a Health sheet, which has all its cards on one page.
    void openTab(const QString& title) const {
        auto* tabs = qobject_cast<QTabBar*>(hand.find("sheetTabs"));
        for (int index = 0; tabs && index < tabs->count(); ++index)
            if (tabs->tabText(index) == title)
                clickTab(*tabs, index);
    }
    /// Clicks a button that opens the list of entries, and types there.
    void pick(const QString& button, const QString& keys) const {
        hand.click(button);
        dialog("entryPicker").keys(keys);
    }
    PlayDialog dialog(const QString& name) const { return {view, name}; }
};

} // namespace scarbook::testing
