#pragma once

#include "model/core/result.h"

#include <QImage>

// Turns a picture into what a chronicle stores: at most 512 pixels a side, upright, as JPEG or (if it has
// transparency) PNG. These need no display.
namespace scarbook {

Result<QByteArray> makePortrait(const QImage& image);
/// From an image file's bytes. Those of a portrait that is small enough already come back unchanged.
Result<QByteArray> makePortrait(const QByteArray& file);
Result<QByteArray> loadPortrait(const QString& path);

} // namespace scarbook
