#include "widgets/print/card_pages.h"

#include "model/cast/editing.h"
#include "model/cast/holdings.h"
#include "model/combat/attack_plan.h"
#include "model/powers/entry_details.h"
#include "model/powers/using.h"
#include "widgets/controls/reading_order.h"

namespace scarbook {
namespace {

constexpr int cardsAcross = 2;
constexpr int cardsDown = 4;
constexpr int cardsOnPage = cardsAcross * cardsDown;
constexpr Type cardType{Face::Sans, 7.75};
constexpr qreal cardLeading = 10.25;
constexpr qreal entryIndent = 40;
constexpr int usualEntryLines = 3;

using Entries = QList<std::pair<QString, QString>>;

/// Each part of a card takes its height off the top of `room`.
void addCardHead(Press& press, Drawing& page, QRectF& room, const Character& character) {
    constexpr qreal height = 28;
    qreal left = room.left();
    if (const QImage portrait = press.portraitOf(character); !portrait.isNull()) {
        page.picture({room.topLeft(), QSizeF(height - 2, height - 2)}, portrait);
        left += height + 4;
    }
    const qreal width = room.right() - left;
    page.text({left, room.top() + 12}, press.elided(character.name, {Face::SerifBold, 14.5}, width), 0);

    const TextLine condition =
        press.line(conditionOf(character, press.job().options),
                   character.canAct() ? smallType : Type{Face::SansBold, smallType.size, redInk});
    page.text(
        {left, room.top() + 23.5},
        press.elided(dotted({lineageOf(character), isolated(character.group)}), smallType, width - condition.width - 8),
        0);
    page.text({room.right(), room.top() + 23.5}, condition, Qt::AlignRight);
    page.rule(room.left(), room.right(), room.top() + height + 1, Stroke::Accent);
    room.setTop(room.top() + height + 6);
}

/// The track, with Hunger or Willpower at its right.
void addCardTrack(Press& press, Drawing& page, QRectF& room, const Character& character) {
    constexpr qreal reserveWidth = 56;
    constexpr qreal box = 16;
    const Track track = character.track();
    const bool hasReserve = press.addReserve(page, room.topRight(), character);
    const qreal tallest = track.maximum + track.overflow() > 36 ? 44 : 26;
    const QRectF trackRoom(room.topLeft(), QSizeF(room.width() - (hasReserve ? reserveWidth : 0), tallest));
    room.setTop(room.top() + std::max(box, page.trackWithin(trackRoom, track, box)) + 4);
}

Entries cardFigures(const Character& character, const HouseRules& rules) {
    Entries figures;
    if (const HarmSheet* sheet = character.harm()) {
        for (const Stat stat : allOf<Stat>())
            figures.append({labelOf(stat), signedNumeral(sheet->rating(stat))});
    } else {
        for (const Skill skill : allOf<Skill>())
            figures.append({fill(Words::tr("%1 pool"), labelOf(skill)),
                            numeral(workingOf(character, {.skill = skill}, rules).total())});
    }
    figures.append({Words::tr("Defense"), numeral(character.defense().total())});
    return figures;
}

void addCardFigures(Press& press, Drawing& page, QRectF& room, const Entries& figures) {
    constexpr qreal height = 26;
    const qreal each = room.width() / figures.size();
    qreal left = room.left();
    for (const auto& [caption, figure] : figures) {
        page.text({left + each / 2, room.top() + 13.5}, press.line(figure, {Face::Serif, 15}), Qt::AlignHCenter);
        page.text({left + each / 2, room.top() + 22}, press.elided(caption, {Face::Sans, 6.5, greyInk}, each - 2), 0,
                  Qt::AlignHCenter);
        if (left > room.left())
            page.rule({left, room.top() + 3, left, room.top() + 22}, Stroke::Writing);
        left += each;
    }
    page.rule(room.left(), room.right(), room.top() + height, Stroke::Writing);
    room.setTop(room.top() + height + 2);
}

/// "Knife 2-Harm", with nowhere for a line to break between the name and the end of the number. Inter lacks the
/// word joiner, but has its forerunner.
QString withNumber(const QString& name, QString number) {
    return fill(Words::tr("%1\u00a0%2", "a trait or a weapon, and its number"), isolated(name),
                number.replace(u'-', QStringLiteral("-\ufeff")));
}

QString cardTraits(const Character& character) {
    QStringList traits;
    const auto rated = [](const QString& name, int dots) {
        return dots == 0 ? isolated(name) : withNumber(name, numeral(dots));
    };
    if (character.harm()) {
        if (appliesTo(Field::BloodPotency, character))
            traits.append(rated(findField(Rules::Harm, Field::BloodPotency)->label(), character.harm()->bloodPotency));
        for (const Entry* entry : holdingsOf(character))
            if (entry->kind != EntryKind::Power && entry->kind != EntryKind::Move && entry->kind != EntryKind::Playbook)
                traits.append(isolated(entry->name));
    } else {
        for (const Field field : attributeFields() + QList{Field::Athletics, Field::Awareness})
            if (const int dots = valueOf<int>(character, field); dots > 0)
                traits.append(rated(findField(Rules::Health, field)->label(), dots));
    }
    QList<Trait> own = character.traits;
    std::ranges::stable_partition(own, [](const Trait& trait) { return !trait.isIn(attributesSection()); });
    for (const Trait& trait : own)
        traits.append(rated(trait.name, trait.dots));
    return traits.join(Words::tr(", ", "between list items"));
}

/// With their costs and numbers if three lines hold that, or else with their numbers, or else by name alone.
QString cardPowers(Press& press, const Character& character, qreal width) {
    enum class Detail { Terms, Numbers, None };
    QString text;
    for (const Detail detail : {Detail::Terms, Detail::Numbers, Detail::None}) {
        QStringList powers;
        for (const Entry* entry : holdingsOf(character)) {
            if (entry->kind != EntryKind::Power)
                continue;
            // The first of the terms is the level, which follows the name.
            const QStringList notes = (detail == Detail::None ? QStringList() : gistOf(character, *entry)) +
                                      (detail == Detail::Terms ? termsOf(*entry, &character).mid(1) : QStringList());
            const QString name = withNumber(entry->name, numeral(entry->as<PowerFacts>()->level));
            powers.append(notes.isEmpty() ? name : fill(Words::tr("%1 (%2)"), name, dotted(notes)));
        }
        text = powers.join(Words::tr(", ", "between list items"));
        if (press.elided(text, cardType, width, usualEntryLines + 1).size() <= usualEntryLines)
            break;
    }
    return text;
}

Entries cardEntries(Press& press, const Character& character, qreal width) {
    const HouseRules& rules = press.job().houseRules;
    QStringList weapons;
    for (const Weapon& weapon : weaponsAtHand(character)) {
        const QString rated = withNumber(weapon.name, ratingText(character, weapon, rules));
        // By the Harm rules the type depends on who is hit, so there the source has to do.
        const auto type = character.health() ? typeAgainst(*character.health(), weapon.source) : std::nullopt;
        weapons.append(
            fill(Words::tr("%1 (%2)"), rated,
                 dotted({type ? labelOf(*type) : labelOf(weapon.source), tagsText(character, weapon.tags)})));
    }
    const Body& body = character.body();
    const int againstAggravated = character.harm() ? character.harm()->aggravatedArmor : 0;
    const QString armor =
        dotted({body.armor > 0 ? numeral(body.armor) : Words::tr("None", "armor"), isolated(character.armorName),
                tagsText(character, character.armorTags), body.armorWorn ? QString() : Words::tr("not worn"),
                againstAggravated > 0 ? fill(Words::tr("%1 against Aggravated"), againstAggravated) : QString()});

    Entries entries{{Words::tr("Weapons"), weapons.join(Words::tr(", ", "between list items"))},
                    {Words::tr("Armor"), armor},
                    {Words::tr("Running"), runningOn(character)},
                    {Words::tr("Powers"), cardPowers(press, character, width - entryIndent)},
                    {Words::tr("Traits"), cardTraits(character)},
                    {Words::tr("Notes"), character.notes.trimmed()},
                    {Words::tr("Secret"), character.storytellerNotes.trimmed()}};
    entries.removeIf([](const auto& entry) { return entry.second.isEmpty(); });
    return entries;
}

QString sourcesOf(const Character& character, DamageType type) {
    QStringList sources;
    for (const Source source : allOf<Source>())
        if ((character.harm() ? typeAgainst(*character.harm(), source) : typeAgainst(*character.health(), source)) ==
            type)
            sources.append(labelOf(source));
    return sources.join(Words::tr(", ", "between list items"));
}

/// Each type's mark and name: side by side, or on a line each with the sources that deal it to this character.
void addCardDamageTypes(Press& press, Drawing& page, QRectF& room, const Character& character, bool lineEach) {
    constexpr qreal box = 7;
    constexpr qreal indent = box + 3;
    const qreal baseline = room.top() + cardLeading - 1;
    page.text({room.left(), baseline}, press.line(Words::tr("Takes"), captionType));
    const QList<DamageType> types = typesOf(character.rules());
    const qreal width = (room.width() - entryIndent) / (lineEach ? 1 : types.size());
    QPointF at(room.left() + entryIndent, baseline);
    for (const DamageType type : types) {
        const QString text =
            lineEach ? fill(Words::tr("%1: %2"), labelOf(type), sourcesOf(character, type)) : labelOf(type);
        page.box({at.x(), at.y() - box + 0.75, box, box}, markOf(type));
        page.text(at + QPointF(indent, 0), press.elided(text, {Face::Sans, 7}, width - indent), 0);
        at += lineEach ? QPointF(0, cardLeading) : QPointF(width, 0);
    }
    room.setTop(room.top() + (lineEach ? types.size() : 1) * cardLeading);
}

/// Every entry gets a line, and then in turn its usual few. What is left goes to the concept, to the damage types, and
/// to whatever is still cut short.
void addCardEntries(Press& press, Drawing& page, QRectF& room, Entries entries, const Character& character) {
    const qreal width = room.width() - entryIndent;
    int spare = int(room.height() / cardLeading) - int(entries.size());
    QList<int> shares(entries.size(), 1);
    const auto deal = [&](int most) {
        for (qsizetype index = 0; index < entries.size() && spare > 0; ++index) {
            const int offered = std::min(most, shares[index] + spare);
            const int taken = std::max(1, int(press.elided(entries[index].second, cardType, width, offered).size()));
            spare -= taken - std::exchange(shares[index], taken);
        }
    };
    deal(usualEntryLines);
    if (spare > 0 && !character.characterConcept.isEmpty()) {
        entries.append({Words::tr("Concept"), character.characterConcept});
        shares.append(1);
        --spare;
    }
    const bool showsTypes = spare > 0;
    spare -= int(showsTypes);
    deal(std::numeric_limits<int>::max());

    for (qsizetype index = 0; index < entries.size(); ++index) {
        const qreal baseline = room.top() + cardLeading - 1;
        page.text({room.left(), baseline}, press.line(entries[index].first, captionType));
        page.text({room.left() + entryIndent, baseline},
                  press.elided(entries[index].second, cardType, width, shares[index]), cardLeading);
        room.setTop(room.top() + shares[index] * cardLeading);
    }
    if (showsTypes)
        addCardDamageTypes(press, page, room, character, 1 + spare >= typesOf(character.rules()).size());
    constexpr qreal pitch = 15;
    for (int line = 0; line < int(room.height() / pitch); ++line)
        page.rule(room.left(), room.right(), room.bottom() - line * pitch, Stroke::Writing);
}

void addCard(Press& press, Drawing& page, const QRectF& card, const Character& character) {
    const HouseRules& rules = press.job().houseRules;
    QRectF room = card.marginsRemoved({12, 11, 12, 9});
    addCardHead(press, page, room, character);
    addCardTrack(press, page, room, character);
    addCardFigures(press, page, room, cardFigures(character, rules));
    addCardEntries(press, page, room, cardEntries(press, character, room.width()), character);
}

} // namespace

int cardPageCount(const PrintJob& job) {
    return (int(job.characters.size()) + cardsOnPage - 1) / cardsOnPage;
}

Drawing cardPage(Press& press, int index) {
    const std::vector<Character>& characters = press.job().characters;
    const QRectF area = press.area().marginsAdded({8, 6, 8, 2});
    const QSizeF size(area.width() / cardsAcross, area.height() / cardsDown);
    const int first = index * cardsOnPage;

    Drawing page;
    for (int slot = 0; slot < cardsOnPage && first + slot < int(characters.size()); ++slot) {
        const int column = slot % cardsAcross;
        const int row = slot / cardsAcross;
        const QRectF card(area.topLeft() + QPointF(column * size.width(), row * size.height()), size);
        addCard(press, page, card, characters[first + slot]);
        // An edge that two cards share is drawn once, or its dashes would fill each other's gaps.
        page.rule({card.bottomLeft(), card.bottomRight()}, Stroke::Cut);
        page.rule({card.topRight(), card.bottomRight()}, Stroke::Cut);
        if (row == 0)
            page.rule({card.topLeft(), card.topRight()}, Stroke::Cut);
        if (column == 0)
            page.rule({card.topLeft(), card.bottomLeft()}, Stroke::Cut);
    }
    press.addFooter(page, index + 1, cardPageCount(press.job()));
    return page;
}

} // namespace scarbook
