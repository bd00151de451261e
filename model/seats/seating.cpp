#include "model/seats/seating.h"

#include "model/cast/character_json.h"
#include "model/core/json_reader.h"
#include "model/seats/allowance.h"
#include "model/seats/gestures.h"
#include "model/seats/hearing.h"
#include "model/seats/seat_limits.h"

#include <QPointer>

namespace scarbook {
namespace {

/// The one way from what a seat sent to what it does. Throws a Refusal.
Guess allowedGuess(const Chronicle& chronicle, const QUuid& seat, const QJsonObject& action, Dice& dice) {
    const Character* own = chronicle.cast.find(seat);
    if (!own || !own->playerCharacter)
        refuse(Words::tr("This seat’s character has left the table."));
    Guess guessed = guess(chronicle, seat, asScript(action, *own), dice);
    if (!guessed.trial.change)
        refuse(guessed.trial.change.reason());
    return guessed;
}

Change playedBy(const Chronicle& chronicle, const QUuid& seat, const QJsonObject& action, const Guess& guessed,
                Dice& dice) {
    Change change = playOut(chronicle, seat, guessed, dice);
    if (hasTypedDice(action) && !ownRolls(change, seat).isEmpty())
        change.account.steps.append(Words::tr("The player typed their own dice."));
    return change;
}

} // namespace

/// One action of a seat's, from its turn in the line to its answer.
struct Seating::Turn {
    QUuid seat;
    QJsonObject action;
    QString headline;
    bool usesCup = false;
    bool isOwnOnly = false;
    bool waits = false;
};

Seating::Seating(Document& document, std::optional<quint32> seed)
    : QObject(&document), m_document(document), m_news(document),
      m_seeds(seed ? QRandomGenerator(*seed) : QRandomGenerator::securelySeeded()) {
    connect(&document, &Document::changed, this, &Seating::dropLapsedRolls);
    connect(&m_news, &News::changedFor, this, [this](const QUuid& seat) {
        for (const QUuid& passed : seat.isNull() ? m_undoable.keys() : Ids{seat})
            if (m_undoable.remove(passed))
                emit handChanged(passed);
    });
}

bool Seating::isSeat(const QUuid& id) const {
    const Character* character = m_document.cast().find(id);
    return character && character->playerCharacter;
}

std::optional<Refusal> Seating::whyNever(const QUuid& seat, const QJsonObject& action) const {
    if (hasTypedDice(action) && !m_rules.allowsTypedDice && standingRoll(seat).value(u"dice") != action["dice"])
        return Refusal{Words::tr("At this table Scarbook rolls the dice.")};
    return whyForbidden(action, *m_document.cast().find(seat));
}

Cup& Seating::cupOf(const QUuid& seat) {
    const auto held = m_cups.find(seat);
    return held != m_cups.end() ? held->second : m_cups.emplace(seat, Cup(m_seeds.generate())).first->second;
}

void Seating::emptyCup(const QUuid& seat) {
    const bool stood = !standingRoll(seat).isEmpty();
    m_cups.erase(seat);
    emit handChanged(seat);
    if (stood)
        emit unsettledChanged();
}

void Seating::act(const QUuid& seat, const QJsonObject& action, const Reply& reply) {
    if (const auto never = whyNever(seat, action))
        return reply({true, refusalJson(never->reason)});
    if (action["do"] == "undo")
        return undo(seat, reply);
    if (action["do"] == "react")
        return reply({false, answerQuestion(seat, action["what"])});
    const auto turn = std::make_shared<Turn>(Turn{seat, action});
    m_document.submit(
        {seat},
        [self = QPointer(this), turn](const Chronicle& /*now*/) -> Result<Change> {
            return self ? self->takeTurn(*turn) : Refusal();
        },
        [self = QPointer(this), turn, reply](const Result<Change>& change) {
            if (self)
                reply({false, self->endTurn(*turn, change)});
        });
}

Result<Change> Seating::takeTurn(Turn& turn) {
    return attempt([&]() -> Change {
        const Chronicle& chronicle = m_document.chronicle();
        // A refusal leaves the dice in the cup, so that sending it again is no second try.
        Cup& cup = cupOf(turn.seat);
        const Guess guessed = allowedGuess(chronicle, turn.seat, turn.action, cup.dice);
        turn.headline = guessed.trial.change->account.headline;
        turn.usesCup = cup.standsFor(turn.action) || !ownRolls(*guessed.trial.change, turn.seat).isEmpty();
        if (turn.usesCup)
            requireNoOtherRoll(chronicle, turn.seat, turn.action, cup);
        turn.isOwnOnly = !guessed.reachesOthers(turn.seat);
        if (turn.isOwnOnly || m_rules.appliesAtOnce)
            return toCommit({guessed.action, playedBy(chronicle, turn.seat, turn.action, guessed, cup.dice), cup.dice});
        if (std::ranges::count(m_requests, turn.seat, &Request::seat) >= limits::requestsWaiting)
            refuse(Words::tr("The storyteller has %n request(s) of yours to answer first.", nullptr,
                             limits::requestsWaiting));
        m_requests.append({++m_lastRequest, turn.seat, turn.usesCup ? cup : Cup(m_seeds.generate())});
        m_requests.last().cup.action = turn.action;
        turn.waits = true;
        refuse({});
    });
}

QJsonObject Seating::endTurn(const Turn& turn, const Result<Change>& change) {
    if (!change && !turn.waits)
        return refusalJson(change.reason());
    if (turn.usesCup)
        emptyCup(turn.seat);
    if (turn.waits) {
        emit handChanged(turn.seat);
        emit unsettledChanged();
        emit requestsChanged();
        return {
            {"ok", true}, {"pending", true}, {"log", fill(Words::tr("Sent to the storyteller: %1"), turn.headline)}};
    }
    Account heard = heardBy(m_document.chronicle(), *change, turn.seat);
    if (turn.isOwnOnly && !turn.usesCup && !change->changesNothing()) {
        m_undoable.insert(turn.seat, {m_document.newestEntry(), turn.headline});
        emit handChanged(turn.seat);
    }
    if (heard.headline.isEmpty())
        heard.headline = turn.headline;
    QJsonObject answer{{"ok", true}, {"log", heard.text()}};
    // A Health attack's result is its margin, which would tell the target's Defense.
    const bool isPool = change->roll(RollKind::Attack) != nullptr;
    if (change->result && (turn.isOwnOnly || !isPool))
        answer["result"] = *change->result;
    if (change->result && change->tier && !isPool)
        answer["tier"] = keyOf(*change->tier);
    return answer;
}

SeatAnswer Seating::enquire(const QUuid& seat, const Enquiry& enquiry) {
    Enquiry asked = enquiry;
    if (const auto never = whyNever(seat, asked.action))
        return {true, refusalJson(never->reason)};
    if (!m_rules.allowsTypedDice)
        asked.typedRoll = asked.typedChecks = QString();
    Cup& cup = cupOf(seat);
    const QJsonObject before = cup.action;
    const QJsonObject form = formOf(m_document.chronicle(), seat, asked, m_rules, cup);
    if (cup.action != before) {
        emit handChanged(seat);
        emit unsettledChanged();
    }
    return {false, form};
}

QJsonObject Seating::standingRoll(const QUuid& seat) const {
    const auto cup = m_cups.find(seat);
    return cup == m_cups.end() ? QJsonObject() : cup->second.action;
}

QString Seating::undoable(const QUuid& seat) const {
    return m_undoable.value(seat).headline;
}

void Seating::undo(const QUuid& seat, const Reply& reply) {
    const Undoable step = m_undoable.take(seat);
    if (step.entry == 0)
        return reply({false, refusalJson(Words::tr("You can undo only your own last step, if it rolled nothing "
                                                   "and nothing has followed."))});
    emit handChanged(seat);
    m_document.submitUndo({seat}, step.entry, [self = QPointer(this), step, reply](const Result<Change>& change) {
        if (self)
            reply({false, change ? QJsonObject{{"ok", true}, {"log", fill(Words::tr("Undone: %1"), step.headline)}}
                                 : refusalJson(change.reason())});
    });
}

Result<Seating::Outcome> Seating::outcomeOf(const Request& request) const {
    return attempt([&] {
        Dice dice = request.cup.dice;
        const Guess guessed = allowedGuess(m_document.chronicle(), request.seat, request.cup.action, dice);
        Change change = playedBy(m_document.chronicle(), request.seat, request.cup.action, guessed, dice);
        return Outcome{guessed.action, std::move(change), dice};
    });
}

/// Remembers the roll, so that it can be played again if someone's Help changes its result.
Change Seating::toCommit(const Outcome& outcome) {
    if (outcome.change.tier && outcome.change.result)
        m_document.playedRolls().remember(outcome.change, outcome.action, outcome.dice, stepOf(outcome.change));
    return outcome.change;
}

std::optional<Request> Seating::take(int request) {
    const auto found = std::ranges::find(m_requests, request, &Request::id);
    if (found == m_requests.end())
        return std::nullopt;
    const Request taken = m_requests.takeAt(found - m_requests.begin());
    emit handChanged(taken.seat);
    emit unsettledChanged();
    emit requestsChanged();
    return taken;
}

void Seating::apply(int request) {
    const auto resolver = [self = QPointer(this), request](const Chronicle& /*now*/) -> Result<Change> {
        for (const Request& one : self ? self->m_requests : QList<Request>())
            if (one.id == request)
                return attempt([&] { return self->toCommit(self->outcomeOf(one).orRefuse()); });
        return Refusal();
    };
    const auto found = std::ranges::find(m_requests, request, &Request::id);
    if (found != m_requests.end())
        m_document.submit({found->seat}, resolver, [self = QPointer(this), request](const Result<Change>& done) {
            if (self && done)
                self->take(request);
        });
}

void Seating::decline(int request) {
    const auto taken = take(request);
    if (taken && isSeat(taken->seat))
        m_news.tell(taken->seat, {fill(Words::tr("The storyteller declines: %1"),
                                       titleOfAction(*m_document.cast().find(taken->seat), taken->cup.action))});
}

void Seating::settle(int request) {
    take(request);
}

void Seating::ask(const std::optional<Question>& question) {
    if (const auto earlier = std::exchange(m_question, question))
        emit handChanged(earlier->seat);
    if (question)
        emit handChanged(question->seat);
}

QJsonObject Seating::answerQuestion(const QUuid& seat, const QJsonValue& what) {
    if (!m_question || m_question->seat != seat)
        return refusalJson(Words::tr("The storyteller is no longer asking."));
    const qsizetype place =
        std::ranges::find(m_question->reactions, what.toString(), &EntryKey::id) - m_question->reactions.begin();
    if (what.isString() && place == m_question->reactions.size())
        return refusalJson(Words::tr("That is not among the reactions on offer."));
    const auto reaction = what.isString() ? std::optional(m_question->reactions[place]) : std::nullopt;
    ask({});
    emit answered(seat, reaction);
    return {{"ok", true}, {"log", Words::tr("The storyteller has your answer.")}};
}

/// A roll that can no longer be played would block all others. Its dice stay, in case it can be again.
void Seating::dropLapsedRolls() {
    for (auto& [seat, cup] : m_cups) {
        if (cup.action.isEmpty())
            continue;
        const QJsonObject bare = withoutResultChoices(cup.action);
        Dice dice = cup.dice;
        if (attempt([&, who = seat] { allowedGuess(m_document.chronicle(), who, bare, dice); }))
            continue;
        cup.action = {};
        emit handChanged(seat);
        emit unsettledChanged();
    }
}

QJsonObject Seating::unsettled() const {
    const auto json = [](const QUuid& seat, const Cup& cup) {
        return QJsonObject{{"seat", idText(seat)}, {"seed", qint64(cup.seed)}, {"action", cup.action}};
    };
    QJsonArray rolls;
    for (const auto& [seat, cup] : m_cups)
        if (!cup.action.isEmpty())
            rolls.append(json(seat, cup));
    QJsonArray requests;
    for (const Request& request : m_requests)
        requests.append(json(request.seat, request.cup));
    return {{"rolls", rolls}, {"requests", requests}};
}

void Seating::restore(const QJsonObject& unsettled) {
    for (const QString key : {"rolls", "requests"}) {
        for (const QJsonValue json : unsettled[key].toArray()) {
            const QUuid seat = QUuid::fromString(json["seat"].toString());
            Cup cup(quint32(json["seed"].toInteger()));
            cup.action = json["action"].toObject();
            if (!isSeat(seat) || whyForbidden(cup.action, *m_document.cast().find(seat)))
                continue;
            if (key == u"rolls")
                m_cups.insert_or_assign(seat, cup);
            else
                m_requests.append({++m_lastRequest, seat, cup});
        }
    }
    dropLapsedRolls();
}

} // namespace scarbook
