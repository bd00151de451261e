#pragma once

#include <QList>
#include <QString>

namespace scarbook {

/// A computed number that can show its working.
class Sum {
public:
    struct Term {
        QString label;
        int value = 0;
    };

    /// A term that is shown even when it is 0.
    Sum& add(const QString& label, int value);
    /// A term that is left out when it is 0.
    Sum& addIfAny(const QString& label, int value);
    Sum& atLeast(int floor);

    int total() const;
    const QList<Term>& terms() const { return m_terms; }
    /// "Strength 3 + Melee 3 − Modifier 1", without the total.
    QString working() const;
    /// "Stamina 2 + Base 3 = 5".
    QString equation() const;

private:
    int plainTotal() const;

    QList<Term> m_terms;
    int m_floor = std::numeric_limits<int>::min();
};

} // namespace scarbook
