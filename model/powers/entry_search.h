#pragma once

#include "model/cast/chronicle.h"
#include "model/cast/fields.h"

// Finding entries, and what can be done with one that is found.
namespace scarbook {

struct EntryQuery {
    QString words;
    std::optional<EntryKind> kind;
    QString discipline; ///< itself, its Perk and its Powers
    bool onlyHomebrew = false;
};

/// A rulebook made ready for searching, whatever the case and the accents.
class EntryIndex {
public:
    explicit EntryIndex(Rulebook book = {});

    const Rulebook& book() const { return m_book; }
    /// Those that have all the words. A match in the name comes first; then it goes by kind, Discipline and level.
    QList<const Entry*> find(const EntryQuery& query) const;

private:
    struct Line {
        const Entry* entry;
        QString name;
        QString words;
    };

    Rulebook m_book;
    QList<Line> m_lines;
};

struct UseOffer {
    const Entry* entry = nullptr;
    QString refusal; ///< why it cannot be used just now
};
/// Those of `found` that the character has a use for: their own, then the Moves, and last what they cannot use now.
QList<UseOffer> usesAmong(const QList<const Entry*>& found, const Chronicle& chronicle, const Character& character);

/// Whether entries of the kind go in a list on a sheet.
bool isGivable(EntryKind kind);
/// The edit that puts an entry of such a kind on the character's sheet.
Result<FieldValues> editToGive(const Character& character, const EntryKey& key);

} // namespace scarbook
