#include "model/cast/editing.h"
#include "model/combat/attack_plan.h"
#include "model/harm/blood.h"
#include "model/healing/general_rules.h"
#include "widgets/controls/reading_order.h"
#include "widgets/print/sheet_rows.h"
#include "widgets/print/sheet_sections.h"

namespace scarbook {
namespace {

Section trackSection(Press& press, const Sitter& sitter) {
    const Character& character = sitter.character;
    const HouseRules& houseRules = press.job().houseRules;
    const Rules rules = character.rules();
    const qreal width = widthOfColumns(press, 2);
    const Track track = sitter.blank ? Track{rules, longestUsualTrack(rules)} : character.track();

    Section section{labelOf(rules), sitter.blank ? generalMaximum(rules) : conditionOf(character, press.job().options),
                    2};
    section.rows = trackRows(width, track);
    section.rows.push_back(captionRow(press, Words::tr("The marks, and how they heal")));
    for (const Outlook& line :
         sitter.blank ? generalHealing(rules, houseRules) : healingReminder(character, houseRules))
        section.rows.push_back(keyRow(press, width, line.mark, line.text));
    if (track.overflow() > 0)
        section.rows.push_back(keyRow(press, width, {}, Words::tr("A dashed box is past the maximum"), true));
    section.rows.push_back(remarkRow(press, width, sitter.blank ? generalPeril(rules) : perilOf(character)));
    if (!character.running.isEmpty())
        section.rows.push_back(remarkRow(press, width, fill(Words::tr("Running: %1"), runningOn(character))));
    return section;
}

/// A box for each switch that means something for this character.
Row switchesRow(Press& press, const Sitter& sitter, const QList<Field>& fields) {
    QList<std::pair<QString, bool>> ticks;
    for (const Field field : fields)
        if (sitter.blank || appliesTo(field, sitter.character))
            ticks.append({findField(sitter.character.rules(), field)->label(),
                          !sitter.blank && valueOf<bool>(sitter.character, field)});
    return tickRow(press, widthOfColumns(press, 1), ticks);
}

Section bloodSection(Press& press, const Sitter& sitter) {
    const Character& character = sitter.character;
    const qreal width = widthOfColumns(press, 1);
    Section section{appliesTo(Field::Hunger, character) ? Words::tr("The Blood") : Words::tr("Condition")};
    for (const Field field : {Field::Hunger, Field::BloodPotency, Field::Humanity}) {
        const FieldInfo& info = *findField(Rules::Harm, field);
        if (appliesTo(field, character))
            append(section.rows, ratingRows(press, width, info.label(), sitter.shown(valueOf<int>(character, field)),
                                            info.range.max));
    }
    const FieldInfo& stains = *findField(Rules::Harm, Field::Stains);
    const int marked = character.harm()->stains;
    if (hasPlaybook(character)) {
        // Enough boxes for any Humanity, since that changes in pencil.
        section.rows.push_back(
            tallyRow(press, width, stains.label(), marked, std::max(marked, stainsThatCostHumanity(0))));
        section.rows.push_back(remarkRow(
            press, width,
            Words::tr("At %n Stain(s), −1 Humanity", nullptr, stainsThatCostHumanity(character.harm()->humanity))));
    } else {
        section.rows.push_back(tallyRow(press, width, stains.label(), marked, stains.range.max));
    }
    if (character.isVampire())
        section.rows.push_back(switchesRow(press, sitter, {Field::Fed, Field::Staked}));
    if (sitter.blank || appliesTo(Field::Treated, character))
        section.rows.push_back(switchesRow(press, sitter, {Field::Treated}));
    if (appliesTo(Field::Patron, character)) {
        const QString patron = press.job().patronNames.value(character.harm()->patron);
        append(section.rows, ratingRows(press, width, fill(Words::tr("Patron: %1"), isolated(patron)), 0, 0));
    }
    return section;
}

Section willpowerSection(Press& press, const Sitter& sitter) {
    const HealthSheet& sheet = *sitter.character.health();
    const qreal width = widthOfColumns(press, 1);
    const int dots = std::max(limits::dots.max, sheet.maxWillpower);
    Section section{Words::tr("Condition")};
    section.rows = ratingRows(press, width, Words::tr("Willpower"), sitter.shown(sheet.maxWillpower), dots);
    section.rows.push_back(tallyRow(press, width, Words::tr("Spent"), sheet.maxWillpower - sheet.willpower,
                                    sitter.blank ? dots : sheet.maxWillpower));
    section.rows.push_back(switchesRow(press, sitter, {Field::Treated, Field::Mortal}));
    section.rows.push_back(
        remarkRow(press, width, Words::tr("A point of Willpower adds %n (die|dice)", nullptr, willpowerDice)));
    return section;
}

QString moveText(int bonus) {
    return fill(Words::tr("2d6%1", "with a bonus such as +2, or none"), bonus == 0 ? QString() : signedNumeral(bonus));
}

/// A line of the weapons table. The numbers are ranged right.
struct WeaponCells {
    QString name;
    QString details;
    QString roll;
    QString damage;
};

Row weaponTableRow(Press& press, qreal width, const WeaponCells& cells, bool header = false) {
    constexpr qreal nameWidth = 92;
    constexpr qreal damageWidth = 44;
    constexpr qreal rollWidth = 36;
    constexpr qreal space = 6;
    const qreal detailsWidth = width - nameWidth - space - rollWidth - damageWidth;
    const TextLines name = press.wrapped(cells.name, header ? captionType : bodyType, nameWidth);
    const TextLines details = press.wrapped(cells.details, header ? captionType : smallType, detailsWidth);
    const qreal baseline = header ? 7.5 : 12.25;
    const qreal wrapping =
        std::max({0.0, (name.size() - 1) * bodyType.leading(), (details.size() - 1) * smallType.leading()});

    Row row{.height = (header ? 9 : linePitch) + wrapping, .keepWithNext = header};
    row.drawing.text({0, baseline}, name, bodyType.leading());
    row.drawing.text({nameWidth + space, baseline}, details, smallType.leading());
    row.drawing.text({width - damageWidth, baseline}, press.line(cells.roll, header ? captionType : bodyType),
                     Qt::AlignRight);
    row.drawing.text({width, baseline}, press.line(cells.damage, header ? captionType : strongType), Qt::AlignRight);
    if (!header)
        row.drawing.rule(0, width, row.height, Stroke::Writing);
    return row;
}

WeaponCells cellsOf(const Character& wielder, const Weapon& weapon, const HouseRules& rules) {
    const Sum working = workingOf(wielder, weapon, rules);
    const bool plainNumber = wielder.harm() && weapon.skill != Skill::Brawl && working.total() == weapon.number;
    return {weapon.name,
            dotted({labelOf(weapon.source), plainNumber ? QString() : inReadingOrder(working.working()),
                    weapon.canStake ? Words::tr("can stake") : QString(),
                    weapon.ignoresArmor ? Words::tr("ignores armor") : QString(), tagsText(wielder, weapon.tags)}),
            wielder.harm() ? moveText(attackBonus(wielder, weapon).total())
                           : Words::tr("%n (die|dice)", nullptr, working.total()),
            ratingText(wielder, weapon, rules)};
}

Section weaponsSection(Press& press, const Sitter& sitter) {
    const qreal width = widthOfColumns(press, 2);
    Section section{.title = Words::tr("Weapons"), .span = 2, .spare = ruledRow(width)};
    const WeaponCells header{Words::tr("Weapon"), Words::tr("Source and notes"), Words::tr("Roll"),
                             Words::tr("Damage")};
    section.rows.push_back(weaponTableRow(press, width, header, true));
    if (!sitter.blank)
        for (const Weapon& weapon : weaponsAtHand(sitter.character))
            section.rows.push_back(
                weaponTableRow(press, width, cellsOf(sitter.character, weapon, press.job().houseRules)));
    return section;
}

Section defenseSection(Press& press, const Sitter& sitter) {
    const Character& character = sitter.character;
    const qreal width = widthOfColumns(press, 1);
    const Sum defense = character.defense();
    Section section{.title = Words::tr("Protection"), .spare = ruledRow(width)};
    section.rows = figureRows(press, width, Words::tr("Defense"), sitter.shown(numeral(defense.total())),
                              sitter.blank ? generalDefense(character.rules()) : defense.working());
    const QString armor = dotted({isolated(character.armorName), tagsText(character, character.armorTags),
                                  character.body().armorWorn ? QString() : Words::tr("not worn")});
    append(section.rows,
           figureRows(press, width, Words::tr("Armor"), sitter.shown(numeral(character.body().armor)), armor));
    if (character.harm() && character.harm()->aggravatedArmor > 0)
        append(section.rows, figureRows(press, width, findField(Rules::Harm, Field::AggravatedArmor)->label(),
                                        numeral(character.harm()->aggravatedArmor), {}));
    return section;
}

} // namespace

Band conditionBand(Press& press, const Sitter& sitter) {
    return {{trackSection(press, sitter),
             sitter.character.harm() ? bloodSection(press, sitter) : willpowerSection(press, sitter)}};
}

Band combatBand(Press& press, const Sitter& sitter) {
    return {{weaponsSection(press, sitter), defenseSection(press, sitter)}, sitter.blank ? 3 : 2};
}

} // namespace scarbook
