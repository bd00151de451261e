#include "model/cast/holdings.h"
#include "model/cast/situation.h"
#include "model/growth/builder.h"
#include "model/powers/learning.h"
#include "model/powers/using.h"

namespace scarbook {

namespace {

template <typename Item>
void toggle(QList<Item>& items, const Item& item) {
    if (items.removeAll(item) == 0)
        items.append(item);
}

QStringList disciplineNames(const Rulebook& book, const QStringList& ids) {
    QStringList names;
    for (const QString& id : ids)
        if (!id.isEmpty())
            names.append(entryName(book, {EntryKind::Discipline}, id));
    return names;
}

} // namespace

BuildChoice Builder::choiceOf(const Entry& entry) const {
    return {.id = entry.id,
            .name = entry.name,
            .text = textFor(m_made.character, entry.text),
            .entry = entry.key(),
            .result = m_build};
}

QList<BuildChoice> Builder::ages() const {
    QList<BuildChoice> choices;
    for (const Entry* entry : book().all(EntryKind::Age)) {
        const AgeFacts& age = *entry->as<AgeFacts>();
        const auto [least, most] = age.humanity;
        BuildChoice& choice = choices.emplace_back(choiceOf(*entry));
        choice.single = true;
        choice.chosen = entry->id == m_build.age;
        choice.terms = joinedTerms(
            {fill(Words::tr("Blood Potency %1"), age.bloodPotency),
             least == most ? fill(Words::tr("Humanity %1"), least) : fill(Words::tr("Humanity %1–%2"), least, most)});
        if (std::exchange(choice.result->age, entry->id) != entry->id)
            choice.result->humanity.reset();
    }
    return choices;
}

QList<BuildChoice> Builder::playbooks() const {
    QList<BuildChoice> choices;
    for (const Entry* entry : book().all(EntryKind::Playbook)) {
        const PlaybookTerms& terms = entry->as<PlaybookFacts>()->terms;
        BuildChoice& choice = choices.emplace_back(choiceOf(*entry));
        choice.single = true;
        choice.chosen = entry->id == m_build.playbook;
        choice.heading = terms.group;
        QStringList names = disciplineNames(book(), QStringList{terms.exclusive} + terms.disciplines);
        if (terms.disciplines.isEmpty() && terms.picks > 0)
            names.append(Words::tr("%n of your choice", nullptr, terms.picks));
        choice.terms = joinedTerms(names);
        if (choice.chosen)
            continue;
        Build& build = *choice.result;
        build.playbook = entry->id;
        build.archetype.clear();
        build.answer.clear();
        build.disciplines.clear();
        build.bane = BaneChoice::Standard;
        if (spreadOf(book(), entry->id) != spreadOf(book(), m_build.playbook))
            build.stats.reset();
        if (!terms.hasPredatorType)
            build.predatorType.clear();
    }
    return choices;
}

QList<BuildChoice> Builder::archetypes() const {
    const PlaybookTerms* terms = playbookTermsOf(m_made.character);
    QList<BuildChoice> choices;
    const auto add = [&](const Archetype& shown, const QString& archetype, std::optional<StatLine> stats) {
        BuildChoice& choice = choices.emplace_back(BuildChoice{.id = shown.id,
                                                               .name = shown.name,
                                                               .terms = statLineText(shown.stats),
                                                               .text = shown.text,
                                                               .single = true});
        choice.chosen = m_build.archetype == archetype && m_build.stats.has_value() == stats.has_value();
        choice.result = m_build;
        choice.result->archetype = archetype;
        choice.result->stats = stats;
    };
    if (!terms)
        return choices;
    if (m_foundation.takesUp) {
        StatLine own{};
        for (const Stat stat : allOf<Stat>())
            own[std::size_t(stat)] = m_foundation.character.harm()->rating(stat);
        add({"-kept", Words::tr("As they are"), {}, own}, {}, std::nullopt);
    }
    for (const Archetype& archetype : terms->archetypes)
        add(archetype, archetype.id, std::nullopt);
    const StatLine shared = m_build.stats.value_or(spreadOf(book(), m_build.playbook));
    add({"-own", Words::tr("Your own spread"), Words::tr("Share the same numbers out as you like."), shared}, {},
        shared);
    return choices;
}

QList<BuildChoice> Builder::predatorTypes() const {
    const PlaybookTerms* terms = playbookTermsOf(m_made.character);
    QList<BuildChoice> choices;
    if (terms && !terms->hasPredatorType && !m_overruled && m_build.predatorType.isEmpty())
        return choices;
    for (const Entry* entry : book().all(EntryKind::PredatorType)) {
        const PredatorFacts& predator = *entry->as<PredatorFacts>();
        BuildChoice& choice = choices.emplace_back(choiceOf(*entry));
        choice.single = true;
        choice.chosen = entry->id == m_build.predatorType;
        QStringList parts = disciplineNames(book(), {predator.discipline});
        if (predator.huntStat)
            parts.append(fill(Words::tr("Hunts with %1"), labelOf(*predator.huntStat)));
        if (predator.humanity != 0)
            parts.append(fill(Words::tr("Humanity %1"), signedNumeral(predator.humanity)));
        choice.terms = joinedTerms(parts);
        choice.result->predatorType = choice.chosen ? QString() : entry->id;
        choice.result->debtParties.clear();
    }
    return choices;
}

QList<BuildChoice> Builder::disciplines() const {
    QList<BuildChoice> picks;
    QList<BuildChoice> given;
    const Entry* predator = book().find(EntryKind::PredatorType, m_build.predatorType);
    for (const Entry* entry : book().all(EntryKind::Discipline)) {
        BuildChoice choice = choiceOf(*entry);
        QStringList terms;
        if (const QString& perk = entry->as<DisciplineFacts>()->perk; !perk.isEmpty())
            terms.append(fill(Words::tr("with the Perk %1"), entryName(book(), {EntryKind::Perk}, perk)));
        if (predator && predator->as<PredatorFacts>()->discipline == entry->id)
            terms.append(fill(Words::tr("%1 gives it"), predator->name));
        choice.terms = joinedTerms(terms);
        choice.chosen = m_build.disciplines.contains(entry->id);
        const bool held = m_made.character.harm()->disciplines.contains(entry->id);
        if (choice.chosen || (m_made.picks > 0 && m_made.pool.contains(entry->id)) || (m_overruled && !held)) {
            choice.heading = Words::tr("To pick from");
            QStringList& picked = choice.result->disciplines;
            toggle(picked, entry->id);
            if (!m_overruled && !choice.chosen && m_made.picks > 0 && picked.size() > m_made.picks)
                picked.removeFirst();
            picks.append(choice);
        } else if (held) {
            choice.heading = Words::tr("Yours already");
            choice.chosen = true;
            choice.result.reset();
            given.append(choice);
        }
    }
    return picks + given;
}

QList<BuildChoice> Builder::freePowers() const {
    QList<BuildChoice> choices;
    for (const Purchase& purchase : purchasesOf(m_made.character, Ware::Power)) {
        const Entry& entry = *entryOf(book(), purchase);
        QList<FreePlace> fitting = m_made.places;
        fitting.removeIf([&](const FreePlace& place) { return !place.fits(entry); });
        const bool chosen = m_build.powers.contains(entry.id);
        if ((fitting.isEmpty() && !chosen) || owns(m_foundation.character, purchase))
            continue;
        const PowerFacts& power = *entry.as<PowerFacts>();
        BuildChoice& choice = choices.emplace_back(choiceOf(entry));
        choice.heading = power.form == PowerForm::Ritual ? fill(Words::tr("Level %1 Rituals"), power.level)
                                                         : entryName(book(), {EntryKind::Discipline}, power.discipline);
        choice.terms = joinedTerms(termsOf(entry, &m_made.character));
        choice.chosen = chosen;
        toggle(choice.result->powers, entry.id);
        if (chosen && std::ranges::count(fitting, entry.id, &FreePlace::taken) == 0)
            choice.price = priceText(paidFor(purchase));
        else if (!chosen && std::ranges::count(fitting, QString(), &FreePlace::taken) == 0)
            choice.result->powers.removeAll(fitting.last().taken);
    }
    return choices;
}

QList<BuildChoice> Builder::banes() const {
    const Entry* playbook = book().find(EntryKind::Playbook, m_build.playbook);
    const Entry* usual = playbook ? book().find(EntryKind::Bane, playbook->as<PlaybookFacts>()->bane) : nullptr;
    const Entry* variant =
        playbook ? book().find(EntryKind::Bane, playbook->as<PlaybookFacts>()->variantBane) : nullptr;
    if (!usual || !variant)
        return {};
    QList<BuildChoice> choices{
        choiceOf(*usual),
        choiceOf(*variant),
        {.id = "-both",
         .name = Words::tr("Both Banes"),
         .text = Words::tr("You suffer them both, for XP that must be spent before your first slumber."),
         .price = priceText(-advancementOf(book()).bothBanesXp),
         .result = m_build}};
    choices[1].terms = Words::tr("the variant, if the storyteller agrees");
    for (const BaneChoice bane : allOf<BaneChoice>()) {
        BuildChoice& choice = choices[int(bane)];
        choice.heading = labelOf(EntryKind::Bane);
        choice.single = true;
        choice.chosen = m_build.bane == bane;
        choice.result->bane = bane;
    }
    return choices;
}

QList<BuildChoice> Builder::features() const {
    QList<BuildChoice> choices;
    for (const EntryKind kind : kindsOf(Ware::Feature)) {
        for (const Entry* entry : book().all(kind)) {
            const Purchase feature{Ware::Feature, entry->id};
            BuildChoice& choice = choices.emplace_back(choiceOf(*entry));
            choice.heading = labelOf(kind);
            choice.terms = entry->as<FeatureFacts>()->group;
            choice.chosen = owns(m_made.character, feature);
            if (choice.chosen && !m_build.features.contains(entry->id)) {
                choice.result.reset();
            } else {
                choice.price = priceText(priceOf(m_made.character, feature).total());
                toggle(choice.result->features, entry->id);
            }
        }
    }
    return choices;
}

int Builder::paidFor(const Purchase& purchase) const {
    const auto& terms = m_made.xp.terms();
    const auto term = std::ranges::find(terms, nameOf(book(), purchase), &Sum::Term::label);
    return term == terms.end() ? 0 : -term->value;
}

QList<BuildChoice> Builder::purchases() const {
    QList<BuildChoice> choices;
    for (const Ware ware : {Ware::Power, Ware::Discipline, Ware::AdvancedMove, Ware::Stat}) {
        for (const Purchase& purchase : purchasesOf(m_made.character, ware)) {
            const Entry* entry = entryOf(book(), purchase);
            const bool chosen =
                ware == Ware::Power ? m_build.powers.contains(purchase.id) : m_build.purchases.contains(purchase);
            const PricedWare line = priced(m_chronicle, m_made.character, purchase);
            // No XP could buy these now, and the list is long enough without them.
            const bool beyond = entry && (ware == Ware::Power ? entry->as<PowerFacts>()->form == PowerForm::Ritual ||
                                                                    !isInReach(m_made.character, *entry)
                                                              : !line.barred.isEmpty());
            if (chosen ? ware == Ware::Power && paidFor(purchase) == 0 && beyond
                       : owns(m_made.character, purchase) || (beyond && !m_overruled))
                continue;
            BuildChoice& choice = choices.emplace_back(choiceFor(book(), line));
            choice.chosen = chosen;
            choice.result = m_build;
            if (chosen)
                choice.price = priceText(paidFor(purchase));
            if (chosen && ware == Ware::Stat)
                choice.terms.clear();
            if (ware == Ware::Power)
                toggle(choice.result->powers, purchase.id);
            else
                toggle(choice.result->purchases, purchase);
        }
    }
    return choices;
}

} // namespace scarbook
