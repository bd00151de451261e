#include "model/change/draft.h"

#include "model/change/telling.h"

#include <QSet>

namespace scarbook {
namespace {

/// Depth alone would still let many triggers set off many more.
constexpr int mostNestedTriggers = 1000;
/// Far more than an account tells.
constexpr std::size_t manyEvents = 2000;

/// A whole cast does not fit the processor's cache, so a pass over it sends for whoever is this far ahead.
constexpr int lookAhead = 2;

void prefetch([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t size) {
#ifdef __GNUC__
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < size; offset += cacheLine)
        __builtin_prefetch(static_cast<const char*>(start) + offset);
#endif
}

[[noreturn]] void refuseMissing() {
    refuse(Words::tr("That character is not in the chronicle. Choose another."));
}

QString whyCannotAct(const Character& character) {
    const QString& name = character.name;
    if (const auto cause = stateOf(character, State::Down))
        return fill(Words::tr("%1 cannot act until %2 ends."), name, *cause);
    switch (character.status()) {
    case Status::Torpor: return fill(Words::tr("%1 is in Torpor and cannot act until revived with blood."), name);
    case Status::Staked: return fill(Words::tr("%1 is staked and cannot act until someone removes the stake."), name);
    case Status::Unconscious: return fill(Words::tr("%1 is unconscious and cannot act until a box heals."), name);
    case Status::Bedridden: return fill(Words::tr("%1 is bedridden and cannot act until a box heals."), name);
    case Status::Dying: return fill(Words::tr("%1 is dying and cannot act until a box heals."), name);
    default: return {};
    }
}

} // namespace

Draft::Draft(const Chronicle& chronicle, Dice& dice)
    : m_chronicle(chronicle), m_dice(dice), m_nextOrder(chronicle.cast.nextOrder()) {
    m_change.revision = chronicle.revision;
}

int Draft::placeOf(const QUuid& id) const {
    // Most questions are about the same character as the last, or in a pass over the cast about the next.
    const Cast& cast = m_chronicle.cast;
    for (const int place : {m_latest, m_latest + 1})
        if (place < cast.size() && cast[place].id == id)
            return m_latest = place;
    const int place = cast.indexOf(id);
    m_latest = std::max(place, 0);
    return place;
}

CharacterChange* Draft::touched(const QUuid& id) const {
    const int place = placeOf(id);
    return place < 0 ? m_added.value(id) : m_touched.empty() ? nullptr : m_touched[place];
}

const Character& Draft::get(const QUuid& id) const {
    if (const CharacterChange* one = touched(id))
        return one->either();
    const int place = placeOf(id);
    if (place < 0)
        refuseMissing();
    return m_chronicle.cast[place];
}

Character& Draft::edit(const QUuid& id) {
    CharacterChange* one = touched(id);
    if (!one) {
        const Character& character = get(id);
        m_touched.resize(m_chronicle.cast.size());
        one = m_touched[placeOf(id)] = &m_change.characters.emplace_back(character, character);
    }
    if (!one->after)
        refuseMissing();
    return *one->after;
}

void Draft::forEveryone(const std::function<void(const Character&)>& visit) const {
    const Cast& cast = m_chronicle.cast;
    for (int place = 0; place < cast.size(); ++place) {
        const int ahead = std::min(place + lookAhead, cast.size() - 1);
        prefetch(&cast[ahead], sizeof(Character));
        if (!m_touched.empty() && m_touched[ahead])
            prefetch(&m_touched[ahead]->after, sizeof(Character));
        visit(cast[place]);
    }
}

void Draft::add(Character character) {
    if (character.id.isNull() || touches(character.id) || m_chronicle.cast.find(character.id))
        refuse(fill(Words::tr("%1 is already in the chronicle."), character.name));
    character.order = m_nextOrder++;
    character.book = stage().rulebook;
    CharacterChange& one = m_change.characters.emplace_back(std::nullopt, std::move(character));
    m_added.insert(one.after->id, &one);
}

void Draft::remove(const QUuid& id) {
    edit(id);
    touched(id)->after.reset();
}

void Draft::removeEffects(const QUuid& id, const EffectSieve::Ending& ending) {
    QList<Effect>& running = edit(id).running;
    running = m_sieve.leftOf(running, ending);
}

Stage& Draft::editStage() {
    if (!m_change.stage)
        m_change.stage = {m_chronicle.stage, m_chronicle.stage};
    return m_change.stage->after;
}

void Draft::headline(Headline headline, const Ids& about) {
    m_change.account.about = about.isEmpty() ? headline.who : about;
    m_change.headline = std::move(headline);
}

void Draft::record(Event event) {
    const auto isSmall = [this](const auto& one) {
        using Kind = std::decay_t<decltype(one)>;
        if constexpr (std::same_as<Kind, EffectEnded> || std::same_as<Kind, Healed> || std::same_as<Kind, Counted>)
            return !get(one.who).playerCharacter;
        return false;
    };
    if (m_change.events.size() >= manyEvents && std::visit(isSmall, event))
        ++m_change.unrecorded;
    else
        m_change.events.push_back(std::move(event));
}

RollKey Draft::keyFor(RollKind kind, const QUuid& roller, const Entry* purpose) {
    RollKey key{kind, roller, purpose ? purpose->id : QString()};
    const int repeat = m_rollsMade[key]++;
    key.repeat = repeat;
    return key;
}

void Draft::beginReaction(const Replies& replies) {
    m_dialogues.emplace_back(replies);
}

void Draft::endReaction() {
    const Options reaction = dialogue().offered();
    m_dialogues.pop_back();
    dialogue().options.reaction = {reaction};
}

Options Draft::options() {
    while (m_dialogues.size() > 1)
        endReaction();
    return dialogue().offered();
}

Setting Draft::setting(const QUuid& other, Circumstances facts) {
    return {.chronicle = &m_chronicle,
            .other = other.isNull() ? nullptr : &get(other),
            .questions = &dialogue().questions,
            .facts = std::move(facts)};
}

void Draft::occur(Moment moment, const QUuid& who, const Setting& setting, const Effect* only) {
    const Character& bearer = get(who);
    const auto queue = [&](const Trigger& trigger, const Origin& origin) {
        if (m_depth > 0 && (m_depth > limits::triggerDepth || m_nestedTriggers >= mostNestedTriggers)) {
            const auto* last = m_change.events.empty() ? nullptr : std::get_if<Remarked>(&m_change.events.back());
            if (!last || last->remark != Remark::TriggersStop)
                record(Remarked{who, Remark::TriggersStop});
            return;
        }
        m_nestedTriggers += int(m_depth > 0);
        m_pending.push_back({&trigger, who, setting.other ? setting.other->id : QUuid(), origin.entry,
                             origin.effect ? std::optional(*origin.effect) : std::nullopt, origin.number,
                             setting.weapon ? std::optional(*setting.weapon) : std::nullopt, setting.facts,
                             m_depth + 1});
    };
    const auto isNow = [moment](const Trigger& trigger) { return trigger.moment == moment; };
    if (!only) {
        for (const auto& [trigger, origin, amount] : actingOn<Trigger>(bearer, setting, isNow))
            queue(*trigger, origin);
        return;
    }
    for (const Modifier& modifier : only->changes->modifiers)
        if (const auto* trigger = std::get_if<Trigger>(&modifier.change); trigger && isNow(*trigger))
            if (Situation(bearer, setting, {.effect = only}).allows(modifier.proviso))
                queue(*trigger, {.effect = only});
}

std::optional<Pending> Draft::nextPending() {
    m_depth = 0;
    if (m_pending.empty())
        return std::nullopt;
    std::optional<Pending> next = std::move(m_pending.front());
    m_pending.pop_front();
    m_depth = next->depth;
    return next;
}

void Draft::checkCast() const {
    int size = m_chronicle.cast.size();
    QSet<QString> claimed;
    for (const auto& [before, after] : m_change.characters) {
        size += int(after.has_value()) - int(before.has_value());
        if (!after || (before && before->name == after->name))
            continue;
        const QString key = nameKey(after->name);
        const Character* holder = m_chronicle.cast.findByName(after->name);
        const CharacterChange* holderChange = holder ? touched(holder->id) : nullptr;
        const bool vacated = holderChange && (!holderChange->after || holderChange->after->name != holder->name);
        if (claimed.contains(key) || (holder && !vacated))
            refuse(fill(Words::tr("There is already a character named %1. Choose another name."), after->name));
        claimed.insert(key);
    }
    if (size > limits::characters && size > m_chronicle.cast.size())
        refuse(fill(Words::tr("A chronicle holds at most %1 characters. Remove some, or start another chronicle."),
                    limits::characters));
}

Change Draft::finish() && {
    checkCast();
    dialogue().checkAllWasUsed(stage().rulebook);
    if (m_change.stage && m_change.stage->before == m_change.stage->after)
        m_change.stage.reset();

    Ids& about = m_change.account.about;
    const QSet<QUuid> named(about.begin(), about.end());
    std::size_t ahead = lookAhead;
    std::erase_if(m_change.characters, [&](CharacterChange& one) {
        if (ahead < m_change.characters.size())
            prefetch(&m_change.characters[ahead++], sizeof(CharacterChange));
        auto& [before, after] = one;
        // What was meant for one hit outlasts no action, even if that hit never came.
        if (after && std::ranges::any_of(std::as_const(after->running), &Effect::thisHit))
            after->running.removeIf(std::mem_fn(&Effect::thisHit));
        const bool stays = before && after;
        if ((!stays || before->body().marks == after->body().marks) && before == after)
            return true;
        if (!named.contains(one.either().id))
            about.append(one.either().id);
        if (stays && after->status() != before->status())
            record(StatusChanged{after->id, after->status()});
        return false;
    });
    Account told = tell(m_chronicle, m_change);
    told.about = std::move(about);
    m_change.account = std::move(told);
    return std::move(m_change);
}

const Character& requireCharacter(const Chronicle& chronicle, const QUuid& id) {
    const Character* character = chronicle.cast.find(id);
    if (!character)
        refuseMissing();
    return *character;
}

Ids distinct(const Ids& ids) {
    if (ids.isEmpty())
        refuse(Words::tr("Nobody is chosen. Choose at least one character."));
    Ids unique;
    QSet<QUuid> seen;
    for (const QUuid& id : ids) {
        if (!seen.contains(id))
            unique.append(id);
        seen.insert(id);
    }
    return unique;
}

void requireAlive(const Character& character) {
    if (character.status() == Status::FinalDeath)
        refuse(fill(Words::tr("%1 has met Final Death. If that is a mistake, undo it or clear marks on the sheet."),
                    character.name));
    if (character.status() == Status::Dead)
        refuse(fill(Words::tr("%1 is dead. If that is a mistake, undo it or change it on the sheet."), character.name));
}

void requireCanAct(const Character& character) {
    requireAlive(character);
    if (!character.canAct())
        refuse(whyCannotAct(character));
}

void requireCanHeal(const Character& character) {
    requireAlive(character);
    if (character.status() == Status::Staked)
        refuse(fill(Words::tr("%1 is staked, and the staked do not heal. Remove the stake first."), character.name));
    if (const auto cause = stateOf(character, State::NoHealing))
        refuse(fill(Words::tr("%1 cannot heal until %2 ends."), character.name, *cause));
}

void requireType(const Character& character, DamageType type) {
    const QList<DamageType> types = typesOf(character.rules());
    if (types.contains(type))
        return;
    QStringList labels;
    for (const DamageType own : types)
        labels.append(labelOf(own));
    refuse(fill(Words::tr("%1 plays by the %2 rules, which have no %3 damage. Their types are %4."), character.name,
                labelOf(character.rules()), keyOf(type), listed(labels)));
}

const HarmSheet& requireHarm(const Character& character, const QString& move) {
    if (!character.harm())
        refuse(fill(Words::tr("%1 plays by the Health rules, which have no %2."), character.name, move));
    return *character.harm();
}

} // namespace scarbook
