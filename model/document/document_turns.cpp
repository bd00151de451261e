#include "model/document/document.h"
#include "model/play/resolve.h"

#include <QPointer>

// How each way of acting gets its turn. Reading and writing the file are in document.cpp.
namespace scarbook {
namespace {

FieldValues editFor(const Typed& typed, const Character& character) {
    FieldValues values{{typed.field, typed.value}};
    // A Playbook would bring its kind with it, and a ghoul who is no longer one loses their patron.
    if (typed.field == Field::Clan && character.harm())
        values.emplace(Field::Kind, character.harm()->kind);
    return values;
}

} // namespace

Result<Change> Document::commitResolved(Result<Change> change, const Actor& actor) {
    if (!change)
        return actor.isStoryteller() ? announce(change.reason()) : Refusal{change.reason()};
    if (const auto committed = append(*change, actor); !committed)
        return Refusal{committed.reason()};
    return change;
}

/// `work` may outlive the call. `inputs` are copied only then, since an import can be very large.
template <typename Work, typename... Inputs>
auto Document::inTurn(const Work& work, Inputs&... inputs) {
    endTyping();
    if (isBusy()) {
        m_line.join([work, ... copies = inputs]() mutable { std::ignore = work(copies...); });
        return decltype(work(inputs...))(
            Refusal{tr("This waits in line, and is done as soon as the chronicle is free.")});
    }
    const auto turn = hold();
    return work(inputs...);
}

void Document::endTyping() {
    emit typingWanted();
    m_line.finish();
}

void Document::whenIdle(QObject* context, const std::function<void()>& work) {
    QTimer::singleShot(0, context, [self = QPointer(this), context, work] {
        if (!self || !self->isBusy())
            return work();
        connect(
            &self->m_line, &Line::released, context, [self, context, work] { self->whenIdle(context, work); },
            Qt::SingleShotConnection);
    });
}

void Document::submit(const Actor& actor, const Resolver& resolver, const Reply& reply) {
    m_line.join([this, actor, resolver, reply] {
        Result<Change> change = resolver(m_chronicle);
        const bool isNoStep =
            change && change->changesNothing() && change->events.empty() && change->headline.deed == Deed::IsEdited;
        reply(isNoStep ? change : commitResolved(std::move(change), actor));
    });
}

void Document::submitUndo(const Actor& actor, qint64 entry, const Reply& reply) {
    m_line.join([this, actor, entry, reply] {
        reply(entry == newestEntry()
                  ? rewind(Direction::Undo, actor)
                  : Refusal{tr("Play has gone on since then. Ask the storyteller to put it right.")});
    });
}

Result<> Document::commit(const Change& change) {
    if (isBusy())
        return busyRefusal();
    endTyping();
    if (change.revision != m_chronicle.revision)
        return Refusal{tr("The chronicle has changed since this was worked out. Look at it again.")};
    const auto turn = hold();
    return append(change);
}

Result<Change> Document::perform(const Action& action) {
    const auto work = [this](const Action& asked) {
        m_dice.forget();
        return commitResolved(resolve(m_chronicle, asked, m_dice));
    };
    return inTurn(work, action);
}

Result<Change> Document::perform(const Action& action, Dice& dice) {
    const auto work = [this](const Action& asked, Dice& given) {
        return commitResolved(resolve(m_chronicle, asked, given));
    };
    return inTurn(work, action, dice);
}

Result<> Document::edit(const Ids& who, const FieldValues& values) {
    return inTurn([this, action = Edit{who, values}]() -> Result<> {
        const auto change = resolve(m_chronicle, action, m_dice);
        if (!change)
            return announce(change.reason());
        return change->changesNothing() ? Result<>(std::monostate()) : append(*change);
    });
}

Result<Change> Document::undo() {
    return inTurn([this] { return rewind(Direction::Undo); });
}

Result<Change> Document::undoTo(qint64 entry) {
    return inTurn([this, entry] { return rewindTo(entry); });
}

Result<Change> Document::redo() {
    return inTurn([this] { return rewind(Direction::Redo); });
}

Result<Change> Document::takeBack(qint64 entry) {
    return inTurn([this, entry] { return commitResolved(resolveTakeBack(entry)); });
}

void Document::saveTyped(const Typed& typed, const std::function<void(Typed::Outcome)>& reply) {
    m_line.join([this, typed, reply] { reply(writeTyped(typed)); });
    m_line.finish();
}

Typed::Outcome Document::writeTyped(const Typed& typed) {
    const Character* present = cast().find(typed.who);
    if (!present)
        return Typed::Outcome::Refused;

    // The step tells of the whole burst, so it is resolved against the character as the burst found them.
    const bool grows = m_growing && m_growing->burst == typed.burst && m_growing->revision == m_chronicle.revision;
    const Character current = *present;
    const Character original = grows ? m_growing->original : current;
    m_chronicle.cast.replace(original);
    const auto merged = resolve(m_chronicle, Edit{{typed.who}, editFor(typed, original)}, m_dice);
    m_chronicle.cast.replace(current);
    if (!merged) {
        announce(merged.reason());
        return Typed::Outcome::Refused;
    }
    Change change = *merged;
    change.characters = {{current, merged->changesNothing() ? original : *merged->characters.front().after}};
    if (change.characters.front().after == current)
        return Typed::Outcome::Saved;
    const auto landed = land(change, Cause::Typing, {}, [&] {
        if (grows)
            m_store->amend(change, *merged, stage().clock);
        else
            m_store->append(change, stage().clock);
    });
    if (!landed)
        return Typed::Outcome::NotWritten;
    if (!merged->changesNothing())
        m_growing = {typed.burst, original, m_chronicle.revision};
    return Typed::Outcome::Saved;
}

} // namespace scarbook
