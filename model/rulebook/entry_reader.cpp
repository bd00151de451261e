#include "model/rulebook/entry_reader.h"

#include "model/rulebook/mechanics_reader.h"

namespace scarbook {

namespace {

constexpr Range entryProse{0, limits::traitNoteLength};

QString optionalId(JsonReader& in, const QString& key) {
    return idOf(in.optionalText(key).value_or(QString()));
}

template <typename Read>
auto optionalObject(JsonReader& in, const QString& key, Read&& read) {
    const auto json = in.take(key);
    return json ? std::optional(readObject(key, *json, read)) : std::nullopt;
}

class EntryReader {
public:
    Entry read(JsonReader in) {
        Entry entry{.kind = in.choice<EntryKind>("kind")};
        const QString name = in.rest().value(u"name").toString();
        entry.name = entryWords(in, "name", {1, limits::nameLength}).simplified();
        entry.id = in.optionalText("id").value_or(idOf(name));
        if (entry.id.isEmpty() || entry.id != idOf(entry.id) || entry.id.size() > limits::nameLength)
            refuseValue("id", entry.id, Words::tr("lower-case words with hyphens between them"));
        entry.text = entryWords(in, "text", entryProse);
        entry.byHand = entryWords(in, "byHand", entryProse);
        // It follows from the rest, and is allowed so that what `book` answers can be given back.
        in.take("applied");
        entry.facts = facts(entry, in);
        m_mechanics.readLists(in);
        entry.passive = m_mechanics.modifiers(in, "passive");
        entry.use = optionalObject(in, "use", [this](JsonReader& use) { return procedure(use); });
        entry.reaction = optionalObject(in, "reaction", [this](JsonReader& use) { return procedure(use); });
        entry.meanwhile = optionalObject(in, "meanwhile", [this](JsonReader& use) { return sequel(use); });
        entry.spending = m_mechanics.options(in, "spend");
        entry.spendsOnOthers = std::ranges::any_of(entry.spending, [](const Option& option) {
            return std::ranges::count(option.instructions, Recipient::Target, &Instruction::to) > 0;
        });
        in.refuseRest();
        entry.ticks = m_mechanics.ticks();
        entry.picks = m_mechanics.picks();
        if (const auto* move = entry.as<CoterieMoveFacts>())
            entry.picks += move->optionIds();
        checkPassive(entry);
        return entry;
    }

private:
    static void checkPassive(const Entry& entry) {
        for (const Modifier& modifier : entry.passive) {
            const auto* change = std::get_if<NumberChange>(&modifier.change);
            const auto* state = std::get_if<State>(&modifier.change);
            if ((change && change->number < SheetNumber::MaxHp) || (state && *state == State::Down) ||
                std::holds_alternative<Loan>(modifier.change))
                refuse(Words::tr("“passive” cannot change a stat, Blood Potency or Humanity, lend Powers or put its "
                                 "bearer down. Let a use begin that."));
        }
    }

    QList<Need> needs(JsonReader& in) {
        return in.list("needs", [this](const QString& key, const QJsonValue& json) {
            return readObject(key, json, [this](JsonReader& need) {
                return Need{m_mechanics.formula(need, "if"), entryWords(need, "else", {1, entryProse.max})};
            });
        });
    }

    MoveRoll roll(JsonReader& in) {
        MoveRoll read{in.choices<Stat>("stat"),
                      in.optionalChoice<Edge>("edge"),
                      in.flag("sparesHunger"),
                      in.flag("byPredatorType"),
                      optionalObject(in, "waived", [this](JsonReader& when) { return m_mechanics.proviso(when); }),
                      in.flag("afterTarget")};
        if (read.stats.isEmpty())
            in.require("stat");
        return read;
    }

    Procedure procedure(JsonReader& in) {
        Procedure read{.needs = needs(in)};
        read.target = optionalObject(in, "target", [this](JsonReader& target) {
            return Targeting{target.flag("several"), target.flag("optional"), target.flag("self"), needs(target)};
        });
        read.number = optionalObject(in, "number", [this](JsonReader& number) {
            return NumberQuestion{entryWords(number, "ask", {1, limits::nameLength}),
                                  m_mechanics.formula(number, "min", 1), m_mechanics.formula(number, "max", 99)};
        });
        read.limit = optionalObject(in, "limit", [this](JsonReader& limit) {
            return Limit{m_mechanics.formula(limit, "times", 1), limit.choice<Period>("per"), limit.flag("eachTarget")};
        });
        read.checks = m_mechanics.formula(in, "checks", 0);
        read.checkEdge = in.optionalChoice<Edge>("checkEdge");
        read.hunger = m_mechanics.formula(in, "hunger", 0);
        read.first = m_mechanics.instructions(in, "do");
        read.roll = optionalObject(in, "roll", [this](JsonReader& dice) { return roll(dice); });
        if (!read.roll)
            return read;
        read.success = m_mechanics.instructions(in, "7+");
        for (const Tier tier : allOf<Tier>()) {
            const auto outcome = optionalObject(in, keyOf(tier), [this](JsonReader& result) {
                return Outcome{entryWords(result, "text", entryProse), m_mechanics.instructions(result, "do")};
            });
            if (outcome)
                read.outcomes.emplace(tier, *outcome);
        }
        read.last = m_mechanics.instructions(in, "after");
        return read;
    }

    Sequel sequel(JsonReader& in) {
        Sequel read{entryWords(in, "name", {1, limits::nameLength}), procedure(in)};
        if (read.how.limit)
            refuse(Words::tr("This takes no “limit”. Let it end the effect."));
        return read;
    }

    static WeaponFacts weapon(const QString& name, JsonReader& in) {
        WeaponFacts read;
        for (const Rules rules : allOf<Rules>()) {
            const auto row = optionalObject(in, keyOf(rules), [&](JsonReader& numbers) {
                return Weapon{.name = name,
                              .number = numbers.number("number", limits::weaponNumber),
                              .source = numbers.choice<Source>("source"),
                              .skill = numbers.choice<Skill>("skill"),
                              .canStake = numbers.flag("canStake"),
                              .ignoresArmor = numbers.flag("ignoresArmor"),
                              .tags = idsUnder(numbers, "tags")};
            });
            if (row)
                read.rows.emplace(rules, *row);
        }
        if (read.rows.empty())
            in.require(keyOf(Rules::Harm));
        return read;
    }

    decltype(Entry::facts) facts(const Entry& entry, JsonReader& in) {
        switch (entry.kind) {
        case EntryKind::Power:
            return PowerFacts{optionalId(in, "discipline"),
                              in.optionalNumber("level", {1, 5}).value_or(1),
                              in.optionalChoice<PowerForm>("form").value_or(PowerForm::Power),
                              idsUnder(in, "requires"),
                              idsUnder(in, "requiresOne"),
                              optionalId(in, "upgrades")};
        case EntryKind::Perk: return PerkFacts{optionalId(in, "discipline")};
        case EntryKind::Discipline:
            return DisciplineFacts{optionalId(in, "perk"),
                                   in.has("reach") ? std::optional(m_mechanics.formula(in, "reach")) : std::nullopt,
                                   entryWords(in, "reachText", entryProse), in.flag("exclusive")};
        case EntryKind::Move:
            return MoveFacts{in.optionalChoice<MoveFacts::Engine>("action"), entryWords(in, "advanced", entryProse)};
        case EntryKind::Playbook:
            return PlaybookFacts{in.optionalChoice<Kind>("nature").value_or(Kind::Kindred),
                                 idsUnder(in, "perks"),
                                 optionalId(in, "bane"),
                                 optionalId(in, "variantBane"),
                                 optionalId(in, "compulsion"),
                                 readPlaybookTerms(in, m_mechanics)};
        case EntryKind::Merit:
        case EntryKind::Flaw:
        case EntryKind::FolkloricBane:
            return FeatureFacts{in.optionalNumber("xp", limits::dots).value_or(0),
                                entryWords(in, "group", {0, limits::nameLength}), needs(in),
                                optionalId(in, "cheapens")};
        case EntryKind::PredatorType:
            return PredatorFacts{in.optionalChoice<Stat>("huntStat"),
                                 optionalId(in, "discipline"),
                                 in.optionalNumber("humanity", {-5, 5}).value_or(0),
                                 needs(in),
                                 in.optionalNumber("folkloricXp", limits::dots).value_or(0),
                                 in.optionalNumber("debtsOwed", limits::dots).value_or(0),
                                 in.optionalNumber("debtsHeld", limits::dots).value_or(0)};
        case EntryKind::Age:
            return AgeFacts{in.number("bloodPotency", {0, 5}),
                            {in.number("leastHumanity", limits::dots), in.number("mostHumanity", limits::dots)},
                            in.has("natures") ? in.choices<Kind>("natures") : QList{Kind::Kindred},
                            in.flag("defersPredatorType")};
        case EntryKind::CoterieType: return readCoterieType(in);
        case EntryKind::CoterieMove: return readCoterieMove(in, m_mechanics);
        case EntryKind::Advancement: return readAdvancement(in, m_mechanics);
        case EntryKind::Tag:
            return TagFacts{in.flag("weapons", true), in.flag("armor", true), in.choices<Quality>("qualities")};
        case EntryKind::Weapon: return weapon(entry.name, in);
        case EntryKind::Armor: return ArmorFacts{in.number("rating", limits::armor)};
        case EntryKind::Condition: return readConditionTerms(in);
        case EntryKind::Hazard:
            return HazardFacts{in.choice<Source>("source"),
                               in.choices<Quality>("qualities"),
                               {in.number("min", limits::amount), in.number("max", limits::amount)},
                               in.optionalNumber("seconds", {1, 600}).value_or(0)};
        case EntryKind::Template: return TemplateFacts{objectValue("character", in.require("character"))};
        default: return {};
        }
    }

    MechanicsReader m_mechanics;
};

} // namespace

Entry readEntry(const QJsonObject& definition) {
    try {
        Entry entry = EntryReader().read(JsonReader(definition));
        entry.definition = definition;
        return entry;
    } catch (const Refusal& refusal) {
        const QString name = definition.value(u"id").toString(definition.value(u"name").toString());
        refuse(fill(Words::tr("Entry “%1”: %2"), excerpt(name), refusal.reason));
    }
}

} // namespace scarbook
