#include "model/store/journal_markdown.h"

#include "model/store/connection.h"
#include "model/store/journal_rows.h"
#include "model/store/whole_file.h"

#include <QRegularExpression>

namespace scarbook {
namespace {

/// One line that Markdown shows as typed.
QString asMarkdownText(const QString& line) {
    static const QRegularExpression markup(R"([\\`*_\[\]<>&#|~$]|^[-+=:]|^\d+\K[.)])");
    QString escaped;
    const QString text = line.trimmed();
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : markup.globalMatch(text)) {
        escaped += QStringView(text).sliced(from, match.capturedStart() - from);
        escaped += u'\\';
        from = match.capturedStart();
    }
    return escaped.append(QStringView(text).sliced(from));
}

QString markdownOf(const JournalEntry& entry) {
    static const QRegularExpression lineBreaks(R"(\s*[\r\n]\s*)");
    QString when = fill(Words::tr("%1, scene %2, entry %3"), entry.clock.text(), entry.clock.scene, entry.number);
    if (!entry.by.name.isEmpty())
        when = fill(Words::tr("%1, by %2"), when, asMarkdownText(entry.by.name));
    QString text = fill("\n### %1\n\n%2\n", asMarkdownText(entry.headlineWithState().simplified()), when);
    if (!entry.steps.isEmpty())
        text += u'\n';
    for (const QString& step : entry.steps) {
        QStringList lines;
        for (const QString& line : step.split(lineBreaks, Qt::SkipEmptyParts))
            lines.append(asMarkdownText(line));
        text += fill("- %1\n", lines.join("  \n  "));
    }
    return text;
}

} // namespace

Result<> writeJournalMarkdown(const JournalExport& what, const QString& path,
                              const std::function<bool(qint64, qint64)>& goOn) {
    return attempt([&] {
        refuseOverChronicle(path, what.chroniclePath);
        const auto database = connectMigrated(what.chroniclePath, Access::Read);
        QList<JournalEntry> entries;
        for (JournalPage page{.about = what.about, .size = 1000};; page.before = entries.last().number) {
            const QList<JournalEntry> older = readJournal(*database, page);
            if (older.isEmpty())
                break;
            entries += older;
            if (goOn && !goOn(0, 0))
                return;
        }
        std::ranges::reverse(entries);

        WholeFile file(path);
        file.setTextModeEnabled(true);
        file.write(fill("# %1\n", asMarkdownText(what.title.simplified())).toUtf8());
        qint64 night = 0;
        qint64 done = 0;
        for (const JournalEntry& entry : std::as_const(entries)) {
            if (std::exchange(night, entry.clock.night()) != entry.clock.night())
                file.write(fill("\n## %1\n", fill(Words::tr("Night %1"), night)).toUtf8());
            file.write(markdownOf(entry).toUtf8());
            if (goOn && !goOn(++done, entries.size()))
                return;
        }
        file.commit();
    });
}

} // namespace scarbook
