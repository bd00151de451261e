#include "widgets/print/sheet_pages.h"

#include "model/cast/editing.h"
#include "widgets/print/sheet_sections.h"

namespace scarbook {
namespace {

constexpr qreal portraitSide = 86;

/// A value on a line, with its caption beneath.
struct Particular {
    QString caption;
    QString value;
    qreal share; ///< of the width
};

/// Returns the bottom of the captions.
qreal addParticulars(Press& press, Drawing& page, const QRectF& room, const QList<Particular>& particulars) {
    constexpr qreal gap = 10;
    constexpr qreal captionDrop = 8.5;
    constexpr Type valueType{Face::Serif, 11};
    QList<FittedText> values;
    qreal height = room.height();
    for (const Particular& particular : particulars) {
        const qreal width = (room.width() + gap) * particular.share - gap;
        // A little too long is set smaller; much too long takes more lines.
        FittedText value = press.fitted(particular.value, valueType, {width, valueType.leading()});
        if (value.type.size < smallType.size)
            value = {press.wrapped(particular.value, {Face::Serif, 8}, width), {Face::Serif, 8}};
        height = std::max(height, value.height() + 2);
        values.append(value);
    }
    qreal left = room.left();
    const qreal line = room.top() + height;
    for (qsizetype index = 0; index < particulars.size(); ++index) {
        const qreal right = left + (room.width() + gap) * particulars[index].share - gap;
        page.text({left, line - values[index].height() / 2}, values[index]);
        page.rule(left, right, line, Stroke::Writing);
        page.text({left, line + captionDrop}, press.line(particulars[index].caption, captionType));
        left = right + gap;
    }
    return line + captionDrop;
}

QList<Particular> particularsOf(const Sitter& sitter) {
    const Character& character = sitter.character;
    const auto caption = [&](Field field) { return findField(character.rules(), field)->label(); };
    return {{Words::tr("Kind"), sitter.shown(character.kindText()), 0.18},
            {caption(Field::Clan), clanOf(character), 0.21},
            {caption(Field::Group), character.group, 0.25},
            {caption(Field::Player), character.player, 0.22},
            {caption(Field::Experience), character.experience > 0 ? numeral(character.experience) : QString(), 0.14}};
}

/// Returns the bottom of the name and the concept.
qreal addNameAndConcept(Press& press, Drawing& page, const QRectF& room, const Character& character) {
    constexpr qreal nameHeight = 41;
    constexpr Type conceptType{Face::Serif, 12, greyInk};
    const qreal lowered = character.characterConcept.isEmpty() ? 9 : -4;
    page.text({room.left(), room.top() + lowered + nameHeight / 2},
              press.fitted(character.name, {Face::Serif, 32}, {room.width(), nameHeight}));
    const FittedText line = press.fitted(character.characterConcept, conceptType, {room.width(), 24});
    page.text({room.left(), room.top() + nameHeight + 3}, line);
    return room.top() + nameHeight + 15;
}

qreal addSheetHead(Press& press, Drawing& page, const Sitter& sitter) {
    const Character& character = sitter.character;
    QRectF room = press.area();
    const QRectF picture(room.topLeft(), QSizeF(portraitSide, portraitSide));
    const QImage portrait = press.portraitOf(character);
    const bool emptyFrame = sitter.blank && press.job().options.portraits;
    if (emptyFrame)
        page.frame(picture);
    else if (!portrait.isNull())
        page.picture(picture, portrait);
    if (emptyFrame || !portrait.isNull())
        room.setLeft(picture.right() + 16);

    room.setHeight(21);
    if (sitter.blank) {
        const QRectF nameLine = room.adjusted(0, 0, 0, 8);
        room.moveTop(
            addParticulars(press, page, nameLine, {{Words::tr("Name"), {}, 0.5}, {Words::tr("Concept"), {}, 0.5}}) +
            18.5);
    } else {
        room.moveTop(addNameAndConcept(press, page, room, character));
    }
    const qreal bottom = addParticulars(press, page, room, particularsOf(sitter)) + 10;
    press.addDoubleRule(page, bottom);
    return bottom + belowDoubleRule;
}

Pages pagesFor(Press& press, const Sitter& sitter) {
    std::vector<Band> bands;
    const auto add = [&](std::vector<Band> more) { std::ranges::move(more, std::back_inserter(bands)); };
    bands.push_back(conditionBand(press, sitter));
    add(abilityBands(press, sitter));
    bands.push_back(combatBand(press, sitter));
    add(entryBands(press, sitter.character));
    add(tieBands(press, sitter.character));
    add(traitBands(press, sitter));
    add(proseBands(press, sitter.character));
    return flowBands(press, bands, [&](Drawing& page, bool first) {
        return first ? addSheetHead(press, page, sitter) : press.addRunningHead(page, sitter.character.name);
    });
}

} // namespace

Pages sheetPages(Press& press, const Character& character) {
    return press.withFooters(pagesFor(press, {character}));
}

Pages blankSheetPages(Press& press, Rules rules) {
    // A new character has the customary Attributes, which a blank sheet should name too.
    Character standIn = makeCharacter(rules, {{Field::Name, labelOf(rules)}});
    standIn.name.clear();
    Pages pages = pagesFor(press, {standIn, true});
    for (Drawing& page : pages)
        press.addFooter(page, dotted({fill(Words::tr("%1 rules"), labelOf(rules)), diceOf(rules)}));
    return pages;
}

} // namespace scarbook
