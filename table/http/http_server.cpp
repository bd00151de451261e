#include "table/http/http_server.h"

#include "model/core/json_reader.h"
#include "model/core/words.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <thread>

namespace scarbook {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using ErrorCode = boost::system::error_code;

QByteArray bytesOf(boost::beast::string_view text) {
    return {text.data(), qsizetype(text.size())};
}

http::response<http::string_body> responseWith(int status, const QByteArray& type) {
    http::response<http::string_body> response(http::status(status), 11);
    response.set(http::field::content_type, type.toStdString());
    response.set(http::field::cache_control, "no-store");
    response.set("Content-Security-Policy",
                 "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
                 "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    response.set("X-Content-Type-Options", "nosniff");
    response.set("Referrer-Policy", "no-referrer");
    if (status == 401)
        response.set(http::field::www_authenticate, "Bearer");
    if (status == 429)
        response.set(http::field::retry_after, "1");
    return response;
}

} // namespace

/// All of it but its constructor, its destructor, `start` and `withConnection` runs on the server's thread.
class HttpServer::Listener {
public:
    Listener(HttpServer& owner, QHash<QByteArray, HttpFile> served, const HttpLimits& bounds)
        : server(owner), files(std::move(served)), limits(bounds) {}
    ~Listener() {
        m_context.stop();
        if (m_thread.joinable())
            m_thread.join();
    }
    Q_DISABLE_COPY_MOVE(Listener)

    int start(const tcp::endpoint& endpoint) {
#ifdef Q_OS_WIN // there, reusing an address means sharing it with whoever is listening on it
        m_acceptor = tcp::acceptor(m_context, endpoint, /*reuse_addr=*/false);
#else
        m_acceptor = tcp::acceptor(m_context, endpoint);
#endif
        const int port = m_acceptor.local_endpoint().port();
        accept();
        m_thread = std::thread([this] { m_context.run(); });
        return port;
    }
    void withConnection(ConnectionId id, std::function<void(Connection&)> work);
    void forget(ConnectionId id) { m_connections.erase(id); }

    HttpServer& server;
    const QHash<QByteArray, HttpFile> files;
    const HttpLimits limits;
    bool reached = false;

private:
    void accept();
    bool makeRoom();

    asio::io_context m_context{1};
    tcp::acceptor m_acceptor{m_context};
    asio::steady_timer m_pause{m_context};
    std::map<ConnectionId, std::shared_ptr<Connection>> m_connections; ///< oldest first
    ConnectionId m_lastId = 0;
    std::thread m_thread;
};

class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Listener& listener, ConnectionId id, tcp::socket socket)
        : m_listener(listener), m_id(id), m_socket(std::move(socket)), m_timer(m_socket.get_executor()) {
        ErrorCode ignored;
        m_socket.set_option(tcp::no_delay(true), ignored);
    }

    /// Whether closing it would cut off nothing that was asked for.
    bool isIdle() const { return m_state == State::Reading || m_state == State::Draining; }

    void read() {
        m_state = State::Reading;
        m_parser.emplace();
        m_parser->header_limit(m_listener.limits.headerBytes);
        m_parser->body_limit(m_listener.limits.bodyBytes);
        after(m_listener.limits.patience, &Connection::close);
        http::async_read(m_socket, m_buffer, *m_parser, then(&Connection::take));
    }

    void answer(int status, const QByteArray& type, const QByteArray& body) {
        if (m_state != State::Asking)
            return;
        m_state = State::Answering;
        m_response = responseWith(status, type);
        m_response.body() = body.toStdString();
        m_response.keep_alive(m_keepsAlive);
        m_response.prepare_payload();
        after(m_listener.limits.patience, &Connection::close);
        http::async_write(m_socket, m_response, then(&Connection::answered));
    }

    void push(const QMap<QByteArray, QByteArray>& members) {
        m_unsent.insert(members);
        if (m_state == State::Asking)
            beginEvents();
        else if (m_state == State::Listening)
            sendEvent();
    }

    void close() {
        if (std::exchange(m_state, State::Closed) == State::Closed)
            return;
        const auto alive = shared_from_this();
        ErrorCode ignored;
        m_socket.close(ignored);
        m_timer.cancel();
        m_listener.forget(m_id);
        if (m_sendsEvents)
            emit m_listener.server.closed(m_id);
    }

private:
    enum class State { Reading, Asking, Answering, Draining, Listening, Sending, Closed };
    using Handler = std::function<void(const ErrorCode&, std::size_t)>;

    Handler then(void (Connection::*next)(const ErrorCode&)) {
        return [self = shared_from_this(), next](const ErrorCode& error, std::size_t /*bytes*/) {
            if (self->m_state != State::Closed)
                (*self.*next)(error);
        };
    }

    /// Takes the place of whatever was to happen later.
    void after(std::chrono::milliseconds delay, void (Connection::*next)()) {
        m_timer.expires_after(delay);
        m_timer.async_wait([self = shared_from_this(), next, wait = ++m_waits](const ErrorCode& error) {
            if (!error && wait == self->m_waits && self->m_state != State::Closed)
                (*self.*next)();
        });
    }

    void complain(int status, const QString& reason) {
        answer(status, "application/json", compactJson(refusalJson(reason)));
    }

    void take(const ErrorCode& error) {
        m_state = State::Asking;
        m_keepsAlive = !error && m_parser->get().keep_alive();
        ++m_waits;
        if (error == http::error::body_limit)
            return complain(413,
                            fill(Words::tr("A request can be at most %1 KB."), m_listener.limits.bodyBytes / 1024));
        if (error == http::error::header_limit)
            return complain(431, Words::tr("The request’s headers are too long."));
        if (error == http::error::end_of_stream || error == http::error::partial_message ||
            (error && error.category() != ErrorCode(http::error::bad_method).category()))
            return close();
        if (error)
            return complain(400, Words::tr("That is no HTTP request."));
        noteVisitor();
        route(m_parser->get());
    }

    void noteVisitor() {
        ErrorCode gone;
        const bool isOutside = m_socket.remote_endpoint(gone).address() != m_socket.local_endpoint(gone).address();
        if (isOutside && !gone && !std::exchange(m_listener.reached, true))
            emit m_listener.server.reachedFromOutside();
    }

    void route(const http::request<http::string_body>& request) {
        const bool isPost = request.method() == http::verb::post;
        if (!isPost && request.method() != http::verb::get) {
            m_keepsAlive = false;
            return complain(405, Words::tr("Only GET and POST are served."));
        }
        const QByteArray path = bytesOf(request.target()).split('?').first();
        if (const auto file = m_listener.files.constFind(path); file != m_listener.files.cend() && !isPost)
            return answer(200, file->type, file->bytes);
        const QByteArray authorization = bytesOf(request[http::field::authorization]);
        const QByteArray scheme = "bearer ";
        emit m_listener.server.requested(
            {m_id, isPost, path,
             authorization.toLower().startsWith(scheme) ? authorization.mid(scheme.size()).trimmed() : QByteArray(),
             bytesOf(request["Idempotency-Key"]), QByteArray::fromStdString(request.body())});
    }

    void answered(const ErrorCode& error) {
        if (error)
            return close();
        if (m_keepsAlive)
            return read();
        // Closing on unread bytes would reset the connection, and the client would never see its answer.
        m_state = State::Draining;
        ErrorCode ignored;
        m_socket.shutdown(tcp::socket::shutdown_send, ignored);
        after(std::chrono::seconds(2), &Connection::close);
        drain({});
    }

    void drain(const ErrorCode& error) {
        if (error)
            return close();
        m_socket.async_read_some(asio::buffer(m_discarded), then(&Connection::drain));
    }

    void beginEvents() {
        m_state = State::Sending;
        m_sendsEvents = true;
        m_response = responseWith(200, "text/event-stream");
        m_response.keep_alive(false);
        after(m_listener.limits.patience, &Connection::close);
        http::async_write(m_socket, m_response, then(&Connection::sent));
        drain({});
    }

    /// With nothing unsent it is a heartbeat, by which both ends notice a link that has dropped.
    void sendEvent() {
        m_state = State::Sending;
        m_event = "data: " + joinedJson(std::exchange(m_unsent, {})) + "\n\n";
        after(m_listener.limits.patience, &Connection::close);
        asio::async_write(m_socket, asio::buffer(m_event.constData(), m_event.size()), then(&Connection::sent));
    }

    void sent(const ErrorCode& error) {
        if (error)
            return close();
        m_state = State::Listening;
        if (m_unsent.isEmpty())
            after(m_listener.limits.heartbeat, &Connection::sendEvent);
        else
            sendEvent();
    }

    Listener& m_listener;
    ConnectionId m_id;
    tcp::socket m_socket;
    asio::steady_timer m_timer;
    int m_waits = 0;
    State m_state = State::Reading;
    bool m_keepsAlive = false;
    bool m_sendsEvents = false;
    boost::beast::flat_buffer m_buffer;
    std::optional<http::request_parser<http::string_body>> m_parser;
    http::response<http::string_body> m_response;
    QMap<QByteArray, QByteArray> m_unsent;
    QByteArray m_event;
    std::array<char, 4096> m_discarded{};
};

void HttpServer::Listener::withConnection(ConnectionId id, std::function<void(Connection&)> work) {
    asio::post(m_context, [this, id, work = std::move(work)] {
        if (const auto found = m_connections.find(id); found != m_connections.end())
            work(*found->second);
        else
            emit server.closed(id);
    });
}

/// Clients that connect and say nothing must not keep the players out.
bool HttpServer::Listener::makeRoom() {
    if (m_connections.size() < std::size_t(limits.connections))
        return true;
    const auto idle = std::ranges::find_if(m_connections, [](const auto& one) { return one.second->isIdle(); });
    if (idle == m_connections.end())
        return false;
    idle->second->close();
    return true;
}

void HttpServer::Listener::accept() {
    m_acceptor.async_accept([this](const ErrorCode& error, tcp::socket socket) {
        if (error) {
            // Out of file descriptors, most likely. Trying again at once would spin.
            m_pause.expires_after(std::chrono::milliseconds(100));
            return m_pause.async_wait([this](const ErrorCode& /*cancelled*/) { accept(); });
        }
        if (makeRoom()) {
            const ConnectionId id = ++m_lastId;
            (m_connections[id] = std::make_shared<Connection>(*this, id, std::move(socket)))->read();
        }
        accept();
    });
}

HttpServer::HttpServer(QHash<QByteArray, HttpFile> files, const HttpLimits& limits)
    : m_listener(std::make_unique<Listener>(*this, std::move(files), limits)) {}

HttpServer::~HttpServer() = default;

int HttpServer::listen(const QString& address, int port) {
    ErrorCode unreadable;
    const auto ip = asio::ip::make_address(address.toStdString(), unreadable);
    if (unreadable)
        refuse(fill(Words::tr("“%1” is no IP address. Give one such as 192.168.1.20."), excerpt(address)));
    try {
        return m_listener->start({ip, quint16(port)});
    } catch (const boost::system::system_error& failure) {
        refuse(failure.code() == asio::error::address_in_use
                   ? fill(Words::tr("Another program is using port %1. Choose another port."), port)
                   : fill(Words::tr("The table cannot be opened on %1, port %2: %3."), address, port,
                          QString::fromLocal8Bit(failure.code().message())));
    }
}

void HttpServer::answer(ConnectionId connection, int status, const QByteArray& json) {
    m_listener->withConnection(connection,
                               [status, json](Connection& one) { one.answer(status, "application/json", json); });
}

void HttpServer::push(ConnectionId connection, const QMap<QByteArray, QByteArray>& members) {
    m_listener->withConnection(connection, [members](Connection& one) { one.push(members); });
}

void HttpServer::hangUp(ConnectionId connection) {
    m_listener->withConnection(connection, &Connection::close);
}

} // namespace scarbook
