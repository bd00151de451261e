#pragma once

#include "table/http/http_server.h"

namespace scarbook {

/// The page that is compiled in, by path, with its words in the program's language.
QHash<QByteArray, HttpFile> pageFiles();

} // namespace scarbook
