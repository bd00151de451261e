#pragma once

#include "model/store/exchange/merge/sheet_parts.h"

namespace scarbook {

/// What a chronicle remembers of a sheet that it imported. It goes out again with every export of that character, which
/// is how the sender learns what they sent. It holds fingerprints and no values, since what has been deleted from a
/// sheet since may be a secret.
struct Receipt {
    QUuid holder;          ///< stands for this chronicle's copy of the character, from its first import on
    QUuid sender;          ///< the `holder` of the file's own receipt; null if it had none
    QUuid character;       ///< their id in the file
    Fingerprint after = 0; ///< of the file's own receipt
    QList<std::pair<Fingerprint, Fingerprint>> parts; ///< each part's `which` and `holds`, in order

    /// As `Character::received` keeps it.
    QString text() const;
    /// The same for every copy that received this sheet by the same way.
    Fingerprint fingerprint() const;
};

/// None for empty text, or text that is no receipt.
std::optional<Receipt> receiptIn(const QString& text);
/// For `sheet`, which a file gives under that id and with its own receipt `enclosed`. The holder is a new one.
Receipt receiptFor(const Character& sheet, const QUuid& id, const std::optional<Receipt>& enclosed);

/// The newest sheet that `present` and the arriving one both come from: the one that the file's sender received, or the
/// one that was last received from them. It is both when two exports crossed on their way, and may be neither.
QList<Receipt> commonBases(const Character& present, const Receipt& arriving, const std::optional<Receipt>& enclosed);

} // namespace scarbook
