#pragma once

#include "model/cast/numbers.h"
#include "model/change/change.h"
#include "model/change/dialogue.h"
#include "model/change/effect_sieve.h"

namespace scarbook {

/// A trigger that has been set off, and waits its turn.
struct Pending {
    const Trigger* trigger = nullptr;
    QUuid bearer;
    QUuid other;
    const Entry* entry = nullptr;
    std::optional<Effect> effect; ///< a copy, since it may have ended
    int number = 0;
    std::optional<Weapon> weapon;
    Circumstances facts;
    int depth = 0;
};

/// A Change in the making: the chronicle as the action has left it so far. Its functions throw a Refusal.
class Draft {
public:
    Draft(const Chronicle& chronicle, Dice& dice);

    /// As it was before the action.
    const Chronicle& chronicle() const { return m_chronicle; }
    Dice& dice() { return m_dice; }
    Change& change() { return m_change; }

    const Character& get(const QUuid& id) const;
    Character& edit(const QUuid& id);
    bool touches(const QUuid& id) const { return touched(id) != nullptr; }
    /// Visits the cast as it was before the action, in order, and sooner than a loop would when it is large.
    void forEveryone(const std::function<void(const Character&)>& visit) const;
    void add(Character character);
    void remove(const QUuid& id);
    /// Without a word or a trigger, which `endEffects` adds.
    void removeEffects(const QUuid& id, const EffectSieve::Ending& ending);
    const Stage& stage() const { return m_change.stage ? m_change.stage->after : m_chronicle.stage; }
    Stage& editStage();

    /// The first of `about` is the one to look at. Without any, those of the headline are meant.
    void headline(Headline headline, const Ids& about = {});
    void record(Event event);
    /// The key of the action's next roll of that kind.
    RollKey keyFor(RollKind kind, const QUuid& roller, const Entry* purpose = nullptr);

    /// With whoever is answering just now: the one who acts, or for a while the one who reacts.
    Dialogue& dialogue() { return m_dialogues.back(); }
    void beginReaction(const Replies& replies);
    void endReaction();
    bool isReacting() const { return m_dialogues.size() > 1; }
    /// As far as the action has got, which a refusal does not undo.
    Options options();
    Setting setting(const QUuid& other = {}, Circumstances facts = {});

    /// For one whose own entry lets them act with a stake in the heart, and so lets their Hunger move.
    void allowWhileStaked(const QUuid& who) { m_actsWhileStaked = who; }
    bool actsWhileStaked(const QUuid& who) const { return m_actsWhileStaked == who; }

    /// Queues the character's triggers for that moment: all of them, or only those of one effect.
    void occur(Moment moment, const QUuid& who, const Setting& setting, const Effect* only = nullptr);
    /// None once all have run. Those that the last one set off come a level deeper.
    std::optional<Pending> nextPending();

    /// Checks the names and the size of the cast, drops what did not change, and tells of each new status.
    Change finish() &&;

private:
    void checkCast() const;
    /// Null for someone whom the action has left alone so far.
    CharacterChange* touched(const QUuid& id) const;
    /// In the cast as it was; −1 for someone who is not in it.
    int placeOf(const QUuid& id) const;

    const Chronicle& m_chronicle;
    Dice& m_dice;
    Change m_change;
    std::vector<CharacterChange*> m_touched; ///< by place; empty until someone is edited
    QHash<QUuid, CharacterChange*> m_added;
    mutable int m_latest = 0; ///< the place that was last asked for
    int m_nextOrder;
    std::map<RollKey, int> m_rollsMade;
    std::deque<Dialogue> m_dialogues{1};
    std::deque<Pending> m_pending;
    EffectSieve m_sieve;
    QUuid m_actsWhileStaked;
    int m_depth = 0;
    int m_nestedTriggers = 0;
};

const Character& requireCharacter(const Chronicle& chronicle, const QUuid& id);
/// Without repeats. An empty list is refused.
Ids distinct(const Ids& ids);
void requireCanAct(const Character& character);
void requireAlive(const Character& character);
/// Neither dead nor staked, nor kept from healing by an effect.
void requireCanHeal(const Character& character);
void requireType(const Character& character, DamageType type);
/// `move` names what only a Harm character can do.
const HarmSheet& requireHarm(const Character& character, const QString& move);

} // namespace scarbook
