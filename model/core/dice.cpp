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
    case RollKind::Hunger: break;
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

} // namespace

Names<Edge> namesOf(Edge /*tag*/) {
    static constexpr Named<Edge> names[] = {
        {Edge::Advantage, "advantage", QT_TRANSLATE_NOOP("Words", "Advantage")},
        {Edge::Disadvantage, "disadvantage", QT_TRANSLATE_NOOP("Words", "Disadvantage")},
    };
    return names;
}

Names<Tier> namesOf(Tier /*tag*/) {
    static constexpr Named<Tier> names[] = {
        {Tier::Miss, "miss", QT_TRANSLATE_NOOP("Words", "6 or less")},
        {Tier::Partial, "partial", QT_TRANSLATE_NOOP("Words", "7–9")},
        {Tier::Full, "full", QT_TRANSLATE_NOOP("Words", "10+")},
    };
    return names;
}

Tier tierOf(int total) {
    return total >= 10 ? Tier::Full : total >= 7 ? Tier::Partial : Tier::Miss;
}

int sidesOf(RollKind kind) {
    return kind == RollKind::Move || kind == RollKind::Hunger ? 6 : 10;
}

int successesOf(int face) {
    return face == 10 ? 2 : face >= 6 ? 1 : 0;
}

int diceInMove(std::optional<Edge> edge) {
    return edge ? 3 : 2;
}

QString facesText(const Roll& roll) {
    QStringList faces;
    for (const int face : roll.faces)
        faces.append(roll.dropped == faces.size() ? fill("(%1)", face) : numeral(face));
    return faces.join(u' ');
}

Dice::Dice() : Dice(QRandomGenerator::global()->generate()) {}

Dice::Dice(quint32 seed) : m_random(seed) {}

Roll Dice::cast(RollKind kind, int size, const GivenDice& given, const QUuid& roller) {
    Roll roll{.kind = kind, .pool = size, .roller = roller};
    if (const auto* faces = std::get_if<Faces>(&given)) {
        roll.faces = checkedFaces(*faces, kind, size);
    } else if (const auto* tally = std::get_if<Tally>(&given)) {
        roll.value = tally->value;
    } else {
        Faces& rolled = m_rolled[{kind, roller}];
        while (rolled.size() < size)
            rolled.append(m_random.bounded(sidesOf(kind)) + 1);
        roll.faces = rolled.first(size);
    }
    return roll;
}

Roll Dice::pool(RollKind kind, int size, const GivenDice& given) {
    Roll roll = cast(kind, size, given);
    for (const int face : std::as_const(roll.faces))
        roll.value += successesOf(face);
    if (!Range{0, 2 * size}.contains(roll.value))
        refuse(
            fill(Words::tr("%n (die|dice) can give 0 to %1 successes, not %2.", nullptr, size), 2 * size, roll.value));
    return roll;
}

Roll Dice::move(int bonus, std::optional<Edge> edge, const GivenDice& given) {
    Roll roll = cast(RollKind::Move, diceInMove(edge), given);
    const Faces& faces = roll.faces;
    if (faces.isEmpty()) {
        if (const Range totals{2 + bonus, 12 + bonus}; !totals.contains(roll.value))
            refuse(fill(Words::tr("With its bonuses this roll totals %1 to %2, not %3."), totals.min, totals.max,
                        roll.value));
        return roll;
    }
    roll.value = std::accumulate(faces.begin(), faces.end(), bonus);
    if (edge) {
        const auto dropped =
            edge == Edge::Advantage ? std::ranges::min_element(faces) : std::ranges::max_element(faces);
        roll.dropped = int(dropped - faces.begin());
        roll.value -= *dropped;
    }
    return roll;
}

Roll Dice::hungerDie(const QUuid& roller, const GivenDice& given) {
    const auto* tally = std::get_if<Tally>(&given);
    Roll roll = cast(RollKind::Hunger, 1, tally ? GivenDice(Faces{tally->value}) : given, roller);
    roll.value = roll.faces.first();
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
        const bool isTally = kind == RollKind::Move ? lone.toInt() <= 20 : lone.size() < pool;
        if (isTally)
            return GivenDice(Tally{lone.toInt()});
    }
    Faces faces;
    for (const QString& number : numbers)
        faces += numbers.size() > 1 && number == "10" ? Faces{10} : splitDigits(number, kind, pool);
    return GivenDice(faces);
}

} // namespace scarbook
