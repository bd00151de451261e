#pragma once

#include "model/growth/assessment.h"

namespace scarbook {

/// Lays one build on a foundation, in the order in which its parts depend on each other.
class Assessor {
public:
    Assessor(const Chronicle& chronicle, const Foundation& foundation, const Build& build)
        : m_chronicle(chronicle), m_book(chronicle.stage.rulebook), m_rules(advancementOf(m_book)),
          m_before(foundation.character), m_takesUp(foundation.takesUp), m_build(build),
          m_age(m_book.find(EntryKind::Age, build.age)), m_playbook(m_book.find(EntryKind::Playbook, build.playbook)),
          m_predator(m_book.find(EntryKind::PredatorType, build.predatorType)),
          m_terms(m_playbook ? m_playbook->as<PlaybookFacts>()->terms : noTerms()), m_made{m_before} {}

    Assessment run() &&;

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
    void noteBarred(BuildStep step, const QString& name, const QString& why);
    void edit(BuildStep step, FieldValues values);

    // Who they are: assessor.cpp
    void setPlaybook();
    void setAge();
    QString whyNotOfAge();
    void setStats();
    void checkPredatorType();

    // What they have, and its price: assessor_wares.cpp
    void startWith(const QString& discipline);
    void setDisciplines();
    void setFeatures();
    void pay(const Purchase& purchase);
    void makePurchases();
    void addRitualPlaces(const QList<const Entry*>& all);
    void setPowers();
    void leaveOpen(const FreePlace& place);
    void checkFeatures();
    void settleXp();

    // Whom they know, and their name: assessor_ties.cpp
    void addStartingDebts();
    void setTies();
    void checkName();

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

} // namespace scarbook
