#include "model/document/new_chronicle.h"

#include "model/document/script.h"

#include <QFile>

namespace scarbook {
namespace {

/// The sample is a script, so that its journal tells how everyone came by their wounds.
void playSample(const QString& path) {
    {
        const auto document = Document::open(path).orRefuse();
        Script script(*document);
        QFile lines(":/sample.jsonl");
        if (!lines.open(QIODevice::ReadOnly))
            refuse(lines.errorString());
        while (!lines.atEnd())
            if (const QJsonObject answer = script.run(lines.readLine()); !answer["ok"].toBool())
                refuse(answer["error"].toString());
    }
    // Undo starts from the sample as it is handed over.
    Loaded loaded;
    Store(path, Access::Write, loaded).forgetUndo();
}

} // namespace

Result<> createChronicle(const QString& path, Contents contents, IfPresent ifPresent) {
    return attempt([&] {
        const auto lock = ifPresent == IfPresent::Replace ? lockChronicle(path) : nullptr;
        createWhole(path, ifPresent, [&](const QString& partial) {
            writeChronicle(partial, path);
            if (contents == Contents::Sample)
                playSample(partial);
        });
    });
}

} // namespace scarbook
