#include "model/core/dice.h"

#include "model/core/limits.h"

#include <QRegularExpression>

#include <numeric>

namespace scarbook {
namespace {

QString wrongCount(RollKind kind, int pool, qsizetype given) {
    switch (kind) {
    case RollKind::Attack: return fill(Words::tr("The pool is %n (die|dice), not %1.", nullptr, pool), given);
    case RollKind::Defense: return fill(Words::tr("The Defense pool is %n (die|dice), not %1.", nullptr, pool), given);
    case RollKind::Damage: return fill(Words::tr("The damage pool is %n (die|dice), not %1.", nullptr, pool), given);
    case RollKind::Move:
    case RollKind::Hunger:
    case RollKind::Remorse:
    case RollKind::Amount: break;
    }
    return fill(Words::tr("This roll takes %n (die|dice), not %1.", nullptr, pool), given);
}

Faces checkedFaces(Faces faces, RollKind kind, int pool) {
    if (faces.size() != pool)
        refuse(wrongCount(kind, pool, faces.size()));
    const int sides = sidesOf(kind);
    for (int& face : faces) {
        if (face == 0 && sides == 10)
            face = 10;
        if (face < 1 || face > sides)
            refuse(fill(Words::tr("A d%1 cannot show %2."), sides, face));
    }
    return faces;
}

/// Digits typed without spaces, one die each. A "10" among d10s is one die unless the pool needs it as two.
Faces splitDigits(QString digits, RollKind kind, int pool) {
    if (sidesOf(kind) == 10 && digits.size() != pool)
        digits.replace("10", "0");
    Faces faces;
    for (const QChar digit : digits)
        faces.append(digit.digitValue());
    return faces;
}

/// Totals the faces, less the one that an edge drops.
void addUp(Roll& roll, int bonus, std::optional<Edge> edge) {
    const Faces& faces = roll.faces;
    roll.value = std::accumulate(faces.begin(), faces.end(), bonus);
    if (!edge)
        return;
    const auto dropped = edge == Edge::Advantage ? std::ranges::min_element(faces) : std::ranges::max_element(faces);
    roll.dropped = int(dropped - faces.begin());
    roll.value -= *dropped;
}

} // namespace

Names<Edge> namesOf(Edge /*tag*/) {
    static constexpr Named<Edge> names[] = {
        {Edge::Advantage, "advantage", QT_TRANSLATE_NOOP("Words", "Advantage")},
        {Edge::Disadvantage, "disadvantage", QT_TRANSLATE_NOOP("Words", "Disadvantage")},
    };
    return names;
}

Names<Tier> namesOf(Tier /*tag*/) {
    using enum Tier;
    static constexpr Named<Tier> names[] = {
        {Miss, "6-", QT_TRANSLATE_NOOP("Words", "6 or less")},
        {Partial, "7-9", QT_TRANSLATE_NOOP("Words", "7–9")},
        {Full, "10+", QT_TRANSLATE_NOOP("Words", "10+")},
        {Peak, "12+", QT_TRANSLATE_NOOP("Words", "12+")},
    };
    return names;
}

Tier tierOf(int total, bool hasPeak) {
    if (hasPeak && total >= 12)
        return Tier::Peak;
    return total >= 10 ? Tier::Full : total >= 7 ? Tier::Partial : Tier::Miss;
}

int sidesOf(RollKind kind) {
    return kind >= RollKind::Move ? 6 : 10;
}

int successesOf(int face) {
    return face == 10 ? 2 : face >= 6 ? 1 : 0;
}

int diceInMove(std::optional<Edge> edge) {
    return edge ? 3 : 2;
}

int diceInCheck(std::optional<Edge> edge) {
    return edge ? 2 : 1;
}

bool RollKey::operator<(const RollKey& other) const {
    return std::tuple(kind, repeat, roller, purpose) <
           std::tuple(other.kind, other.repeat, other.roller, other.purpose);
}

QString facesText(const Roll& roll) {
    QStringList faces;
    for (const int face : roll.faces)
        faces.append(roll.dropped == faces.size() ? fill("(%1)", face) : numeral(face));
    return faces.join(u' ');
}

Dice::Dice() : Dice(QRandomGenerator::global()->generate()) {}

Dice::Dice(quint32 seed) : m_random(seed) {}

Roll Dice::cast(const RollKey& key, int size, const GivenDice& given) {
    const RollKind kind = key.kind;
    Roll roll{.kind = kind, .pool = size, .roller = key.roller};
    if (const auto* faces = std::get_if<Faces>(&given)) {
        roll.faces = checkedFaces(*faces, kind, size);
    } else if (const auto* tally = std::get_if<Tally>(&given)) {
        roll.value = tally->value;
    } else {
        Faces& rolled = m_rolled[key];
        while (rolled.size() < size)
            rolled.append(m_random.bounded(sidesOf(kind)) + 1);
        roll.faces = rolled.first(size);
    }
    return roll;
}

Roll Dice::pool(const RollKey& key, int size, const GivenDice& given) {
    Roll roll = cast(key, size, given);
    for (const int face : std::as_const(roll.faces))
        roll.value += successesOf(face);
    if (!Range{0, 2 * size}.contains(roll.value))
        refuse(
            fill(Words::tr("%n (die|dice) can give 0 to %1 successes, not %2.", nullptr, size), 2 * size, roll.value));
    return roll;
}

Roll Dice::move(const RollKey& key, int bonus, std::optional<Edge> edge, const GivenDice& given) {
    Roll roll = cast(key, diceInMove(edge), given);
    if (!roll.faces.isEmpty())
        addUp(roll, bonus, edge);
    else if (const Range totals{2 + bonus, 12 + bonus}; !totals.contains(roll.value))
        refuse(
            fill(Words::tr("With its bonuses this roll totals %1 to %2, not %3."), totals.min, totals.max, roll.value));
    return roll;
}

Roll Dice::check(const RollKey& key, std::optional<Edge> edge, const GivenDice& given) {
    // A tally is the die that was kept.
    const auto* tally = std::get_if<Tally>(&given);
    Roll roll = tally ? cast(key, 1, Faces{tally->value}) : cast(key, diceInCheck(edge), given);
    addUp(roll, 0, tally ? std::nullopt : edge);
    return roll;
}

Roll Dice::amount(const RollKey& key, int count, const GivenDice& given) {
    Roll roll = cast(key, count, given);
    if (!roll.faces.isEmpty())
        addUp(roll, 0, {});
    else if (!Range{count, 6 * count}.contains(roll.value))
        refuse(
            fill(Words::tr("%n (die|dice) can total %1 to %2, not %3.", nullptr, count), count, 6 * count, roll.value));
    return roll;
}

Result<GivenDice> readTypedDice(const QString& text, RollKind kind, int pool) {
    static const QRegularExpression tallyForm(R"(^=\s*(-?[0-9]{1,3})$)");
    static const QRegularExpression facesForm(R"(^[0-9\s,;+]+$)");
    static const QRegularExpression separator(R"([\s,;+]+)");

    const QString typed = text.trimmed().replace(u'−', u'-');
    if (typed.isEmpty())
        return GivenDice();
    if (const auto tally = tallyForm.match(typed); tally.hasMatch())
        return GivenDice(Tally{tally.captured(1).toInt()});
    const QStringList numbers = typed.split(separator, Qt::SkipEmptyParts);
    if (!facesForm.match(typed).hasMatch() || numbers.isEmpty())
        return Refusal{Words::tr("Type the faces, such as 6 4 1, or just the result, such as =3.")};

    if (const QString& lone = numbers.first(); numbers.size() == 1 && pool > 1 && lone.size() <= 2) {
        // "11" after a move is far more often its total than two ones.
        const bool isCheck = kind == RollKind::Hunger || kind == RollKind::Remorse;
        const bool isTally = kind == RollKind::Move ? lone.toInt() <= 20 : !isCheck && lone.size() < pool;
        if (isTally)
            return GivenDice(Tally{lone.toInt()});
    }
    Faces faces;
    for (const QString& number : numbers)
        faces += numbers.size() > 1 && number == "10" ? Faces{10} : splitDigits(number, kind, pool);
    return GivenDice(faces);
}

} // namespace scarbook
