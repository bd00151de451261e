#include "tests/support/phone.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

namespace scarbook::testing {
namespace {

constexpr int answerTimeoutMs = 30'000;

} // namespace

QJsonObject HttpAnswer::json() const {
    return QJsonDocument::fromJson(body).object();
}

Phone::Phone(const QString& link) : m_link(link) {
    m_socket.connectToHost(QHostAddress::LocalHost, m_link.port());
    m_socket.waitForConnected();
}

QByteArray Phone::request(const QByteArray& path, const std::optional<QByteArray>& body, const QByteArray& key) const {
    QByteArrayList lines{(body ? "POST " : "GET ") + path + " HTTP/1.1", "Host: " + m_link.authority().toLatin1()};
    if (m_link.hasFragment())
        lines.append("Authorization: Bearer " + m_link.fragment().toLatin1());
    if (!key.isEmpty())
        lines.append("Idempotency-Key: " + key);
    if (body)
        lines.append("Content-Length: " + QByteArray::number(body->size()));
    return lines.join("\r\n") + "\r\n\r\n" + body.value_or(QByteArray());
}

void Phone::write(const QByteArray& bytes) {
    m_socket.write(bytes);
    m_socket.flush();
}

const QByteArray& Phone::heard() {
    return m_socket.bytesAvailable() > 0 ? m_unread += m_socket.readAll() : m_unread;
}

HttpAnswer Phone::answer() {
    static const QRegularExpression length("Content-Length: ([0-9]+)");
    HttpAnswer whole;
    const auto isWhole = [&] {
        const qsizetype bodyAt = heard().indexOf("\r\n\r\n") + 4;
        const qsizetype size = length.match(QString::fromLatin1(m_unread.left(bodyAt))).captured(1).toInt();
        if (bodyAt >= 4 && m_unread.size() >= bodyAt + size) {
            whole = {m_unread.mid(9, 3).toInt(), m_unread.left(bodyAt), m_unread.mid(bodyAt, size)};
            m_unread.remove(0, bodyAt + size);
        }
        return whole.status != 0 || isClosed();
    };
    std::ignore = QTest::qWaitFor([&] { return whole.status != 0 || isWhole(); }, answerTimeoutMs);
    return whole;
}

HttpAnswer Phone::get(const QByteArray& path) {
    write(request(path));
    return answer();
}

HttpAnswer Phone::act(QByteArray action, const QByteArray& key) {
    write(request("/api/action", action.replace('\'', '"'), key));
    return answer();
}

void Phone::listen() {
    if (get("/api/events").status != 200 ||
        !QTest::qWaitFor([this] { return heard().contains("\n\n"); }, answerTimeoutMs))
        qFatal("The table sent no view");
}

} // namespace scarbook::testing
