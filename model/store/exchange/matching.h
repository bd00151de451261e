#pragma once

#include "model/store/exchange/arrival.h"

namespace scarbook {

/// Who in the chronicle a character from a file is.
struct ArrivalMatch {
    const Character* present = nullptr;
    QUuid idIfAdded;          ///< the file's own, unless that is in use
    qsizetype patronRow = -1; ///< where the patron is in the same file

    QUuid id() const { return present ? present->id : idIfAdded; }
};

/// Matches by id, and then by name among those who are left, so that nobody is matched twice. Gives each ghoul its
/// patron's id. Adds to the mistakes a name that the file uses twice, and to the warnings a patron who is missing.
std::vector<ArrivalMatch> matchArrivals(Arrivals& arrivals, const Cast& cast);

} // namespace scarbook
