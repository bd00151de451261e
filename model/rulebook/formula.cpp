#include "model/rulebook/formula.h"

#include "model/core/result.h"

#include <QRegularExpression>

#include <algorithm>

namespace scarbook {

Names<Rating> namesOf(Rating /*tag*/) {
    using enum Rating;
    static constexpr Named<Rating> names[] = {
        {Blood, "Blood", QT_TRANSLATE_NOOP("Words", "Blood")},
        {Shadow, "Shadow", QT_TRANSLATE_NOOP("Words", "Shadow")},
        {Resolve, "Resolve", QT_TRANSLATE_NOOP("Words", "Resolve")},
        {Demeanor, "Demeanor", QT_TRANSLATE_NOOP("Words", "Demeanor")},
        {Wits, "Wits", QT_TRANSLATE_NOOP("Words", "Wits")},
        {Potency, "BP", QT_TRANSLATE_NOOP("Words", "BP")},
        {PotencyOrOne, "BP1", QT_TRANSLATE_NOOP("Words", "BP (at least 1)")},
        {Hunger, "Hunger", QT_TRANSLATE_NOOP("Words", "Hunger")},
        {Humanity, "Humanity", QT_TRANSLATE_NOOP("Words", "Humanity")},
        {FeltHumanity, "feltHumanity", QT_TRANSLATE_NOOP("Words", "Humanity")},
        {MissingHumanity, "missingHumanity", QT_TRANSLATE_NOOP("Words", "missing Humanity")},
        {Stains, "Stains", QT_TRANSLATE_NOOP("Words", "Stains")},
        {MaxHp, "maxHP", QT_TRANSLATE_NOOP("Words", "maximum HP")},
        {HpLeft, "HP", QT_TRANSLATE_NOOP("Words", "HP left")},
        {Superficial, "superficial", QT_TRANSLATE_NOOP("Words", "Superficial Harm")},
        {Aggravated, "aggravated", QT_TRANSLATE_NOOP("Words", "Aggravated Harm")},
        {Bashing, "bashing"},
        {Lethal, "lethal"},
        {PatronPotency, "patronBP", QT_TRANSLATE_NOOP("Words", "the patron’s BP")},
        {Mortal, "mortal"},
        {Ghoul, "ghoul"},
        {Vampire, "vampire"},
        {Staked, "staked"},
        {Fed, "fed"},
        {Torpid, "torpid"},
        {Living, "alive"},
        {HasPlaybook, "playbook"},
        {IsUser, "isUser"},
        {FacesFrenzy, "facesFrenzy"},
    };
    return names;
}

Names<Figure> namesOf(Figure /*tag*/) {
    using enum Figure;
    static constexpr Named<Figure> names[] = {
        {AfterRoll, "afterRoll"},
        {Rescued, "rescued"},
        {Number, "number", QT_TRANSLATE_NOOP("Words", "the number")},
        {CheckDie, "checkDie", QT_TRANSLATE_NOOP("Words", "the Hunger die")},
        {Rolled, "rolled", QT_TRANSLATE_NOOP("Words", "the dice")},
        {Amount, "amount", QT_TRANSLATE_NOOP("Words", "the amount")},
        {AmountAggravated, "amountAggravated", QT_TRANSLATE_NOOP("Words", "the Aggravated part")},
        {Prevented, "prevented", QT_TRANSLATE_NOOP("Words", "what was stopped")},
        {Total, "total", QT_TRANSLATE_NOOP("Words", "the total")},
        {Success, "success"},
        {Full, "full"},
        {Fanged, "fanged"},
        {Uses, "uses"},
        {Level, "level"},
        {Targets, "targets"},
        {Natural, "natural", QT_TRANSLATE_NOOP("Words", "the two dice")},
        {Worth, "worth", QT_TRANSLATE_NOOP("Words", "its XP")},
        {TempHp, "tempHp", QT_TRANSLATE_NOOP("Words", "temporary HP")},
        {Hold, "hold", QT_TRANSLATE_NOOP("Words", "Hold")},
        {Tally, "tally"},
        {Own, "own"},
    };
    return names;
}

Names<Query> namesOf(Query /*tag*/) {
    using enum Query;
    static constexpr Named<Query> names[] = {
        {Has, "has"},         {Running, "running"}, {Tag, "tag"},
        {Move, "move"},       {Power, "power"},     {Discipline, "discipline"},
        {HouseRule, "house"}, {Vessel, "vessel"},   {Advanced, "advanced"},
    };
    return names;
}

int Formula::valueAt(qsizetype index, const Scope& scope) const {
    // Every step stays within this, so that no product overflows.
    constexpr int largest = 9'999;
    const Node& node = m_nodes[index];
    const auto at = [&](int operand) { return valueAt(node.operands[operand], scope); };
    const auto bounded = [](int value) { return std::clamp(value, -largest, +largest); };
    switch (node.op) {
    case Op::Constant: return node.operands[0];
    case Op::Name: return bounded(scope.valueOf(node.name));
    case Op::Negate: return -at(0);
    case Op::Not: return int(at(0) == 0);
    case Op::Half: return at(0) >> 1;
    case Op::HalfUp: return (at(0) + 1) >> 1;
    case Op::Plus: return bounded(at(0) + at(1));
    case Op::Minus: return bounded(at(0) - at(1));
    case Op::Times: return bounded(at(0) * at(1));
    case Op::Least: return std::min(at(0), at(1));
    case Op::Most: return std::max(at(0), at(1));
    case Op::Less: return int(at(0) < at(1));
    case Op::AtMost: return int(at(0) <= at(1));
    case Op::More: return int(at(0) > at(1));
    case Op::AtLeast: return int(at(0) >= at(1));
    case Op::Equal: return int(at(0) == at(1));
    case Op::Unequal: return int(at(0) != at(1));
    case Op::And: return int(at(0) != 0 && at(1) != 0);
    case Op::Or: return int(at(0) != 0 || at(1) != 0);
    case Op::If: return at(0) != 0 ? at(1) : at(2);
    }
    return 0;
}

QString Formula::words() const {
    return m_nodes.isEmpty() ? numeral(m_constant) : wordsAt(m_nodes.size() - 1, false);
}

QString Formula::wordsAt(qsizetype index, bool nested) const {
    const Node& node = m_nodes[index];
    const auto at = [&](int operand, bool inner = true) { return wordsAt(node.operands[operand], inner); };
    const auto sum = [&](const QString& text) { return nested ? fill("(%1)", text) : text; };
    const auto bound = [&](const QString& pattern) {
        const int limit = m_nodes[node.operands[0]].op == Op::Constant ? 0 : 1;
        return fill(pattern, at(1 - limit, false), at(limit, false));
    };
    switch (node.op) {
    case Op::Constant: return numeral(node.operands[0]);
    case Op::Name:
        return std::visit(Overloaded{
                              [](const RatingName& name) {
                                  return name.whose == Whose::Self
                                             ? labelOf(name.rating)
                                             : fill(Words::tr("the target’s %1"), labelOf(name.rating));
                              },
                              [](const QueryName& name) { return name.id; },
                              [](const FrozenName& name) { return parse(name.text).words(); },
                              [](NamedEnum auto name) { return labelOf(name); },
                          },
                          node.name);
    case Op::Negate: return fill("−%1", at(0));
    case Op::Half: return fill(Words::tr("half of %1"), at(0));
    case Op::HalfUp: return fill(Words::tr("half of %1, rounded up"), at(0));
    case Op::Plus: return sum(fill("%1 + %2", at(0, false), at(1, false)));
    case Op::Minus: return sum(fill("%1 − %2", at(0, false), at(1)));
    case Op::Times: return fill("%1 × %2", at(0), at(1));
    case Op::Least: return bound(Words::tr("%1 (at most %2)"));
    case Op::Most: return bound(Words::tr("%1 (at least %2)"));
    case Op::If: return fill(Words::tr("%1 or %2"), at(1), at(2));
    default: return Words::tr("1 or 0");
    }
}

bool Formula::isPersonal() const {
    return std::ranges::all_of(m_nodes, [](const Node& node) {
        const auto* rating = std::get_if<RatingName>(&node.name);
        const auto* query = std::get_if<QueryName>(&node.name);
        return rating ? rating->whose == Whose::Self && rating->rating != Rating::PatronPotency
                      : query && query->whose == Whose::Self && query->query == Query::Has;
    });
}

QStringList Formula::frozenNames() const {
    QStringList names;
    for (const Node& node : m_nodes)
        if (const auto* frozen = std::get_if<FrozenName>(&node.name))
            names.append(frozen->text);
    return names;
}

QString withNumbers(const QString& text, const Scope* scope) {
    QString filled;
    qsizetype from = 0;
    for (qsizetype open = 0, close = 0;
         (open = text.indexOf(u'{', from)) >= 0 && (close = text.indexOf(u'}', open)) >= 0; from = close + 1) {
        const auto formula = attempt([&] { return Formula::parse(text.sliced(open + 1, close - open - 1)); });
        filled += QStringView(text).sliced(from, (formula ? open : close + 1) - from);
        if (formula)
            filled += scope && formula->isPersonal() ? numeral(formula->valueIn(*scope)) : formula->words();
    }
    return filled.append(QStringView(text).sliced(from));
}

} // namespace scarbook
