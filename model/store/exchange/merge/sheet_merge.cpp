#include "model/store/exchange/merge/sheet_merge.h"

#include "model/cast/editing.h"
#include "model/cast/released_names.h"
#include "model/core/json_reader.h"

#include <QSet>

namespace scarbook {
namespace {

using Order = QList<Fingerprint>;

qsizetype placeAmong(const QList<SheetPart>& parts, Fingerprint which) {
    const auto found = std::ranges::find(parts, which, &SheetPart::which);
    return found == parts.end() ? -1 : found - parts.begin();
}

std::optional<SheetPart> partAmong(const QList<SheetPart>& parts, Fingerprint which) {
    const qsizetype place = placeAmong(parts, which);
    return place < 0 ? std::nullopt : std::optional(parts[place]);
}

/// 0 for a part that is absent.
Fingerprint heldBy(const std::optional<SheetPart>& part) {
    return part ? part->holds : 0;
}

Fingerprint heldBy(const Receipt& receipt, Fingerprint which) {
    const auto found = std::ranges::find(receipt.parts, which, &std::pair<Fingerprint, Fingerprint>::first);
    return found == receipt.parts.end() ? 0 : found->second;
}

Order orderOf(const QList<SheetPart>& parts) {
    Order order;
    for (const SheetPart& part : parts)
        order.append(part.which);
    return order;
}

Order orderOf(const Receipt& receipt) {
    Order order;
    for (const auto& part : receipt.parts)
        order.append(part.first);
    return order;
}

/// Whether what both have comes in another order.
bool isRearranged(Order one, Order other) {
    one.removeIf([&](Fingerprint which) { return !other.contains(which); });
    other.removeIf([&](Fingerprint which) { return !one.contains(which); });
    return one != other;
}

/// Unknown unless there are bases, and they all give the same answer.
template <typename Here, typename File>
Changed whoChanged(const QList<Receipt>& bases, const Here& changedHere, const File& changedInFile) {
    QSet<Changed> answers;
    for (const Receipt& base : bases)
        answers.insert(!changedInFile(base) ? Changed::Here
                       : changedHere(base)  ? Changed::OnBothSides
                                            : Changed::InFile);
    return answers.size() == 1 ? *answers.cbegin() : Changed::Unknown;
}

/// `lead`, with each part that only `other` has put after the one that it follows there, and after any that only
/// `lead` has in that place.
QList<SheetPart> interleaved(QList<SheetPart> lead, const QList<SheetPart>& other) {
    qsizetype next = 0;
    for (const SheetPart& part : other) {
        if (const qsizetype place = placeAmong(lead, part.which); place >= 0) {
            next = place + 1;
            continue;
        }
        while (next < lead.size() && placeAmong(other, lead[next].which) < 0)
            ++next;
        lead.insert(next++, part);
    }
    return lead;
}

Difference woundsDifference(const Topic& track, const Character& here, const Character& file) {
    const auto text = [&](const Character& character) {
        QStringList parts;
        for (const FieldInfo* field : track.fields)
            if (field->differs(character, blankCharacter(character.rules())))
                parts.append(fill(Words::tr("%1: %2"), field->label(), valueText(field->get(character))));
        return parts.isEmpty() ? Words::tr("none") : parts.join(Words::tr(", ", "between list items"));
    };
    return {Words::tr("Wounds"), text(here), text(file)};
}

QString unknownValueText(const QJsonValue& value) {
    return value.isUndefined() ? Words::tr("none")
                               : excerpt(QString::fromUtf8(compactJson({{"", value}})).sliced(4).chopped(1));
}

} // namespace

Names<Changed> namesOf(Changed /*tag*/) {
    static constexpr Named<Changed> names[] = {
        {Changed::Here, "here", QT_TRANSLATE_NOOP("Words", "Here")},
        {Changed::InFile, "in-file", QT_TRANSLATE_NOOP("Words", "In the file")},
        {Changed::OnBothSides, "on-both-sides", QT_TRANSLATE_NOOP("Words", "Both")},
        {Changed::Unknown, "unknown", QT_TRANSLATE_NOOP("Words", "Not known")},
    };
    return names;
}

SheetMerge::SheetMerge(Character here, Character file, const Receipt& arriving, const QList<Receipt>& bases)
    : m_here(std::move(here)), m_file(std::move(file)), m_hasBase(!bases.isEmpty()) {
    for (const Topic& topic : topicsOf(m_here, m_file)) {
        if (!topic.differs(m_here, m_file))
            continue;
        const QList<SheetPart> ours = partsOf(m_here, topic);
        const QList<SheetPart> theirs = partsOf(m_file, topic);
        for (const Fingerprint which : orderOf(interleaved(ours, theirs))) {
            Row row{topic, topic.isList() ? Subject::Item : Subject::Value, Changed::Unknown, partAmong(ours, which),
                    partAmong(theirs, which)};
            if (heldBy(row.here) == heldBy(row.file))
                continue;
            row.changed = whoChanged(
                bases, [&](const Receipt& base) { return heldBy(base, which) != heldBy(row.here); },
                [&](const Receipt& base) { return heldBy(base, which) != heldBy(arriving, which); });
            addRow(std::move(row));
        }
        if (topic.isList())
            addOrderRow(topic, bases);
    }
    std::stable_partition(m_rows.begin(), m_rows.end(), [](const Row& row) { return !row.side; });
}

void SheetMerge::addRow(Row row) {
    if (row.changed == Changed::Here || row.changed == Changed::InFile)
        row.side = row.changed == Changed::Here ? MergeSide::Here : MergeSide::File;
    m_rows.append(std::move(row));
}

void SheetMerge::addOrderRow(const Topic& topic, const QList<Receipt>& bases) {
    const Field field = topic.fields.first()->id;
    const Order ours = orderOf(partsOf(m_here, topic));
    const Order theirs = orderOf(partsOf(m_file, topic));
    // Only these are put in order by hand.
    if ((field != Field::Traits && field != Field::Weapons) || !isRearranged(ours, theirs))
        return;
    addRow({topic, Subject::Order,
            whoChanged(
                bases, [&](const Receipt& base) { return isRearranged(orderOf(base), ours); },
                [&](const Receipt& base) { return isRearranged(orderOf(base), theirs); })});
}

Difference SheetMerge::difference(int row, const Cast& cast) const {
    const Row& held = m_rows[row];
    const Topic& topic = held.topic;
    if (topic.fields.isEmpty())
        return {excerpt(topic.key), unknownValueText(m_here.unknown.value(topic.key)),
                unknownValueText(m_file.unknown.value(topic.key))};
    if (topic.fields.size() > 1)
        return woundsDifference(topic, m_here, m_file);
    const FieldInfo& field = *topic.fields.first();
    if (held.subject == Subject::Order)
        return {fill(Words::tr("%1, in order"), field.label()), valueText(field.get(m_here)),
                valueText(field.get(m_file))};
    const auto narrowed = [&](Character character, const std::optional<SheetPart>& item) {
        character.book = m_file.book;
        if (held.subject == Subject::Item)
            field.set(character, item ? listOf(topic, {*item}) : field.defaultValue());
        return character;
    };
    return compareField(field, narrowed(m_here, held.here), narrowed(m_file, held.file), cast)
        .value(0, {field.label()});
}

QList<MergeSide> SheetMerge::sides(int row) const {
    const Row& held = m_rows[row];
    const bool twoTexts =
        held.here && held.file && !held.topic.fields.isEmpty() && held.topic.fields.first()->role == FieldRole::Prose;
    using enum MergeSide;
    return twoTexts ? QList{Here, File, Both} : QList{Here, File};
}

void SheetMerge::choose(int row, MergeSide side) {
    if (sides(row).contains(side))
        m_rows[row].side = side;
}

void SheetMerge::chooseForConflicts(MergeSide side) {
    for (int row = 0; row < size(); ++row)
        if (isConflict(row))
            choose(row, side);
}

QList<int> SheetMerge::undecided() const {
    QList<int> rows;
    for (int row = 0; row < size(); ++row)
        if (!side(row))
            rows.append(row);
    return rows;
}

bool SheetMerge::bringsNews() const {
    return std::ranges::any_of(m_rows, [](const Row& row) { return row.changed != Changed::Here; });
}

QStringList SheetMerge::declined() const {
    QStringList labels;
    for (int row = 0; row < size(); ++row)
        if (changed(row) != Changed::Here && side(row) == MergeSide::Here)
            labels.append(difference(row, {}).label);
    labels.removeDuplicates();
    return labels;
}

FieldValue SheetMerge::mergedList(const Topic& topic) const {
    const QList<SheetPart> ours = partsOf(m_here, topic);
    const QList<SheetPart> theirs = partsOf(m_file, topic);
    bool inFileOrder = false;
    QSet<Fingerprint> fromFile;
    for (const Row& row : m_rows) {
        if (row.topic.fields != topic.fields || row.side != MergeSide::File)
            continue;
        if (row.subject == Subject::Order)
            inFileOrder = true;
        else
            fromFile.insert(row.here ? row.here->which : row.file->which);
    }
    QList<SheetPart> items;
    for (const Fingerprint which : orderOf(inFileOrder ? interleaved(theirs, ours) : interleaved(ours, theirs)))
        if (const auto item = partAmong(fromFile.contains(which) ? theirs : ours, which))
            items.append(*item);
    return listOf(topic, items);
}

Result<Character> SheetMerge::outcome() const {
    return attempt([&] {
        Character merged = m_here;
        merged.book = m_file.book;
        merged.received = m_file.received;
        QSet<const FieldInfo*> listsMerged;
        for (const Row& row : m_rows) {
            const FieldInfo* field = row.topic.fields.value(0);
            if (row.side == MergeSide::Both) {
                const QString joined =
                    valueOf<QString>(m_here, field->id) + "\n\n" + valueOf<QString>(m_file, field->id);
                checkValue(*field, joined);
                field->set(merged, joined);
            } else if (row.side == MergeSide::File && row.subject == Subject::Value) {
                row.topic.copy(m_file, merged);
            } else if (row.side == MergeSide::File && !listsMerged.contains(field)) {
                listsMerged.insert(field);
                field->set(merged, mergedList(row.topic));
            }
        }
        if (merged.harm())
            sortPerks(merged.harm()->perks);
        settleEdit(m_here, merged, true);
        return merged;
    });
}

} // namespace scarbook
