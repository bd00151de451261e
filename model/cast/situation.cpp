#include "model/cast/situation.h"

#include "model/cast/holdings.h"
#include "model/cast/numbers.h"

namespace scarbook {

Setting Setting::reversed(const Character* self) const {
    Setting theirs = *this;
    theirs.other = self;
    theirs.weapon = nullptr;
    return theirs;
}

const Setting& noSetting() {
    static const Setting none;
    return none;
}

QString Origin::name() const {
    if (proviso && !proviso->name.isEmpty())
        return proviso->name;
    if (effect)
        return effect->name;
    return entry->kind == EntryKind::Tag && entry->id.startsWith(u"n-") ? numeral(number) + entry->name.sliced(1)
                                                                        : entry->name;
}

int Situation::valueOf(const FormulaName& name) const {
    const auto subject = [this](Whose whose) { return whose == Whose::Self ? &m_self : m_setting.other; };
    const Circumstances& facts = m_setting.facts;
    return std::visit(
        Overloaded{
            [&](const RatingName& of) { return subject(of.whose) ? ratingOf(*subject(of.whose), of.rating) : 0; },
            [&](const QueryName& of) { return int(subject(of.whose) && holds(*subject(of.whose), of.query, of.id)); },
            [&](Figure of) { return figure(of); },
            [&](const FrozenName& of) {
                return m_origin.effect ? m_origin.effect->frozen.value(of.text)
                                       : Formula::parse(of.text).valueIn(*this);
            },
            [&](Source source) { return int(facts.hit && facts.hit->source == source); },
            [&](Quality quality) { return int(facts.hit && facts.hit->is(quality)); },
            [&](Stat stat) { return int(facts.stat == stat); },
        },
        name);
}

int Situation::changed(const Character& character, SheetNumber number, int written) const {
    if (m_depth == Depth::Sheet)
        return written;
    std::optional<int> replacement;
    int added = 0;
    int most = std::numeric_limits<int>::max();
    for (const Effect& effect : character.running) {
        for (const Modifier& modifier : effect.changes->modifiers) {
            const auto* change = std::get_if<NumberChange>(&modifier.change);
            if (!change || change->number != number)
                continue;
            const Situation plain(character, noSetting(), {.effect = &effect}, Depth::Sheet);
            if (!plain.allows(modifier.proviso))
                continue;
            const int amount = change->amount.valueIn(plain);
            if (change->replaces)
                replacement = std::max(amount, replacement.value_or(amount));
            else if (change->caps)
                most = std::min(most, amount);
            else
                added += amount;
        }
    }
    return std::min(most, replacement.value_or(written) + added);
}

int Situation::ratingOf(const Character& character, Rating rating) const {
    const HarmSheet* sheet = character.harm();
    const Marks& marks = character.body().marks;
    const auto maximum = [&] {
        if (!sheet || m_depth == Depth::Full)
            return character.track().maximum;
        return sheet->hp.value_or(hpByPotency(ratingOf(character, Rating::Potency)) + sheet->bonusHp);
    };
    const auto status = [&] {
        return m_depth == Depth::Full ? character.status()
               : sheet                ? statusOf(*sheet, maximum())
                                      : statusOf(*character.health());
    };
    switch (rating) {
    case Rating::MaxHp: return maximum();
    case Rating::HpLeft: return std::max(0, maximum() - marks.total());
    case Rating::Superficial: return sheet ? marks.slash : 0;
    case Rating::Bashing: return sheet ? 0 : marks.slash;
    case Rating::Lethal: return marks.cross;
    case Rating::Aggravated: return marks.fill;
    case Rating::Mortal: return int(sheet ? !sheet->isVampire() : character.health()->mortal);
    case Rating::FacesFrenzy: return int(m_depth == Depth::Full && facesFrenzy(character));
    case Rating::Torpid: return int(status() == Status::Torpor);
    case Rating::Living: return int(!isDead(status()));
    case Rating::IsUser: return int(m_origin.effect && m_origin.effect->user == character.id);
    case Rating::PotencyOrOne: return std::max(1, ratingOf(character, Rating::Potency));
    default: break;
    }
    if (!sheet)
        return 0;
    switch (rating) {
    case Rating::Potency: return Range{0, 5}.clamp(changed(character, SheetNumber::Potency, sheet->bloodPotency));
    case Rating::Humanity: return limits::dots.clamp(changed(character, SheetNumber::Humanity, sheet->humanity));
    case Rating::FeltHumanity: {
        const int humanity = ratingOf(character, Rating::Humanity);
        return m_depth == Depth::Full && &character == &m_self
                   ? sheetNumber(character, SheetNumber::FeltHumanity, humanity, m_setting, Depth::Ratings)
                   : humanity;
    }
    case Rating::MissingHumanity: return limits::dots.max - ratingOf(character, Rating::Humanity);
    case Rating::Hunger: return sheet->hunger;
    case Rating::Stains: return sheet->stains;
    case Rating::Ghoul: return int(sheet->kind == Kind::Ghoul);
    case Rating::Vampire: return int(sheet->isVampire());
    case Rating::Staked: return int(sheet->staked);
    case Rating::Fed: return int(sheet->fed);
    case Rating::HasPlaybook: return int(!sheet->playbook.isEmpty());
    case Rating::PatronPotency: {
        const Character* patron = m_setting.chronicle ? m_setting.chronicle->cast.find(sheet->patron) : nullptr;
        return patron && patron->harm() ? patron->harm()->bloodPotency : 0;
    }
    // The stats lead all three lists, in the same order.
    default: return changed(character, SheetNumber(rating), sheet->rating(Stat(rating)));
    }
}

int Situation::figure(Figure figure) const {
    const bool hasOrigin = m_origin.entry || m_origin.effect;
    const Entry* used = m_setting.facts.entry;
    switch (figure) {
    case Figure::Own: return int(hasOrigin && used && used->id == m_origin.id());
    case Figure::Hold: return hasOrigin ? metered(m_self.running, Meter::Hold, m_origin.id()) : 0;
    case Figure::TempHp: return hasOrigin ? metered(m_self.running, Meter::TempHp, m_origin.id()) : 0;
    case Figure::Worth: return used && used->as<FeatureFacts>() ? used->as<FeatureFacts>()->xp : 0;
    case Figure::Tally:
        return hasOrigin ? metered(m_self.running, Meter::Tally, tallyIdOf(m_origin, m_setting.weapon)) : 0;
    case Figure::Level: return used && used->as<PowerFacts>() ? used->as<PowerFacts>()->level : 0;
    case Figure::Number:
        if (m_origin.entry && m_origin.entry->kind == EntryKind::Tag)
            return m_origin.number;
        [[fallthrough]];
    default: return m_setting.facts.figures[std::size_t(figure)];
    }
}

bool Situation::holds(const Character& character, Query query, const QString& id) const {
    const Circumstances& facts = m_setting.facts;
    const bool isMove = facts.entry && (facts.entry->kind == EntryKind::Move || facts.entry->as<CoterieMoveFacts>());
    const auto matches = [&id](const QString& other) { return id.isEmpty() || id == other; };
    switch (query) {
    case Query::Has:
        // What is held depends on loans, and what is in reach on formulas, so the shallower depths read less.
        return m_depth != Depth::Sheet && std::ranges::any_of(holdingsOf(character), [&](const Entry* entry) {
                   return (id.isEmpty() ? entry == facts.entry : entry->id == id) &&
                          (m_depth != Depth::Full || isInReach(character, *entry));
               });
    case Query::Running: {
        const QString wanted = id.isEmpty() && (m_origin.entry || m_origin.effect) ? m_origin.id() : id;
        return std::ranges::any_of(character.running, [&](const Effect& one) {
            return one.prompt.isEmpty() && answersTo(one, wanted, character.book);
        });
    }
    case Query::Tag: return facts.hit && facts.hit->tags.contains(id);
    case Query::Move: return isMove && matches(facts.entry->id);
    case Query::Power: return facts.entry && !isMove && matches(facts.entry->id);
    case Query::Discipline:
        return facts.entry && !facts.entry->discipline().isEmpty() && matches(facts.entry->discipline());
    case Query::Advanced:
        return character.harm() &&
               character.harm()->advancedMoves.contains(id.isEmpty() && facts.entry ? facts.entry->id : id);
    case Query::Vessel: return !facts.vessel.isEmpty() && matches(facts.vessel);
    case Query::HouseRule: break;
    }
    const HouseRules* rules = m_setting.chronicle ? &m_setting.chronicle->stage.houseRules : m_setting.houseRules;
    return rules && std::ranges::any_of(houseRuleTable(), [&](const HouseRuleInfo& rule) {
               const auto* on = std::get_if<bool HouseRules::*>(&rule.member);
               return on && id == QLatin1String(rule.key) && rules->**on;
           });
}

bool Situation::allows(const Proviso& proviso, const std::function<QString()>& effect) const {
    if (proviso.condition.valueIn(*this) == 0)
        return false;
    if (proviso.question.isEmpty())
        return true;
    if (!m_setting.questions)
        return proviso.ticked;
    return m_setting.questions->ask({proviso.tick.isEmpty() ? m_origin.id() : proviso.tick, m_origin.name(),
                                     proviso.question, effect ? effect() : QString(), proviso.ticked});
}

bool answersTo(const Effect& effect, const QString& id, const Rulebook& book) {
    if (effect.id == id || idOf(effect.name) == id)
        return true;
    const auto kind = fromKey<EntryKind>(id);
    return kind && book.find(*kind, effect.id);
}

QString summaryOf(const Character& bearer, const Effect& effect) {
    const auto& modifiers = effect.changes->modifiers;
    const auto* bonus = modifiers.size() == 1 ? std::get_if<RollBonus>(&modifiers.front().change) : nullptr;
    if (!bonus || bonus->against)
        return effect.name;
    const QString amount =
        briefly(modifiers.front(), bonus->amount.valueIn(Situation(bearer, noSetting(), {.effect = &effect})));
    return amount.isEmpty() || effect.name.contains(amount)
               ? effect.name
               : fill(Words::tr("%1 %2", "an effect, and its bonus"), effect.name, amount);
}

QString textFor(const Character& character, const QString& text) {
    const Situation situation(character, noSetting());
    return withNumbers(text, &situation);
}

} // namespace scarbook
