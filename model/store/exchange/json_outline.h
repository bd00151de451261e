#pragma once

#include <QJsonObject>
#include <QList>

#include <optional>

namespace scarbook {

/// Finds the list of characters in JSON text, so that Qt can parse them one at a time. Parsed whole, a file of tiny
/// values would take some thirty times its size in memory. Everything here throws a Refusal.
class JsonOutline {
public:
    /// `text` must outlive the outline. Refuses too many characters, or one that is too large.
    explicit JsonOutline(const QByteArray& text);

    /// Whether the text is a list, or an object with a list called "characters".
    bool hasList() const { return m_listStart.has_value(); }
    /// The outer object with its list emptied; empty for a bare list.
    QJsonObject envelope() const;
    qsizetype size() const { return m_items.size(); }
    /// None for an item that is not an object.
    std::optional<QJsonObject> item(qsizetype index) const;

private:
    void scan();
    qsizetype endOfString(qsizetype quote) const;
    [[noreturn]] void refuseSyntax(const QString& cause, qsizetype offset) const;

    QByteArrayView m_text;
    std::optional<qsizetype> m_listStart; ///< just inside the brackets
    std::optional<qsizetype> m_listEnd;
    QList<QByteArrayView> m_items;
};

} // namespace scarbook
