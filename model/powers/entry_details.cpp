#include "model/powers/entry_details.h"

#include "model/cast/situation.h"
#include "model/cast/templates.h"
#include "model/powers/learning.h"

#include <ranges>

namespace scarbook {

namespace {

class PassageWriter {
public:
    explicit PassageWriter(const Rulebook& book) : m_book(book) {}

    QList<Passage> write(const Entry& entry) {
        std::visit([&](const auto& own) { facts(entry, own); }, entry.facts);
        if (entry.use)
            procedure(*entry.use, Words::tr("Using it"));
        if (entry.reaction)
            procedure(*entry.reaction, Words::tr("As a reaction"));
        if (entry.meanwhile) {
            add(Words::tr("While it runs"), entry.meanwhile->name);
            procedure(entry.meanwhile->how, Words::tr("While it runs"));
        }
        QStringList bought;
        for (const Option& option : entry.spending)
            bought.append(pricedName(option));
        add(Words::tr("Hold buys"), {}, bought);
        add(Words::tr("By hand"), entry.byHand);
        return m_passages;
    }

private:
    void add(const QString& heading, const QString& text, QStringList items = {}) {
        for (QString& item : items)
            item = withNumbers(item, nullptr);
        if (!text.isEmpty() || !items.isEmpty())
            m_passages.append({heading, withNumbers(text, nullptr), items});
    }

    void addEntry(const QString& heading, EntryKind kind, const QString& id) {
        if (const Entry* entry = m_book.find(kind, id))
            add(heading, fill(Words::tr("%1. %2", "a name, and its text"), entry->name, entry->text));
    }

    void addNeeds(const QList<Need>& needs) {
        QStringList sentences;
        for (const Need& need : needs)
            sentences.append(need.text);
        sentences.removeDuplicates();
        add(Words::tr("Refusals"), {}, sentences);
        if (!sentences.isEmpty())
            m_passages.last().refusals = true;
    }

    void addOutcome(const QString& heading, const QString& text, const Instructions& instructions) {
        QStringList sentences{text};
        QStringList options;
        for (const Instruction& instruction : instructions) {
            const auto* choice = std::get_if<Choice>(&instruction.deed);
            if (!choice)
                continue;
            const QString count = choice->count.value_or(1).words();
            sentences.append(fill(choice->chooser == Chooser::Player ? Words::tr("You pick %1:")
                                                                     : Words::tr("The storyteller picks %1:"),
                                  count));
            for (const Option& option : choice->options)
                options.append(pricedName(option));
            add(heading, std::exchange(sentences, {}).join(u' ').trimmed(), std::exchange(options, {}));
        }
        add(heading, sentences.join(u' '));
    }

    void procedure(const Procedure& how, const QString& heading) {
        addNeeds(how.needs + (how.target ? how.target->needs : QList<Need>()));
        addOutcome(heading, {}, how.first);
        addOutcome(Words::tr("7+"), {}, how.success);
        for (const auto& [tier, outcome] : std::views::reverse(how.outcomes))
            addOutcome(labelOf(tier), outcome.text, outcome.instructions);
        addOutcome(Words::tr("Afterwards"), {}, how.last);
    }

    void facts(const Entry& /*entry*/, const PowerFacts& power) {
        const auto named = [this](QStringList ids) {
            for (QString& id : ids)
                id = entryName(m_book, {EntryKind::Power, EntryKind::Discipline}, id);
            return listed(ids);
        };
        add(Words::tr("Requires"), named(power.prerequisites));
        add(Words::tr("Requires one of"), named(power.alternatives));
    }

    void facts(const Entry& entry, const DisciplineFacts& discipline) {
        add(Words::tr("Reach"), discipline.reachText);
        addEntry(labelOf(EntryKind::Perk), EntryKind::Perk, discipline.perk);
        QMap<int, QStringList> levels;
        for (const Entry* power : m_book.all(EntryKind::Power))
            if (power->as<PowerFacts>()->discipline == entry.id)
                levels[power->as<PowerFacts>()->level].append(power->name);
        for (const auto& [level, names] : levels.asKeyValueRange())
            add(fill(Words::tr("Level %1"), level), listed(names, limits::listLength));
    }

    void facts(const Entry& /*entry*/, const PlaybookFacts& playbook) {
        for (const QString& id : playbook.perks)
            addEntry(labelOf(EntryKind::Perk), EntryKind::Perk, id);
        addEntry(labelOf(EntryKind::Bane), EntryKind::Bane, playbook.bane);
        addEntry(Words::tr("Variant Bane"), EntryKind::Bane, playbook.variantBane);
        addEntry(labelOf(EntryKind::Compulsion), EntryKind::Compulsion, playbook.compulsion);
        const PlaybookTerms& terms = playbook.terms;
        add(Words::tr("Exclusive Discipline"), entryName(m_book, {EntryKind::Discipline}, terms.exclusive));
        QStringList names;
        for (const QString& id : terms.disciplines)
            names.append(entryName(m_book, {EntryKind::Discipline}, id));
        if (terms.picks > 0)
            add(Words::tr("Disciplines"), names.isEmpty() ? fill(Words::tr("Any %1."), terms.picks)
                                                          : fill(Words::tr("%1 of %2."), terms.picks, listed(names)));
        QStringList archetypes;
        for (const Archetype& one : terms.archetypes)
            archetypes.append(fill(Words::tr("%1: %2"), one.name, statLineText(one.stats)));
        add(Words::tr("Archetypes"), {}, archetypes);
        add(Words::tr("XP triggers"), {}, terms.xpTriggers);
    }

    void facts(const Entry& /*entry*/, const AdvancementFacts& rules) {
        const Prices& prices = rules.prices;
        const auto line = [](const QString& what, const Formula& price) {
            return fill(Words::tr("%1: %2"), what, price.words());
        };
        add(Words::tr("Prices in XP"), {},
            {line(labelOf(PowerForm::Power), prices.power), line(labelOf(PowerForm::Ritual), prices.ritual),
             line(Words::tr("Own Discipline"), prices.ownDiscipline),
             line(Words::tr("Other Discipline"), prices.otherDiscipline),
             line(Words::tr("Advanced Move"), prices.advancedMove), line(Words::tr("Stat"), prices.stat),
             line(Words::tr("Blood Potency"), prices.bloodPotency)});
        add(Words::tr("Starting XP"), rules.startingXp.words());
        add(Words::tr("The group’s questions"), {}, rules.questions);
        add(Words::tr("The storyteller’s award, from 1 XP up"), {}, rules.awards);
    }

    void facts(const Entry& entry, const FeatureFacts& feature) {
        if (feature.xp > 0)
            add(entry.kind == EntryKind::Merit ? Words::tr("Costs") : Words::tr("Gives"),
                fill(Words::tr("%1 XP"), feature.xp));
        addNeeds(feature.needs);
    }

    void facts(const Entry& /*entry*/, const PredatorFacts& predator) {
        add(Words::tr("Hunts with"), predator.huntStat ? labelOf(*predator.huntStat) : QString());
        add(labelOf(EntryKind::Discipline), entryName(m_book, {EntryKind::Discipline}, predator.discipline));
        add(labelOf(Rating::Humanity), predator.humanity == 0 ? QString() : signedNumeral(predator.humanity));
        addNeeds(predator.needs);
    }

    void facts(const Entry& /*entry*/, const AgeFacts& age) {
        add(Words::tr("Blood Potency"), numeral(age.bloodPotency));
        add(labelOf(Rating::Humanity), fill(Words::tr("%1 to %2"), age.humanity.min, age.humanity.max));
    }

    void facts(const Entry& /*entry*/, const CoterieTypeFacts& type) {
        add(Words::tr("Stats"), type.stats ? statsText(*type.stats) : QString());
        for (const auto& [heading, menu] :
             {std::pair(Words::tr("Good Features"), type.good), std::pair(Words::tr("Bad Features"), type.bad)})
            add(heading, menu.choices.isEmpty() ? fill(Words::tr("Pick %1 from any type’s list."), menu.count)
                                                : fill(Words::tr("Pick %1: %2."), menu.count,
                                                       menu.choices.join(Words::tr(", ", "between list items"))));
    }

    void facts(const Entry& /*entry*/, const CoterieMoveFacts& move) {
        add(Words::tr("Roll"), rollTermsOf(move));
        for (const GroupTier tier : {GroupTier::Everyone, GroupTier::Half, GroupTier::Fewer, GroupTier::Nobody})
            add(labelOf(tier), move.outcome(tier).text);
        const auto addOptions = [this](const QString& heading, const std::vector<GroupOption>& options) {
            QStringList names;
            for (const GroupOption& option : options)
                names.append(option.name);
            add(heading, {}, names);
        };
        addOptions(Words::tr("Benefits"), move.benefits);
        addOptions(Words::tr("Hold buys"), move.spending);
        addOptions(Words::tr("Complications"), move.complications);
    }

    void facts(const Entry& /*entry*/, const TagFacts& tag) {
        if (tag.onWeapons != tag.onArmor)
            add(Words::tr("Goes on"), tag.onWeapons ? Words::tr("Weapons") : Words::tr("Armor"));
    }

    void facts(const Entry& /*entry*/, const WeaponFacts& weapons) {
        for (const auto& [rules, weapon] : weapons.rows) {
            const bool adds = rules == Rules::Health || weapon.skill == Skill::Brawl;
            QStringList parts{adds ? signedNumeral(weapon.number) : fill(Words::tr("%1-Harm"), weapon.number),
                              labelOf(weapon.source), labelOf(weapon.skill)};
            if (weapon.canStake)
                parts.append(Words::tr("can stake"));
            if (weapon.ignoresArmor)
                parts.append(Words::tr("ignores armor"));
            for (const QString& id : weapon.tags)
                parts.append(tagName(m_book, id));
            add(fill(Words::tr("%1 rules"), labelOf(rules)), joinedTerms(parts));
        }
    }

    void facts(const Entry& /*entry*/, const ArmorFacts& armor) { add(Words::tr("Armor"), numeral(armor.rating)); }

    void facts(const Entry& /*entry*/, const HazardFacts& hazard) {
        const QString range = hazard.harm.min == hazard.harm.max
                                  ? numeral(hazard.harm.min)
                                  : fill(Words::tr("%1 to %2"), hazard.harm.min, hazard.harm.max);
        add(Words::tr("Damage"),
            hazard.seconds == 0 ? range : fill(Words::tr("%1 every %n second(s)", nullptr, hazard.seconds), range));
        add(Words::tr("Source"), labelOf(hazard.source));
    }

    void facts(const Entry& entry, const TemplateFacts& /*fields*/) {
        const auto character = attempt([&] { return characterOf(entry, m_book); });
        if (!character)
            return;
        QStringList weapons;
        for (const Weapon& weapon : character->weapons)
            weapons.append(weapon.name);
        QStringList powers;
        for (const QString& id : character->harm() ? character->harm()->powers : QStringList())
            powers.append(entryName(m_book, {EntryKind::Power}, id));
        add(Words::tr("Kind"), character->kindText());
        add(labelOf(character->rules()), Words::tr("%n box(es)", nullptr, character->track().maximum));
        add(Words::tr("Weapons"), listed(weapons));
        add(Words::tr("Powers"), listed(powers));
    }

    /// The text says all that there is to say of the other kinds.
    template <typename Facts>
    void facts(const Entry& /*entry*/, const Facts& /*own*/) {}

    const Rulebook& m_book;
    QList<Passage> m_passages;
};

} // namespace

QString pricedName(const Option& option) {
    return option.price.constant() == 1 ? option.name
                                        : fill(Words::tr("%1 (costs %2)"), option.name, option.price.words());
}

QString placeOf(const Rulebook& book, const Entry& entry) {
    if (const auto* power = entry.as<PowerFacts>(); power && !power->discipline.isEmpty())
        return fill(Words::tr("%1 %2", "a Discipline, and Power or Ritual"),
                    entryName(book, {EntryKind::Discipline}, power->discipline), labelOf(power->form));
    if (const auto* feature = entry.as<FeatureFacts>(); feature && !feature->group.isEmpty())
        return fill("%1 · %2", labelOf(entry.kind), feature->group);
    return labelOf(entry.kind);
}

QList<Passage> passagesOf(const Rulebook& book, const Entry& entry) {
    return PassageWriter(book).write(entry);
}

QStringList gistOf(const Character& character, const Entry& entry) {
    const Situation situation(character, noSetting(), {&entry});
    QStringList parts;
    const auto addChanges = [&](const std::vector<Modifier>& modifiers) {
        for (const Modifier& modifier : modifiers) {
            // Without its condition, a number would promise too much.
            if (modifier.proviso.condition.constant() != 1 || !modifier.proviso.question.isEmpty())
                continue;
            std::visit(
                [&](const auto& change) {
                    if constexpr (requires { change.amount; })
                        if (change.amount.isPersonal())
                            parts.append(briefly(modifier, change.amount.valueIn(situation)));
                },
                modifier.change);
        }
    };
    addChanges(entry.passive);
    for (const Instruction& instruction : !entry.use        ? Instructions()
                                          : entry.use->roll ? entry.use->success
                                                            : entry.use->first) {
        const auto* begin = std::get_if<Begin>(&instruction.deed);
        const auto* harm = std::get_if<Inflict>(&instruction.deed);
        const auto* heal = std::get_if<Restore>(&instruction.deed);
        if (begin && instruction.to == Recipient::Self)
            addChanges(begin->changes->modifiers);
        if (harm && instruction.to == Recipient::Target && harm->amount.isPersonal() && harm->dice.constant() == 0)
            parts.append(fill(Words::tr("%1-Harm"), harm->amount.valueIn(situation)));
        if (heal && heal->amount.isPersonal() && heal->dice.constant() == 0)
            parts.append(fill(Words::tr("heals %1"), heal->amount.valueIn(situation)));
    }
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts;
}

} // namespace scarbook
