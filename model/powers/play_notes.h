#pragma once

#include "model/cast/character.h"

#include <QSet>

// What a player needs of the rules, in as few lines as paper allows.
namespace scarbook {

struct PlayNote {
    enum class Kind { Result, Picks, StorytellerPicks };

    QString lead; ///< "7–9", "Hold buys"
    QString text;
    Kind kind = Kind::Result;
};

/// Says what follows an entry's own text: each tier, and each list of options. A list whose options have all been
/// given already, in this entry or an earlier one, is left out.
class PlayNotes {
public:
    /// Formulas are in the reader's numbers or, without one, in words.
    explicit PlayNotes(const Character* reader = nullptr) : m_reader(reader) {}

    QList<PlayNote> of(const Entry& entry);

private:
    QString worded(const QString& text) const;
    void addList(QList<PlayNote>& notes, const QString& lead, const QStringList& names, Chooser chooser);
    QStringList optionNames(const std::vector<Option>& options) const;
    void addChoices(QList<PlayNote>& notes, const Instructions& instructions, bool described);
    void addProcedure(QList<PlayNote>& notes, const Procedure& how);
    void addCoterieMove(QList<PlayNote>& notes, const CoterieMoveFacts& move);

    const Character* m_reader;
    QSet<QString> m_given;
};

/// How to roll, and what Hunger and Stains do, for those who have a Playbook.
QList<PlayNote> generalNotes();

} // namespace scarbook
