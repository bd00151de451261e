#include "model/store/exchange/csv_exchange.h"

#include "model/cast/character_json.h"
#include "model/store/exchange/cell_text.h"
#include "model/store/exchange/csv_header.h"

#include <set>

namespace scarbook {
namespace {

/// The Attribute or Skill in a column that, on a Health sheet, is no field.
const UsualTrait* ownTraitUnder(const QString& key) {
    const auto all = usualTraits();
    const auto found = std::ranges::find_if(
        all, [&](const UsualTrait& usual) { return !usual.field && key == QLatin1String(usual.key); });
    return found == all.end() ? nullptr : &*found;
}

/// Resolve by itself is the Harm stat, and beside another Attribute or a Skill it is an Attribute.
std::optional<Rules> systemOfTraits(const QStringList& keys) {
    if (std::ranges::any_of(keys, [](const QString& key) { return key != u"resolve" && ownTraitUnder(key); }))
        return Rules::Health;
    return keys.contains(u"resolve") ? std::optional(Rules::Harm) : std::nullopt;
}

class CsvCharacterReader {
public:
    CsvCharacterReader(const CsvHeader& header, const ImportContext& context)
        : m_header(header), m_context(context), m_cells{EntryFinder(context.book), header.author()} {
        m_read.homebrew.book = context.book;
    }

    bool isDone() const { return m_read.mistakes.isFull(); }
    void read(const CsvRow& row);
    Arrivals finish() &&;

private:
    QString cellUnder(const CsvRow& row, const QString& key) const;
    bool repeatsHeader(const CsvRow& row) const;
    bool sumsUp(const CsvRow& row) const;
    std::optional<Rules> systemOf(const CsvRow& row) const;
    void readCharacter(const CsvRow& row);
    void readCell(Arrival& arrival, const CsvCell& cell);
    /// These two are false for a cell that is left out.
    bool readTraitCell(Arrival& arrival, const UsualTrait& usual, const QString& text) const;
    bool readLaterCell(Arrival& arrival, const CsvCell& cell);

    const CsvHeader& m_header;
    const ImportContext& m_context;
    CellContext m_cells;
    Arrivals m_read;
    int m_count = 0;
    std::set<int> m_untitledColumns;
    std::map<int, QStringList> m_rowsLeftOut; ///< by column
    QStringList m_rowsAboveHeader;
    QStringList m_rowsOfTotals;
};

void CsvCharacterReader::read(const CsvRow& row) {
    // One cell above the header is a title. More might be a character.
    if (row.number < m_header.row && row.cells.size() > 1)
        m_rowsAboveHeader.append(numeral(row.number));
    if (row.number <= m_header.row || repeatsHeader(row))
        return;
    if (sumsUp(row))
        return m_rowsOfTotals.append(numeral(row.number));
    if (++m_count > limits::characters)
        refuseTooManyArrivals();
    readCharacter(row);
}

QString CsvCharacterReader::cellUnder(const CsvRow& row, const QString& key) const {
    for (const auto& [column, text] : row.cells)
        if (column < m_header.keys.size() && m_header.keys[column] == key)
            return text;
    return {};
}

bool CsvCharacterReader::repeatsHeader(const CsvRow& row) const {
    return qsizetype(row.cells.size()) == m_header.titles.size() - m_header.titles.count(QString()) &&
           std::ranges::all_of(row.cells, [&](const CsvCell& cell) {
               return excerpt(cell.text).simplified() == m_header.titles.value(cell.column);
           });
}

/// Someone who is really called Total has their `rules` given, or is in the chronicle.
bool CsvCharacterReader::sumsUp(const CsvRow& row) const {
    static const QStringList words = QString("total totals subtotal grandtotal sum average averages count").split(u' ');
    const QString name = cellUnder(row, "name");
    return words.contains(bareWord(name.isEmpty() ? row.cells.front().text : name)) &&
           !findChoice<Rules>(cellUnder(row, "rules")) && !m_context.cast.findByName(name);
}

std::optional<Rules> CsvCharacterReader::systemOf(const CsvRow& row) const {
    if (const QString given = cellUnder(row, "rules"); !given.isEmpty())
        return choiceInCell<Rules>(given);
    QStringList filled;
    for (const auto& [column, text] : row.cells)
        if (const QString key = m_header.keys.value(column);
            (onlySystemWith(key) || ownTraitUnder(key)) && !saysNothing(text))
            filled.append(key);
    auto rules = systemOfFields(filled);
    if (!rules)
        rules = systemInCast(m_context.cast, QUuid::fromString(cellUnder(row, "id").trimmed()), cellUnder(row, "name"));
    if (!rules)
        rules = m_context.rules;
    if (!rules)
        rules = systemOfTraits(filled);
    if (rules || m_header.keys.contains(u"rules"))
        return rules;
    const auto ofColumns = attempt([&] { return systemOfFields(m_header.keys); });
    return !ofColumns ? std::nullopt : *ofColumns ? *ofColumns : systemOfTraits(m_header.keys);
}

void CsvCharacterReader::readCharacter(const CsvRow& row) {
    Arrival arrival{row.number, fill(Words::tr("Row %1"), row.number)};
    const qsizetype mistakesBefore = m_read.mistakes.count();
    const auto mistake = [&](qsizetype column, const QString& reason) {
        const QString title = m_header.titles.value(column);
        m_read.mistakes.add(row.number,
                            title.isEmpty() ? arrival.place : fill(Words::tr("Row %1, column “%2”"), row.number, title),
                            reason);
    };

    const auto rules = attempt([&] { return systemOf(row); });
    if (cellUnder(row, "name").isEmpty())
        mistake(m_header.keys.indexOf(u"name"), Words::tr("A character needs a name."));
    else if (!rules)
        mistake(m_header.keys.indexOf(u"rules"), rules.reason());
    else if (!*rules)
        m_read.withoutSystem.append(excerpt(cellUnder(row, "name")).simplified());
    if (!rules || !*rules)
        return;
    arrival.rules = **rules;
    QStringList given = m_header.keys;
    for (const CsvCell& cell : row.cells) {
        const QString key = m_header.keys.value(cell.column);
        if (const UsualTrait* usual = ownTraitUnder(key); usual && !findField(arrival.rules, key)) {
            if (!readTraitCell(arrival, *usual, cell.text))
                m_rowsLeftOut[cell.column].append(numeral(row.number));
        } else if (key.isEmpty() || !isLaterKey(key)) {
            if (const auto done = attempt([&] { readCell(arrival, cell); }); !done)
                mistake(cell.column, done.reason());
        } else if (!readLaterCell(arrival, cell)) {
            m_rowsLeftOut[cell.column].append(numeral(row.number));
            given.removeAll(key);
        }
    }
    if (m_read.mistakes.count() > mistakesBefore)
        return;

    if (const auto patron = arrival.values.extract(Field::Patron))
        arrival.patronName = std::get<QString>(patron.mapped());
    for (const QString& key : std::as_const(given))
        if (const FieldInfo* field = findField(arrival.rules, key); field && !arrival.values.contains(field->id))
            arrival.blanks.append(field->id);
    m_read.characters.push_back(std::move(arrival));
}

void CsvCharacterReader::readCell(Arrival& arrival, const CsvCell& cell) {
    if (cell.column >= m_header.keys.size())
        refuse(fill(Words::tr("“%1” lies beyond the last column. Give its column a title or, if it is the rest of the "
                              "cell before it, put that cell in quotes."),
                    excerpt(cell.text).simplified()));
    if (m_header.titles[cell.column].isEmpty())
        m_untitledColumns.insert(cell.column + 1);
    const QString& key = m_header.keys[cell.column];
    // Anything but a UUID is the user's own numbering.
    if (key == u"id")
        arrival.id = QUuid::fromString(cell.text.trimmed());
    // An export's numbers go stale as its other cells are edited, and count effects that it does not hold.
    if (derivedKeys().contains(key) && !saysNothing(cell.text) && (key == u"status" || !m_header.isExport()))
        arrival.derived.insert(key, cell.text);
    const FieldInfo* field = findField(arrival.rules, key);
    if (!field && onlySystemWith(key) && !saysNothing(cell.text))
        refuseOtherSystem(arrival.rules, key, cell.text);
    if (!field)
        return;

    // An export, which has ids, holds its text exactly. Elsewhere a CRLF is only how Windows breaks a line.
    QString text = cell.text;
    if (text.contains(u'\r') && !m_header.keys.contains(u"id"))
        text.replace("\r\n", "\n").replace(u'\r', u'\n');
    const auto value = valueInCell(*field, text, m_cells);
    if (value && arrival.values.try_emplace(field->id, *value).first->second != *value)
        refuse(fill(Words::tr("“%1” disagrees with an earlier column for “%2”. Remove one of the two."),
                    excerpt(text).simplified(), key));
}

bool CsvCharacterReader::readTraitCell(Arrival& arrival, const UsualTrait& usual, const QString& text) const {
    const auto dots = attempt([&] { return numberInCell(text, usual.range()); });
    // A roster of both systems has a 0 under Resolve for those whom the Harm stat does not concern.
    const bool unconcerned = dots && *dots == 0 && findField(Rules::Harm, QString(usual.key));
    if (!dots || arrival.rules != Rules::Health || unconcerned)
        return saysNothing(text);
    arrival.usualDots.append({&usual, *dots});
    return true;
}

bool CsvCharacterReader::readLaterCell(Arrival& arrival, const CsvCell& cell) {
    const FieldInfo* field = findField(arrival.rules, m_header.keys[cell.column]);
    // An export says "none" for an empty list, and that is the default of each.
    if (saysNothing(cell.text))
        return true;
    if (!field)
        return false;
    const auto value = attempt([&] { return valueInCell(*field, cell.text, m_cells); });
    return value && *value && looksLikeField(*field, **value, m_context.book) &&
           arrival.values.try_emplace(field->id, **value).first->second == **value;
}

Arrivals CsvCharacterReader::finish() && {
    for (const auto& [column, rows] : m_rowsLeftOut) {
        const QString pattern =
            ownTraitUnder(m_header.keys[column])
                ? Words::tr("Column “%1” is left out in (row|rows) %2. It takes 0 to 10 dots, for a Health character.",
                            nullptr, int(rows.size()))
                : Words::tr("Column “%1” is left out in (row|rows) %2, where it gives nothing from "
                            "the rulebook that such a sheet can hold.",
                            nullptr, int(rows.size()));
        m_read.warnings.append(fill(pattern, m_header.titles[column], listed(rows)));
    }
    if (!m_rowsOfTotals.isEmpty())
        m_read.warnings.append(fill(Words::tr("(Row|Rows) %1 (sums|sum) up the others, and (is|are) left out. For a "
                                              "character of such a name, give the “rules”.",
                                              nullptr, int(m_rowsOfTotals.size())),
                                    listed(m_rowsOfTotals)));
    QStringList unknown;
    for (qsizetype column = 0; column < m_header.keys.size(); ++column)
        if (m_header.keys[column].isEmpty() && !m_header.titles[column].isEmpty())
            unknown.append(fill(Words::tr("“%1”"), m_header.titles[column]));
    for (const int column : m_untitledColumns)
        unknown.append(fill(Words::tr("column %1, which has no title"), column));
    if (!unknown.isEmpty())
        m_read.warnings.append(
            fill(Words::tr("%n unknown column(s) (is|are) left out: %1.", nullptr, int(unknown.size())),
                 listed(unknown, 40)));
    if (!m_rowsAboveHeader.isEmpty())
        m_read.warnings.append(
            fill(Words::tr("%n row(s) above the header (is|are) left out: %1.", nullptr, int(m_rowsAboveHeader.size())),
                 listed(m_rowsAboveHeader)));
    return std::move(m_read);
}

} // namespace

Arrivals readCsvCharacters(const QByteArray& text, const ImportContext& context) {
    const CsvHeader header = findHeader(text);
    CsvCharacterReader reader(header, context);
    CsvRows rows(text, header.delimiter);
    while (const auto row = reader.isDone() ? std::nullopt : rows.next()) {
        reportProgress(context.progress, rows.bytesRead(), text.size());
        reader.read(*row);
    }
    return std::move(reader).finish();
}

QStringList csvColumns(bool storytellerNotes) {
    QStringList keys = csvKeys();
    if (!storytellerNotes)
        keys.removeOne("storytellerNotes");
    return keys;
}

QStringList csvCells(const Character& character, const Cast& cast, const QStringList& columns) {
    const QJsonObject shown = shownJson(character, cast);
    QStringList cells;
    for (const QString& key : columns) {
        const FieldInfo* field = findField(character.rules(), key);
        if (field && field->id != Field::Patron)
            cells.append(cellOf(field->get(character)));
        else if (key == u"id")
            cells.append(cellOf(character.id));
        else if (const QJsonValue value = shown.value(key); value.isDouble())
            cells.append(cellOf(value.toInt()));
        else
            cells.append(cellOf(value.toString()));
    }
    return cells;
}

} // namespace scarbook
