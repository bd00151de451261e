#pragma once

#include <QImage>
#include <QStringList>

namespace scarbook::testing {

struct PdfWord {
    int page = 0; ///< from 0
    QRectF box;   ///< in points
    QString text;
};

/// A PDF as Poppler's tools read it. Each call ends the test run if the tool finds fault with the file.
class Pdf {
public:
    enum class Order { Drawn, Read };

    explicit Pdf(QString path) : m_path(std::move(path)) {}

    /// A line of pdfinfo, such as "Page size".
    QString info(const QString& key) const;
    int pageCount() const { return info("Pages").toInt(); }
    /// Each page's text in NFKC, with single spaces for all white space.
    QStringList pages(Order order = Order::Drawn) const;
    QString text(Order order = Order::Drawn) const { return pages(order).join(u' '); }
    QList<PdfWord> words() const;
    /// The rows of pdffonts and of pdfimages.
    QStringList fonts() const;
    QStringList images() const;
    QImage picture(int page, int dotsPerInch = 50) const;

private:
    QString m_path;
};

} // namespace scarbook::testing
