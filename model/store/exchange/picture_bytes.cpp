#include "model/store/exchange/picture_bytes.h"

#include <QByteArrayList>
#include <QtEndian>

namespace scarbook {
namespace {

constexpr QByteArrayView jpegStart = "\xff\xd8";
constexpr QByteArrayView pngStart = "\x89PNG\r\n\x1a\n";

struct BareJpeg {
    QByteArray bytes;
    bool ended = false;
};

/// Of comments and applications' segments, only those that say how to read the colours.
bool isNeededInJpeg(uchar marker, const QByteArray& segment) {
    constexpr qsizetype jfifWithoutThumbnail = 18;
    const QByteArray name = segment.mid(4, 11);
    switch (marker) {
    case 0xe0: return name.startsWith("JFIF") && segment.size() == jfifWithoutThumbnail;
    case 0xe2: return name == "ICC_PROFILE";
    case 0xee: return name.startsWith("Adobe");
    default: return marker < 0xe0;
    }
}

/// A marker is FF and a code. Most begin a segment, with its length; between segments lie the coded pixels.
BareJpeg bareJpeg(const QByteArray& file) {
    constexpr uchar endOfImage = 0xd9;
    BareJpeg bare;
    qsizetype copied = 0;
    for (qsizetype at = file.indexOf('\xff'); at >= 0 && at + 1 < file.size(); at = file.indexOf('\xff', at)) {
        const auto marker = uchar(file[at + 1]);
        if (marker == endOfImage)
            return {bare.bytes + file.sliced(copied, at + 2 - copied), true};
        const bool hasSegment = marker > 0x01 && marker != 0xff && (marker < 0xd0 || marker > endOfImage);
        if (!hasSegment || at + 4 > file.size()) {
            ++at;
            continue;
        }
        const QByteArray segment = file.mid(at, 2 + qFromBigEndian<quint16>(file.data() + at + 2));
        if (!isNeededInJpeg(marker, segment)) {
            bare.bytes += file.sliced(copied, at - copied);
            copied = at + segment.size();
        }
        at += segment.size();
    }
    bare.bytes += file.sliced(copied);
    return bare;
}

/// A chunk is its data's length, its name, the data and a checksum.
QByteArray barePng(const QByteArray& file) {
    static const QByteArrayList needed{"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA",
                                       "cHRM", "sRGB", "iCCP", "sBIT", "pHYs"};
    constexpr qsizetype aroundData = 12;
    QByteArray bare = pngStart.toByteArray();
    QByteArray name;
    for (qsizetype at = pngStart.size(); at + aroundData <= file.size() && name != "IEND";) {
        const qsizetype size = aroundData + qFromBigEndian<quint32>(file.data() + at);
        name = file.sliced(at + 4, 4);
        if (needed.contains(name))
            bare += file.mid(at, size);
        at += size;
    }
    return bare;
}

} // namespace

QByteArray withoutMetadata(const QByteArray& picture) {
    if (picture.startsWith(jpegStart))
        return bareJpeg(picture).bytes;
    return picture.startsWith(pngStart) ? barePng(picture) : picture;
}

bool isCutShort(const QByteArray& picture) {
    if (picture.startsWith(jpegStart))
        return !bareJpeg(picture).ended;
    // An empty block ends a GIF's pixels, and a semicolon the file.
    if (picture.startsWith("GIF8"))
        return !picture.right(64).contains(QByteArrayView("\0;", 2));
    // A BMP begins with its size.
    return picture.startsWith("BM") && picture.size() >= 6 &&
           qFromLittleEndian<quint32>(picture.data() + 2) > picture.size();
}

} // namespace scarbook
