#pragma once

#include "model/core/hit.h"

#include <QPushButton>

namespace scarbook {

/// Names a hit's finer qualities in a menu, whose entries have the qualities' keys as their names. The button, named
/// "qualities", says which are on.
class QualitiesButton : public QPushButton {
    Q_OBJECT
public:
    explicit QualitiesButton(QWidget* parent = nullptr);

    QList<Quality> qualities() const;
    void forget();

signals:
    void edited();

private:
    void showChosen();

    QMenu* m_menu;
};

} // namespace scarbook
