#pragma once

#include "model/document/new_chronicle.h"
#include "model/document/script.h"

#include <QTemporaryDir>

namespace scarbook::testing {

/// A real chronicle file in a temporary folder, open for writing.
class Table {
public:
    explicit Table(Contents contents = Contents::Empty);

    Document& document() { return *m_document; }
    const Chronicle& chronicle() const { return m_document->chronicle(); }
    QString path() const { return file("night.scarbook"); }
    /// A path in the same folder.
    QString file(const QString& name) const { return m_folder.filePath(name); }

    /// The answer to one line of script, in which single quotes stand for double ones.
    QJsonObject ask(const QString& line);
    /// Ends the test run if the line is refused.
    QJsonObject play(const QString& line);
    /// Adds a character from its JSON fields, such as "'name':'Mara','rules':'health'".
    QUuid add(const QString& fields);

    /// Ends the test run if there is nobody of that name.
    const Character& operator[](const QString& name) const;

    void close() { m_document.reset(); }
    void reopen(Access access = Access::Write);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Document> m_document;
};

/// Puts an action in line, as a seat does but without a seat's limits.
void submit(Document& document, const Actor& actor, const Action& action, const Document::Reply& reply = {});

struct Ran {
    int status = -1;
    QByteArray out;
    QString error;
};
/// Runs the built `scarbook` with no display.
Ran runScarbook(const QStringList& arguments, const QByteArray& input = {});
Ran runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});

/// Whether `got` has all that `wanted` has. Later versions may show more.
bool holdsAllOf(const QJsonValue& got, const QJsonValue& wanted);

/// A path inside tests/data.
QString dataFile(const QString& name);
QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace scarbook::testing
