#pragma once

#include "model/cast/character.h"

class QPainter;
class QRect;

// What is running on a character, small enough for a row of a list.
namespace scarbook {

struct Pill {
    QString text;
    bool gold = false;
};

QList<Pill> pillsOf(const Character& character);
/// The room that all of them take.
int widthOfPills(const QList<Pill>& pills);
/// The room that they need to give only their number.
int leastWidthOfPills(const QList<Pill>& pills);
/// At the right of `line`: as many as fit, and then how many more there are.
void paintPills(QPainter& painter, const QRect& line, const QList<Pill>& pills);

} // namespace scarbook
