#pragma once

#include "model/play/offers.h"

#include <QJsonArray>

// A roll as a form shows it: its sum and odds before the dice fall, and its dice and picks after.
namespace scarbook {

QJsonArray termsJson(const QList<TermLine>& lines);
QJsonArray oddsByTier(const RollOffer& roll);
QJsonArray oddsBySuccesses(int pool);
QJsonArray picksJson(const QList<PickOffer>& offers);
/// The dice that the seat's player may see.
QJsonArray thrownIn(const Change& change, const QUuid& seat);

} // namespace scarbook
