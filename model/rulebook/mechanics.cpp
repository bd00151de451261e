#include "model/rulebook/mechanics.h"

namespace scarbook {

Names<RollScope> namesOf(RollScope /*tag*/) {
    using enum RollScope;
    static constexpr Named<RollScope> names[] = {
        {Moves, "moves"},
        {HungerChecks, "hunger-checks"},
        {Remorse, "remorse"},
    };
    return names;
}

Names<SheetNumber> namesOf(SheetNumber /*tag*/) {
    using enum SheetNumber;
    static constexpr Named<SheetNumber> names[] = {
        {Blood, "blood", QT_TRANSLATE_NOOP("Words", "Blood")},
        {Shadow, "shadow", QT_TRANSLATE_NOOP("Words", "Shadow")},
        {Resolve, "resolve", QT_TRANSLATE_NOOP("Words", "Resolve")},
        {Demeanor, "demeanor", QT_TRANSLATE_NOOP("Words", "Demeanor")},
        {Wits, "wits", QT_TRANSLATE_NOOP("Words", "Wits")},
        {Potency, "blood-potency", QT_TRANSLATE_NOOP("Words", "Blood Potency")},
        {Humanity, "humanity", QT_TRANSLATE_NOOP("Words", "Humanity")},
        {MaxHp, "max-hp", QT_TRANSLATE_NOOP("Words", "HP")},
        {FrenzyHunger, "frenzy-hunger", QT_TRANSLATE_NOOP("Words", "Hunger that threatens Frenzy")},
        {DrinksToBind, "drinks-to-bind", QT_TRANSLATE_NOOP("Words", "Drinks to Bond another")},
        {DrinksToBeBound, "drinks-to-be-bound", QT_TRANSLATE_NOOP("Words", "Drinks to be Bonded")},
        {Mend, "mend", QT_TRANSLATE_NOOP("Words", "Mend")},
        {UnarmedBase, "unarmed-base", QT_TRANSLATE_NOOP("Words", "Unarmed Harm")},
        {FeltHunger, "felt-hunger", QT_TRANSLATE_NOOP("Words", "Hunger felt")},
        {Checks, "checks", QT_TRANSLATE_NOOP("Words", "Hunger Checks")},
        {Slake, "slake", QT_TRANSLATE_NOOP("Words", "Hunger slaked")},
        {HungerFloor, "hunger-floor", QT_TRANSLATE_NOOP("Words", "Least Hunger")},
        {SlumberHealing, "slumber-healing", QT_TRANSLATE_NOOP("Words", "Healing in slumber")},
        {WakingHunger, "waking-hunger", QT_TRANSLATE_NOOP("Words", "Hunger on waking")},
        {FeltHumanity, "felt-humanity", QT_TRANSLATE_NOOP("Words", "Humanity")},
        {HungerCost, "hunger-cost", QT_TRANSLATE_NOOP("Words", "Hunger paid")},
        {Picks, "picks", QT_TRANSLATE_NOOP("Words", "Picks")},
        {Hold, "hold", QT_TRANSLATE_NOOP("Words", "Hold")},
    };
    return names;
}

Names<DealOp> namesOf(DealOp /*tag*/) {
    using enum DealOp;
    static constexpr Named<DealOp> names[] = {
        {Add, "add"},
        {Extra, "extra"},
        {Multiply, "multiply"},
        {Then, "then"},
        {Aggravate, "aggravate"},
        {Pierce, "pierce"},
        {IgnoreArmor, "ignore-armor"},
        {Kill, "kill"},
    };
    return names;
}

Names<TakeOp> namesOf(TakeOp /*tag*/) {
    using enum TakeOp;
    static constexpr Named<TakeOp> names[] = {
        {More, "more"},     {Multiply, "multiply"}, {Aggravate, "aggravate"}, {Immune, "immune"}, {Only, "only"},
        {Soften, "soften"}, {Armor, "armor"},       {Halve, "halve"},         {Less, "less"},     {Survive, "survive"},
    };
    return names;
}

Names<HitPart> namesOf(HitPart /*tag*/) {
    using enum HitPart;
    static constexpr Named<HitPart> names[] = {
        {Superficial, "superficial", QT_TRANSLATE_NOOP("Words", "Superficial")},
        {Aggravated, "aggravated", QT_TRANSLATE_NOOP("Words", "Aggravated")},
        {Both, "both", QT_TRANSLATE_NOOP("Words", "Both types")},
    };
    return names;
}

Names<State> namesOf(State /*tag*/) {
    using enum State;
    static constexpr Named<State> names[] = {
        {NoBinding, "no-binding", QT_TRANSLATE_NOOP("Words", "Cannot Bond others")},
        {Unbondable, "unbondable", QT_TRANSLATE_NOOP("Words", "Cannot be Bonded")},
        {NoResonance, "no-resonance", QT_TRANSLATE_NOOP("Words", "No Resonance")},
        {Barred, "barred", QT_TRANSLATE_NOOP("Words", "Barred")},
        {Down, "down", QT_TRANSLATE_NOOP("Words", "Cannot act")},
        {Helpless, "helpless", QT_TRANSLATE_NOOP("Words", "Helpless")},
        {Unstakeable, "unstakeable", QT_TRANSLATE_NOOP("Words", "Cannot be staked")},
        {ActsWhileStaked, "acts-while-staked", QT_TRANSLATE_NOOP("Words", "Acts while staked")},
        {NoHealing, "no-healing", QT_TRANSLATE_NOOP("Words", "Cannot heal")},
        {NoStains, "no-stains", QT_TRANSLATE_NOOP("Words", "Marks no Stains")},
        {NoSlaking, "no-slaking", QT_TRANSLATE_NOOP("Words", "Feeding slakes nothing")},
        {NoFrenzy, "no-frenzy", QT_TRANSLATE_NOOP("Words", "No Hunger Frenzy")},
        {Frenzy, "frenzy", QT_TRANSLATE_NOOP("Words", "Frenzy")},
        {NoRemorse, "no-remorse", QT_TRANSLATE_NOOP("Words", "No Remorse")},
        {NoFeedingLimit, "no-feeding-limit", QT_TRANSLATE_NOOP("Words", "No limit on Feeding")},
        {NoPenalties, "no-penalties", QT_TRANSLATE_NOOP("Words", "No penalties")},
        {NoLimit, "no-limit", QT_TRANSLATE_NOOP("Words", "No limit on uses")},
    };
    return names;
}

Names<Moment> namesOf(Moment /*tag*/) {
    using enum Moment;
    static constexpr Named<Moment> names[] = {
        {Frenzies, "frenzy"},  {FrenzyEnds, "frenzy-end"},
        {Hurt, "hurt"},        {Hits, "hit"},
        {Kills, "kill"},       {Attacks, "attack"},
        {Rolls, "roll"},       {Uses, "use"},
        {Feeds, "feed"},       {Heals, "heal"},
        {Hungers, "hunger"},   {Stained, "stain"},
        {Staked, "staked"},    {TurnBegins, "turn"},
        {Ends, "end"},         {SceneEnds, "scene-end"},
        {Slumbers, "slumber"}, {Wakes, "wake"},
        {Checks, "check"},
    };
    return names;
}

Names<Until> namesOf(Until /*tag*/) {
    using enum Until;
    static constexpr Named<Until> names[] = {
        {Scene, "scene", QT_TRANSLATE_NOOP("Words", "The scene ends")},
        {Slumber, "slumber", QT_TRANSLATE_NOOP("Words", "The next slumber")},
        {Ended, "ended", QT_TRANSLATE_NOOP("Words", "It is ended")},
        {Turns, "turns", QT_TRANSLATE_NOOP("Words", "Turns")},
        {Scenes, "scenes", QT_TRANSLATE_NOOP("Words", "Scenes")},
        {Nights, "nights", QT_TRANSLATE_NOOP("Words", "Nights")},
    };
    return names;
}

Names<Meter> namesOf(Meter /*tag*/) {
    using enum Meter;
    static constexpr Named<Meter> names[] = {
        {Rolls, "rolls"}, {Hits, "hits"}, {Points, "points"}, {Hold, "hold"}, {TempHp, "tempHp"}, {Tally, "tally"},
    };
    return names;
}

Names<Counter> namesOf(Counter /*tag*/) {
    using enum Counter;
    static constexpr Named<Counter> names[] = {
        {Hunger, "hunger", QT_TRANSLATE_NOOP("Words", "Hunger")},
        {Stains, "stains", QT_TRANSLATE_NOOP("Words", "Stains")},
        {Humanity, "humanity", QT_TRANSLATE_NOOP("Words", "Humanity")},
        {Experience, "xp", QT_TRANSLATE_NOOP("Words", "Experience")},
        {Willpower, "willpower", QT_TRANSLATE_NOOP("Words", "Willpower")},
        {Masquerade, "masquerade", QT_TRANSLATE_NOOP("Words", "Masquerade Clock")},
        {Bond, "bond", QT_TRANSLATE_NOOP("Words", "Blood Bond")},
    };
    return names;
}

Names<Humor> namesOf(Humor /*tag*/) {
    using enum Humor;
    static constexpr Named<Humor> names[] = {
        {Choleric, "choleric", QT_TRANSLATE_NOOP("Words", "Choleric")},
        {Melancholic, "melancholic", QT_TRANSLATE_NOOP("Words", "Melancholic")},
        {Sanguine, "sanguine", QT_TRANSLATE_NOOP("Words", "Sanguine")},
        {Phlegmatic, "phlegmatic", QT_TRANSLATE_NOOP("Words", "Phlegmatic")},
    };
    return names;
}

Names<Intensity> namesOf(Intensity /*tag*/) {
    using enum Intensity;
    static constexpr Named<Intensity> names[] = {
        {Fleeting, "fleeting", QT_TRANSLATE_NOOP("Words", "Fleeting: 1 Advantage")},
        {Intense, "intense", QT_TRANSLATE_NOOP("Words", "Intense: 2 Advantages")},
        {Acute, "acute", QT_TRANSLATE_NOOP("Words", "Acute: 3 Advantages")},
    };
    return names;
}

Names<Fate> namesOf(Fate /*tag*/) {
    using enum Fate;
    static constexpr Named<Fate> names[] = {
        {Dead, "dead"},
        {Unstaked, "unstaked"},
        {Fed, "fed"},
        {Mortal, "mortal"},
    };
    return names;
}

Names<Chooser> namesOf(Chooser /*tag*/) {
    using enum Chooser;
    static constexpr Named<Chooser> names[] = {
        {Player, "player"},
        {Storyteller, "storyteller"},
    };
    return names;
}

Names<Recipient> namesOf(Recipient /*tag*/) {
    using enum Recipient;
    static constexpr Named<Recipient> names[] = {
        {Self, "self"},
        {Target, "target"},
        {User, "user"},
        {Linked, "linked"},
    };
    return names;
}

} // namespace scarbook
