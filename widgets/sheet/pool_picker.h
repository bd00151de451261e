#pragma once

#include "widgets/sheet/sheet_binding.h"

class QAbstractButton;

namespace scarbook {

/// Rolls a Health pool from two clicks: one trait's name and then another's, or the same name twice.
class PoolPicker : public QObject {
    Q_OBJECT
public:
    PoolPicker(SheetBinding& sheet, QWidget* page);

    /// Makes `name` a button that picks whichever trait it shows, and that is lit while that one waits for a second.
    void offer(QAbstractButton* name, const std::function<PoolTrait()>& trait);
    /// What to click next.
    QString hint() const;

signals:
    void changed();

private:
    void pick(const PoolTrait& trait);
    void forget();

    SheetBinding& m_sheet;
    QWidget* m_page;
    std::optional<PoolTrait> m_first;
};

} // namespace scarbook
