#include "model/core/json_reader.h"
#include "table/open_table.h"
#include "table/page_files.h"
#include "tests/bench/open_window.h"

#include <QTcpSocket>
#include <QThread>

namespace scarbook {
namespace {

constexpr int tapsTimed = 200;

struct Seat {
    QByteArray token;
    int aggravated = 0;
};

bool readUntil(QTcpSocket& socket, const QByteArray& wanted, const QByteArray& ending) {
    for (QByteArray read = socket.readAll(); !read.contains(wanted) || !read.endsWith(ending); read += socket.readAll())
        if (!socket.waitForReadyRead(10'000))
            return false;
    return true;
}

/// Each seat taps in turn. A tap is timed until it is answered, and every device has the whole of its news.
std::vector<double> tapTimes(int port, QList<Seat> seats, const std::atomic<bool>& clicking) {
    const auto connected = [port] {
        auto socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(QHostAddress::LocalHost, port);
        socket->waitForConnected();
        return socket;
    };
    std::vector<std::unique_ptr<QTcpSocket>> devices;
    for (const Seat& seat : std::as_const(seats)) {
        devices.push_back(connected());
        devices.back()->write("GET /api/events HTTP/1.1\r\nAuthorization: Bearer " + seat.token + "\r\n\r\n");
        if (!readUntil(*devices.back(), "\"sheet\":", "\n\n"))
            return {};
    }
    const auto tapper = connected();
    std::vector<double> times;
    for (int tap = 0; tap < tapsTimed || clicking; ++tap) {
        QThread::msleep(20);
        Seat& seat = seats[tap % seats.size()];
        seat.aggravated = seat.aggravated == 1 ? 0 : 1;
        const QByteArray body = compactJson({{"do", "edit"}, {"set", QJsonObject{{"aggravated", seat.aggravated}}}});
        bool arrived = false;
        times.push_back(millisecondsOf([&] {
            tapper->write("POST /api/action HTTP/1.1\r\nAuthorization: Bearer " + seat.token +
                          "\r\nIdempotency-Key: " + QUuid::createUuid().toByteArray() +
                          "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
            arrived = readUntil(*tapper, "\"ok\":true", "}") && std::ranges::all_of(devices, [](const auto& device) {
                          return readUntil(*device, "\"news\":", "\n\n");
                      });
        }));
        if (!arrived)
            return {};
    }
    return times;
}

void benchSeats(const Chronicles& files, int count, double limit) {
    const QString copy = files.folder.filePath(QString("table-%1.scarbook").arg(count));
    copyChronicle(files.large, copy).orRefuse();
    const OpenWindow open(copy);
    Document& document = open.window.workspace()->document;
    Ids everyone;
    for (const Character& character : document.cast())
        everyone.append(character.id);
    // The storyteller clicks on someone hidden, so that all the news is of taps.
    document.edit(everyone, {{Field::PlayerCharacter, false}}).orRefuse();
    document.edit({everyone.last()}, {{Field::Reveal, Reveal::Hidden}}).orRefuse();
    document.edit(everyone.first(count), {{Field::PlayerCharacter, true}}).orRefuse();
    open.window.workspace()->selection.select(everyone.last(), {everyone.last()});

    const OpenTable table(document, "127.0.0.1", 0, {});
    QList<Seat> seats;
    for (const QUuid& seat : table.seats())
        seats.append({QUrl(table.linkOf(seat)).fragment().toLatin1(), document.cast().find(seat)->body().marks.fill});
    std::vector<double> times;
    std::atomic<bool> clicking = true;
    const std::unique_ptr<QThread> phones(
        QThread::create([&] { times = tapTimes(QUrl(table.url()).port(), seats, clicking); }));
    QEventLoop loop;
    QObject::connect(phones.get(), &QThread::finished, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    phones->start();
    // QTest's own wait sleeps between events, which would be timed as part of the taps.
    std::vector<double> clicks;
    auto* track = open.find<TrackWidget>("track");
    QTimer hand;
    hand.callOnTimeout([&] {
        clicks.push_back(OpenWindow::atOnceUntilPainted(
            [&] { QTest::mouseClick(track, Qt::LeftButton, {}, track->boxRect(3).center()); }));
        clicking = clicks.size() < 21;
    });
    hand.start(std::chrono::milliseconds(200));
    loop.exec();
    phones->wait();
    if (times.empty())
        refuse("A tap did not arrive.");
    std::ranges::sort(times);
    reportLimit(QString("A tap reaches the disk and all of %1 seats, 95th percentile").arg(count),
                times[times.size() * 95 / 100], limit);
    reportLimit("A click in the window meanwhile", median(clicks), frameMs);
}

} // namespace

void benchTable(const Chronicles& files) {
    benchSeats(files, 8, 50);
    benchSeats(files, 80, 150);
    qint64 bytes = 0;
    for (const HttpFile& file : pageFiles())
        bytes += file.bytes.size();
    reportLimit("The phones’ page, with its fonts", double(bytes) / 1024, 500, "KB");
}

} // namespace scarbook
