#include "app/language.h"

#include "model/core/words.h"

namespace scarbook {

void installLanguage() {
    installEnglishPlurals();
}

} // namespace scarbook
