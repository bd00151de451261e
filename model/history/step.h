#pragma once

#include "model/change/change.h"

#include <memory>

namespace scarbook {

/// What a step did to one character. An edit holds only the fields that it changed. A character who is added,
/// removed or replaced by one of the other system is held whole.
struct Delta {
    QUuid id;
    FieldValues before;
    FieldValues after;
    std::shared_ptr<const CharacterChange> whole;
};

/// A committed Change as it is kept for undo, redo and Take Back.
struct Step {
    qint64 entry = 0; ///< its number in the journal
    QString headline;
    std::vector<Delta> deltas;
    std::optional<StageChange> stage; ///< parts that did not change are at their defaults on both sides
};

Step stepOf(const Change& change);

enum class Direction { Undo, Redo };
/// The change that writes the step's stored before or after. Nothing is rolled again.
Change replay(const Chronicle& chronicle, const Step& step, Direction direction);

/// Restores only the fields that `step` changed, as a new change. Refuses, naming them, if steps in `later` changed
/// any of the same.
Result<Change> takeBack(const Chronicle& chronicle, const Step& step, const std::vector<Step>& later);

} // namespace scarbook
