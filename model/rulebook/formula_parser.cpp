#include "model/core/limits.h"
#include "model/core/result.h"
#include "model/rulebook/formula.h"

namespace scarbook {

namespace {

/// Recursive descent, loosest first: or, and, not, a comparison, sums, products, and then single values.
class FormulaParser {
public:
    explicit FormulaParser(QStringView text) : m_rest(text) {}

    QList<Formula::Node> parse() && {
        either();
        if (!m_rest.trimmed().isEmpty())
            fail(Words::tr("an operator"));
        return std::move(m_nodes);
    }

private:
    using Op = Formula::Op;

    [[noreturn]] void fail(const QString& wanted) const {
        const QString found = excerpt(m_rest.trimmed().toString());
        refuse(found.isEmpty() ? fill(Words::tr("The formula ends where %1 belongs."), wanted)
                               : fill(Words::tr("The formula has “%1” where %2 belongs."), found, wanted));
    }

    int add(Op op, int first = 0, int second = 0, int third = 0) {
        m_nodes.append({op, {first, second, third}});
        return int(m_nodes.size()) - 1;
    }

    int add(FormulaName name) {
        m_nodes.append({.op = Op::Name, .name = std::move(name)});
        return int(m_nodes.size()) - 1;
    }

    QStringView nextWord() {
        m_rest = m_rest.trimmed();
        return {m_rest.begin(), std::ranges::find_if(m_rest, [](QChar unit) { return !unit.isLetterOrNumber(); })};
    }

    bool take(QStringView token) {
        const QStringView word = nextWord();
        if (token.back().isLetter() ? word != token : !m_rest.startsWith(token))
            return false;
        m_rest = m_rest.sliced(token.size());
        return true;
    }

    void expect(QStringView token) {
        if (!take(token))
            fail(fill(Words::tr("“%1”"), token.toString()));
    }

    int chain(int (FormulaParser::*operand)(), std::initializer_list<std::pair<QStringView, Op>> operators) {
        for (int left = (this->*operand)();;) {
            const auto* found = std::ranges::find_if(operators, [&](const auto& one) { return take(one.first); });
            if (found == operators.end())
                return left;
            left = add(found->second, left, (this->*operand)());
        }
    }

    int either() { return chain(&FormulaParser::both, {{u"or", Op::Or}}); }
    int both() { return chain(&FormulaParser::denial, {{u"and", Op::And}}); }
    int denial() { return take(u"not") ? add(Op::Not, denial()) : comparison(); }
    int comparison() {
        return chain(&FormulaParser::sum, {{u"<=", Op::AtMost},
                                           {u">=", Op::AtLeast},
                                           {u"<", Op::Less},
                                           {u">", Op::More},
                                           {u"=", Op::Equal},
                                           {u"!=", Op::Unequal}});
    }
    int sum() { return chain(&FormulaParser::product, {{u"+", Op::Plus}, {u"-", Op::Minus}, {u"−", Op::Minus}}); }
    int product() { return chain(&FormulaParser::value, {{u"*", Op::Times}, {u"×", Op::Times}}); }

    int value() {
        if (take(u"-") || take(u"−"))
            return add(Op::Negate, value());
        if (take(u"+"))
            return value();
        if (take(u"(")) {
            const int inner = either();
            expect(u")");
            return inner;
        }
        bool isNumber = false;
        if (const int number = nextWord().toInt(&isNumber); isNumber && limits::amount.contains(number)) {
            m_rest = m_rest.sliced(nextWord().size());
            return add(Op::Constant, number);
        }
        static constexpr std::tuple<QStringView, Op, int> functions[] = {{u"min", Op::Least, 2},
                                                                         {u"max", Op::Most, 2},
                                                                         {u"half", Op::Half, 1},
                                                                         {u"halfUp", Op::HalfUp, 1},
                                                                         {u"if", Op::If, 3}};
        for (const auto& [word, op, count] : functions)
            if (take(word))
                return call(op, count);
        if (!take(u"user."))
            return add(name());
        const QStringView start = m_rest;
        name();
        return add(FrozenName{QStringView(start.begin(), m_rest.begin()).trimmed().toString()});
    }

    int call(Op op, int count) {
        std::array<int, 3> operands{};
        for (int index = 0; index < count; ++index) {
            expect(index == 0 ? u"(" : u",");
            operands[index] = either();
        }
        expect(u")");
        return add(op, operands[0], operands[1], operands[2]);
    }

    /// What stands in the brackets of a question: an id, whose hyphens are no minus signs.
    QString argument() {
        expect(u"(");
        const QStringView id(m_rest.begin(), std::ranges::find(m_rest, QChar(u')')));
        m_rest = m_rest.sliced(id.size());
        expect(u")");
        return id.trimmed().toString();
    }

    FormulaName name() {
        if (take(u"hit") || take(u"stat"))
            return fact(argument());
        const Whose whose = take(u"target.") ? Whose::Target : Whose::Self;
        const QStringView word = nextWord();
        if (const auto query = fromKey<Query>(word); query && take(word))
            return QueryName{whose, *query, argument()};
        if (const auto rating = inAnyCase<Rating>(word); rating && take(word))
            return RatingName{whose, *rating};
        if (const auto figure = inAnyCase<Figure>(word); figure && whose == Whose::Self && take(word))
            return *figure;
        fail(Words::tr("a number or a name, such as BP or Blood,"));
    }

    static FormulaName fact(const QString& word) {
        if (const auto source = fromKey<Source>(word))
            return *source;
        if (const auto quality = fromKey<Quality>(word))
            return *quality;
        if (const auto stat = fromKey<Stat>(word))
            return *stat;
        refuse(fill(Words::tr("“%1” is no source, quality or stat."), excerpt(word)));
    }

    template <NamedEnum Enum>
    static std::optional<Enum> inAnyCase(QStringView word) {
        for (const auto& named : namesOf(Enum{}))
            if (word.compare(QLatin1String(named.key), Qt::CaseInsensitive) == 0)
                return named.value;
        return std::nullopt;
    }

    QStringView m_rest;
    QList<Formula::Node> m_nodes;
};

} // namespace

Formula Formula::parse(const QString& text) {
    if (text.size() > limits::formulaLength)
        refuse(Words::tr("A formula can be at most %n character(s) long.", nullptr, limits::formulaLength));
    Formula formula;
    formula.m_nodes = FormulaParser(text).parse();
    return formula;
}

} // namespace scarbook
