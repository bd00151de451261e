#pragma once

#include "model/cast/chronicle.h"
#include "model/change/action.h"

namespace scarbook {

/// Something about a character that the table should not forget.
struct Notice {
    enum class Topic { Wight, Frenzy, FacesFrenzy, Starving, Roll, Remorse, Touchstones, LostTouchstone, BrokenBond };
    /// Each is one of the kinds of Action.
    using Remedy = std::variant<Use, Feed, Vitae, RemorseCheck, LoseTouchstone, Edit>;

    Topic topic = Topic::Roll;
    QString gist;   ///< "Remorse at dawn"
    QString detail; ///< a sentence
    QString verb;   ///< for the remedy's button
    Remedy remedy;
    std::optional<EndEffect> waiver; ///< for an effect, which can also be ended by hand

    /// It should be settled before play goes on.
    bool isUrgent() const { return topic <= Topic::Roll; }
};
Names<Notice::Topic> namesOf(Notice::Topic);

/// The most pressing first; none without a Playbook. The character may be as a preview leaves them.
QList<Notice> noticesOf(const Cast& cast, const Character& character);
/// False for most of those who have no notices. Quick enough to ask of a whole cast.
bool mayHaveNotices(const Character& character);

/// A Frenzy that the storyteller calls for.
Afflict frenzyByHand(const QUuid& who);

} // namespace scarbook
