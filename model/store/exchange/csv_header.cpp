#include "model/store/exchange/csv_header.h"

#include "model/store/exchange/arrival.h"
#include "model/store/exchange/cell_text.h"

namespace scarbook {
namespace {

constexpr int rowsSearched = 30;
constexpr qsizetype bytesSearched = 256 * 1024;

QHash<QString, QString> keysByWord() {
    QHash<QString, QString> keys{
        {"character", "name"},    {"charactername", "name"}, {"npc", "name"},
        {"system", "rules"},      {"ruleset", "rules"},      {"rule", "rules"},
        {"playername", "player"}, {"pc", "playerCharacter"}, {"xp", "experience"},
        {"bp", "bloodPotency"},   {"str", "strength"},       {"dex", "dexterity"},
        {"sta", "stamina"},       {"note", "notes"},         {"weapon", "weapons"},
        {"cha", "charisma"},      {"man", "manipulation"},   {"com", "composure"},
        {"int", "intelligence"},  {"perk", "perks"},         {"defence", "defense"},
        {"uuid", "id"},
    };
    for (const UsualTrait& usual : usualTraits())
        for (const QString& spelling : {QString(usual.name), usual.label()})
            keys.insert(bareWord(spelling), usual.key);
    for (const QString& key : csvKeys()) {
        keys.insert(bareWord(key), key);
        for (const Rules rules : allOf<Rules>()) {
            if (const FieldInfo* field = findField(rules, key)) {
                keys.insert(bareWord(field->untranslatedLabel), key);
                keys.insert(bareWord(field->label()), key);
            }
        }
    }
    return keys;
}

/// The one of `csvKeys`, or the key of the Attribute or Skill, that a column's title stands for; empty if it is
/// unknown.
QString keyOfTitle(const QString& title) {
    static const QHash<QString, QString> keys = keysByWord();
    // "Strength (1–10)" is Strength, but "Armor (name)" is not Armor.
    const qsizetype open = title.indexOf(u'(');
    const bool hint =
        open > 0 && std::ranges::none_of(QStringView(title).sliced(open), [](QChar unit) { return unit.isLetter(); });
    return keys.value(bareWord(hint ? title.first(open) : title));
}

CsvHeader asHeader(const CsvRow& row, char delimiter) {
    const int width = std::min(row.width, row.cells.back().column + 100);
    CsvHeader header{delimiter, row.number, QStringList(width), QStringList(width)};
    for (const auto& [column, text] : row.cells) {
        header.titles[column] = excerpt(text).simplified();
        header.keys[column] = keyOfTitle(text);
    }
    // A Playbook has always been a title for the clan.
    if (!header.keys.contains(u"clan"))
        std::ranges::replace(header.keys, QString("playbook"), QString("clan"));
    return header;
}

qsizetype knownColumns(const CsvHeader& header) {
    return header.keys.contains(u"name") ? header.keys.size() - header.keys.count(QString()) : 0;
}

} // namespace

Author CsvHeader::author() const {
    const bool hasLater =
        std::ranges::any_of(keys, [](const QString& key) { return !key.isEmpty() && isLaterKey(key); });
    return isExport() && !hasLater ? Author::FirstRelease : Author::Unknown;
}

const QStringList& csvKeys() {
    static const QStringList keys = [] {
        QStringList all = firstColumns();
        for (const Rules rules : {Rules::Harm, Rules::Health})
            for (const FieldInfo& field : fieldsOf(rules))
                if (field.role != FieldRole::Scene && field.id != Field::Portrait)
                    all.append(field.key);
        all.removeDuplicates();
        return all;
    }();
    return keys;
}

CsvHeader findHeader(QByteArrayView text) {
    CsvHeader best;
    for (const char delimiter : {',', '\t', ';', '|'}) {
        CsvRows rows(text.first(std::min(text.size(), bytesSearched)), delimiter);
        // With the wrong delimiter quotes seem broken, which only rules that delimiter out.
        std::ignore = attempt([&] {
            for (int count = 0; count < rowsSearched; ++count) {
                const auto row = rows.next();
                if (!row)
                    break;
                if (CsvHeader header = asHeader(*row, delimiter); knownColumns(header) > knownColumns(best))
                    best = std::move(header);
            }
        });
    }
    if (knownColumns(best) == 0)
        refuse(Words::tr("There is no header row with a “name” column. Put the columns’ titles, such as name, rules "
                         "and group, in a row above the characters."));
    return best;
}

} // namespace scarbook
