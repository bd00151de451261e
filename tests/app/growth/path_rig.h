#pragma once

#include "tests/app/window/window_rig.h"
#include "tests/support/pointer.h"

#include <QListWidget>

namespace scarbook::testing {

/// Closes the table, so that a window can open its file.
inline QString handedOver(Table& table) {
    table.close();
    return table.path();
}

/// A dialog that has a list of choices.
class ChoosingDialog : public PlayDialog {
public:
    using PlayDialog::PlayDialog;

    QListWidget& list() const { return get<QListWidget>("choices"); }
    /// Clicks the lower line of each row, since a heading may stand over the upper one.
    void tick(const QStringList& names) const {
        for (const QString& name : names) {
            const QModelIndex row = rowNamed(list(), name);
            list().scrollTo(row);
            clickAt(*list().viewport(), list().visualRect(row).bottomLeft() + QPoint(60, -12));
        }
    }
    /// Ticks them, and goes on to the next step.
    void settle(const QStringList& names = {}) const {
        tick(names);
        click("primary");
    }
    bool isTicked(const QString& name) const { return rowNamed(list(), name).data(Qt::CheckStateRole) == Qt::Checked; }
    QString detailOf(const QString& name) const {
        return rowNamed(list(), name).data(Qt::AccessibleDescriptionRole).toString();
    }
};

} // namespace scarbook::testing
