#include "model/store/exchange/merge/receipt.h"

#include <QDataStream>
#include <QIODevice>

namespace scarbook {

QString Receipt::text() const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << holder << sender << character << after;
    for (const auto& [which, holds] : parts)
        out << which << holds;
    return QString::fromLatin1(bytes.toBase64());
}

Fingerprint Receipt::fingerprint() const {
    return fingerprintOf(Receipt{.after = after, .parts = parts}.text().toLatin1());
}

std::optional<Receipt> receiptIn(const QString& text) {
    QDataStream in(QByteArray::fromBase64(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors));
    Receipt receipt;
    in >> receipt.holder >> receipt.sender >> receipt.character >> receipt.after;
    while (!in.atEnd()) {
        auto& [which, holds] = receipt.parts.emplace_back();
        in >> which >> holds;
    }
    return in.status() == QDataStream::Ok ? std::optional(receipt) : std::nullopt;
}

Receipt receiptFor(const Character& sheet, const QUuid& id, const std::optional<Receipt>& enclosed) {
    Receipt receipt{QUuid::createUuid(), enclosed ? enclosed->holder : QUuid(), id,
                    enclosed ? enclosed->fingerprint() : 0};
    for (const Topic& topic : topicsOf(sheet, sheet))
        for (const SheetPart& part : partsOf(sheet, topic))
            receipt.parts.append({part.which, part.holds});
    return receipt;
}

QList<Receipt> commonBases(const Character& present, const Receipt& arriving, const std::optional<Receipt>& enclosed) {
    const auto own = receiptIn(present.received);
    // A sender had no mark of their own until they first imported the character.
    const auto cameFrom = [](const Receipt& receipt, const QUuid& holder, const QUuid& character) {
        return receipt.character == character && (receipt.sender.isNull() || receipt.sender == holder);
    };
    const bool theyHadOurs = enclosed && cameFrom(*enclosed, own ? own->holder : QUuid(), present.id);
    const bool weHadTheirs = own && cameFrom(*own, arriving.sender, arriving.character);
    QList<Receipt> bases;
    if (theyHadOurs && (!weHadTheirs || own->after != enclosed->fingerprint()))
        bases.append(*enclosed);
    if (weHadTheirs && (!theyHadOurs || enclosed->after != own->fingerprint()))
        bases.append(*own);
    return bases;
}

} // namespace scarbook
