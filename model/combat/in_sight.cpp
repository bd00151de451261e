#include "model/combat/in_sight.h"

#include "model/cast/situation.h"

namespace scarbook {

bool isSeenByPlayers(const Character& character) {
    return character.playerCharacter || character.reveal != Reveal::Hidden;
}

QStringList effectsInSight(const Cast& cast, const Character& character) {
    if (!character.playerCharacter)
        return {};
    QStringList names;
    for (const Effect& effect : character.running) {
        const Character* user = cast.find(effect.user);
        if (effect.user.isNull() || (user && isSeenByPlayers(*user)))
            names.append(effect.prompt.isEmpty() ? summaryOf(character, effect)
                                                 : entryName(character.book, {EntryKind::Move}, effect.prompt));
    }
    return names;
}

} // namespace scarbook
