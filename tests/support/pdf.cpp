#include "tests/support/pdf.h"

#include "tests/support/system.h"
#include "tests/support/table.h"

#include <QXmlStreamReader>

namespace scarbook::testing {
namespace {

QByteArray poppler(const QString& tool, const QStringList& arguments) {
    const Ran ran = runTool(tool, arguments);
    if (ran.status != 0 || ran.error.contains("Syntax"))
        qFatal("%s failed: %s", qPrintable(tool), qPrintable(ran.error));
    return ran.out;
}

QStringList tableRows(const QByteArray& output) {
    return QString::fromUtf8(output).split(u'\n', Qt::SkipEmptyParts).mid(2);
}

} // namespace

QString Pdf::info(const QString& key) const {
    for (const QString& line : QString::fromUtf8(poppler("pdfinfo", {m_path})).split(u'\n'))
        if (line.startsWith(key + u':'))
            return line.mid(key.size() + 1).trimmed();
    return {};
}

QStringList Pdf::pages(Order order) const {
    QStringList pages =
        QString::fromUtf8(poppler("pdftotext", {order == Order::Drawn ? "-raw" : "-layout", m_path, "-"})).split(u'\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.normalized(QString::NormalizationForm_KC).simplified();
    return pages;
}

QList<PdfWord> Pdf::words() const {
    QXmlStreamReader xml(poppler("pdftotext", {"-bbox", m_path, "-"}));
    QList<PdfWord> words;
    int page = -1;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"page")
            ++page;
        if (xml.name() != u"word")
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto corner = [&](const char* x, const char* y) {
            return QPointF(attributes.value(QLatin1String(x)).toDouble(),
                           attributes.value(QLatin1String(y)).toDouble());
        };
        words.append({page, {corner("xMin", "yMin"), corner("xMax", "yMax")}, xml.readElementText()});
    }
    if (xml.hasError())
        qFatal("The words of %s cannot be read: %s", qPrintable(m_path), qPrintable(xml.errorString()));
    return words;
}

QStringList Pdf::fonts() const {
    return tableRows(poppler("pdffonts", {m_path}));
}

QStringList Pdf::images() const {
    return tableRows(poppler("pdfimages", {"-list", m_path}));
}

QImage Pdf::picture(int page, int dotsPerInch) const {
    const QString number = QString::number(page + 1);
    return QImage::fromData(
        poppler("pdftoppm", {"-r", QString::number(dotsPerInch), "-f", number, "-l", number, m_path}));
}

} // namespace scarbook::testing
