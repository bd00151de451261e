#pragma once

#include "model/growth/assessment.h"

#include <QWidget>

class QScrollArea;

namespace scarbook {

class Label;

/// The character as the choices so far make them, under the XP that is left.
class GrowingSheet : public QWidget {
    Q_OBJECT
public:
    GrowingSheet();

    void display(const Chronicle& chronicle, const Assessment& made);

private:
    Label* m_left;
    Label* m_working;
    QScrollArea* m_pane;
};

} // namespace scarbook
