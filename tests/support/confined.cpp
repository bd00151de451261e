#include "tests/support/confined.h"

#include <QJsonDocument>

namespace scarbook::testing {

Running::Running(const QStringList& arguments, const Confinement& confinement) {
    confineTo(confinement);
    start(SCARBOOK_PROGRAM, arguments);
    waitForStarted();
}

QJsonObject Running::ask(const QString& line) {
    write(line.toUtf8().replace('\'', '"') + '\n');
    while (!canReadLine())
        if (!waitForReadyRead(60'000))
            return {};
    return QJsonDocument::fromJson(readLine()).object();
}

Ran Running::finish(const QByteArray& input) {
    write(input);
    closeWriteChannel();
    const bool exited = (state() == NotRunning || waitForFinished(300'000)) && exitStatus() == NormalExit;
    return {exited ? exitCode() : -1, readAllStandardOutput(), readAllStandardError()};
}

} // namespace scarbook::testing
