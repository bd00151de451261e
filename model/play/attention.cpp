#include "model/play/attention.h"

#include "model/cast/numbers.h"
#include "model/harm/blood.h"
#include "model/vampire/bonds.h"

namespace scarbook {
namespace {

using Topic = Notice::Topic;

/// The Move whose general rule answers Hunger's threat of Frenzy.
EntryKey moveAgainstFrenzy() {
    return {EntryKind::Move, QStringLiteral("stay-chill")};
}

QString rollVerb(const Character& character, const QString& move) {
    return entryName(character.book, {EntryKind::Move}, move);
}

std::optional<Notice> hungerNotice(const Character& character) {
    const QUuid& who = character.id;
    const int hunger = character.harm()->hunger;
    const QString gist = fill(Words::tr("Hunger %1"), hunger);
    const auto frenzy = std::ranges::find_if(character.running, &Effect::isFrenzy);
    if (frenzy != character.running.end() && character.isVampire())
        return Notice{Topic::Frenzy,
                      frenzy->name,
                      frenzy->endsWithScene()
                          ? Words::tr("The Beast drives for this scene, or until Hunger falls to 0.")
                          : Words::tr("The Beast drives until Hunger falls to 0."),
                      Words::tr("Feed"),
                      Feed{who},
                      EndEffect{{who}, frenzy->name}};
    if (facesFrenzy(character))
        return Notice{Topic::FacesFrenzy, gist, Words::tr("Stay Chill, or Frenzy."),
                      rollVerb(character, moveAgainstFrenzy().id), Use{who, moveAgainstFrenzy()}};
    if (hunger < mostHunger)
        return std::nullopt;
    if (character.isVampire())
        return Notice{Topic::Starving, gist, Words::tr("Nearly every roll suffers until they Feed."), Words::tr("Feed"),
                      Feed{who}};
    return Notice{Topic::Starving, gist, Words::tr("They are in withdrawal until they drink Vitae."),
                  Words::tr("Drink Vitae"), Vitae{who}};
}

QList<Notice> rollNotices(const Character& character) {
    QList<Notice> notices;
    for (const Effect& effect : character.running) {
        const Entry* entry = effect.prompt.isEmpty() ? nullptr : character.book.find(EntryKind::Move, effect.prompt);
        if (!entry)
            continue;
        const QString& move = entry->name;
        const bool feeds = entry->as<MoveFacts>()->engine == MoveFacts::Engine::Feed;
        notices.append({Topic::Roll, fill(Words::tr("%1 is owed"), move),
                        fill(Words::tr("%1 calls for it."), effect.name), move,
                        feeds ? Notice::Remedy(Feed{character.id}) : Use{character.id, entry->key()},
                        EndEffect{{character.id}, effect.id, effect.serial}});
    }
    return notices;
}

QList<Notice> conscienceNotices(const Character& character) {
    const HarmSheet& sheet = *character.harm();
    QList<Notice> notices;
    if (sheet.stains > 0 && sheet.humanity > 0 && !stateOf(character, State::NoRemorse))
        notices.append({Topic::Remorse, Words::tr("Remorse at dawn"),
                        Words::tr("A die of %n or less will cost 1 Humanity.", nullptr, sheet.stains),
                        Words::tr("Check now"), RemorseCheck{character.id}});
    if (sheet.humanity == 1 && !sheet.convictions.isEmpty())
        notices.append({Topic::Touchstones, Words::tr("Humanity 1"),
                        Words::tr("Every Touchstone is lost, with its Conviction."), Words::tr("Strike them off"),
                        Edit{{character.id}, {{Field::Convictions, QList<Conviction>()}}}});
    return notices;
}

/// A Touchstone must be a living mortal. Empty while they are.
QString whyNoTouchstone(const Character& touchstone) {
    if (isDead(touchstone.status()))
        return fill(Words::tr("%1 is dead."), touchstone.name);
    const bool mortal = touchstone.harm() ? touchstone.harm()->kind == Kind::Mortal : touchstone.health()->mortal;
    return mortal ? QString() : fill(Words::tr("%1 is no longer a mere mortal."), touchstone.name);
}

QList<Notice> touchstoneNotices(const Cast& cast, const Character& character) {
    QList<Notice> notices;
    for (const Conviction& conviction : character.harm()->convictions) {
        const Character* touchstone = cast.findByName(conviction.touchstone);
        if (const QString why = touchstone ? whyNoTouchstone(*touchstone) : QString(); !why.isEmpty())
            notices.append({Topic::LostTouchstone, Words::tr("A Touchstone is lost"), why,
                            Words::tr("Lose the Conviction"), LoseTouchstone{character.id, conviction.rule}});
    }
    return notices;
}

QList<Notice> bondNotices(const Cast& cast, const Character& character) {
    const QList<Bond>& bonds = character.harm()->bonds;
    QList<Notice> notices;
    for (const Bond& bond : bonds) {
        if (!bond.bound || !isBroken(cast, bond))
            continue;
        QList<Bond> rest = bonds;
        rest.removeOne(bond);
        notices.append({Topic::BrokenBond, Words::tr("A Blood Bond is broken"),
                        fill(Words::tr("%1 has met Final Death."), bond.regnant), Words::tr("Strike it off"),
                        Edit{{character.id}, {{Field::Bonds, rest}}}});
    }
    return notices;
}

} // namespace

Names<Notice::Topic> namesOf(Notice::Topic /*tag*/) {
    static constexpr Named<Topic> names[] = {
        {Topic::Wight, "wight"},
        {Topic::Frenzy, "frenzy"},
        {Topic::FacesFrenzy, "faces-frenzy"},
        {Topic::Starving, "starving"},
        {Topic::Roll, "roll"},
        {Topic::Remorse, "remorse"},
        {Topic::Touchstones, "touchstones"},
        {Topic::LostTouchstone, "lost-touchstone"},
        {Topic::BrokenBond, "broken-bond"},
    };
    return names;
}

bool mayHaveNotices(const Character& character) {
    const HarmSheet* sheet = character.harm();
    const auto presses = [](const Effect& effect) { return !effect.prompt.isEmpty() || effect.isFrenzy(); };
    return hasPlaybook(character) && (sheet->hunger == mostHunger || sheet->stains > 0 || sheet->humanity <= 1 ||
                                      std::ranges::any_of(character.running, presses));
}

Afflict frenzyByHand(const QUuid& who) {
    return {{who}, QStringLiteral("Frenzy"), {.lasts = ConditionTerms::Lasts::Ended}};
}

QList<Notice> noticesOf(const Cast& cast, const Character& character) {
    QList<Notice> notices;
    if (!hasPlaybook(character) || isDead(character.status()))
        return notices;
    if (character.harm()->humanity == 0 && character.playerCharacter)
        notices.append({Topic::Wight, Words::tr("Humanity 0"),
                        Words::tr("Only the Beast is left. A Wight is the storyteller’s to play."), Words::tr("Retire"),
                        Edit{{character.id}, {{Field::PlayerCharacter, false}}}});
    if (character.canAct()) {
        if (auto hunger = hungerNotice(character))
            notices.append(std::move(*hunger));
        notices += rollNotices(character) + conscienceNotices(character);
    }
    return notices + touchstoneNotices(cast, character) + bondNotices(cast, character);
}

} // namespace scarbook
