#pragma once

#include <QCache>
#include <QFont>
#include <QTextLayout>

namespace scarbook {

struct WrappedText {
    int height = 0;
    bool cut = false;
};

/// Wraps text to a few lines. It keeps the latest, since each new entry has all those in sight drawn again.
class TextWrapper {
public:
    /// Draws it too if there is a painter, ending the last line in an ellipsis if there is more.
    WrappedText set(const QString& text, const QFont& font, int width, int mostLines, QPainter* painter,
                    const QPoint& topLeft);

private:
    struct Request {
        QString text;
        QFont font;
        int width = 0;
        int mostLines = 0;

        bool operator==(const Request&) const = default;
        friend size_t qHash(const Request& request, size_t seed) { return qHash(request.text, seed); }
    };

    /// With one line more than the most, if there is one. It lasts until the next call.
    const QTextLayout& layoutOf(const Request& request);

    QCache<Request, QTextLayout> m_latest{80};
};

} // namespace scarbook
