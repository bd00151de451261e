#pragma once

namespace scarbook {

/// Installs the translations for the user's locale, over English with its plurals.
void installLanguage();

} // namespace scarbook
