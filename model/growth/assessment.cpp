#include "model/growth/assessment.h"

#include "model/cast/editing.h"
#include "model/cast/holdings.h"
#include "model/growth/buying.h"
#include "model/harm/blood.h"

namespace scarbook {

namespace {

StatLine highestFirst(StatLine line) {
    std::ranges::sort(line, std::greater());
    return line;
}

/// Lays one build on a foundation, in the order in which its parts depend on each other.
class Assessor {
public:
    Assessor(const Chronicle& chronicle, const Foundation& foundation, const Build& build)
        : m_chronicle(chronicle), m_book(chronicle.stage.rulebook), m_rules(advancementOf(m_book)),
          m_before(foundation.character), m_takesUp(foundation.takesUp), m_build(build),
          m_age(m_book.find(EntryKind::Age, build.age)), m_playbook(m_book.find(EntryKind::Playbook, build.playbook)),
          m_predator(m_book.find(EntryKind::PredatorType, build.predatorType)),
          m_terms(m_playbook ? m_playbook->as<PlaybookFacts>()->terms : noTerms()), m_made{m_before} {}

    Assessment run() && {
        character().book = m_book;
        character().running.clear();
        setPlaybook();
        setAge();
        setStats();
        setDisciplines();
        setFeatures();
        makePurchases();
        setPowers();
        checkPredatorType();
        checkFeatures();
        settleXp();
        setTies();
        checkName();
        character().running = m_before.running;
        std::ranges::stable_sort(m_made.problems, {}, &BuildProblem::step);
        return std::move(m_made);
    }

private:
    using enum Gravity;

    static const PlaybookTerms& noTerms() {
        static const PlaybookTerms none{.mostHumanity = limits::dots.max};
        return none;
    }

    Character& character() { return m_made.character; }
    HarmSheet& sheet() { return *character().harm(); }
    const HarmSheet& former() const { return *m_before.harm(); }
    /// What a new character must choose, one who has been played may leave as it is.
    Gravity unlessPlayed() const { return m_takesUp ? Open : Missing; }
    bool bringsPredatorType() const { return m_predator && m_predator->id != former().predatorType; }
    bool bringsPlaybook() const { return m_playbook && m_playbook->id != former().playbook; }

    void note(BuildStep step, Gravity gravity, const QString& text) { m_made.problems.append({step, gravity, text}); }
    void noteBarred(BuildStep step, const QString& name, const QString& why) {
        if (!why.isEmpty())
            note(step, Broken, fill(Words::tr("%1: %2", "a choice, and why it is barred"), name, why));
    }
    void edit(BuildStep step, FieldValues values) {
        Character edited = character();
        if (const auto done = attempt([&] { applyEdit(edited, std::move(values)); }))
            character() = std::move(edited);
        else
            note(step, Impossible, done.reason());
    }

    void setPlaybook() {
        if (m_playbook)
            edit(BuildStep::Playbook, {{Field::Playbook, m_playbook->id}});
        else
            note(BuildStep::Playbook, Impossible, Words::tr("Choose a Playbook."));
        if (m_takesUp && sheet().bloodPotency < former().bloodPotency)
            note(BuildStep::Playbook, Broken,
                 fill(Words::tr("%1 would lose their Blood Potency with this Playbook."), m_before.name));
        FieldValues details = m_build.details;
        std::erase_if(details, [&](const auto& detail) {
            return !appliesTo(detail.first, character()) ||
                   (detail.first == Field::Name && std::get<QString>(detail.second).trimmed().isEmpty());
        });
        if (!details.empty())
            edit(BuildStep::Name, std::move(details));
    }

    void setAge() {
        if (!m_age) {
            if (!m_takesUp)
                note(BuildStep::Age, Missing, Words::tr("Choose an age."));
            return;
        }
        const AgeFacts& age = *m_age->as<AgeFacts>();
        sheet().age = m_age->id;
        if (m_playbook && !age.kinds.contains(sheet().kind))
            note(BuildStep::Playbook, Broken, whyNotOfAge());
        if (sheet().kind == Kind::Kindred && (!m_takesUp || former().kind != Kind::Kindred))
            sheet().bloodPotency = age.bloodPotency;
        if (m_takesUp)
            return;
        const int humanity = m_build.humanity.value_or(age.humanity.min);
        if (!age.humanity.contains(humanity))
            note(BuildStep::Age, Broken, fill(Words::tr("%1 does not start at Humanity %2."), m_age->name, humanity));
        sheet().humanity = Range{0, m_terms.mostHumanity}.clamp(
            humanity + (m_predator ? m_predator->as<PredatorFacts>()->humanity : 0));
    }

    QString whyNotOfAge() {
        QStringList ages;
        for (const Entry* age : m_book.all(EntryKind::Age))
            if (age->as<AgeFacts>()->kinds.contains(sheet().kind))
                ages.append(age->name);
        return ages.size() == 1 ? fill(Words::tr("This Playbook needs the age %1."), ages.first())
                                : fill(Words::tr("This Playbook cannot have the age %1."), m_age->name);
    }

    void setStats() {
        const auto archetype = std::ranges::find(m_terms.archetypes, m_build.archetype, &Archetype::id);
        const auto stats = archetype != m_terms.archetypes.end() ? archetype->stats : m_build.stats;
        if (!stats) {
            if (!m_takesUp)
                note(BuildStep::Stats, Missing, Words::tr("Choose an archetype, or share out the stats."));
            return;
        }
        for (const Stat stat : allOf<Stat>())
            setAll(character(), {{fieldOf(stat), (*stats)[std::size_t(stat)]}});
        const StatLine spread = spreadOf(m_book, m_build.playbook);
        if (archetype == m_terms.archetypes.end() && highestFirst(*stats) != spread) {
            QStringList numbers;
            for (const int number : spread)
                numbers.append(signedNumeral(number));
            note(BuildStep::Stats, Broken, fill(Words::tr("The stats must be %1, in any order."), listed(numbers)));
        }
    }

    /// With its free Power, if it is new to them.
    void startWith(const QString& discipline) {
        if (discipline.isEmpty() || sheet().disciplines.contains(discipline))
            return;
        grant(character(), {Ware::Discipline, discipline});
        m_made.places.append({discipline, PowerForm::Power, {1, 1}});
    }

    void setDisciplines() {
        m_made.pool = m_terms.disciplines;
        if (m_made.pool.isEmpty() && m_terms.picks > 0)
            for (const Entry* discipline : m_book.all(EntryKind::Discipline))
                if (!discipline->as<DisciplineFacts>()->exclusive)
                    m_made.pool.append(discipline->id);
        const auto held = m_made.pool.removeIf([&](const QString& id) { return former().disciplines.contains(id); });
        m_made.picks = std::max(0, m_terms.picks - int(held));
        const QString hunted = bringsPredatorType() ? m_predator->as<PredatorFacts>()->discipline : QString();

        QStringList picked = m_build.disciplines;
        picked.removeIf([&](const QString& id) {
            return id == m_terms.exclusive || former().disciplines.contains(id) || (m_terms.picks == 0 && id == hunted);
        });
        startWith(m_terms.exclusive);
        for (const QString& id : std::as_const(picked)) {
            const Purchase pick{Ware::Discipline, id};
            QString why = whyBarred(m_chronicle, character(), pick);
            if (why.isEmpty() && m_playbook && !m_made.pool.contains(id))
                why = Words::tr("This Playbook does not start with it.");
            noteBarred(BuildStep::Disciplines, nameOf(m_book, pick), why);
            startWith(id);
        }
        if (const int left = m_made.picks - int(picked.size()); left > 0)
            note(BuildStep::Disciplines, Missing, Words::tr("Choose %n more Discipline(s).", nullptr, left));
        else if (left < 0 && m_playbook)
            note(BuildStep::Disciplines, Broken,
                 Words::tr("This Playbook picks %n Discipline(s). Any more cost XP.", nullptr, m_made.picks));

        if (m_predator)
            sheet().predatorType = m_predator->id;
        if (picked.contains(hunted))
            m_made.places.append({hunted, PowerForm::Power, {1, std::max(1, reachOf(character(), hunted))}});
        else if (!hunted.isEmpty())
            grant(character(), {Ware::Discipline, hunted});
    }

    void setFeatures() {
        m_made.xp.add(m_takesUp ? Words::tr("XP held") : Words::tr("Starting XP"),
                      m_takesUp ? m_before.experience : valueOn(character(), m_rules.startingXp));
        if (!m_takesUp)
            m_made.xp.addIfAny(Words::tr("Awarded"), m_before.experience);
        const auto giveForBane = [&](const QString& label, int xp) {
            m_made.xp.addIfAny(label, xp);
            m_baneXp += xp;
        };
        const bool hasVariant = m_playbook && !m_playbook->as<PlaybookFacts>()->variantBane.isEmpty();
        sheet().bane = hasVariant ? m_build.bane : BaneChoice::Standard;
        if (m_playbook && sheet().bane != m_build.bane)
            note(BuildStep::Features, Broken, Words::tr("This Playbook has no variant Bane."));
        if (sheet().bane == BaneChoice::Both && former().bane != BaneChoice::Both)
            giveForBane(Words::tr("Both Banes"), m_rules.bothBanesXp);
        for (const QString& id : m_terms.features)
            grant(character(), {Ware::Feature, id});
        if (bringsPlaybook() && !m_takesUp)
            giveForBane(m_playbook->name, m_terms.featuresXp);
        for (const QString& id : m_build.features) {
            const Purchase feature{Ware::Feature, id};
            const Entry* entry = entryOf(m_book, feature);
            if (!entry || owns(character(), feature))
                continue;
            grant(character(), feature);
            m_features.append(entry);
            if (entry->kind == EntryKind::FolkloricBane)
                giveForBane(entry->name, entry->as<FeatureFacts>()->xp);
            else
                pay(feature);
        }
    }

    void pay(const Purchase& purchase) {
        const int price = priceOf(character(), purchase).total();
        m_made.xp.addIfAny(nameOf(m_book, purchase), -price);
        m_spent += std::max(0, price);
    }

    void makePurchases() {
        for (const Purchase& purchase : m_build.purchases) {
            if (owns(character(), purchase))
                continue;
            noteBarred(BuildStep::Experience, nameOf(m_book, purchase),
                       purchase.ware == Ware::Potency ? Words::tr("At creation it goes by age.")
                                                      : whyBarred(m_chronicle, character(), purchase));
            pay(purchase);
            grant(character(), purchase);
        }
    }

    void addRitualPlaces(const QList<const Entry*>& all) {
        if (!m_terms.learnsRituals || !bringsPlaybook())
            return;
        const auto ritual = std::ranges::find_if(all, [&](const Entry* entry) {
            const PowerFacts& power = *entry->as<PowerFacts>();
            return power.form == PowerForm::Ritual && sheet().disciplines.contains(power.discipline);
        });
        if (ritual == all.end())
            return;
        const QString& discipline = (*ritual)->as<PowerFacts>()->discipline;
        const int reach = std::min(reachOf(character(), discipline), limits::dots.max);
        for (int level = 1; level <= reach; ++level)
            m_made.places.append({discipline, PowerForm::Ritual, {level, level}});
        for (int extra = limits::dots.clamp(valueOn(character(), m_rules.extraRituals)); extra > 0; --extra)
            m_made.places.append({discipline, PowerForm::Ritual, {1, reach}});
    }

    void setPowers() {
        QList<const Entry*> powers;
        for (const QString& id : m_build.powers) {
            if (const Entry* power = m_book.find(EntryKind::Power, id); power && !sheet().powers.contains(id)) {
                powers.append(power);
                grant(character(), {Ware::Power, id});
            }
        }
        const QList<const Entry*> all = m_book.all(EntryKind::Power);
        addRitualPlaces(all);
        QList<FreePlace>& places = m_made.places;
        places.removeIf([&](const FreePlace& place) {
            return std::ranges::none_of(all, [&](const Entry* power) { return place.fits(*power); });
        });
        // The dearest take the free places first.
        std::ranges::stable_sort(powers, std::greater(), [](const Entry* one) { return one->as<PowerFacts>()->level; });
        const QStringList owedBefore = std::exchange(sheet().freePowers, {});
        for (const Entry* power : std::as_const(powers)) {
            const auto place = std::ranges::find_if(
                places, [&](const FreePlace& one) { return one.taken.isEmpty() && one.fits(*power); });
            QString why = whyBarred(m_chronicle, character(), {Ware::Power, power->id});
            if (place != places.end())
                place->taken = power->id;
            else if (power->as<PowerFacts>()->form != PowerForm::Ritual)
                pay({Ware::Power, power->id});
            else if (why.isEmpty())
                why = Words::tr("Any more Rituals are learnt in play.");
            noteBarred(BuildStep::Powers, power->name, why);
        }
        sheet().freePowers = owedBefore;
        for (const FreePlace& place : std::as_const(places))
            if (place.taken.isEmpty())
                leaveOpen(place);
    }

    void leaveOpen(const FreePlace& place) {
        const QString discipline = entryName(m_book, {EntryKind::Discipline}, place.discipline);
        if (place.form == PowerForm::Ritual)
            return note(BuildStep::Powers, Open,
                        place.levels.min == place.levels.max
                            ? fill(Words::tr("Choose a level %1 Ritual."), place.levels.min)
                            : Words::tr("Choose another Ritual."));
        sheet().freePowers.append(FreePower{place.discipline, place.levels.max}.token());
        note(BuildStep::Powers, Open,
             fill(reachOf(character(), place.discipline) > 0
                      ? Words::tr("Choose a free Power of %1.")
                      : Words::tr("%1 is out of your reach, so its free Power waits for later."),
                  discipline));
    }

    void checkPredatorType() {
        if (!m_predator) {
            if (m_terms.hasPredatorType && former().predatorType.isEmpty())
                note(BuildStep::PredatorType,
                     m_age && m_age->as<AgeFacts>()->defersPredatorType ? Open : unlessPlayed(),
                     Words::tr("Choose a Predator Type."));
            return;
        }
        if (!bringsPredatorType())
            return;
        const PredatorFacts& predator = *m_predator->as<PredatorFacts>();
        if (!m_terms.hasPredatorType)
            note(BuildStep::PredatorType, Broken, Words::tr("This Playbook has no Predator Type."));
        noteBarred(BuildStep::PredatorType, m_predator->name, unmetNeed(character(), predator.needs));
        if (predator.folkloricXp > 0 && std::ranges::none_of(holdingsOf(character()), [&](const Entry* held) {
                return held->kind == EntryKind::FolkloricBane && held->as<FeatureFacts>()->xp >= predator.folkloricXp;
            }))
            note(BuildStep::Features, Missing,
                 fill(Words::tr("%1 needs a Folkloric Bane that gives %2 XP or more."), m_predator->name,
                      predator.folkloricXp));
    }

    void checkFeatures() {
        for (const Entry* entry : std::as_const(m_features))
            noteBarred(BuildStep::Features, entry->name, unmetNeed(character(), entry->as<FeatureFacts>()->needs));
        const auto banes = std::ranges::count(m_features, EntryKind::FolkloricBane, &Entry::kind);
        if (banes > m_rules.mostFolkloricBanes)
            note(BuildStep::Features, Broken,
                 Words::tr("You may take %n Folkloric Bane(s) at most.", nullptr, m_rules.mostFolkloricBanes));
        if (const int most = valueOn(character(), m_rules.mostMeritsAndFlaws); m_features.size() - banes > most)
            note(BuildStep::Features, Broken, fill(Words::tr("You may take %1 Merits and Flaws in all."), most));
    }

    void settleXp() {
        const int left = m_made.xp.total();
        const int most = std::max(mostExperience, m_before.experience);
        if (left < 0)
            note(BuildStep::Experience, Broken, overspentText(-left));
        else if (left > most)
            note(BuildStep::Experience, Open,
                 fill(Words::tr("You can keep %1 XP. Spend the other %2, or lose them."), most, left - most));
        character().experience = std::clamp(left, 0, most);
        // Bane XP is spent first, and is the first to be lost over the limit.
        const int lapsing = former().baneXp + m_baneXp - m_spent - std::max(0, left - most);
        sheet().baneXp = std::clamp(lapsing, 0, std::min(character().experience, mostExperience));
    }

    void addStartingDebts() {
        QList<Debt>& debts = m_made.startingDebts;
        const auto* predator = bringsPredatorType() ? m_predator->as<PredatorFacts>() : nullptr;
        for (int index = 0; predator && index < predator->debtsOwed + predator->debtsHeld; ++index) {
            const QString party = m_build.debtParties.value(index).simplified();
            debts.append(
                {party.isEmpty() ? Words::tr("Someone") : party, index >= predator->debtsOwed, m_predator->name});
        }
        m_made.debtsToName = int(debts.size());
        if (!bringsPlaybook() || !character().playerCharacter)
            return;
        for (const QUuid& id : eveningPlayers(m_chronicle.cast)) {
            const Character& mate = *m_chronicle.cast.find(id);
            if (id == character().id || !mate.harm()->unfinished.isEmpty() || debts.size() >= limits::listLength / 2)
                continue;
            debts += QList<Debt>(m_terms.debtsFromEachMate, Debt{mate.name, true, m_playbook->name});
            // So that it does not matter which of the two was made first.
            if (const PlaybookTerms* theirs = playbookTermsOf(mate); theirs && former().playbook.isEmpty())
                debts += QList<Debt>(theirs->debtsFromEachMate, Debt{mate.name, false, playbookNameOf(mate)});
        }
    }

    void setTies() {
        const QList<Conviction> convictions = sheet().convictions;
        if (convictions.isEmpty())
            note(BuildStep::Ties, Open, Words::tr("Write a Conviction."));
        else if (convictions.size() >
                 std::max<qsizetype>(m_rules.mostConvictions, m_takesUp ? former().convictions.size() : 0))
            note(BuildStep::Ties, Broken,
                 Words::tr("You start with %n Conviction(s) at most.", nullptr, m_rules.mostConvictions));
        else if (std::ranges::any_of(convictions, [](const Conviction& one) { return one.touchstone.isEmpty(); }))
            note(BuildStep::Ties, Open, Words::tr("Name a Touchstone for each Conviction."));
        addStartingDebts();
        if (!m_made.startingDebts.isEmpty())
            edit(BuildStep::Ties, {{Field::Debts, sheet().debts + m_made.startingDebts}});
    }

    void checkName() {
        if (const QString answer = m_build.answer.simplified(); m_terms.question && !answer.isEmpty())
            edit(BuildStep::Name,
                 {{Field::Traits,
                   character().traits + QList<Trait>{{m_playbook->name, m_terms.question->name, 0, answer}}}});
        else if (m_terms.question && bringsPlaybook())
            note(BuildStep::Name, Open, m_terms.question->ask);
        const Character* namesake = m_chronicle.cast.findByName(character().name);
        if (character().name.isEmpty())
            note(BuildStep::Name, Impossible, Words::tr("Give them a name."));
        else if (namesake && namesake->id != character().id)
            note(BuildStep::Name, Impossible,
                 fill(Words::tr("There is already someone named %1. Choose another name."), namesake->name));
    }

    const Chronicle& m_chronicle;
    const Rulebook& m_book;
    const AdvancementFacts& m_rules;
    const Character& m_before;
    bool m_takesUp;
    const Build& m_build;
    const Entry* m_age;
    const Entry* m_playbook;
    const Entry* m_predator;
    const PlaybookTerms& m_terms;
    Assessment m_made;
    QList<const Entry*> m_features; ///< those that were chosen, and are new
    int m_baneXp = 0;
    int m_spent = 0;
};

} // namespace

Assessment assess(const Chronicle& chronicle, const Foundation& foundation, const Build& build) {
    return Assessor(chronicle, foundation, build).run();
}

StatLine spreadOf(const Rulebook& book, const QString& playbook) {
    const Entry* entry = book.find(EntryKind::Playbook, playbook);
    const QList<Archetype> archetypes = entry ? entry->as<PlaybookFacts>()->terms.archetypes : QList<Archetype>();
    return highestFirst(archetypes.isEmpty() ? advancementOf(book).spread : archetypes.first().stats);
}

} // namespace scarbook
