#include "model/store/exchange/arrival.h"

#include "model/store/exchange/later_fields.h"

namespace scarbook {

Names<FileKind> namesOf(FileKind /*tag*/) {
    static constexpr Named<FileKind> names[] = {
        {FileKind::Spreadsheet, "spreadsheet", QT_TRANSLATE_NOOP("Words", "Read as a spreadsheet.")},
        {FileKind::Json, "json", QT_TRANSLATE_NOOP("Words", "Read as Scarbook’s JSON.")},
        {FileKind::Export, "export", QT_TRANSLATE_NOOP("Words", "Read as a Scarbook export.")},
        {FileKind::Progeny, "progeny", QT_TRANSLATE_NOOP("Words", "Read as a character saved by Progeny.")},
        {FileKind::Foundry, "foundry", QT_TRANSLATE_NOOP("Words", "Read as an actor from Foundry’s wod5e.")},
    };
    return names;
}

void FileMistakes::add(qint64 number, const QString& place, const QString& reason) {
    m_lines.emplace(number, fill(Words::tr("%1: %2", "a place in a file, its mistake"), place, reason));
}

bool FileMistakes::isFull() const {
    constexpr int mostCounted = 500;
    return count() >= mostCounted;
}

void FileMistakes::refuseIfAny() const {
    constexpr int mostNamed = 20;
    if (m_lines.empty())
        return;
    QStringList lines{isFull()
                          ? Words::tr("Nothing was imported. There are many mistakes, and these come first:")
                          : Words::tr("Nothing was imported. Correct %n mistake(s) first:", nullptr, int(count()))};
    for (auto line = m_lines.begin(); line != m_lines.end() && lines.size() <= mostNamed; ++line)
        lines.append(line->second);
    if (count() > mostNamed && !isFull())
        lines.append(Words::tr("And %n more.", nullptr, int(count() - mostNamed)));
    refuse(lines.join(u'\n'));
}

void reportProgress(const ExchangeProgress& progress, qint64 done, qint64 total) {
    if (progress && !progress(done, total))
        refuse(Words::tr("Cancelled."));
}

std::optional<Rules> onlySystemWith(QStringView key) {
    const bool health = findField(Rules::Health, key) != nullptr;
    if (health == (findField(Rules::Harm, key) != nullptr) || isLaterKey(key) || key == u"resolve")
        return std::nullopt;
    return health ? Rules::Health : Rules::Harm;
}

std::optional<Rules> systemOfFields(const QStringList& keys) {
    std::map<Rules, QString> examples;
    for (const QString& key : keys)
        if (const auto rules = onlySystemWith(key))
            examples.try_emplace(*rules, key);
    if (examples.size() > 1)
        refuse(fill(Words::tr("“rules” is needed, since “%1” belongs to Health and “%2” to Harm."),
                    examples[Rules::Health], examples[Rules::Harm]));
    return examples.empty() ? std::nullopt : std::optional(examples.begin()->first);
}

std::optional<Rules> systemInCast(const Cast& cast, const QUuid& id, const QString& name) {
    const Character* present = cast.find(id) ? cast.find(id) : cast.findByName(name);
    return present ? std::optional(present->rules()) : std::nullopt;
}

void refuseOtherSystem(Rules rules, const QString& key, const QString& value) {
    refuse(fill(Words::tr("A %1 character has no “%2”, so “%3” cannot be used. Remove it, or change “rules”."),
                labelOf(rules), key, excerpt(value)));
}

void refuseTooManyArrivals() {
    refuse(fill(Words::tr("There are more than %1 characters to import, which is the most that a chronicle holds."),
                limits::characters));
}

} // namespace scarbook
