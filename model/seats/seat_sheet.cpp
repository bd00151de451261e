#include "model/seats/seat_sheet.h"

#include "model/cast/character_json.h"
#include "model/cast/numbers.h"
#include "model/cast/usual_traits.h"
#include "model/combat/in_sight.h"
#include "model/combat/weapons.h"
#include "model/growth/build_json.h"
#include "model/growth/buying.h"
#include "model/play/at_a_glance.h"
#include "model/play/attention.h"
#include "model/play/choices.h"
#include "model/play/moves.h"
#include "model/play/repertoire.h"
#include "model/powers/using.h"
#include "model/rolls/pools.h"
#include "model/seats/allowance.h"
#include "model/seats/form_fields.h"
#include "model/seats/offer_json.h"
#include "model/store/vampire_json.h"

namespace scarbook {
namespace {

QJsonObject setting(const QString& key, const QJsonValue& value) {
    return {{"do", "edit"}, {"set", QJsonObject{{key, value}}}};
}

QJsonObject useJson(const EntryKey& key) {
    return key.kind == EntryKind::Move ? QJsonObject{{"do", "move"}, {"move", key.id}}
                                       : QJsonObject{{"do", "use"}, {"what", key.id}};
}

class SheetJson {
public:
    SheetJson(const Chronicle& known, const QUuid& seat) : m_known(known), m_own(*known.cast.find(seat)) {}

    QJsonObject whole() const {
        return {{"name", m_own.name},
                {"status", m_own.canAct() ? QString() : labelOf(m_own.status())},
                {"track", track()},
                {"reserve", reserve()},
                {"notices", notices()},
                {"chips", chips()},
                {"buttons", buttons()},
                {"stats", m_own.harm() ? stats() : attributes()},
                {"groups", groups()},
                {"experience", experience()},
                {"moves", m_own.harm() ? tab(Words::tr("Moves"), moves()) : tab(Words::tr("Rolls"), rolls())},
                {"powers", tab(m_own.harm() ? Words::tr("Powers") : Words::tr("Traits"), powersAndTraits())}};
    }

private:
    static QJsonObject tab(const QString& title, const QJsonArray& groups) {
        return {{"title", title}, {"groups", groups}};
    }

    QJsonObject offerOf(Move move, const QString& label, const QJsonObject& action) const {
        return offerJson(label, action, reasonOf(whyNot(m_known, m_own, move)));
    }

    static QJsonObject attackWith(const WeaponOffer& weapon) {
        return {{"do", "attack"}, {"weapon", weaponJson(weapon.choice)}};
    }
    QJsonObject bestAttack() const { return attackWith(bestWeapon(m_own, m_known.stage.houseRules)); }

    QJsonObject track() const {
        const Track track = m_own.track();
        QJsonArray spoken;
        for (const std::optional<Mark> mark : boxesOf(track)) {
            QString what = Words::tr("empty");
            for (const DamageType type : typesOf(track.rules))
                what = mark == markOf(type) ? labelOf(type) : what;
            spoken.append(fill(Words::tr("Box %1: %2"), spoken.size() + 1, what));
        }
        return {
            {"title", labelOf(track.rules)},
            {"marks", marksJson(track)},
            {"spoken", spoken},
            {"maximum", track.maximum},
            {"left", fill(Words::tr("%1 of %2 left"), track.left(), track.maximum)},
            {"note", m_own.harm() ? protectionOf(m_own).text : fill(Words::tr("Defense %1"), m_own.defense().total())}};
    }

    QJsonValue reserve() const {
        const auto reserve = reserveOf(m_own);
        if (!reserve)
            return {};
        QJsonArray dots;
        for (int dot = 1; dot <= reserve->maximum; ++dot) {
            const int value = dot == reserve->value ? dot - 1 : dot;
            QJsonObject tap = tapJson(fill(Words::tr("Set %1 to %2"), labelOf(reserve->counter), value),
                                      setting(m_own.harm() ? "hunger" : "willpower", value));
            tap["filled"] = dot <= reserve->value;
            dots.append(tap);
        }
        const int toll = m_own.harm() ? hungerTollOf(m_own) : 0;
        return QJsonObject{{"title", labelOf(reserve->counter)},
                           {"text", reserve->text()},
                           {"note", toll < 0 ? fill(Words::tr("%1 to most rolls"), toll) : QString()},
                           {"dots", dots}};
    }

    QJsonArray notices() const {
        QJsonArray rows;
        for (const Notice& notice : noticesOf(m_known.cast, m_own)) {
            const QJsonObject remedy = remedyJson(notice.remedy, m_own);
            rows.append(rowJson(notice.gist, {}, notice.detail,
                                whyForbidden(remedy, m_own) ? QJsonObject() : offerJson(notice.verb, remedy)));
        }
        return rows;
    }

    QJsonArray chips() const {
        QJsonArray chips;
        for (const Chip& chip : chipsOf(m_own)) {
            QJsonArray offers;
            if (chip.prompt)
                offers.append(offerJson(Words::tr("Roll"), useJson(*chip.prompt)));
            if (chip.hold)
                offers.append(offerJson(Words::tr("Spend"), {{"do", "spend"}, {"hold", chip.effect}}));
            if (chip.meanwhile) {
                QJsonObject action = useJson(chip.meanwhile->first);
                action["meanwhile"] = true;
                offers.append(offerJson(chip.meanwhile->second, action));
            }
            offers.append(tapJson(Words::tr("End"), {{"do", "end"}, {"what", chip.effect}}));
            chips.append(QJsonObject{{"name", chip.name},
                                     {"remainder", chip.remainder},
                                     {"own", chip.ownPower},
                                     {"text", explanationOf(m_own, chip)},
                                     {"offers", offers}});
        }
        return chips;
    }

    QJsonArray buttons() const {
        QJsonArray buttons{offerOf(Move::Attack, Words::tr("Attack"), bestAttack())};
        if (m_own.health())
            buttons.append(offerOf(Move::Roll, Words::tr("Roll"), {{"do", "roll"}, {"pool", QJsonArray{"wits"}}}));
        if (appliesTo(Move::Mend, m_own))
            buttons.append(offerOf(Move::Mend, fill(Words::tr("Mend %1"), mendAmount(m_own)),
                                   {{"do", "mend"}, {"when", keyOf(nextMendTime(m_own, m_known.stage))}}));
        if (appliesTo(Move::Feed, m_own))
            buttons.append(offerOf(Move::Feed, Words::tr("Feed"), {{"do", "feed"}}));
        if (appliesTo(Move::Vitae, m_own))
            buttons.append(offerOf(Move::Vitae, Words::tr("Drink Vitae"), {{"do", "vitae"}}));
        return buttons;
    }

    QJsonArray stats() const {
        QJsonArray tiles;
        for (const Stat stat : allOf<Stat>())
            tiles.append(rowJson(labelOf(stat), signedNumeral(ratingOf(m_own, stat)), {},
                                 offerOf(Move::Roll, Words::tr("Roll"), {{"do", "roll"}, {"stat", keyOf(stat)}})));
        return tiles;
    }

    QJsonArray usualRows(const std::function<bool(const UsualTrait&)>& wanted) const {
        QJsonArray rows;
        for (const UsualTrait& usual : usualTraits())
            if (wanted(usual))
                rows.append(
                    rowJson(usual.label(), numeral(dotsIn(m_own, usual)), {},
                            offerOf(Move::Roll, Words::tr("Roll"),
                                    {{"do", "roll"}, {"pool", QJsonArray{poolJson(m_own, poolTraitOf(usual))}}})));
        return rows;
    }

    QJsonArray attributes() const {
        return usualRows([](const UsualTrait& usual) { return usual.kind == TraitKind::Attribute; });
    }

    QJsonArray rolls() const {
        QJsonArray groups;
        for (const TraitGroup group : allOf<TraitGroup>())
            addGroup(groups, labelOf(group), usualRows([group](const UsualTrait& usual) {
                         return usual.kind == TraitKind::Skill && usual.group == group;
                     }));
        return groups;
    }

    QJsonArray groups() const {
        QJsonArray weapons;
        for (const WeaponOffer& offer : weaponsFor(m_own))
            if (!std::holds_alternative<BookWeapon>(offer.choice) || offer.choice == WeaponChoice(BookWeapon()))
                weapons.append(rowJson(titleOf(m_own, offer), ratingText(m_own, offer.weapon, m_known.stage.houseRules),
                                       {}, offerOf(Move::Attack, Words::tr("Attack"), attackWith(offer))));
        QJsonArray groups;
        addGroup(groups, Words::tr("Weapons"), weapons);
        if (m_own.harm())
            addGroup(groups, Words::tr("Blood and conscience"), bloodAndConscience());
        return groups;
    }

    QJsonArray bloodAndConscience() const {
        const HarmSheet& sheet = *m_own.harm();
        QJsonArray rows;
        if (appliesTo(Move::HungerCheck, m_own))
            rows.append(rowJson(Words::tr("Blood Potency"), numeral(ratingOf(m_own, Rating::Potency)), {},
                                offerOf(Move::HungerCheck, Words::tr("Hunger Check"), {{"do", "hunger-check"}})));
        rows.append(rowJson(fill(Words::tr("Humanity %1"), sheet.humanity),
                            Words::tr("%n Stain(s)", nullptr, sheet.stains), {},
                            offerJson(Words::tr("Mark a Stain"), {{"do", "stain"}})));
        for (const Conviction& conviction : sheet.convictions)
            rows.append(rowJson(conviction.rule, conviction.touchstone));
        for (const Debt& debt : sheet.debts)
            rows.append(rowJson(fill(debt.owedByParty ? Words::tr("%1 owes you") : Words::tr("You owe %1"), debt.party),
                                debt.reason));
        for (const Bond& bond : sheet.bonds)
            rows.append(
                rowJson(fill(bond.bound ? Words::tr("Blood Bound to %1") : Words::tr("Vitae of %1"), bond.regnant),
                        Words::tr("%n drink(s)", nullptr, bond.drinks)));
        return rows;
    }

    QJsonObject experience() const {
        QJsonObject json{{"text", fill(Words::tr("%1 XP"), m_own.experience)}};
        if (m_own.health())
            json["offer"] = offerJson(Words::tr("Spend XP"),
                                      {{"do", "raise"}, {"trait", traitsFor(m_own).first().name}, {"xp", 0}});
        return json;
    }

    QJsonObject abilityRow(const Ability& ability) const {
        using enum Ability::Handle;
        QJsonObject offer;
        if (ability.handle == End) {
            offer = tapJson(Words::tr("End"), {{"do", "end"}, {"what", ability.key.id}});
        } else if (ability.handle == Use || ability.handle == Roll) {
            const auto* move = m_own.book.find(ability.key)->as<MoveFacts>();
            offer = offerJson(ability.handle == Roll ? Words::tr("Roll") : Words::tr("Use"),
                              !move || !move->engine                      ? useJson(ability.key)
                              : move->engine == MoveFacts::Engine::Attack ? bestAttack()
                                                                          : QJsonObject{{"do", "feed"}},
                              ability.refusal);
        }
        return rowJson(ability.name, ability.terms, ability.text, offer);
    }

    QJsonArray moves() const {
        QJsonArray rows;
        for (const Ability& move : movesOf(m_known, m_own))
            rows.append(abilityRow(move));
        QJsonArray groups;
        addGroup(groups, Words::tr("Moves"), rows);
        return groups;
    }

    QJsonArray powersAndTraits() const {
        QJsonArray groups;
        for (const AbilityGroup& group : m_own.harm() ? repertoireOf(m_known, m_own) : QList<AbilityGroup>()) {
            QJsonArray rows;
            for (const Ability& ability : group.abilities)
                if (ability.handle != Ability::Handle::Adopt)
                    rows.append(abilityRow(ability));
            addGroup(groups, group.title, rows);
        }
        for (const QString& section : m_own.sections()) {
            QJsonArray rows;
            for (const Trait& trait : m_own.traits)
                if (trait.isIn(section) && (m_own.harm() || !usualTraitOf(trait)))
                    rows.append(rowJson(trait.name, QString(trait.dots, u'●'), trait.note));
            addGroup(groups, sectionLabel(section), rows);
        }
        return groups;
    }

    const Chronicle& m_known;
    const Character& m_own;
};

} // namespace

QJsonObject ownFieldsJson(const Chronicle& known, const QUuid& seat) {
    const Character& own = *known.cast.find(seat);
    QJsonObject fields = shownJson(own, known.cast);
    fields.remove(u"storytellerNotes");
    if (const Character* patron = own.harm() ? known.cast.find(own.harm()->patron) : nullptr;
        patron && !isSeenByPlayers(*patron))
        fields["patron"] = QJsonValue();
    return fields;
}

QJsonObject seatSheetJson(const Chronicle& known, const QUuid& seat) {
    return SheetJson(known, seat).whole();
}

QJsonArray priceGroupsJson(const Chronicle& known, const QUuid& seat) {
    const Character& own = *known.cast.find(seat);
    QJsonArray groups;
    for (const Ware ware : own.harm() ? allOf<Ware>() : QList<Ware>()) {
        QJsonArray rows;
        for (const PricedWare& line : priceList(known, own, ware)) {
            QJsonObject action = purchaseJson(line.purchase);
            action["do"] = "buy";
            if (line.barred.isEmpty())
                rows.append(
                    rowJson(line.name, line.heading, line.text,
                            offerJson(fill(Words::tr("%1 XP"), line.price.total()), action, whyNotBuy(own, line))));
        }
        addGroup(groups, labelOf(ware), rows);
    }
    return groups;
}

} // namespace scarbook
