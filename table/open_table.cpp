#include "table/open_table.h"

#include "model/core/json_reader.h"
#include "model/seats/seat_limits.h"
#include "model/seats/seat_sheet.h"
#include "table/addresses.h"
#include "table/page_files.h"

namespace scarbook {
namespace {

constexpr int actionsPerSecond = 20;
constexpr int readingsPerSecond = 100;
constexpr qsizetype longestKey = 200;

Result<QJsonObject> bodyOf(const HttpRequest& request) {
    return attempt([&] {
        if (!request.body.isValidUtf8() || request.body.contains('\0'))
            refuse(Words::tr("This is not UTF-8 text."));
        return parseObject(request.body);
    });
}

int statusOf(const SeatAnswer& answer) {
    return answer.forbidden ? 403 : 200;
}

} // namespace

bool OpenTable::Pace::allows(int perSecond, qint64 now) {
    while (!m_times.empty() && now - m_times.front() >= 1000)
        m_times.pop_front();
    if (m_times.size() >= std::size_t(perSecond))
        return false;
    m_times.push_back(now);
    return true;
}

OpenTable::OpenTable(Document& document, const QString& address, int port, const TableRules& rules,
                     const HttpLimits& limits)
    : m_folder(tableFolderOf(document.path())), m_tokens(m_folder), m_ledger(m_folder), m_seating(document),
      m_views(m_seating), m_server(pageFiles(), limits), m_broadcast(m_views, m_server) {
    m_clock.start();
    m_seating.setRules(rules);
    m_seating.restore(m_ledger.unsettled());
    findSeats();
    connect(&m_seating, &Seating::unsettledChanged, this, [this] { m_ledger.setUnsettled(m_seating.unsettled()); });
    connect(&document, &Document::changed, this, &OpenTable::follow);
    connect(&m_broadcast, &Broadcast::devicesChanged, this, &OpenTable::changed);
    connect(&m_server, &HttpServer::requested, this, &OpenTable::take);
    connect(&m_server, &HttpServer::reachedFromOutside, this, [this] {
        m_reached = true;
        emit changed();
    });
    const int chosen = m_server.listen(address, port);
    const QString host = address == u"0.0.0.0" ? localAddresses().first().address : address;
    m_url = fill(host.contains(u':') ? "http://[%1]:%2/" : "http://%1:%2/", host, QString::number(chosen));
}

QString OpenTable::linkOf(const QUuid& seat) const {
    const QByteArray token = m_tokens.tokenOf(seat);
    return token.isEmpty() ? QString() : m_url + u'#' + QString::fromLatin1(token);
}

Result<> OpenTable::withdraw(const QUuid& seat) {
    auto saved = attempt([&] { m_tokens.withdraw(seat); });
    m_broadcast.hangUpOn(seat);
    emit changed();
    return saved;
}

Result<> OpenTable::renew(const QUuid& seat) {
    auto saved = attempt([&] { m_tokens.renew(seat); });
    m_broadcast.hangUpOn(seat);
    emit changed();
    return saved;
}

void OpenTable::findSeats() {
    m_seats.clear();
    for (const Character& character : m_seating.document().cast())
        if (character.playerCharacter && m_seats.size() < limits::seats)
            m_seats.append(character.id);
    for (const QUuid& seat : m_broadcast.seats())
        if (!seat.isNull() && !m_seats.contains(seat))
            m_broadcast.hangUpOn(seat);
    m_tokens.provideFor(m_seats + Ids{QUuid()});
}

void OpenTable::follow(const Change& change) {
    const auto seatName = [](const std::optional<Character>& one) {
        return one && one->playerCharacter ? one->name : QString();
    };
    if (std::ranges::none_of(change.characters,
                             [&](const CharacterChange& one) { return seatName(one.before) != seatName(one.after); }))
        return;
    // A seat whose token could not be saved has no link, and renewing it tells why.
    std::ignore = attempt([this] { findSeats(); });
    emit changed();
}

void OpenTable::complain(const HttpRequest& request, int status, const QString& reason) {
    m_server.answer(request.connection, status, compactJson(refusalJson(reason)));
}

void OpenTable::take(const HttpRequest& request) {
    const QByteArrayList paths = request.isPost ? QByteArrayList{"/api/action", "/api/form"}
                                                : QByteArrayList{"/api/view", "/api/events", "/api/prices"};
    if (!paths.contains(request.path))
        return complain(request, 404, tr("There is nothing here."));
    const auto seat = m_tokens.seatOf(request.bearer);
    if (!seat || (!seat->isNull() && !m_seats.contains(*seat)))
        return complain(request, 401, tr("This link has no seat at the table. Ask the storyteller for a new one."));
    if (seat->isNull() && (request.isPost || request.path == "/api/prices"))
        return complain(request, 403, tr("The screen only shows the table."));
    if (request.path == "/api/action")
        return takeAction(request, *seat);
    if (!m_readingPace[*seat].allows(readingsPerSecond, m_clock.elapsed()))
        return complain(request, 429, tr("That is too much at once. Wait a moment."));
    if (request.path == "/api/form")
        takeEnquiry(request, *seat);
    else if (request.path == "/api/events")
        m_broadcast.add(request.connection, *seat);
    else if (request.path == "/api/view")
        m_server.answer(request.connection, 200, joinedJson(m_views.partsOf(*seat)));
    else
        m_server.answer(
            request.connection, 200,
            compactJson({{"groups", priceGroupsJson(knownTo(m_seating.document().chronicle(), *seat), *seat)}}));
}

void OpenTable::takeEnquiry(const HttpRequest& request, const QUuid& seat) {
    const auto body = bodyOf(request);
    if (!body)
        return complain(request, 400, body.reason());
    const QJsonValue typed = (*body)["typed"];
    const SeatAnswer answer = m_seating.enquire(seat, {(*body)["action"].toObject(), (*body)["roll"].toBool(),
                                                       typed["roll"].toString(), typed["checks"].toString()});
    m_server.answer(request.connection, statusOf(answer), compactJson(answer.json));
}

void OpenTable::takeAction(const HttpRequest& request, const QUuid& seat) {
    const QByteArray& key = request.idempotencyKey;
    if (key.size() > longestKey)
        return complain(request, 400, fill(tr("An Idempotency-Key can be at most %1 characters."), longestKey));
    if (!m_actionPace[seat].allows(actionsPerSecond, m_clock.elapsed()))
        return complain(request, 429, tr("That is too much at once. Wait a moment."));
    if (const auto waiting = m_inLine.find({seat, key}); waiting != m_inLine.end())
        return waiting->append(request.connection);
    if (const auto tap = key.isEmpty() ? std::nullopt : m_ledger.find(seat, key))
        return tap->status != 0
                   ? m_server.answer(request.connection, tap->status, compactJson(tap->answer))
                   : complain(request, 200,
                              tr("Scarbook stopped in the middle of this. See whether your sheet has it."));
    const auto action = bodyOf(request);
    if (!action)
        return complain(request, 400, action.reason());
    if (!key.isEmpty()) {
        m_ledger.record({seat, key});
        m_inLine.insert({seat, key}, {});
    }
    m_seating.act(seat, *action, [this, seat, key, first = request.connection](const SeatAnswer& answer) {
        if (!key.isEmpty())
            m_ledger.record({seat, key, statusOf(answer), answer.json});
        for (const ConnectionId connection : m_inLine.take({seat, key}) + QList{first})
            m_server.answer(connection, statusOf(answer), compactJson(answer.json));
    });
}

} // namespace scarbook
