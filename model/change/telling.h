#pragma once

#include "model/change/change.h"

namespace scarbook {

/// The one place where events become sentences. `chronicle` is as it was before the change.
Account tell(const Chronicle& chronicle, const Change& change);

/// Finds those whom a change names, as it leaves them.
class Company {
public:
    Company(const Chronicle& chronicle, const Change& change) : m_chronicle(chronicle), m_change(change) {}

    const Character& operator[](const QUuid& id) const;
    /// "Mara, Ines and 3 more".
    QString names(const Ids& ids, qsizetype most = 3) const;

private:
    const Chronicle& m_chronicle;
    const Change& m_change;
};

QString headlineText(const Headline& headline, const Company& company);
QString remarkText(const Remarked& remarked, const Company& company);
QString coterieText(const CoterieNews& news);
QString coterieText(const ClockMoved& moved);
QString coterieText(const GroupRolled& rolled);

} // namespace scarbook
