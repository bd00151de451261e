#pragma once

#include <QtGlobal>

#include <algorithm>

namespace scarbook {

struct Range {
    int min = 0;
    int max = 0;

    constexpr bool contains(qint64 value) const { return value >= min && value <= max; }
    constexpr int clamp(int value) const { return std::clamp(value, min, max); }
};

/// Everything here is stated for users in docs/limits.md and docs/scripting.md.
namespace limits {

constexpr int megabyte = 1024 * 1024;

constexpr int characters = 20'000;
constexpr int nameLength = 200;
constexpr int notesBytes = megabyte;
constexpr int listLength = 500; ///< own traits, own weapons, templates, combatants
constexpr int traitNoteLength = 2'000;
constexpr int importBytes = 200 * megabyte;
constexpr int actionLineBytes = 4 * megabyte;
constexpr int portraitBytes = 20 * megabyte;
constexpr int portraitPixels = 50'000'000;
constexpr int hoursAtOnce = 100 * 365 * 24;
constexpr int runningEffects = 200; ///< on one character
constexpr int largestPool = 200;
constexpr int entryBytes = 64 * 1024;
constexpr int formulaLength = 200;
constexpr int triggerDepth = 3; ///< how often in a row a trigger may set off another
constexpr int undoSteps = 1'000;
constexpr int undoBytes = 100 * megabyte;

inline constexpr Range marks{0, 999};
inline constexpr Range amount{0, 999};
inline constexpr Range modifier{-20, 20};
inline constexpr Range namedDefense{0, 50};
inline constexpr Range namedHarm{0, 99};
inline constexpr Range weaponNumber{0, 99};
inline constexpr Range dots{0, 10};
inline constexpr Range healingHours{1, 100'000};
inline constexpr Range slake{0, 5};
inline constexpr Range blood{1, 5}; ///< a patron's Blood Potency; the blood that revives
inline constexpr Range stainsAtOnce{1, 10};
inline constexpr Range resonance{1, 3}; ///< stocked Advantages
inline constexpr Range drinks{1, 20};   ///< towards a Blood Bond
inline constexpr Range dryNights{0, 9'999};
inline constexpr Range boxes{1, 200};
inline constexpr Range armor{0, 20};
inline constexpr Range turns{1, 999};
inline constexpr Range amountDice{0, 20};
inline constexpr Range checks{0, 10};
inline constexpr Range copies{1, 100};

} // namespace limits
} // namespace scarbook
