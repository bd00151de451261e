#pragma once

#include "tests/support/pdf.h"
#include "tests/support/table.h"
#include "widgets/print/print_output.h"

namespace scarbook::testing {

/// For the named characters, or for everyone.
inline PrintJob jobFor(Table& table, const PrintOptions& options = {}, const QStringList& names = {}) {
    Ids who;
    for (const QString& name : names)
        who.append(table[name].id);
    if (names.isEmpty())
        for (const Character& character : table.chronicle().cast)
            who.append(character.id);
    return makePrintJob(table.document(), who, options).orRefuse();
}

/// Each call writes over the file of the one before.
inline Pdf printToPdf(Table& table, const PrintOptions& options = {}, const QStringList& names = {}) {
    writePdf(jobFor(table, options, names), table.file("out.pdf")).orRefuse();
    return Pdf(table.file("out.pdf"));
}

/// "w1 w2 w3…", which shows any word that is lost, doubled or out of place.
inline QStringList numberedWords(const QString& stem, int count) {
    QStringList words;
    for (int number = 1; number <= count; ++number)
        words.append(stem + QString::number(number));
    return words;
}

} // namespace scarbook::testing
