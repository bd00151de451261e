#pragma once

#include <QByteArray>

// What can be told of a picture's file, and taken out of it, without decoding it.
namespace scarbook {

/// A JPEG or a PNG with the same pixels and colours, but with no place, date, camera, comment or thumbnail, and
/// nothing after its end. Other bytes come back as they are.
QByteArray withoutMetadata(const QByteArray& picture);

/// Whether a JPEG, a GIF or a BMP stops before its end. Qt would fill in the rest of these, and say nothing.
bool isCutShort(const QByteArray& picture);

} // namespace scarbook
