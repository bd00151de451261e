#pragma once

#include "widgets/print/flow.h"

namespace scarbook {

/// Whose sheet is being set. A blank sheet has a stand-in, of whom no number is printed.
struct Sitter {
    const Character& character;
    bool blank = false;

    int shown(int rating) const { return blank ? 0 : rating; }
    QString shown(const QString& text) const { return blank ? QString() : text; }
};

/// The track with its key and how it heals, beside Hunger or Willpower.
Band conditionBand(Press& press, const Sitter& sitter);
/// Weapons, beside Defense and armor.
Band combatBand(Press& press, const Sitter& sitter);
/// Stats and perks, or Attributes and Skills.
std::vector<Band> abilityBands(Press& press, const Sitter& sitter);
/// Beside the stats: what a Playbook's character is, or anyone else's own Perks.
Section natureSection(Press& press, const Character& character);
/// What the character has from the rulebook, each with its terms and its text.
std::vector<Band> entryBands(Press& press, const Character& character);
/// Convictions, Debts and Blood Bonds, for those who have a Playbook or any of them.
std::vector<Band> tieBands(Press& press, const Character& character);
Section debtsSection(Press& press, const QList<Debt>& debts);
/// The character's own sections, made up to full rows with empty ones.
std::vector<Band> traitBands(Press& press, const Sitter& sitter);
/// Gear and notes, which take whatever is left of the page.
std::vector<Band> proseBands(Press& press, const Character& character);

/// One section in all three columns.
Band acrossThePage(Section section, int spareLines);

} // namespace scarbook
