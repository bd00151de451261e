#include "tests/support/print_server.h"

#include <QtEndian>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace scarbook::testing {
namespace {

constexpr auto atticDescription = R"(*PPD-Adobe: "4.3"
*LanguageEncoding: ISOLatin1
*ModelName: "Attic"
*ColorDevice: True
*DefaultResolution: 600dpi
*OpenUI *PageSize: PickOne
*DefaultPageSize: A4
*PageSize A4: ""
*PageSize A5: ""
*PageSize Letter: ""
*CloseUI: *PageSize
*PaperDimension A4: "595 842"
*PaperDimension A5: "420 595"
*PaperDimension Letter: "612 792"
*ImageableArea A4: "12 12 583 830"
*ImageableArea A5: "12 12 408 583"
*ImageableArea Letter: "12 12 600 780"
)";

template <typename Number>
QByteArray bigEndian(Number number) {
    QByteArray bytes(sizeof number, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

// RFC 8010 gives the encoding.
enum IppTag : char {
    Operation = 1,
    JobGroup,
    End,
    Printer,
    Integer = 0x21,
    Boolean,
    Enum,
    Text = 0x41,
    Name,
    Uri = 0x45,
    Charset = 0x47,
    Language
};

QByteArray ippAttribute(IppTag tag, const QByteArray& name, const QByteArray& value) {
    return char(tag) + bigEndian(quint16(name.size())) + name + bigEndian(quint16(value.size())) + value;
}

/// Both give less than was asked for once the other side has gone.
QByteArray receiveBytes(int connection, qsizetype count) {
    QByteArray bytes(count, 0);
    return count == 0 ? bytes : bytes.left(std::max<qsizetype>(0, recv(connection, bytes.data(), count, MSG_WAITALL)));
}

QByteArray receiveLine(int connection) {
    QByteArray line;
    for (QByteArray byte; !(byte = receiveBytes(connection, 1)).isEmpty() && byte != "\n";)
        line += byte;
    return line.trimmed();
}

} // namespace

PrintServer::PrintServer() : m_listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    if (bind(m_listener, any, size) != 0 || listen(m_listener, 8) != 0 || getsockname(m_listener, any, &size) != 0)
        qFatal("The print server cannot listen");
    m_port = ntohs(address.sin_port);
    qputenv("CUPS_SERVER", "127.0.0.1:" + QByteArray::number(m_port));
    m_accepting = std::thread([this] {
        for (int connection = 0; (connection = accept(m_listener, nullptr, nullptr)) >= 0;)
            m_connections.emplace_back(connection, [this, connection] { serve(connection); });
    });
}

PrintServer::~PrintServer() {
    shutdown(m_listener, SHUT_RDWR);
    m_accepting.join();
    close(m_listener);
    for (auto& [connection, thread] : m_connections) {
        shutdown(connection, SHUT_RDWR);
        thread.join();
        close(connection);
    }
}

void PrintServer::reset(State state) {
    const std::lock_guard lock(m_mutex);
    m_state = state;
    m_jobs.clear();
}

QList<PrintServer::Job> PrintServer::jobs() const {
    const std::lock_guard lock(m_mutex);
    return m_jobs;
}

void PrintServer::serve(int connection) {
    const auto say = [&](const QByteArray& bytes) { send(connection, bytes.data(), bytes.size(), MSG_NOSIGNAL); };
    for (QByteArray first; !(first = receiveLine(connection)).isEmpty();) {
        qsizetype length = 0;
        bool chunked = false;
        bool waiting = false;
        for (QByteArray header; !(header = receiveLine(connection).toLower()).isEmpty();) {
            if (header.startsWith("content-length:"))
                length = header.split(':').last().trimmed().toInt();
            chunked |= header == "transfer-encoding: chunked";
            waiting |= header.startsWith("expect:");
        }
        if (waiting)
            say("HTTP/1.1 100 Continue\r\n\r\n");
        QByteArray request = receiveBytes(connection, length);
        while (chunked) {
            length = receiveLine(connection).toInt(nullptr, 16);
            request += receiveBytes(connection, length);
            receiveLine(connection);
            chunked = length > 0;
        }
        const QByteArray answer = request.size() < 8 ? QByteArray(atticDescription) : answerTo(request);
        say("HTTP/1.1 200 OK\r\nContent-Type: application/ipp\r\nContent-Length: " + QByteArray::number(answer.size()) +
            "\r\n\r\n" + answer);
    }
}

QByteArray PrintServer::answerTo(const QByteArray& request) {
    enum : quint16 { CreateJob = 5, SendDocument = 6 };
    enum : quint16 { Done = 0, NotFound = 0x406, NotAccepting = 0x506 };
    const auto answer = [&](quint16 status, const QByteArray& rest) -> QByteArray {
        return request.first(2) + bigEndian(status) + request.sliced(4, 4) + char(Operation) +
               ippAttribute(Charset, "attributes-charset", "utf-8") +
               ippAttribute(Language, "attributes-natural-language", "en") + rest + char(End);
    };
    const std::lock_guard lock(m_mutex);
    const auto operation = qFromBigEndian<quint16>(request.data() + 2);
    if (m_state == State::NoPrinter)
        return answer(NotFound, {});
    if (operation != CreateJob && operation != SendDocument)
        return answer(Done, char(Printer) + ippAttribute(Name, "printer-name", "Attic") +
                                ippAttribute(Uri, "printer-uri-supported",
                                             "ipp://127.0.0.1:" + QByteArray::number(m_port) + "/printers/Attic") +
                                ippAttribute(Enum, "printer-state", bigEndian(3)) +
                                ippAttribute(Enum, "printer-type", bigEndian(0x2004c)) + // default, copies, colour
                                ippAttribute(Boolean, "printer-is-accepting-jobs", "\1"));
    if (m_state == State::Rejecting)
        return answer(NotAccepting, ippAttribute(Text, "status-message", "Attic is not accepting jobs."));
    if (operation == CreateJob)
        m_jobs.append({request, {}});
    else
        m_jobs.last().pdf = request.mid(request.indexOf("%PDF"));
    return answer(Done, char(JobGroup) + ippAttribute(Integer, "job-id", bigEndian(int(m_jobs.size()))));
}

} // namespace scarbook::testing
