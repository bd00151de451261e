#include "model/store/exchange/cell_text.h"

#include "model/cast/editing.h"
#include "model/store/exchange/list_text.h"

#include <QRegularExpression>

namespace scarbook {
namespace {

/// No number, word or header is longer, so nothing longer is worth a close look.
constexpr int longestWord = 100;

// Text that a spreadsheet would run is exported behind an apostrophe. One that splits the file at another separator
// than ours ignores our quotes, so a formula can also begin after any separator or line break inside a cell. Looking
// past the apostrophes that the text has of its own makes the guard reversible.
bool isFormulaSign(QChar unit) {
    return QStringView(u"=+-@＝＋－＠").contains(unit);
}

bool looksLikeFormula(QStringView text) {
    const auto* first = std::ranges::find_if(text, [](QChar unit) { return unit != u'\'' && !unit.isSpace(); });
    return first != text.end() && isFormulaSign(*first);
}

bool innerFormulaBeginsAt(QStringView text, qsizetype at) {
    const auto separates = [](QChar unit) { return QStringView(u",;\t\r\n").contains(unit); };
    if (at == 0 || !separates(text[at - 1]))
        return false;
    const auto* first = std::ranges::find_if(text.begin() + at, text.end(), [&](QChar unit) {
        return separates(unit) || (unit != u'\'' && unit != u'"' && !unit.isSpace());
    });
    return first != text.end() && isFormulaSign(*first);
}

/// A cell with any guard begins with one, which tells it from a cell that was typed, or exported without inner guards.
QString guarded(const QString& text) {
    QString cell;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (innerFormulaBeginsAt(text, at))
            cell += u'\'';
        cell += text[at];
    }
    return cell.size() > text.size() || looksLikeFormula(text) ? u'\'' + cell : text;
}

QString unguarded(const QString& cell) {
    if (!cell.startsWith(u'\''))
        return cell;
    QString text;
    for (qsizetype at = 1; at < cell.size(); ++at)
        if (cell[at] != u'\'' || !innerFormulaBeginsAt(cell, at))
            text += cell[at];
    return text.size() < cell.size() - 1 || looksLikeFormula(cell) ? text : cell;
}

bool isPlaceholder(const QString& cell) {
    static const QStringList placeholders{"-", "--", "–", "—", "−", "n/a", "na", "null"};
    return placeholders.contains(cell.trimmed(), Qt::CaseInsensitive);
}

std::optional<bool> findSwitch(const QString& cell) {
    // A spreadsheet saves true and false in its own language.
    static const QStringList on{"true", "yes",  "y",    "on",        "1",          "1.0",  "x",    "✓",     "✔",
                                "☑",    "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "prawda"};
    static const QStringList off{"false", "no",     "n",    "off",   "0",      "0.0",
                                 "☐",     "falsch", "faux", "falso", "onwaar", "fałsz"};
    const QString word = cell.trimmed().left(longestWord).toLower();
    if (on.contains(word))
        return true;
    if (off.contains(word))
        return false;
    if (word == Words::tr("yes") || word == Words::tr("no"))
        return word == Words::tr("yes");
    return std::nullopt;
}

std::optional<int> countDots(const QString& text) {
    int filled = 0;
    for (const QChar unit : text) {
        if (QStringView(u"●•⬤⚫∙·■★*").contains(unit))
            ++filled;
        else if (!QStringView(u"○◦◯⚪□☆ ").contains(unit))
            return std::nullopt;
    }
    return text.isEmpty() ? std::nullopt : std::optional(filled);
}

std::optional<int> findNumber(const QString& cell, Range range) {
    bool plain = false;
    if (const int number = cell.toInt(&plain); plain)
        return number;
    if (cell.size() > longestWord)
        return std::nullopt;
    // The apostrophe is how a spreadsheet is made to keep the plus sign of +2.
    static const QRegularExpression written(R"(^'?(?:\+|([-−–]))? ?([0-9]{1,9})(?:[.,](0+))?$)");
    const auto match = written.match(cell.normalized(QString::NormalizationForm_KC).trimmed());
    if (!match.hasMatch())
        return countDots(cell.trimmed());
    const int number = match.captured(2).toInt();
    // 2.000 is two in one country and two thousand in the next.
    if (match.capturedLength(3) == 3 && number > 0 && range.contains(number * 1000LL))
        return std::nullopt;
    return match.capturedLength(1) > 0 ? -number : number;
}

/// As ids where the book has them. An entry's own name may hold an "and" or a slash.
QStringList namesInCell(const FieldInfo& field, const QString& cell, const EntryFinder& entries) {
    static const QRegularExpression separator(R"([,;|\n])");
    static const QRegularExpression joiner(R"([/&+]| and )");
    if (cell.size() > limits::nameLength * limits::listLength)
        refuseCell(cell, Words::tr("a list of names"));
    QStringList names;
    for (const QString& part : cell.split(separator))
        for (const QString& name : entries.idFor(field, part) ? QStringList{part} : part.split(joiner))
            if (!bareWord(name).isEmpty())
                names.append(entries.idFor(field, name).value_or(name.trimmed()));
    return names;
}

bool isNone(const QString& cell) {
    return bareWord(cell) == u"none";
}

} // namespace

const QHash<QString, QString>& EntryFinder::idsOf(EntryKind kind) const {
    const auto [ids, isNew] = m_ids.try_emplace(kind);
    if (isNew)
        for (const Entry* entry : m_book.all(kind))
            for (const QString& spelling : {entry->name, entry->id})
                ids->second.insert(bareWord(spelling), entry->id);
    return ids->second;
}

std::optional<QString> EntryFinder::idFor(const FieldInfo& field, const QString& name) const {
    if (const QString id = idOf(name); findEntry(m_book, field, id))
        return id;
    for (const EntryKind kind : field.kinds)
        if (const QString id = idsOf(kind).value(bareWord(name)); !id.isEmpty())
            return id;
    return std::nullopt;
}

QString bareWord(const QString& text) {
    QString word;
    for (const QChar unit : text.trimmed().left(longestWord).normalized(QString::NormalizationForm_KC).toCaseFolded())
        if (unit.isLetterOrNumber())
            word.append(unit);
    return word.replace(QLatin1String("our"), QLatin1String("or"));
}

void refuseCell(const QString& cell, const QString& wanted) {
    refuse(fill(Words::tr("“%1” is not %2."), excerpt(cell).simplified(), wanted));
}

int numberInCell(const QString& cell, Range range) {
    const auto number = findNumber(cell, range);
    if (!number || !range.contains(*number))
        refuseCell(cell, fill(Words::tr("a whole number from %1 to %2"), range.min, range.max));
    return *number;
}

bool saysNothing(const QString& cell) {
    return isPlaceholder(cell) || findNumber(cell, {}) == 0 || findSwitch(cell) == false || isNone(cell);
}

QString cellOf(const FieldValue& value) {
    // An empty cell would mean the default, which for traits and perks is not always an empty list.
    const auto orNone = [](const QString& list) { return list.isEmpty() ? QStringLiteral("none") : guarded(list); };
    return std::visit(Overloaded{
                          [](int number) { return QString::number(number); },
                          [](bool on) { return QString(on ? "true" : "false"); },
                          [](const QString& text) { return guarded(text); },
                          [](std::optional<int> number) { return number ? QString::number(*number) : QString(); },
                          [](NamedEnum auto choice) { return keyOf(choice); },
                          [&](const QStringList& ids) { return orNone(ids.join(", ")); },
                          [](const QList<Effect>& /*notInCells*/) { return QString(); },
                          [](const QList<Usage>& /*notInCells*/) { return QString(); },
                          [](const QUuid& id) { return id.toString(QUuid::WithoutBraces); },
                          [&]<typename Item>(const QList<Item>& items) { return orNone(listText(items)); },
                      },
                      value);
}

std::optional<FieldValue> valueInCell(const FieldInfo& field, const QString& cell, const CellContext& context) {
    FieldValue value = field.defaultValue();
    if (!std::holds_alternative<QString>(value) && isPlaceholder(cell))
        return std::nullopt;
    if (field.id == Field::Patron)
        return unguarded(cell).trimmed();
    std::visit(
        Overloaded{
            [&](int& number) { number = numberInCell(cell, field.range); },
            [&](bool& on) {
                const auto found = findSwitch(cell);
                if (!found)
                    refuseCell(cell, Words::tr("yes or no"));
                on = *found;
            },
            [&](QString& text) {
                text = field.role == FieldRole::Prose ? unguarded(cell) : unguarded(cell.trimmed()).trimmed();
                if (!field.kinds.empty())
                    text = context.entries.idFor(field, text).value_or(text);
            },
            [&](std::optional<int>& number) { number = numberInCell(cell, field.range); },
            [&]<NamedEnum Enum>(Enum& choice) { choice = choiceInCell<Enum>(cell); },
            [&](QStringList& ids) { ids = isNone(cell) ? QStringList() : namesInCell(field, cell, context.entries); },
            [](QList<Effect>& /*notInCells*/) {},
            [](QList<Usage>& /*notInCells*/) {},
            [](QUuid& /*patron*/) {},
            [&]<typename Item>(QList<Item>& items) {
                if (!isNone(cell))
                    items = std::get<QList<Item>>(
                        listInText(field, unguarded(cell).trimmed(), context.entries.book(), context.author));
            },
        },
        value);
    checkValue(field, value);
    return value;
}

} // namespace scarbook
