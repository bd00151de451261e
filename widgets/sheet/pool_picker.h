#pragma once

#include "widgets/sheet/sheet_binding.h"

namespace scarbook {

/// Rolls a Health pool from two clicks: one trait's name and then another's, or the same name twice.
class PoolPicker : public QObject {
    Q_OBJECT
public:
    PoolPicker(SheetBinding& sheet, QWidget* page);

    void pick(const PoolTrait& trait);
    bool holds(const PoolTrait& trait) const { return m_first == trait; }
    /// What to click next.
    QString hint() const;

signals:
    void changed();

private:
    void forget();

    SheetBinding& m_sheet;
    QWidget* m_page;
    std::optional<PoolTrait> m_first;
};

} // namespace scarbook
