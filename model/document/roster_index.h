#pragma once

#include "model/cast/chronicle.h"

namespace scarbook {

enum class RosterSort { Added, Name, MostHurt };
Names<RosterSort> namesOf(RosterSort);

/// The player characters of one group, or its NPCs.
struct RosterSection {
    QString group;
    bool players = false;
    std::vector<int> members; ///< places in the cast

    /// The same for as long as the section exists, and in every language.
    QString key() const { return (players ? u'+' : u'-') + group; }
    QString title() const;
};

/// Groups, sorts and searches a cast. What it compares is worked out when first needed, and kept.
class RosterIndex {
public:
    explicit RosterIndex(const Cast& cast) : m_cast(cast) {}

    /// Player characters first; those without a group come last among their own.
    std::vector<RosterSection> sections(RosterSort sort);
    /// Keeps those for whom every word is part of the name or group, or begins a word of the kind or status.
    std::vector<RosterSection> matching(std::vector<RosterSection> sections, const QString& search);

    /// Call it when a character's name has changed.
    void forget(int place);
    /// Call it when anything else of theirs has.
    void forgetState(int place);
    /// Call it when characters have come or gone.
    void forgetAll() { m_keys.clear(); }

private:
    struct Keys {
        QString search;
        QString sort;
        QString state;
    };
    const QString& searchKey(int place);
    const QString& sortKey(int place);
    void sortMembers(std::vector<int>& members, RosterSort sort);

    const Cast& m_cast;
    std::vector<Keys> m_keys; ///< by place in the cast
};

} // namespace scarbook
