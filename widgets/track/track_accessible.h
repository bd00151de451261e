#pragma once

#include <QAccessible>

namespace scarbook {

class TrackWidget;

/// Lets screen readers see each TrackWidget as a list of boxes that can be marked and cleared.
void installTrackAccessibility();
void announceTrack(TrackWidget* track);
void announceBox(TrackWidget* track, int index, QAccessible::Event what);

} // namespace scarbook
