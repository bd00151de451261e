#pragma once

#include "model/store/action_fields.h"

// The Coterie and the Clocks as JSON, and the script actions on them. The readers throw a Refusal.
namespace scarbook {

/// As a chronicle holds them. Every key is there, since the file patches one object with the next.
QJsonValue coterieJson(const std::optional<Coterie>& coterie);
QJsonArray clocksJson(const QList<ProgressClock>& clocks);
/// The keys `coterie`, `masquerade` and `clocks` of a stage or an export. Any may be left out.
CoteriePapers papersFromJson(const QJsonObject& object);
/// Only those of the three that hold anything.
QJsonObject papersJson(const CoteriePapers& papers);
/// As `show` prints it.
QJsonValue shownCoterie(const Chronicle& chronicle);

Action readEditCoterie(const Fields& f);
Action readSettleCoterieDebt(const Fields& f);
Action readMakeCoterieMove(const Fields& f);
Action readSpendSharedHold(const Fields& f);
Action readSetClock(const Fields& f);

} // namespace scarbook
