#include "model/rulebook/mechanics_reader.h"

#include "model/rulebook/entry.h"

#include <QScopedValueRollback>

namespace scarbook {

namespace {

constexpr Range shortWords{0, limits::nameLength};
constexpr int deepestMechanics = 8;
constexpr int longestList = 50;

} // namespace

QString entryWords(JsonReader& in, const QString& key, Range length) {
    const QString text = (length.min > 0 ? in.text(key) : in.optionalText(key).value_or(QString())).trimmed();
    if (!length.contains(text.size()))
        refuseValue(key, text, fill(Words::tr("from %1 to %2 characters long"), length.min, length.max));
    return text.isEmpty() ? text : QCoreApplication::translate("Rulebook", text.toUtf8().constData());
}

template <typename Read>
auto MechanicsReader::each(JsonReader& in, const QString& key, Read&& read) {
    std::vector<std::invoke_result_t<Read, JsonReader&>> items;
    const auto json = in.take(key);
    const QJsonArray list = json ? listValue(key, *json) : QJsonArray();
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    if (m_depth > deepestMechanics || list.size() > longestList)
        refuse(fill(Words::tr("“%1” can hold at most %2 things, %3 deep."), key, longestList, deepestMechanics));
    for (const QJsonValue item : list)
        items.push_back(readObject(key + u' ' + QString::number(items.size() + 1), item, read));
    return items;
}

Formula MechanicsReader::formula(JsonReader& in, const QString& key, const std::optional<Formula>& fallback) {
    const auto json = fallback ? in.take(key) : in.require(key);
    if (!json)
        return *fallback;
    if (!json->isString())
        return wholeNumber(key, *json, {-limits::amount.max, limits::amount.max});
    Formula read = within(key, [&] { return Formula::parse(json->toString()); });
    m_frozenNames += read.frozenNames();
    return read;
}

Proviso MechanicsReader::proviso(JsonReader& in) {
    Proviso read{formula(in, "if", 1), entryWords(in, "ask", shortWords)};
    read.name = entryWords(in, "as", shortWords);
    if (read.question.isEmpty())
        return read;
    read.tick = idOf(in.optionalText("tick").value_or(QString()));
    read.ticked = in.flag("ticked");
    if (m_questions.value(read.tick, read.question) != read.question)
        refuse(Words::tr("“ask” differs from another of this entry’s. Give each question a “tick” id of its own."));
    m_questions.insert(read.tick, read.question);
    return read;
}

Modifier MechanicsReader::modifier(JsonReader& in) {
    Modifier read{.proviso = proviso(in)};
    if (in.has("modifier") || in.has("edge") || in.has("flat")) {
        read.change = RollBonus{formula(in, "modifier", 0),
                                in.optionalChoice<Edge>("edge"),
                                in.flag("flat"),
                                in.optionalChoice<RollScope>("rolls").value_or(RollScope::Moves),
                                in.flag("against"),
                                in.flag("firm")};
    } else if (in.has("countsAs")) {
        read.change = ResultShift{in.optionalChoice<Tier>("result"), in.choice<Tier>("countsAs"), in.flag("against")};
    } else if (in.has("missBelow")) {
        read.change = MissBelow{formula(in, "missBelow")};
    } else if (in.has("stat")) {
        read.change = StatSwap{in.choice<Stat>("stat"), in.choice<Stat>("for")};
    } else if (in.has("number")) {
        const bool replaces = in.has("set");
        const bool caps = !replaces && in.has("most");
        const auto number = in.choice<SheetNumber>("number");
        read.change = NumberChange{number, formula(in, replaces ? "set" : caps ? "most" : "add"), replaces, caps};
    } else if (const bool loss = in.has("loss"); loss || in.has("gain")) {
        read.change = Sway{in.choice<Counter>(loss ? "loss" : "gain"), loss, formula(in, "amount"),
                           in.optionalChoice<Period>("once")};
    } else if (const auto dealt = in.optionalChoice<DealOp>("deal")) {
        Deal deal{*dealt};
        deal.aggravated = deal.op == DealOp::Extra && in.choice<HitPart>("type") == HitPart::Aggravated;
        if (deal.aggravated && in.has("dice")) {
            deal.dice = formula(in, "dice");
            deal.amount = formula(in, "amount", 0);
        } else if (deal.op <= DealOp::Then || deal.op == DealOp::Pierce) {
            deal.amount = formula(in, "amount");
        }
        read.change = deal;
    } else if (const auto op = in.optionalChoice<TakeOp>("take")) {
        const bool plain = op == TakeOp::Aggravate || op == TakeOp::Immune || op == TakeOp::Survive;
        read.change = Take{
            *op,
            plain                 ? 0
            : op == TakeOp::Halve ? formula(in, "least", 0)
                                  : formula(in, "amount"),
            in.optionalChoice<HitPart>("type").value_or(op == TakeOp::Armor ? HitPart::Superficial : HitPart::Both)};
    } else if (const auto state = in.optionalChoice<State>("state")) {
        read.change = *state;
    } else if (in.has("lend")) {
        read.change = Loan{idOf(in.text("lend")), formula(in, "level")};
    } else if (in.has("grant")) {
        if (read.proviso.condition.constant() != 1 || !read.proviso.question.isEmpty())
            refuse(Words::tr("“grant” takes no “if” or “ask”."));
        read.change = Grant{in.choice<EntryKind>("kind"), idOf(in.text("grant"))};
    } else if (in.has("weapon")) {
        read.change = Armament{entryWords(in, "weapon", {1, limits::nameLength}), formula(in, "harm"),
                               in.choice<Source>("source"), in.flag("ranged")};
    } else if (const auto moment = in.optionalChoice<Moment>("on")) {
        read.change = Trigger{*moment, instructions(in, "do"), in.optionalChoice<Period>("once")};
    } else {
        in.refuseRest();
        refuse(Words::tr("This changes nothing. Give one of modifier, edge, countsAs, missBelow, stat, number, gain, "
                         "loss, deal, take, state, lend, grant, weapon or on."));
    }
    return read;
}

std::vector<Modifier> MechanicsReader::modifiers(JsonReader& in, const QString& key) {
    return each(in, key, [this](JsonReader& item) { return modifier(item); });
}

std::shared_ptr<const Changes> MechanicsReader::changes(const QJsonArray& json) {
    // A running effect is read again without its entry, and so without the entry's lists.
    const QScopedValueRollback lists(m_lists, {});
    const qsizetype earlier = m_frozenNames.size();
    JsonReader in(QJsonObject{{"changes", json}});
    Changes read{json, modifiers(in, "changes"), m_frozenNames.mid(earlier)};
    read.frozenNames.removeDuplicates();
    return std::make_shared<const Changes>(std::move(read));
}

Begin MechanicsReader::begin(JsonReader& in) {
    Begin read{.name = entryWords(in, "name", shortWords), .stacks = in.flag("stacks"), .linked = in.flag("linked")};
    const auto json = in.take("begin");
    read.changes = changes(json ? listValue("begin", *json) : QJsonArray());
    read.prompt = idOf(in.optionalText("prompt").value_or(QString()));
    for (const Meter meter : allOf<Meter>()) {
        if (!read.meter && in.has(keyOf(meter))) {
            read.meter = meter;
            read.count = formula(in, keyOf(meter));
        }
    }
    for (const Until span : {Until::Turns, Until::Scenes, Until::Nights}) {
        if (in.has(keyOf(span))) {
            read.until = span;
            read.length = formula(in, keyOf(span));
            return read;
        }
    }
    const QString until = in.optionalText("until").value_or(keyOf(Until::Scene));
    if (!read.meter && (until == u"roll" || until == u"hit")) {
        read.until = Until::Ended;
        read.meter = until == u"roll" ? Meter::Rolls : Meter::Hits;
        read.count = 1;
    } else if (until == u"this-hit") {
        read.thisHit = true;
    } else if (const auto named = fromKey<Until>(until); named && *named < Until::Turns) {
        read.until = *named;
    } else {
        refuseValue("until", until, fill(Words::tr("one of %1"), "scene, slumber, ended, roll, hit, this-hit"));
    }
    return read;
}

Bestow MechanicsReader::bestowal(JsonReader& in) {
    Bestow read{in.choice<EntryKind>("bestow")};
    if (in.has("pick") || (read.kind != EntryKind::Compulsion && read.kind != EntryKind::Bane)) {
        read.count = formula(in, "pick");
        read.among = formula(in, "among", 1);
        read.chooser = in.optionalChoice<Chooser>("by").value_or(Chooser::Player);
    }
    read.span = begin(in);
    return read;
}

std::vector<Option> MechanicsReader::options(JsonReader& in, const QString& key) {
    return each(in, key, [this](JsonReader& item) {
        Option option{idOf(item.text("id")), entryWords(item, "name", {1, limits::nameLength}), formula(item, "if", 1),
                      formula(item, "price", 1), instructions(item, "do")};
        m_picks.append(option.id);
        return option;
    });
}

void MechanicsReader::readLists(JsonReader& in) {
    if (const auto json = in.take("lists"))
        m_lists = readObject("lists", *json, [this](JsonReader& lists) {
            QHash<QString, std::vector<Option>> read;
            for (const QString& name : lists.rest().keys())
                read.insert(name, options(lists, name));
            return read;
        });
}

Choice MechanicsReader::choice(JsonReader& in) {
    const QString key = in.has("either") ? "either" : "from";
    Choice read{.chooser = in.optionalChoice<Chooser>("by").value_or(Chooser::Player)};
    if (key == u"from")
        read.count = formula(in, "pick");
    if (!in.rest().value(key).isString())
        read.options = options(in, key);
    else
        read.options = m_lists.value(in.text(key));
    if (read.options.empty())
        refuse(fill(Words::tr("“%1” must be a list of options, or the name of one of the entry’s “lists”."), key));
    return read;
}

decltype(Instruction::deed) MechanicsReader::deed(JsonReader& in) {
    if (in.has("harm")) {
        Inflict harm{formula(in, "harm"), formula(in, "dice", 0)};
        harm.hit = {.source = in.optionalChoice<Source>("source"),
                    .type = in.optionalChoice<DamageType>("type"),
                    .ignoreArmor = in.flag("ignoreArmor"),
                    .qualities = in.choices<Quality>("qualities")};
        harm.shared = in.flag("split");
        if (!harm.hit.source && !harm.hit.type)
            refuse(Words::tr("Damage needs a source or a type."));
        return harm;
    }
    if (in.has("heal"))
        return Restore{formula(in, "heal"), formula(in, "dice", 0), in.optionalChoice<DamageType>("type")};
    if (in.has("soften"))
        return Retype{formula(in, "soften")};
    for (const Counter counter : allOf<Counter>())
        if (in.has(keyOf(counter)))
            return Count{counter, formula(in, keyOf(counter))};
    if (in.flag("remorse"))
        return Repent{};
    if (in.has("help"))
        return Aid{formula(in, "help")};
    if (const auto humor = in.take("resonance")) {
        m_picks += keysOf<Humor>() + keysOf<Intensity>();
        return Resonate{*humor == true ? std::nullopt : std::optional(choiceValue<Humor>("resonance", *humor)),
                        in.has("amount") ? std::optional(formula(in, "amount")) : std::nullopt};
    }
    if (in.has("checks"))
        return Check{formula(in, "checks"), in.optionalChoice<Edge>("edge")};
    if (std::ranges::any_of(QStringList{"begin", "prompt", "hold", "tempHp", "tally"},
                            [&](const QString& key) { return in.has(key); }))
        return begin(in);
    if (in.has("bestow"))
        return bestowal(in);
    if (in.flag("relieve"))
        return Relieve{};
    if (const auto what = in.take("end"))
        return Stop{*what == true ? QString() : idOf(textValue("end", *what))};
    if (const auto fate = in.optionalChoice<Fate>("become"))
        return *fate;
    if (in.has("tell"))
        return Tell{entryWords(in, "tell", {1, limits::traitNoteLength})};
    if (in.has("pick") || in.has("either"))
        return choice(in);
    in.refuseRest();
    refuse(Words::tr("This does nothing. Give one of harm, heal, soften, hunger, stains, humanity, xp, checks, begin, "
                     "prompt, hold, tempHp, bestow, end, relieve, become, tell, pick or either."));
}

Instruction MechanicsReader::instruction(JsonReader& in) {
    Instruction read{.to = in.optionalChoice<Recipient>("to").value_or(Recipient::Self), .proviso = proviso(in)};
    read.deed = deed(in);
    return read;
}

Instructions MechanicsReader::instructions(JsonReader& in, const QString& key) {
    return each(in, key, [this](JsonReader& item) { return instruction(item); });
}

} // namespace scarbook
