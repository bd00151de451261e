#pragma once

#include "widgets/controls/card.h"
#include "widgets/sheet/sheet_binding.h"

// The parts of a sheet. Each is built once, and then follows its binding.
namespace scarbook {

class PoolPicker;
QWidget* makeHeader(SheetBinding& sheet);
Card* makeTrackCard(SheetBinding& sheet);
Card* makeWeaponsCard(SheetBinding& sheet);

// harm_cards.cpp
Card* makeBloodCard(SheetBinding& sheet);
Card* makeStatsCard(SheetBinding& sheet);
Card* makeNatureCard(SheetBinding& sheet);

// ability_cards.cpp
Card* makeMovesCard(SheetBinding& sheet);
QWidget* makePowerCards(SheetBinding& sheet);

// running_chips.cpp
QWidget* makeRunningChips(SheetBinding& sheet);

// notice_lines.cpp
QWidget* makeNoticeLines(SheetBinding& sheet);

// beast_menu.cpp
QWidget* makeBeastButton(SheetBinding& sheet);

// tie_cards.cpp
QList<QWidget*> makeTieCards(SheetBinding& sheet);
/// With a Playbook, or with any tie already.
bool showsTies(const Character& character);

// health_cards.cpp
Card* makeMettleCard(SheetBinding& sheet, PoolPicker& picker);

// story_cards.cpp
Card* makeAboutCard(SheetBinding& sheet);
Card* makeProseCard(SheetBinding& sheet, Field field);

} // namespace scarbook
