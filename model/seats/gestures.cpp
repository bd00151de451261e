#include "model/seats/gestures.h"

#include "model/cast/character_json.h"
#include "model/cast/usual_traits.h"
#include "model/core/json_reader.h"
#include "model/core/text_merge.h"
#include "model/play/choices.h"

namespace scarbook {
namespace {

FieldValues markedBox(JsonReader& in, const Character& own) {
    Boxes boxes = boxesOf(own.track());
    const int index = in.number("box", {1, int(boxes.size())}) - 1;
    if (in.flag("clear"))
        boxes[index].reset();
    else
        boxes = afterClick(boxes, index, own.rules());
    return valuesOf(countMarks(boxes), own.rules());
}

/// The Health rules have no prices, so the player says what a dot costs.
FieldValues raisedTrait(JsonReader& in, const Character& own) {
    const QString name = in.text("trait");
    const QList<TraitOffer> offers = own.health() ? traitsFor(own) : QList<TraitOffer>();
    const auto offer = std::ranges::find(offers, name, &TraitOffer::name);
    if (offer == offers.end())
        refuse(fill(Words::tr("%1 has no trait “%2”."), own.name, excerpt(name)));
    const int price = in.number("xp", limits::amount);
    if (price > own.experience)
        refuse(fill(Words::tr("%1 has only %2 XP."), own.name, own.experience));
    FieldValues values = std::visit(Overloaded{
                                        [&](Field field) {
                                            const Field raised =
                                                field == Field::Willpower ? Field::MaxWillpower : field;
                                            return FieldValues{{raised, valueOf<int>(own, raised) + 1}};
                                        },
                                        [&](const OwnTrait& trait) {
                                            QList<Trait> traits = own.traits;
                                            ++traits[trait.index].dots;
                                            return FieldValues{{Field::Traits, traits}};
                                        },
                                        [&](const UsualTrait* usual) { return withDots(own, *usual, offer->dots + 1); },
                                    },
                                    offer->trait);
    values.emplace(Field::Experience, own.experience - price);
    return values;
}

void requireUnlocked(const Character& own) {
    if (own.locked)
        refuse(fill(Words::tr("%1’s traits are locked. Ask the storyteller to unlock them."), own.name));
}

QJsonObject editedFields(const QJsonObject& action, const Character& own) {
    JsonReader in(action);
    if (action["do"] != "edit")
        return toJson(action["do"] == "mark" ? markedBox(in, own) : raisedTrait(in, own), own.rules());
    QJsonObject set = objectValue("set", in.require("set"));
    const QJsonObject base = objectValue("base", in.take("base").value_or(QJsonObject()));
    for (const QString& key : base.keys()) {
        const FieldInfo* field = findField(own.rules(), key);
        if (!field || field->role != FieldRole::Prose || !set.contains(key))
            refuse(Words::tr("“base” is for notes or gear that the edit sets."));
        set[key] = mergedText(textValue(key, base[key]), valueOf<QString>(own, field->id), textValue(key, set[key]));
    }
    return set;
}

} // namespace

QJsonObject asScript(QJsonObject action, const Character& own) {
    const QString verb = action.value(u"do").toString();
    if (verb == u"edit" || verb == u"mark" || verb == u"raise") {
        const QJsonObject set = editedFields(action, own);
        for (const QString& key : set.keys())
            if (findField(own.rules(), key)->role == FieldRole::Trait)
                requireUnlocked(own);
        action = {{"do", "edit"}, {"set", set}};
    } else if (verb == u"buy") {
        requireUnlocked(own);
    } else if (verb == u"unstake") {
        action["by"] = own.name;
    }
    if (!action.contains(u"who"))
        action["who"] = own.name;
    return action;
}

} // namespace scarbook
