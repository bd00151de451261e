#include "model/document/typing.h"

#include "model/core/text_merge.h"

#include <QPointer>

namespace scarbook {

Typing::Typing(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(500));
    connect(&m_pause, &QTimer::timeout, this, &Typing::save);
    connect(&document, &Document::typingWanted, this, &Typing::end);
    // A player may write in the same notes, and the text that is not saved yet must not overwrite theirs.
    connect(&document, &Document::changed, this, [this](const Change& change, Cause /*cause*/, const Actor& actor) {
        bool merged = false;
        for (Typed& typed : m_unsaved) {
            const CharacterChange* edit = actor.isStoryteller() ? nullptr : change.find(typed.who);
            if (!edit || !edit->before || !edit->after ||
                findField(edit->after->rules(), typed.field)->role != FieldRole::Prose)
                continue;
            typed.value = mergedText(valueOf<QString>(*edit->before, typed.field), std::get<QString>(typed.value),
                                     valueOf<QString>(*edit->after, typed.field));
            merged = true;
        }
        if (merged)
            emit stale();
    });
}

void Typing::type(const QUuid& who, Field field, const FieldValue& value, Save when) {
    const bool goesOn = m_latest && m_latest->isIn(who, field);
    if (!goesOn && m_latest)
        end();
    m_latest = Typed{who, field, value, goesOn ? m_latest->burst : QUuid::createUuid()};
    m_unsaved.removeIf([&](const Typed& older) { return older.isIn(who, field); });
    m_unsaved.append(*m_latest);
    if (when == Save::AtOnce)
        save();
    else if (when == Save::WhenDone)
        m_pause.stop();
    // Not restarted by each key, so that someone who never pauses is saved too.
    else if (!m_pause.isActive())
        m_pause.start();
}

void Typing::end() {
    m_latest.reset();
    save();
}

QString Typing::textOf(const Character& character, Field field) const {
    for (const Typed& typed : m_unsaved)
        if (typed.isIn(character.id, field))
            return std::get<QString>(typed.value);
    return valueOf<QString>(character, field);
}

void Typing::resume(const Typed& typed) {
    m_unsaved.append(typed);
    m_pause.start();
    emit stale();
}

void Typing::save() {
    m_pause.stop();
    // A copy, since saving takes them out of the list.
    const QList<Typed> waiting = m_unsaved;
    for (const Typed& typed : waiting)
        m_document.saveTyped(typed, [self = QPointer(this), typed](Typed::Outcome outcome) {
            if (self)
                self->settle(typed, outcome);
        });
}

void Typing::settle(const Typed& typed, Typed::Outcome outcome) {
    // A number is not kept, since the sheet would then disagree with all that is computed from it.
    if (outcome == Typed::Outcome::NotWritten && std::holds_alternative<QString>(typed.value)) {
        m_failing = true;
        return;
    }
    if (m_unsaved.removeOne(typed) && outcome != Typed::Outcome::Saved)
        emit stale();
    if (m_unsaved.isEmpty() && std::exchange(m_failing, false))
        emit caughtUp();
}

} // namespace scarbook
