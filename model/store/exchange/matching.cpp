#include "model/store/exchange/matching.h"

namespace scarbook {
namespace {

class Matcher {
public:
    Matcher(Arrivals& arrivals, const Cast& cast)
        : m_arrivals(arrivals), m_rows(arrivals.characters), m_cast(cast), m_matches(m_rows.size()) {}

    std::vector<ArrivalMatch> match() && {
        indexRows();
        matchRows();
        findPatrons();
        findUsers();
        return std::move(m_matches);
    }

private:
    void indexRows();
    void matchRows();
    void findPatrons();
    void findUsers();

    Arrivals& m_arrivals;
    std::vector<Arrival>& m_rows;
    const Cast& m_cast;
    std::vector<ArrivalMatch> m_matches;
    QHash<QString, qsizetype> m_rowByName;
    QHash<QUuid, qsizetype> m_rowById;
};

void Matcher::indexRows() {
    for (qsizetype row = 0; row < std::ssize(m_rows); ++row) {
        const Arrival& arrival = m_rows[row];
        const QString key = nameKey(arrival.name());
        if (const qsizetype earlier = m_rowByName.value(key, -1); earlier >= 0)
            m_arrivals.mistakes.add(arrival.number, arrival.place,
                                    fill(Words::tr("The name “%1” is taken by %2. Give each a name of its own."),
                                         arrival.name(), m_rows[earlier].place));
        else
            m_rowByName.insert(key, row);
        // A row copied in a spreadsheet repeats its id, which stays with the row that still has the name.
        const Character* holder = m_cast.find(arrival.id);
        if (!arrival.id.isNull() && (!m_rowById.contains(arrival.id) || (holder && nameKey(holder->name) == key)))
            m_rowById.insert(arrival.id, row);
    }
}

void Matcher::matchRows() {
    for (qsizetype row = 0; row < std::ssize(m_rows); ++row) {
        const Arrival& arrival = m_rows[row];
        ArrivalMatch& match = m_matches[row];
        const bool ownsId = m_rowById.value(arrival.id, -1) == row;
        match.present = ownsId ? m_cast.find(arrival.id) : nullptr;
        match.idIfAdded = ownsId && !match.present ? arrival.id : QUuid::createUuid();
        const Character* namesake = match.present ? nullptr : m_cast.findByName(arrival.name());
        if (namesake && !m_rowById.contains(namesake->id))
            match.present = namesake;
    }
}

void Matcher::findPatrons() {
    QStringList missing;
    for (qsizetype row = 0; row < std::ssize(m_rows); ++row) {
        Arrival& arrival = m_rows[row];
        if (arrival.patronId.isNull() && arrival.patronName.isEmpty())
            continue;
        qsizetype patronRow = m_rowById.value(arrival.patronId, -1);
        const Character* present = m_cast.find(arrival.patronId);
        if (patronRow < 0 && !present) {
            patronRow = m_rowByName.value(nameKey(arrival.patronName), -1);
            present = m_cast.findByName(arrival.patronName);
        }
        m_matches[row].patronRow = patronRow;
        arrival.blanks.removeAll(Field::Patron);
        // An id is worth keeping even without its owner, who may be imported later.
        const QUuid id = patronRow >= 0 ? m_matches[patronRow].id() : present ? present->id : arrival.patronId;
        if (!id.isNull())
            arrival.values.emplace(Field::Patron, id);
        if (patronRow < 0 && !present && !arrival.patronName.isEmpty())
            missing.append(excerpt(arrival.patronName));
    }
    missing.removeDuplicates();
    if (!missing.isEmpty())
        m_arrivals.warnings.append(fill(Words::tr("%n patron(s) (is|are) neither in the file nor in the chronicle: %1.",
                                                  nullptr, int(missing.size())),
                                        listed(missing)));
}

/// Whoever began an effect may have another id here than in the file.
void Matcher::findUsers() {
    for (Arrival& arrival : m_rows)
        if (const auto running = arrival.values.find(Field::Running); running != arrival.values.end())
            for (Effect& effect : std::get<QList<Effect>>(running->second))
                if (const qsizetype row = m_rowById.value(effect.user, -1); row >= 0)
                    effect.user = m_matches[row].id();
}

} // namespace

std::vector<ArrivalMatch> matchArrivals(Arrivals& arrivals, const Cast& cast) {
    return Matcher(arrivals, cast).match();
}

} // namespace scarbook
