#include "model/cast/holdings.h"
#include "model/growth/assessor.h"
#include "model/harm/blood.h"

namespace scarbook {

/// With its free Power, if it is new to them.
void Assessor::startWith(const QString& discipline) {
    if (discipline.isEmpty() || sheet().disciplines.contains(discipline))
        return;
    grant(character(), {Ware::Discipline, discipline});
    m_made.places.append({discipline, PowerForm::Power, {1, 1}});
}

void Assessor::setDisciplines() {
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

void Assessor::setFeatures() {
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

void Assessor::pay(const Purchase& purchase) {
    const int price = priceOf(character(), purchase).total();
    m_made.xp.addIfAny(nameOf(m_book, purchase), -price);
    m_spent += std::max(0, price);
}

void Assessor::makePurchases() {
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

void Assessor::addRitualPlaces(const QList<const Entry*>& all) {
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

void Assessor::setPowers() {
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
        const auto place =
            std::ranges::find_if(places, [&](const FreePlace& one) { return one.taken.isEmpty() && one.fits(*power); });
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

void Assessor::leaveOpen(const FreePlace& place) {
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

void Assessor::checkFeatures() {
    for (const Entry* entry : std::as_const(m_features))
        noteBarred(BuildStep::Features, entry->name, unmetNeed(character(), entry->as<FeatureFacts>()->needs));
    const auto banes = std::ranges::count(m_features, EntryKind::FolkloricBane, &Entry::kind);
    if (banes > m_rules.mostFolkloricBanes)
        note(BuildStep::Features, Broken,
             Words::tr("You may take %n Folkloric Bane(s) at most.", nullptr, m_rules.mostFolkloricBanes));
    if (const int most = valueOn(character(), m_rules.mostMeritsAndFlaws); m_features.size() - banes > most)
        note(BuildStep::Features, Broken, fill(Words::tr("You may take %1 Merits and Flaws in all."), most));
}

void Assessor::settleXp() {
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

} // namespace scarbook
