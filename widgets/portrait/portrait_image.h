#pragma once

#include "model/core/result.h"

#include <QImage>

// Turns a picture into what a chronicle stores: at most 512 pixels a side, upright, without metadata, as JPEG or (if
// it has transparency) PNG. These need no display.
namespace scarbook {

Result<QByteArray> makePortrait(const QImage& image);
/// From an image file's bytes. A JPEG or PNG that is small enough already is not coded again, and so loses nothing.
Result<QByteArray> makePortrait(const QByteArray& file);
/// Also refuses a file that is cut short.
Result<QByteArray> loadPortrait(const QString& path);

/// A stored portrait; null if it is none.
QImage decodePortrait(const QByteArray& stored);
/// The endings of the files that a portrait can be made from.
QStringList portraitEndings();

} // namespace scarbook
