#pragma once

#include "model/core/clock.h"
#include "model/core/named.h"

#include <QStringList>
#include <QUuid>

namespace scarbook {

/// What the journal shows in a way of its own.
enum class JournalKind {
    Play,
    Note,
    Edit, ///< the hand on a sheet, which left everyone's status as it was
    Turn, ///< a turn that began with nothing else to tell
};
Names<JournalKind> namesOf(JournalKind);

/// Who made an entry. It is empty for the storyteller.
struct Signature {
    QUuid seat;
    QString name; ///< of the seat's character, at the time

    bool operator==(const Signature&) const = default;
};

struct JournalEntry {
    qint64 number = 0;
    Clock clock; ///< as the action left it
    bool undone = false;
    QString headline;
    QStringList steps;
    QUuid subject; ///< the first character that it concerns; may be null
    JournalKind kind = JournalKind::Play;
    Signature by;
    bool takenBack = false;

    /// The headline, with "(undone)" or "(taken back)" where that is so.
    QString headlineWithState() const;
    bool operator==(const JournalEntry&) const = default;
};

/// Asks for entries, newest first.
struct JournalPage {
    QUuid about; ///< null for everyone
    qint64 before = std::numeric_limits<qint64>::max();
    int size = 100;
    QString search; ///< see `holdsWords`
};

/// Whether each word of `search` is somewhere in the entry's headline, steps or actor, whatever its case.
bool holdsWords(const JournalEntry& entry, const QString& search);

} // namespace scarbook
