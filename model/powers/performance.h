#pragma once

#include "model/change/draft.h"

namespace scarbook {

/// Carries out the instructions of one entry or effect, for one character.
class Performance {
public:
    Performance(Draft& draft, const QUuid& self, Ids targets, Origin origin, Circumstances facts,
                const Weapon* weapon = nullptr);

    void run(const Instructions& instructions);
    /// Offers the options, and carries out those that are picked. `most` is in their prices; without it exactly one is
    /// taken.
    void choose(const std::vector<Option>& options, std::optional<int> most, Chooser chooser);

    /// With the first target as the other party, unless one is given.
    Setting setting(const QUuid& other = {}) const;
    int valueOf(const Formula& formula, const QUuid& other = {}) const;
    bool allows(const Proviso& proviso, const QUuid& other = {}) const;
    Circumstances& facts() { return m_facts; }

private:
    Ids recipientsOf(Recipient recipient) const;
    /// `other` is whom `target.` means, which for a target is that very one.
    struct Aim {
        QUuid who;
        QUuid other;
        qsizetype place = 0;
        qsizetype among = 1;
    };
    /// Has the storyteller pick exactly one of its values.
    template <NamedEnum Enum>
    Enum pickOne(QString (*nameOf)(Enum));
    int amountFor(const Formula& amount, const Formula& dice, const Aim& aim);
    void carryOut(const Inflict& harm, const Aim& aim);
    void carryOut(const Restore& healing, const Aim& aim);
    void carryOut(const Retype& retype, const Aim& aim);
    void carryOut(const Count& count, const Aim& aim);
    void carryOut(const Repent& repent, const Aim& aim);
    void carryOut(const Aid& aid, const Aim& aim);
    void carryOut(const Resonate& resonate, const Aim& aim);
    void carryOut(const Check& check, const Aim& aim);
    void carryOut(const Begin& begin, const Aim& aim);
    void carryOut(const Bestow& bestowal, const Aim& aim);
    void carryOut(const Stop& stop, const Aim& aim);
    void carryOut(const Relieve& relief, const Aim& aim);
    void carryOut(Fate fate, const Aim& aim);
    void carryOut(const Tell& tell, const Aim& aim);
    void carryOut(const Choice& choice, const Aim& aim);
    void bestow(const Entry& entry, const Begin& span, const Aim& aim);

    Draft& m_draft;
    QUuid m_self;
    QUuid m_user; ///< null for a condition
    Ids m_targets;
    Origin m_origin;
    Circumstances m_facts;
    const Weapon* m_weapon;
    bool m_picksCounted = false; ///< an effect that gives more picks adds them to one list only
};

/// An effect as `begin` describes it, with its numbers read in `scope`. None if it would be over at once.
std::optional<Effect> makeEffect(const Begin& begin, const Scope& scope);
/// Runs the triggers that have been set off, and those that they set off in turn.
void runTriggers(Draft& draft);

} // namespace scarbook
