#include "widgets/print/roster_pages.h"

#include "widgets/controls/reading_order.h"
#include "widgets/print/flow.h"
#include "widgets/track/track_painter.h"

namespace scarbook {
namespace {

constexpr qreal rosterHeadHeight = 52;
constexpr qreal rosterGroupHeight = 26;
constexpr qreal rosterLineHeight = 28;
constexpr Type rosterNameType{Face::SerifBold, 11};

// The columns. The name has whatever width the others leave.
constexpr qreal rosterBox = 12;
constexpr qreal rosterTrackWidth = 174;
constexpr qreal rosterTrackTallest = 240;
constexpr qreal trackFromRight = 378;
constexpr qreal leftFromRight = 172;
constexpr qreal defenseFromRight = 122;
constexpr qreal armorFromRight = 86;

qreal rosterTrackHeight(const Track& track) {
    return std::min(rosterTrackTallest, layoutTrack(track, rosterBox, rosterTrackWidth).size.height());
}

/// By counting letters. A name of wide ones is set smaller to fit.
qreal rosterNameHeight(const QString& name) {
    constexpr int lettersInLine = 26;
    const qsizetype furtherLines = (name.size() - 1) / lettersInLine;
    return (furtherLines + 1) * rosterNameType.leading();
}

std::vector<const Character*> inGroups(const std::vector<Character>& characters) {
    QHash<QString, std::size_t> places;
    std::vector<std::vector<const Character*>> groups;
    std::vector<const Character*> ungrouped;
    for (const Character& character : characters) {
        if (!character.group.isEmpty() && !places.contains(character.group)) {
            places.insert(character.group, groups.size());
            groups.emplace_back();
        }
        (character.group.isEmpty() ? ungrouped : groups[places[character.group]]).push_back(&character);
    }
    groups.push_back(ungrouped);
    std::vector<const Character*> ordered;
    for (const auto& group : groups)
        ordered.insert(ordered.end(), group.begin(), group.end());
    return ordered;
}

void addRosterHead(Press& press, Drawing& page) {
    const QRectF& area = press.area();
    const TextLine night = press.line(press.job().clock.text(), {Face::Serif, 13, greyInk});
    page.text({area.left(), area.top() + 12},
              press.fitted(press.job().title, {Face::Serif, 24}, {area.width() - night.width - 20, 31}));
    page.text({area.right(), area.top() + 20}, night, Qt::AlignRight);
    press.addDoubleRule(page, area.top() + 31);

    const auto caption = [&](qreal x, const QString& text, Qt::AlignmentFlag align) {
        page.text({x, area.top() + rosterHeadHeight - 4}, press.line(text, captionType), align);
    };
    caption(area.left(), Words::tr("Name"), Qt::AlignLeft);
    caption(area.right() - trackFromRight, Words::tr("Track"), Qt::AlignLeft);
    caption(area.right() - leftFromRight, Words::tr("Left"), Qt::AlignHCenter);
    caption(area.right() - defenseFromRight, Words::tr("Defense"), Qt::AlignHCenter);
    caption(area.right() - armorFromRight, Words::tr("Armor"), Qt::AlignHCenter);
}

void addRosterLine(Press& press, Drawing& page, qreal top, const RosterLine& line) {
    const Character& character = *line.character;
    const QRectF& area = press.area();
    const qreal nameWidth = area.width() - trackFromRight - 8;
    const qreal nameHeight = rosterNameHeight(character.name);
    page.text({area.left(), top + 3 + nameHeight / 2},
              press.fitted(character.name, rosterNameType, {nameWidth, nameHeight}));
    page.text({area.left(), top + nameHeight + 10}, press.elided(lineageOf(character), smallType, nameWidth), 0);

    const Track track = character.track();
    page.trackWithin({area.right() - trackFromRight, top + 8, rosterTrackWidth, rosterTrackHeight(track)}, track,
                     rosterBox);

    const auto cell = [&](qreal fromRight, qreal baseline, const QString& text, const Type& type) {
        page.text({area.right() - fromRight, top + baseline}, press.line(text, type), Qt::AlignHCenter);
    };
    const QString left = press.job().options.damage ? fill(Words::tr("%1 of %2"), track.left(), track.maximum)
                                                    : fill(Words::tr("___ of %1"), track.maximum);
    cell(leftFromRight, character.canAct() ? 17.5 : 13, left, bodyType);
    if (!character.canAct())
        cell(leftFromRight, 23, labelOf(character.status()), {Face::SansBold, smallType.size, redInk});
    const int armor = character.body().wornArmor();
    cell(defenseFromRight, 18.5, numeral(character.defense().total()), {Face::Serif, 13});
    cell(armorFromRight, 18.5, armor > 0 ? numeral(armor) : QStringLiteral("–"),
         {Face::Serif, 13, armor > 0 ? blackInk : greyInk});
    press.addReserve(page, {area.right(), top + 6}, character);
    page.rule(area.left(), area.right(), top + line.height, Stroke::Writing);
}

/// The rest of the last page is for the storyteller's pencil.
void addRosterNotes(Press& press, Drawing& page, qreal top) {
    const QRectF& area = press.area();
    const int lines = int((area.bottom() - top - rosterGroupHeight) / linePitch);
    if (lines < 2)
        return;
    const Row heading = headingRow(press, Words::tr("Notes"), {}, area.width());
    page.add(heading.drawing, {area.left(), area.bottom() - lines * linePitch - heading.height});
    for (int line = 0; line < lines; ++line)
        page.rule(area.left(), area.right(), area.bottom() - line * linePitch, Stroke::Writing);
}

void addRosterGroup(Press& press, Drawing& page, qreal top, const QString& group, bool continued) {
    const QString name = group.isEmpty() ? Words::tr("No group") : group;
    const QString title = continued ? fill(Words::tr("%1, continued"), isolated(name)) : name;
    const QRectF& area = press.area();
    const FittedText words = press.fitted(title, headingType, {area.width(), rosterGroupHeight - 6});
    page.text({area.left(), top + rosterGroupHeight - 10}, words);
    page.rule(area.left(), area.right(), top + rosterGroupHeight, Stroke::Accent);
}

} // namespace

RosterPlan planRoster(const Press& press) {
    RosterPlan plan;
    qreal room = 0;
    for (const Character* character : inGroups(press.job().characters)) {
        const qreal height = rosterLineHeight + std::max(rosterNameHeight(character->name) - rosterNameType.leading(),
                                                         rosterTrackHeight(character->track()) - rosterBox);
        const bool opensGroup = plan.empty() || plan.back().back().character->group != character->group;
        room -= height + (opensGroup ? rosterGroupHeight : 0);
        if (room < 0) {
            plan.emplace_back();
            room = press.area().height() - rosterHeadHeight - rosterGroupHeight - height;
        }
        plan.back().push_back({character, height});
    }
    return plan;
}

Drawing rosterPage(Press& press, const RosterPlan& plan, int index) {
    Drawing page;
    addRosterHead(press, page);
    qreal top = press.area().top() + rosterHeadHeight;
    const Character* previous = index > 0 ? plan[index - 1].back().character : nullptr;
    for (const RosterLine& line : plan[index]) {
        const bool sameGroup = previous && previous->group == line.character->group;
        if (!sameGroup || &line == &plan[index].front()) {
            addRosterGroup(press, page, top, line.character->group, sameGroup);
            top += rosterGroupHeight;
        }
        addRosterLine(press, page, top, line);
        top += line.height;
        previous = line.character;
    }
    if (index + 1 == int(plan.size()))
        addRosterNotes(press, page, top);
    press.addFooter(page, index + 1, int(plan.size()));
    return page;
}

} // namespace scarbook
