#include "model/core/sum.h"

#include "model/core/words.h"

namespace scarbook {

Sum& Sum::add(const QString& label, int value) {
    m_terms.append({label, value});
    return *this;
}

Sum& Sum::addIfAny(const QString& label, int value) {
    return value == 0 ? *this : add(label, value);
}

Sum& Sum::atLeast(int floor) {
    m_floor = floor;
    return *this;
}

int Sum::plainTotal() const {
    int total = 0;
    for (const Term& term : m_terms)
        total += term.value;
    return total;
}

int Sum::total() const {
    return std::max(m_floor, plainTotal());
}

QString Sum::working() const {
    QString text;
    for (const Term& term : m_terms) {
        if (text.isEmpty())
            text = fill(Words::tr("%1 %2", "a term of a sum: Strength 3"), term.label, term.value);
        else
            text = fill(term.value < 0 ? Words::tr("%1 − %2 %3") : Words::tr("%1 + %2 %3"), text, term.label,
                        std::abs(term.value));
    }
    return plainTotal() < m_floor ? fill(Words::tr("%1, at least %2"), text, m_floor) : text;
}

QString Sum::equation() const {
    return m_terms.size() == 1 && total() == plainTotal() ? working() : fill(Words::tr("%1 = %2"), working(), total());
}

} // namespace scarbook
