#pragma once

#include <QStringList>

#include <csv.h>
#include <deque>
#include <optional>
#include <vector>

// Rows and cells to text and back, by libcsv.
namespace scarbook {

struct CsvCell {
    int column = 0;
    QString text;
};

struct CsvRow {
    qint64 number = 1;          ///< as a spreadsheet counts, where a cell of several lines is still one row
    int width = 0;              ///< with the empty cells
    std::vector<CsvCell> cells; ///< only those that hold something
};

/// Reads UTF-8 a little at a time, so that no file takes more memory than its longest row.
class CsvRows {
public:
    /// `text` must outlive the reader.
    CsvRows(QByteArrayView text, char delimiter);
    ~CsvRows();
    Q_DISABLE_COPY_MOVE(CsvRows)

    /// The next row that is not empty. Throws a Refusal for a broken quote, or a row or cell of absurd size.
    std::optional<CsvRow> next();
    qsizetype bytesRead() const { return m_position; }

private:
    static void endCell(void* bytes, std::size_t size, void* self);
    static void endRow(int terminator, void* self);
    void feed();
    bool takeCellAsTyped();
    void parse(qsizetype length, unsigned char options);

    QByteArrayView m_text;
    qsizetype m_position = 0;
    csv_parser m_parser{};
    CsvRow m_row;
    std::deque<CsvRow> m_ready;
    bool m_afterReturn = false;
    bool m_ended = false;
    QString m_fault; ///< reported once the rows before it have been handed out
};

/// One row with its CRLF.
QByteArray csvLine(const QStringList& cells, char delimiter);

} // namespace scarbook
