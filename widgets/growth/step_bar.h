#pragma once

#include "model/growth/builder.h"
#include "widgets/controls/segmented.h"

namespace scarbook {

/// The steps of the guided path, each with a sign of how it stands. They are named "step-" and their key.
class StepBar : public Segmented {
public:
    StepBar();

    void display(const Builder& builder, BuildStep current);

private:
    QSet<BuildStep> m_seen;
};

} // namespace scarbook
