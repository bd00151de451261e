#include "model/document/document.h"
#include "model/history/take_back.h"

// Undo, redo and Take Back, once they have their turn.
namespace scarbook {
namespace {

using KeptSteps = std::span<const Store::Kept>;

KeptSteps stepsAfter(KeptSteps steps, qint64 entry) {
    return {std::ranges::upper_bound(steps, entry, {}, &Store::Kept::entry), steps.end()};
}

qint64 bytesOf(KeptSteps steps) {
    qint64 bytes = 0;
    for (const Store::Kept& kept : steps)
        bytes += kept.bytes;
    return bytes;
}

} // namespace

std::optional<NextStep> Document::nextStep(Direction direction) const {
    if (m_storeLent)
        return direction == Direction::Undo ? m_storeLent->undo : m_storeLent->redo;
    const Store::Kept* kept = m_store->next(direction);
    if (!kept)
        return std::nullopt;
    return NextStep{kept->entry, kept->headline, {kept->by.seat}, kept->by.name, kept->rolled};
}

std::optional<QString> Document::next(Direction direction) const {
    const auto step = nextStep(direction);
    return step ? std::optional(step->headline) : std::nullopt;
}

qint64 Document::newestEntry() const {
    return nextStep(Direction::Undo).value_or(NextStep()).entry;
}

bool Document::remembers(qint64 entry) const {
    return !m_storeLent && std::ranges::binary_search(m_store->done(), entry, {}, &Store::Kept::entry);
}

Result<Change> Document::landRewound(Result<Change> change, Direction direction, KeptSteps steps, const Actor& actor) {
    const bool undo = direction == Direction::Undo;
    const auto count = qsizetype(steps.size());
    const auto told = attempt([&] {
        if (!change)
            refuse(change.reason());
        const Store::Kept& oldest = steps.front();
        const int others = int(count - 1);
        change->account.headline = fill(others > 0 ? tr("Undone: %1, and %n step(s) after it", nullptr, others)
                                        : undo     ? tr("Undone: %1")
                                                   : tr("Redone: %1"),
                                        oldest.headline);
        for (const JournalEntry& entry : m_store->journal({.before = oldest.entry + 1, .size = 1}))
            if (!entry.subject.isNull())
                change->account.about.append(entry.subject);
    });
    if (!told)
        return announce(told.reason());
    const auto landed =
        land(*change, undo ? Cause::Undo : Cause::Redo, actor, [&] { m_store->rewind(*change, direction, count); });
    if (!landed)
        return Refusal{landed.reason()};
    return change;
}

Result<Change> Document::rewind(Direction direction, const Actor& actor) {
    const Store::Kept* kept = m_store->next(direction);
    if (!kept)
        return announce(direction == Direction::Undo ? tr("There is nothing to undo.")
                                                     : tr("There is nothing to redo."));
    if (const auto intact = checkFile(); !intact)
        return Refusal{intact.reason()};
    auto change = attempt([&] {
        Step step;
        useStore(kept->bytes > slowStepBytes, [&] { step = m_store->step(*kept, direction); });
        return replay(m_chronicle, step, direction);
    });
    return landRewound(std::move(change), direction, {kept, 1}, actor);
}

std::optional<Refusal> Document::whyNotUndoTo(qint64 entry) const {
    if (m_storeLent)
        return busyRefusal();
    if (entry >= newestEntry())
        return Refusal{fill(tr("There is nothing after entry %1 to undo."), entry)};
    if (const qint64 furthest = m_store->done().front().entry - 1; entry < furthest)
        return Refusal{fill(tr("Undo reaches back only to entry %1. Nothing has been undone."), furthest)};
    return std::nullopt;
}

Result<Change> Document::rewindTo(qint64 entry) {
    if (const auto refusal = whyNotUndoTo(entry))
        return announce(refusal->reason);
    if (const auto intact = checkFile(); !intact)
        return Refusal{intact.reason()};
    const KeptSteps steps = stepsAfter(m_store->done(), entry);
    auto change = attempt([&] {
        Change all;
        useStore(bytesOf(steps) > slowStepBytes, [&] {
            auto kept = steps.rbegin();
            all = undoAll(m_chronicle, [&] {
                return kept == steps.rend() ? std::nullopt : std::optional(m_store->step(*kept++, Direction::Undo));
            });
        });
        return all;
    });
    return landRewound(std::move(change), Direction::Undo, steps);
}

Result<TakeBacks> Document::takeBacks() const {
    if (m_storeLent)
        return busyRefusal();
    return attempt([&] { return m_store->takeBacks(); });
}

Result<Change> Document::resolveTakeBack(qint64 entry) {
    return attempt([&] {
        if (!remembers(entry))
            refuse(
                fill(tr("Entry %1 cannot be taken back: it is undone already, or older than the steps kept."), entry));
        const KeptSteps since = stepsAfter(m_store->done(), entry - 1);
        if (const TakeBacks earlier = m_store->takeBacks(); earlier.wouldStrikeTwice(entry))
            refuse(fill(earlier.strikes(entry) ? tr("“%1” has been taken back already.")
                                               : tr("Taking back “%1” would take another entry back twice."),
                        since.front().headline));
        Step step;
        std::vector<Step> later;
        useStore(bytesOf(since) > slowStepBytes, [&] {
            for (const Store::Kept& kept : since)
                (kept.entry == entry ? step : later.emplace_back()) = m_store->step(kept);
        });
        return scarbook::takeBack(m_chronicle, step, later).orRefuse();
    });
}

} // namespace scarbook
