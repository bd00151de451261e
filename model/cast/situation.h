#pragma once

#include "model/cast/chronicle.h"
#include "model/effects/ticks.h"

namespace scarbook {

/// What an action is about, for the formulas that ask.
struct Circumstances {
    const Entry* entry = nullptr; ///< what is being used or rolled
    std::optional<Stat> stat;
    std::optional<Hit> hit;
    QString vessel;
    std::array<int, std::size_t(Figure::Own) + 1> figures{};

    int& operator[](Figure figure) { return figures[std::size_t(figure)]; }
};

/// All that surrounds a character while their effects are consulted. Any of the pointers may be null.
struct Setting {
    const Chronicle* chronicle = nullptr;
    const Character* other = nullptr;
    const Weapon* weapon = nullptr; ///< in their own hand
    Questions* questions = nullptr; ///< without it, every tick box is as it starts
    Circumstances facts;
    const HouseRules* houseRules = nullptr; ///< for want of a chronicle

    /// As the other character has it, with `self` as their other.
    Setting reversed(const Character* self) const;
};
const Setting& noSetting();

/// Where a modifier or an instruction comes from: an entry, a running effect, or a tag with its number.
struct Origin {
    const Entry* entry = nullptr;
    const Effect* effect = nullptr;
    int number = 0;
    const Proviso* proviso = nullptr; ///< of the modifier, which may name it

    const QString& id() const { return effect ? effect->id : entry->id; }
    QString name() const;
};

/// How many of a character's effects a formula takes into account. One that helps to make a number cannot also read it.
enum class Depth { Sheet, Ratings, Full };

/// Answers a formula about one character in one setting.
class Situation final : public Scope {
public:
    Situation(const Character& self, const Setting& setting, Origin origin = {}, Depth depth = Depth::Full)
        : m_self(self), m_setting(setting), m_origin(origin), m_depth(depth) {}

    int valueOf(const FormulaName& name) const override;
    int ratingOf(const Character& character, Rating rating) const;
    /// The formula, and then the tick box if there is one. `effect` says what the box would do.
    bool allows(const Proviso& proviso, const std::function<QString()>& effect = {}) const;

private:
    int changed(const Character& character, SheetNumber number, int written) const;
    int figure(Figure figure) const;
    bool holds(const Character& character, Query query, const QString& id) const;

    const Character& m_self;
    const Setting& m_setting;
    Origin m_origin;
    Depth m_depth;
};

/// By its own id, by its name, or by its entry's kind.
bool answersTo(const Effect& effect, const QString& id, const Rulebook& book);
/// What an entry does, in this character's numbers.
QString textFor(const Character& character, const QString& text);
/// An effect's name and, if all it does is change rolls, by how much: "Blink −1".
QString summaryOf(const Character& bearer, const Effect& effect);

} // namespace scarbook
