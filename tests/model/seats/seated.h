#pragma once

#include "model/core/json_reader.h"
#include "model/seats/seat_views.h"
#include "tests/support/table.h"

namespace scarbook::testing {

/// Single quotes stand for double ones.
inline QJsonObject quotedJson(QString text) {
    return parseObject(text.replace(u'\'', u'"').toUtf8());
}

/// The sample chronicle with its players seated, and no network.
struct Seated {
    explicit Seated(quint32 seed = 1) : seating(table.document(), seed) {}

    SeatAnswer send(const QString& who, const QJsonObject& action) {
        SeatAnswer answer;
        seating.act(table[who].id, action, [&](const SeatAnswer& given) { answer = given; });
        table.document().endTyping();
        return answer;
    }
    QJsonObject act(const QString& who, const QString& action) { return send(who, quotedJson(action)).json; }
    QJsonObject form(const QString& who, const QString& action, bool roll = false, const QString& typed = {}) {
        return seating.enquire(table[who].id, {quotedJson(action), roll, typed}).json;
    }
    QByteArray bytesFor(const QString& who) { return joinedJson(views.partsOf(table[who].id)); }
    QJsonObject view(const QString& who) { return parseObject(bytesFor(who)); }

    Table table{Contents::Sample};
    Seating seating;
    SeatViews views{seating};
};

} // namespace scarbook::testing
