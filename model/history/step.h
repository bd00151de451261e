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

/// One change that undoes every step that `nextStep` gives, which are the newest first.
Change undoAll(const Chronicle& chronicle, const std::function<std::optional<Step>()>& nextStep);

/// Gives `target` the parts of `to` that differ from those of `from`.
void copyChangedParts(const Stage& from, const Stage& to, Stage& target);
/// By name, such as "the turn order".
QStringList partsChangedByBoth(const StageChange& one, const StageChange& other);

} // namespace scarbook
