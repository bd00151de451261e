#include "table/ledger.h"

#include "model/core/json_reader.h"
#include "model/core/limits.h"
#include "model/store/whole_file.h"

#include <QJsonDocument>

namespace scarbook {
namespace {

constexpr std::size_t tapsKeptPerSeat = 200;

QJsonObject tapJson(const Ledger::Tap& tap) {
    return {{"seat", tap.seat.toString()},
            {"key", QString::fromLatin1(tap.key)},
            {"status", tap.status},
            {"answer", tap.answer}};
}

} // namespace

Ledger::Ledger(const QString& folder) : m_file(folder + "/ledger.jsonl") {
    for (const QByteArray& text : m_file.open(QIODevice::ReadOnly) ? m_file.readAll().split('\n') : QByteArrayList()) {
        const QJsonObject line = QJsonDocument::fromJson(text).object();
        if (line.contains(u"unsettled"))
            m_unsettled = line["unsettled"].toObject();
        else if (line.contains(u"key"))
            keep({QUuid::fromString(line["seat"].toString()), line["key"].toString().toLatin1(), line["status"].toInt(),
                  line["answer"].toObject()});
    }
    rewrite();
}

std::optional<Ledger::Tap> Ledger::find(const QUuid& seat, const QByteArray& key) const {
    if (const auto taps = m_taps.constFind(seat); taps != m_taps.cend())
        for (const Tap& tap : *taps)
            if (tap.key == key)
                return tap;
    return std::nullopt;
}

void Ledger::record(const Tap& tap) {
    keep(tap);
    append(tapJson(tap));
}

void Ledger::setUnsettled(const QJsonObject& unsettled) {
    m_unsettled = unsettled;
    append({{"unsettled", unsettled}});
}

void Ledger::keep(const Tap& tap) {
    std::deque<Tap>& taps = m_taps[tap.seat];
    std::erase_if(taps, [&](const Tap& earlier) { return earlier.key == tap.key; });
    taps.push_back(tap);
    if (taps.size() > tapsKeptPerSeat)
        taps.pop_front();
}

/// A full disk must not stop play here: the chronicle's own write reports it.
void Ledger::append(const QJsonObject& line) {
    m_file.write(compactJson(line) + '\n');
    if (m_file.pos() > m_rewriteAt)
        std::ignore = attempt([this] { rewrite(); });
}

void Ledger::rewrite() {
    QByteArray lines = compactJson({{"unsettled", m_unsettled}}) + '\n';
    for (const auto& taps : std::as_const(m_taps))
        for (const Tap& tap : taps)
            lines += compactJson(tapJson(tap)) + '\n';
    m_rewriteAt = lines.size() + 4 * limits::megabyte;
    m_file.close();
    const auto written = attempt([&] {
        WholeFile whole(m_file.fileName());
        whole.write(lines);
        whole.commit();
    });
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered) || !written)
        refuse(written ? m_file.errorString() : written.reason());
}

} // namespace scarbook
