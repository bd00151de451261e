#pragma once

#include "model/document/document.h"

#include <QJsonObject>

namespace scarbook {

class JsonReader;

/// Reads an image file and scales it down for storing. The model cannot, since it does not link Qt Gui.
using PortraitLoader = std::function<Result<QByteArray>(const QString& path)>;

/// Plays JSON Lines, as docs/scripting.md gives them, on a document.
class Script {
public:
    explicit Script(Document& document, const Dice& dice = {}, PortraitLoader loadPortrait = {});

    /// The answer to one line, given once the change is on disk.
    QJsonObject run(const QByteArray& line);

private:
    QJsonObject answer(JsonReader in);
    static QJsonObject answerTo(Result<Change> change);
    SetPortrait readPortrait(JsonReader& in) const;

    Document& m_document;
    Dice m_dice;
    PortraitLoader m_loadPortrait;
};

} // namespace scarbook
