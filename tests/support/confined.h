#pragma once

#include "tests/support/table.h"

#include <QProcess>

namespace scarbook::testing {

struct Confinement {
    qint64 fileSize = 0; ///< bytes; 0 for no limit
    qint64 memory = 0;   ///< bytes of address space; 0 for no limit, and ignored under AddressSanitizer
};

/// The built `scarbook`, running. Even when the tests run as root, it is bound by file permissions.
class Running : public QProcess {
public:
    explicit Running(const QStringList& arguments, const Confinement& confinement = {});

    /// Sends one line, in which single quotes stand for double ones, and waits for its answer.
    QJsonObject ask(const QString& line);
    /// The most bytes that it has had in memory so far; none under AddressSanitizer or Wine, which add their own.
    std::optional<qint64> peakMemory() const;
    /// Sends the rest of the input, and waits for the end.
    Ran finish(const QByteArray& input = {});

private:
    void confineTo(const Confinement& confinement);
};

} // namespace scarbook::testing
