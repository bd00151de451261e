#pragma once

#include "model/document/document.h"

namespace scarbook {

/// When a burst of typing goes to disk.
enum class Save {
    AtOnce,   ///< a number, which others are computed from
    Shortly,  ///< prose
    WhenDone, ///< a name, which means nothing until it is whole
};

/// What the window's user has typed on a sheet and the file does not have yet. A burst in one field is one undo step,
/// and ends when they do anything else. Text whose write fails stays here, and is tried again with each later save.
class Typing : public QObject {
    Q_OBJECT
public:
    explicit Typing(Document& document, QObject* parent = nullptr);

    void type(const QUuid& who, Field field, const FieldValue& value, Save when = Save::Shortly);
    /// Saves what is being typed, and ends the burst.
    void end();

    /// What the field's editor should show: the unsaved text, or else the character's.
    QString textOf(const Character& character, Field field) const;
    const QList<Typed>& unsaved() const { return m_unsaved; }
    /// From a failed write until nothing is left unsaved.
    bool isFailing() const { return m_failing; }
    /// Takes over text that could not be saved in another chronicle.
    void resume(const Typed& typed);

signals:
    /// Something typed has been given up or taken over, so an editor may no longer show the right value.
    void stale();
    /// It is no longer failing.
    void caughtUp();

private:
    void save();
    void settle(const Typed& typed, Typed::Outcome outcome);

    Document& m_document;
    QList<Typed> m_unsaved;        ///< at most one for each field of a character
    std::optional<Typed> m_latest; ///< of the burst that is going on
    QTimer m_pause;
    bool m_failing = false;
};

} // namespace scarbook
