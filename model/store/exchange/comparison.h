#pragma once

#include "model/cast/chronicle.h"
#include "model/cast/fields.h"

namespace scarbook {

/// One way in which two versions of a character differ, in words.
struct Difference {
    QString label;
    QString before;
    QString after;
};

/// Field by field, and trait by trait. `cast` gives patrons their names.
QList<Difference> compareSheets(const Character& before, const Character& after, const Cast& cast);
/// For one field of `after`.
QList<Difference> compareField(const FieldInfo& field, const Character& before, const Character& after,
                               const Cast& cast);

} // namespace scarbook
