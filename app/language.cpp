#include "app/language.h"

#include "model/core/words.h"
#include "model/store/folders.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace scarbook {
namespace {

bool installFrom(const QString& name, const QStringList& folders) {
    auto translator = std::make_unique<QTranslator>();
    if (std::ranges::none_of(folders,
                             [&](const QString& folder) { return translator->load(QLocale(), name, "_", folder); }))
        return false;
    translator->setParent(QCoreApplication::instance());
    return QCoreApplication::installTranslator(translator.release());
}

} // namespace

void installLanguage() {
    // The translator installed last is asked first.
    installEnglishPlurals();
    const QString own = userFolder().filePath("translations");
    // Qt's own buttons and file dialogs change language only with the rest.
    if (installFrom("scarbook", {own, ":/i18n"}))
        installFrom("qtbase", {QLibraryInfo::path(QLibraryInfo::TranslationsPath)});
}

} // namespace scarbook
