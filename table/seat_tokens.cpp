#include "table/seat_tokens.h"

#include "model/core/json_reader.h"
#include "model/store/folders.h"
#include "model/store/whole_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace scarbook {
namespace {

QByteArray newToken() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex();
}

/// In a time that does not tell how much of a guess was right.
bool isSameToken(const QByteArray& one, const QByteArray& other) {
    if (one.size() != other.size() || one.isEmpty())
        return false;
    int differences = 0;
    for (qsizetype index = 0; index < one.size(); ++index)
        differences |= one[index] ^ other[index];
    return differences == 0;
}

} // namespace

QString tableFolderOf(const QString& chroniclePath) {
    const QByteArray name =
        QCryptographicHash::hash(QFileInfo(chroniclePath).canonicalFilePath().toUtf8(), QCryptographicHash::Sha256);
    const QString folder = userFolder().path() + "/tables/" + QString::fromLatin1(name.first(12).toHex());
    if (!QDir().mkpath(folder) ||
        !QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        refuse(fill(Words::tr("The seats cannot be kept in %1."), QDir::toNativeSeparators(folder)));
    return folder;
}

SeatTokens::SeatTokens(const QString& folder) : m_path(folder + "/seats.json") {
    QFile file(m_path);
    const QJsonObject kept =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    for (auto one = kept.begin(); one != kept.end(); ++one)
        m_tokens.insert(QUuid::fromString(one.key()), one.value().toString().toLatin1());
}

std::optional<QUuid> SeatTokens::seatOf(const QByteArray& token) const {
    for (auto one = m_tokens.begin(); one != m_tokens.end(); ++one)
        if (isSameToken(one.value(), token))
            return one.key();
    return std::nullopt;
}

void SeatTokens::provideFor(const QList<QUuid>& seats) {
    auto tokens = m_tokens;
    for (const QUuid& seat : seats)
        if (!tokens.contains(seat))
            tokens.insert(seat, newToken());
    if (tokens.size() != m_tokens.size())
        save(tokens);
}

void SeatTokens::withdraw(const QUuid& seat) {
    // It stops working now, even if that cannot be remembered.
    m_tokens.insert(seat, {});
    save(m_tokens);
}

void SeatTokens::renew(const QUuid& seat) {
    auto tokens = m_tokens;
    tokens.insert(seat, newToken());
    save(tokens);
}

void SeatTokens::save(const QHash<QUuid, QByteArray>& tokens) {
    QJsonObject json;
    for (auto one = tokens.begin(); one != tokens.end(); ++one)
        json.insert(one.key().toString(QUuid::WithoutBraces), QString::fromLatin1(one.value()));
    WholeFile file(m_path);
    file.write(compactJson(json));
    file.commit();
    m_tokens = tokens;
}

} // namespace scarbook
