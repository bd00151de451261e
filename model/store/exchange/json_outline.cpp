#include "model/store/exchange/json_outline.h"

#include "model/store/exchange/arrival.h"

#include <QJsonDocument>

namespace scarbook {
namespace {

// Each is well above what the fullest sheet needs, with the largest portrait in base64.
constexpr int mostValuesInOne = 20'000;
constexpr int mostBytesInOne = 48 * limits::megabyte;
constexpr int mostValuesInHomebrew = 1'000'000;
constexpr int deepestNesting = 64;

[[noreturn]] void refuseOversized() {
    refuse(Words::tr("This JSON holds something far larger than any character. Check that it is the right file."));
}

} // namespace

JsonOutline::JsonOutline(const QByteArray& text) : m_text(text) {
    scan();
}

qsizetype JsonOutline::endOfString(qsizetype quote) const {
    const char* text = m_text.data();
    const qsizetype size = m_text.size();
    qsizetype at = quote + 1;
    while (at < size && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, size - 1);
}

void JsonOutline::scan() {
    const char* text = m_text.data();
    const qsizetype size = m_text.size();
    qsizetype depth = 0;
    qsizetype listDepth = -1; // while inside the list
    qsizetype itemStart = 0;
    int valuesInItem = 0;
    int valuesOutside = 0;
    int valuesInHomebrew = 0;
    QByteArrayView lastString;
    QByteArrayView outerKey;

    const auto countValue = [&] {
        ++(listDepth >= 0 ? valuesInItem : outerKey == "\"homebrew\"" ? valuesInHomebrew : valuesOutside);
        if (std::max(valuesInItem, valuesOutside) > mostValuesInOne || valuesInHomebrew > mostValuesInHomebrew ||
            depth > deepestNesting)
            refuseOversized();
    };
    const auto endItem = [&](qsizetype end, bool last) {
        const QByteArrayView item = m_text.sliced(itemStart, end - itemStart).trimmed();
        if (item.size() > mostBytesInOne)
            refuseOversized();
        if (item.isEmpty() && last && m_items.isEmpty())
            return;
        if (item.isEmpty())
            refuseSyntax(Words::tr("a comma too many"), itemStart);
        if (m_items.size() == limits::characters)
            refuseTooManyArrivals();
        m_items.append(item);
        itemStart = end + 1;
        valuesInItem = 0;
    };

    for (qsizetype at = 0; at < size; ++at) {
        const char byte = text[at];
        if (byte == '"') {
            const qsizetype end = endOfString(at);
            lastString = m_text.sliced(at, end - at + 1);
            outerKey = depth == 1 ? lastString : outerKey;
            at = end;
        } else if (byte == '[' && !m_listStart && (depth == 0 || (depth == 1 && lastString == "\"characters\""))) {
            m_listStart = itemStart = at + 1;
            listDepth = ++depth;
        } else if (byte == '[' || byte == '{') {
            ++depth;
            countValue();
        } else if (byte == ',' && depth == listDepth) {
            endItem(at, false);
        } else if (byte == ',') {
            countValue();
        } else if ((byte == ']' || byte == '}') && depth > 0 && depth-- == listDepth) {
            endItem(at, true);
            m_listEnd = at;
            listDepth = -1;
        }
    }
    if (m_listStart && !m_listEnd)
        refuseSyntax(Words::tr("the list never ends, so a bracket or a quote is missing, or the file is cut short"),
                     itemStart);
}

QJsonObject JsonOutline::envelope() const {
    const qsizetype start = m_listStart.value_or(0);
    const qsizetype end = m_listEnd.value_or(0);
    if (m_text.size() - (end - start) > mostBytesInOne)
        refuseOversized();
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(m_text.first(start).toByteArray().append(m_text.sliced(end)), &error);
    if (error.error != QJsonParseError::NoError)
        refuseSyntax(error.errorString(), error.offset < start ? error.offset : error.offset + end - start);
    return document.object();
}

std::optional<QJsonObject> JsonOutline::item(qsizetype index) const {
    const QByteArrayView text = m_items[index];
    if (!text.startsWith('{'))
        return std::nullopt;
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(text.toByteArray(), &error);
    if (error.error != QJsonParseError::NoError)
        refuseSyntax(error.errorString(), text.data() - m_text.data() + error.offset);
    return document.object();
}

void JsonOutline::refuseSyntax(const QString& cause, qsizetype offset) const {
    const qsizetype line = m_text.first(std::min(offset, m_text.size())).count('\n') + 1;
    refuse(fill(Words::tr("This is not valid JSON, near line %1: %2."), line, cause));
}

} // namespace scarbook
