#include "model/store/exchange/csv_rows.h"

#include "model/core/limits.h"
#include "model/core/result.h"
#include "model/core/words.h"

namespace scarbook {
namespace {

constexpr qsizetype bytesAtOnce = 16 * 1024;
constexpr int mostColumns = 1'000;
/// Above the longest list of traits.
constexpr std::size_t mostBytesInCell = 8 * limits::megabyte;
constexpr unsigned char strictQuotes = CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI;

void startParser(csv_parser& parser, char delimiter) {
    csv_init(&parser, strictQuotes);
    csv_set_delim(&parser, delimiter);
    csv_set_blk_size(&parser, bytesAtOnce);
}

QByteArray inQuotes(QByteArrayView cell) {
    QByteArray quoted(2 * cell.size() + 2, Qt::Uninitialized);
    quoted.truncate(qsizetype(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size())));
    return quoted;
}

} // namespace

CsvRows::CsvRows(QByteArrayView text, char delimiter) : m_text(text) {
    startParser(m_parser, delimiter);
}

CsvRows::~CsvRows() {
    csv_free(&m_parser);
}

void CsvRows::endCell(void* bytes, std::size_t size, void* self) {
    CsvRows& rows = *static_cast<CsvRows*>(self);
    CsvRow& row = rows.m_row;
    if (size > 0 && rows.m_fault.isEmpty()) {
        QString text = QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(size));
        if (row.width >= mostColumns)
            rows.m_fault = fill(Words::tr("Row %1 has more than %2 columns."), row.number, mostColumns);
        else if (!QStringView(text).trimmed().isEmpty())
            row.cells.push_back({row.width, std::move(text)});
    }
    ++row.width;
}

void CsvRows::endRow(int terminator, void* self) {
    CsvRows& rows = *static_cast<CsvRows*>(self);
    CsvRow& row = rows.m_row;
    const bool restOfCrLf = rows.m_afterReturn && terminator == '\n' && row.width == 0;
    rows.m_afterReturn = terminator == '\r';
    if (restOfCrLf)
        return;
    if (!row.cells.empty() && rows.m_fault.isEmpty())
        rows.m_ready.push_back({row.number, row.width, std::exchange(row.cells, {})});
    ++row.number;
    row.width = 0;
}

void CsvRows::parse(qsizetype length, unsigned char options) {
    csv_set_opts(&m_parser, options);
    m_position += qsizetype(csv_parse(&m_parser, m_text.data() + m_position, length, endCell, endRow, this));
}

/// For a cell such as "Mad" Jack, at which the parser has stopped. If its quotes pair up before any delimiter or line
/// break, they are only characters.
bool CsvRows::takeCellAsTyped() {
    const char delimiter = char(csv_get_delim(&m_parser));
    const auto endsCell = [&](char byte) { return byte == delimiter || byte == '\r' || byte == '\n'; };
    const char* stop = m_text.data() + m_position;
    const char* end = std::find_if(stop, m_text.end(), endsCell);
    const QByteArrayView cell(std::find_if(std::reverse_iterator(stop), m_text.rend(), endsCell).base(), end);
    if (std::ranges::any_of(QByteArrayView(m_parser.entry_buf, qsizetype(m_parser.entry_pos)), endsCell) ||
        cell.count('"') % 2 != 0)
        return false;
    csv_free(&m_parser);
    startParser(m_parser, delimiter);
    const QByteArray quoted = inQuotes(cell.trimmed());
    csv_parse(&m_parser, quoted.data(), quoted.size(), endCell, endRow, this);
    m_position = end - m_text.data();
    return true;
}

void CsvRows::feed() {
    const qsizetype end = std::min(m_position + bytesAtOnce, m_text.size());
    parse(end - m_position, strictQuotes);
    if (m_position < end && csv_error(&m_parser) == CSV_ENOMEM)
        throw std::bad_alloc();
    // A quote inside a plain cell, as in 6" knife, is only a character. Inside a quoted cell it leaves in doubt where
    // the cell ends, and a lenient reading would swallow the rows after it.
    if (m_position < end && !m_parser.quoted) {
        parse(1, CSV_REPALL_NL);
    } else if (m_position < end) {
        if (!takeCellAsTyped())
            m_fault =
                fill(Words::tr("Row %1, column %2: a cell that begins with a quote must end with one, and each quote "
                               "inside it must be doubled."),
                     m_row.number, m_row.width + 1);
    } else if (m_position == m_text.size()) {
        m_ended = true;
        if (csv_fini(&m_parser, endCell, endRow, this) != 0)
            m_fault = fill(Words::tr("Row %1, column %2: a quote is opened and never closed."), m_row.number,
                           m_row.width + 1);
    }
    if (csv_get_buffer_size(&m_parser) > mostBytesInCell)
        m_fault = fill(Words::tr("Row %1, column %2: the cell is far too long. Notes can hold at most %3 MB of text."),
                       m_row.number, m_row.width + 1, limits::notesBytes / limits::megabyte);
}

std::optional<CsvRow> CsvRows::next() {
    while (m_ready.empty() && m_fault.isEmpty() && !m_ended)
        feed();
    if (m_ready.empty() && !m_fault.isEmpty())
        refuse(m_fault);
    if (m_ready.empty())
        return std::nullopt;
    CsvRow row = std::move(m_ready.front());
    m_ready.pop_front();
    return row;
}

QByteArray csvLine(const QStringList& cells, char delimiter) {
    // Every delimiter is quoted, since a spreadsheet may split at any of them.
    const auto needsQuotes = [](char byte) { return QByteArrayView("\",;\t\r\n").contains(byte); };
    QByteArrayList written;
    for (const QString& cell : cells) {
        const QByteArray bytes = cell.toUtf8();
        const bool quote = bytes.startsWith(' ') || bytes.endsWith(' ') || std::ranges::any_of(bytes, needsQuotes);
        written.append(quote ? inQuotes(bytes) : bytes);
    }
    return written.join(delimiter) + "\r\n";
}

} // namespace scarbook
