#include "model/seats/seat_views.h"

#include "model/cast/situation.h"
#include "model/core/json_reader.h"
#include "model/seats/offer_json.h"
#include "model/seats/seat_sheet.h"

#include <QJsonDocument>

namespace scarbook {
namespace {

QJsonObject boardLineJson(const BoardLine& line) {
    return {{"name", line.name},
            {"condition", line.condition},
            {"marks", line.track ? marksJson(*line.track) : QJsonArray()},
            {"acting", line.acting},
            {"notes", QJsonArray::fromStringList((line.reserve ? QStringList{line.reserve->text()} : QStringList()) +
                                                 line.effects)}};
}

QJsonObject boardJson(const PlayerBoard& board) {
    QJsonArray sections;
    for (const BoardSection& section : board.sectionsInWords()) {
        QJsonArray lines;
        for (const BoardLine& line : section.lines)
            lines.append(boardLineJson(line));
        sections.append(
            QJsonObject{{"title", sections.isEmpty() && !board.round.isEmpty() ? board.round : section.title},
                        {"lines", lines},
                        {"more", section.more > 0 ? Words::tr("and %n more", nullptr, section.more) : QString()}});
    }
    QJsonObject json{{"clock", board.clock}, {"sections", sections}};
    if (const auto& last = board.lastRoll)
        json["lastRoll"] = rowJson(last->title(), last->result, facesText(last->roll));
    return json;
}

QByteArray newsJson(const QList<Account>& told) {
    QJsonArray items;
    for (const Account& account : told)
        items.append(QJsonObject{{"headline", account.headline}, {"text", account.steps.join(u' ')}});
    return QJsonDocument(items).toJson(QJsonDocument::Compact);
}

QJsonObject questionJson(const Question& question, const Character& own) {
    QJsonArray rows;
    for (const EntryKey& key : question.reactions)
        if (const Entry* entry = own.book.find(key))
            rows.append(rowJson(entry->name, {}, textFor(own, entry->text),
                                tapJson(Words::tr("React"), {{"do", "react"}, {"what", key.id}})));
    rows.append(rowJson(Words::tr("No reaction"), {}, {}, tapJson(Words::tr("Take the hit"), {{"do", "react"}})));
    return {{"title", Words::tr("You are about to be hit")}, {"rows", rows}};
}

QJsonObject handJson(const Seating& seating, const Character& own) {
    QJsonArray requests;
    for (const Request& request : seating.requests())
        if (request.seat == own.id)
            requests.append(fill(Words::tr("Waiting for the storyteller: %1"), titleOfAction(own, request.cup.action)));
    QJsonObject hand{{"requests", requests}};
    if (const QJsonObject roll = seating.standingRoll(own.id); !roll.isEmpty())
        hand["roll"] = offerJson(fill(Words::tr("Your roll stands: %1"), titleOfAction(own, roll)), roll);
    if (const QString step = seating.undoable(own.id); !step.isEmpty())
        hand["undo"] = tapJson(fill(Words::tr("Undo: %1"), step), {{"do", "undo"}});
    if (const auto& question = seating.question(); question && question->seat == own.id)
        hand["question"] = questionJson(*question, own);
    return hand;
}

bool bearsOnSheets(const StageChange& change) {
    Stage after = change.after;
    after.encounter = change.before.encounter;
    return after != change.before;
}

} // namespace

SeatViews::SeatViews(const Seating& seating) : m_seating(seating), m_liveBoard(seating.document()) {
    connect(&seating.document(), &Document::changed, this, &SeatViews::follow);
    connect(&seating.news(), &News::changedFor, this, [this](const QUuid& seat) { forget(m_news, seat); });
    connect(&seating, &Seating::handChanged, this, [this](const QUuid& seat) { forget(m_hands, seat); });
}

void SeatViews::forget(QHash<QUuid, ViewParts>& kept, const QUuid& seat) {
    if (seat.isNull())
        kept.clear();
    else
        kept.remove(seat);
    emit mayHaveChanged(seat);
}

void SeatViews::follow(const Change& change) {
    m_board.clear();
    if (change.stage && bearsOnSheets(*change.stage))
        m_sheets.clear();
    for (const QUuid& seat : m_sheets.keys()) {
        const Character* own = m_seating.document().cast().find(seat);
        if (!own || change.find(seat) || (own->harm() && change.find(own->harm()->patron)))
            m_sheets.remove(seat);
    }
    emit mayHaveChanged({});
}

ViewParts SeatViews::partsOf(const QUuid& seat) {
    if (m_board.isEmpty())
        m_board = compactJson(boardJson(m_liveBoard.board()));
    ViewParts parts{{"board", m_board}};
    if (!m_seating.isSeat(seat))
        return parts;
    const Chronicle& real = m_seating.document().chronicle();
    if (!m_sheets.contains(seat)) {
        const Chronicle known = knownTo(real, seat);
        m_sheets[seat] = {{"me", compactJson(ownFieldsJson(known, seat))},
                          {"sheet", compactJson(seatSheetJson(known, seat))}};
    }
    if (!m_news.contains(seat))
        m_news[seat] = {{"news", newsJson(m_seating.news().toldTo(seat))}};
    if (!m_hands.contains(seat))
        m_hands[seat] = {{"hand", compactJson(handJson(m_seating, *real.cast.find(seat)))}};
    for (const auto* kept : {&m_sheets, &m_news, &m_hands})
        parts.insert(kept->value(seat));
    return parts;
}

} // namespace scarbook
