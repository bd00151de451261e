#include "model/store/journal.h"

namespace scarbook {
namespace {

/// The journal's apostrophes and minus signs are not those of a keyboard.
QString asTyped(QString text) {
    return text.replace(u'’', u'\'').replace(u'−', u'-');
}

} // namespace

Names<JournalKind> namesOf(JournalKind /*tag*/) {
    static constexpr Named<JournalKind> names[] = {{JournalKind::Play, "play"},
                                                   {JournalKind::Note, "note"},
                                                   {JournalKind::Edit, "edit"},
                                                   {JournalKind::Turn, "turn"}};
    return names;
}

QString JournalEntry::headlineWithState() const {
    if (undone)
        return fill(Words::tr("%1 (undone)"), headline);
    return takenBack ? fill(Words::tr("%1 (taken back)"), headline) : headline;
}

bool holdsWords(const JournalEntry& entry, const QString& search) {
    const QStringList words = asTyped(search).simplified().split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return true;
    const QString text = asTyped((QStringList{entry.headline, entry.by.name} + entry.steps).join(u' '));
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace scarbook
