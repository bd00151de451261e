#pragma once

#include "model/seats/form.h"
#include "model/seats/news.h"

namespace scarbook {

/// What a seat is answered.
struct SeatAnswer {
    bool forbidden = false; ///< not by the rules, but to any seat at any time
    QJsonObject json;
};

/// An action that reaches someone else, and waits for the storyteller with its dice fixed.
struct Request {
    int id = 0;
    QUuid seat;
    Cup cup;
};

/// A reaction that the storyteller leaves to its player.
struct Question {
    QUuid seat;
    QList<EntryKey> reactions;
};

/// The players' seats at an open chronicle: all that they do goes through here. It knows nothing of networks, and is a
/// child of the document, where a dialog that is given only that finds it.
class Seating : public QObject {
    Q_OBJECT
public:
    /// `seed` is for tests, which need the same dice twice.
    explicit Seating(Document& document, std::optional<quint32> seed = {});

    Document& document() const { return m_document; }
    const News& news() const { return m_news; }
    const TableRules& rules() const { return m_rules; }
    void setRules(const TableRules& rules) { m_rules = rules; }
    /// Whether that is a player character, as every `seat` below must be.
    bool isSeat(const QUuid& id) const;

    using Reply = std::function<void(const SeatAnswer&)>;
    /// Joins the document's line. `reply` is called once, when a change is on disk, unless this is deleted first.
    void act(const QUuid& seat, const QJsonObject& action, const Reply& reply);
    SeatAnswer enquire(const QUuid& seat, const Enquiry& enquiry);

    /// The action whose dice the player has seen, and that they have yet to send; empty without one.
    QJsonObject standingRoll(const QUuid& seat) const;
    /// The headline of the step that they may take back; empty without one.
    QString undoable(const QUuid& seat) const;

    const QList<Request>& requests() const { return m_requests; }
    /// A request as the chronicle now stands.
    struct Outcome {
        Action action;
        Change change;
        Dice dice;
    };
    Result<Outcome> outcomeOf(const Request& request) const;
    void apply(int request);
    void decline(int request);
    /// The storyteller has applied their own version of it.
    void settle(int request);

    const std::optional<Question>& question() const { return m_question; }
    /// Takes the place of any earlier one. None withdraws it.
    void ask(const std::optional<Question>& question);

    /// The rolls that stand and the requests that wait, which must outlast a restart.
    QJsonObject unsettled() const;
    void restore(const QJsonObject& unsettled);

signals:
    /// Its roll, requests, question or undo have changed. A null seat is everyone.
    void handChanged(const QUuid& seat);
    void unsettledChanged();
    void requestsChanged();
    /// None for a player who does not react.
    void answered(const QUuid& seat, const std::optional<scarbook::EntryKey>& reaction);

private:
    struct Undoable {
        qint64 entry = 0;
        QString headline;
    };
    struct Turn;

    std::optional<Refusal> whyNever(const QUuid& seat, const QJsonObject& action) const;
    Cup& cupOf(const QUuid& seat);
    void emptyCup(const QUuid& seat);
    Result<Change> takeTurn(Turn& turn);
    QJsonObject endTurn(const Turn& turn, const Result<Change>& change);
    void undo(const QUuid& seat, const Reply& reply);
    QJsonObject answerQuestion(const QUuid& seat, const QJsonValue& what);
    Change toCommit(const Outcome& outcome);
    std::optional<Request> take(int request);
    void dropLapsedRolls();

    Document& m_document;
    News m_news;
    TableRules m_rules;
    QRandomGenerator m_seeds;
    std::map<QUuid, Cup> m_cups;
    QHash<QUuid, Undoable> m_undoable;
    QList<Request> m_requests;
    int m_lastRequest = 0;
    std::optional<Question> m_question;
};

} // namespace scarbook
