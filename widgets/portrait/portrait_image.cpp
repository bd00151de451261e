#include "widgets/portrait/portrait_image.h"

#include "model/core/limits.h"
#include "model/core/words.h"
#include "model/store/exchange/picture_bytes.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace scarbook {
namespace {

constexpr int longestSide = 512;

/// Pixels only. Left to guess, Qt would also draw an SVG, which can pull in other files and needs fonts.
constexpr const char* portraitFormats[] = {"png", "jpeg", "webp", "gif", "bmp", "ico", "pbm", "pgm", "ppm"};

/// Null unless the bytes begin like one of `portraitFormats`.
std::unique_ptr<QImageReader> readerFor(QBuffer& buffer) {
    buffer.open(QIODevice::ReadOnly);
    for (const char* format : portraitFormats) {
        buffer.seek(0);
        auto reader = std::make_unique<QImageReader>(&buffer, format);
        reader->setAutoDetectImageFormat(false);
        if (reader->canRead())
            return reader;
    }
    return nullptr;
}

Refusal damagedPicture() {
    return {Words::tr("The portrait’s file is cut short or damaged. Copy or download it again.")};
}

Refusal tooManyBytes() {
    return {fill(Words::tr("A portrait’s file can be at most %1 MB. Choose a smaller picture."),
                 limits::portraitBytes / limits::megabyte)};
}

bool hasTooManyPixels(QSize size) {
    return qint64(size.width()) * size.height() > limits::portraitPixels;
}

Refusal tooManyPixels() {
    return {fill(Words::tr("A portrait can be at most %1 megapixels. Choose a smaller picture."),
                 limits::portraitPixels / 1'000'000)};
}

QSize storedSize(QSize size) {
    return size.scaled(size.boundedTo({longestSide, longestSide}), Qt::KeepAspectRatio).expandedTo({1, 1});
}

} // namespace

Result<QByteArray> makePortrait(const QImage& image) {
    if (hasTooManyPixels(image.size()))
        return tooManyPixels();
    QBuffer stored;
    const bool transparent = image.hasAlphaChannel();
    if (!image.scaled(storedSize(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
             .save(&stored, transparent ? "PNG" : "JPEG", transparent ? -1 : 88))
        return Refusal{Words::tr("There is no picture to use as a portrait.")};
    return withoutMetadata(stored.data());
}

Result<QByteArray> makePortrait(const QByteArray& file) {
    if (file.size() > limits::portraitBytes)
        return tooManyBytes();
    QBuffer buffer;
    buffer.setData(file);
    // Qt's own limit would refuse the largest portraits, which can take eight bytes a pixel.
    QImageReader::setAllocationLimit(limits::portraitPixels * 8 / limits::megabyte + 1);
    const auto reader = readerFor(buffer);
    if (!reader)
        return Refusal{Words::tr("The portrait is not a picture that Scarbook can read. Use a PNG, JPEG, GIF or BMP.")};
    reader->setAutoTransform(true);
    const QSize size = reader->size();
    if (hasTooManyPixels(size))
        return tooManyPixels();
    const bool storable = storedSize(size) == size && file.size() < limits::megabyte &&
                          (reader->format() == "jpeg" || reader->format() == "png") &&
                          reader->transformation() == QImageIOHandler::TransformationNone;
    const QImage image = reader->read();
    if (image.isNull())
        return damagedPicture();
    return storable ? Result(withoutMetadata(file)) : makePortrait(image);
}

Result<QByteArray> loadPortrait(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Refusal{fill(Words::tr("%1 cannot be read: %2."), QDir::toNativeSeparators(path), file.errorString())};
    if (file.size() > limits::portraitBytes)
        return tooManyBytes();
    const QByteArray bytes = file.read(limits::portraitBytes + 1);
    return isCutShort(bytes) ? damagedPicture() : makePortrait(bytes);
}

QImage decodePortrait(const QByteArray& stored) {
    QBuffer buffer;
    buffer.setData(stored);
    const auto reader = readerFor(buffer);
    return reader ? reader->read() : QImage();
}

QStringList portraitEndings() {
    return QStringList(std::begin(portraitFormats), std::end(portraitFormats)) << "jpg"
                                                                               << "jfif";
}

} // namespace scarbook
