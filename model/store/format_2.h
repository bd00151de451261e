#pragma once

namespace scarbook {

class Database;

/// Turns the three fields of once-a-scene moves into the list `uses`, and sets aside unknown keys whose names format 2
/// has a use for: in records, in templates and in the undo data. What cannot be parsed is left as it is.
void migrateToFormat2(const Database& database);

} // namespace scarbook
