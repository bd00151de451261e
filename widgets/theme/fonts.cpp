#include "widgets/theme/fonts.h"

#include "widgets/theme/theme.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QResource>
#include <QScreen>

namespace scarbook {
namespace {

QString loadFamily(const QString& family, std::initializer_list<const char*> files) {
    for (const char* file : files) {
        // The resources are stored uncompressed, so only the glyphs in use are ever paged in.
        const QResource resource(QStringLiteral(":/fonts/") + file);
        QFontDatabase::addApplicationFontFromData(
            QByteArray::fromRawData(reinterpret_cast<const char*>(resource.data()), resource.size()));
    }
    return family;
}

QFont screenFont(const QString& family, qreal pixels, QFont::Weight weight = QFont::Normal) {
    QFont font(family);
    font.setPointSizeF(scaled(pixels) * 72 / QGuiApplication::primaryScreen()->logicalDotsPerInchY());
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

} // namespace

QString serifFamily() {
    static const QString family = loadFamily("Cardo", {"Cardo-Regular.ttf", "Cardo-Bold.ttf"});
    return family;
}

QString sansFamily() {
    static const QString family = loadFamily("Scarbook Sans", {"Inter-Regular.otf", "Inter-SemiBold.otf"});
    return family;
}

QFont fontOf(TextStyle style) {
    switch (style) {
    case TextStyle::Display: return screenFont(serifFamily(), 35);
    case TextStyle::Title: return screenFont(serifFamily(), 26);
    case TextStyle::Figure: return screenFont(serifFamily(), 27);
    case TextStyle::Lead: return screenFont(serifFamily(), 19);
    case TextStyle::Heading: return screenFont(serifFamily(), 18, QFont::Bold);
    case TextStyle::Body: return screenFont(sansFamily(), 13);
    case TextStyle::Strong: return screenFont(sansFamily(), 13, QFont::DemiBold);
    case TextStyle::Small: return screenFont(sansFamily(), 12);
    case TextStyle::Caption: break;
    }
    QFont caption = screenFont(sansFamily(), 11, QFont::DemiBold);
    caption.setCapitalization(QFont::AllUppercase);
    return caption;
}

int scaled(qreal pixels) {
    return qRound(pixels * textZoom() / 100);
}

} // namespace scarbook
