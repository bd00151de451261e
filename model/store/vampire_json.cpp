#include "model/store/vampire_json.h"

namespace scarbook {

QJsonObject remedyJson(const Notice::Remedy& remedy, const Character& character) {
    QJsonObject action =
        std::visit(Overloaded{
                       [](const Use& use) {
                           return QJsonObject{{"do", "move"}, {"move", use.what.id}};
                       },
                       [](const Feed& /*feed*/) {
                           return QJsonObject{{"do", "feed"}};
                       },
                       [](const Vitae& /*vitae*/) {
                           return QJsonObject{{"do", "vitae"}};
                       },
                       [](const RemorseCheck& /*check*/) {
                           return QJsonObject{{"do", "remorse"}};
                       },
                       [](const LoseTouchstone& loss) {
                           return QJsonObject{{"do", "lose-touchstone"}, {"touchstone", loss.which}};
                       },
                       [&](const Edit& edit) {
                           return QJsonObject{{"do", "edit"}, {"set", toJson(edit.values, character.rules())}};
                       },
                   },
                   remedy);
    action.insert("who", character.name);
    return action;
}

Action readStain(const Fields& f) {
    return MarkStains{f.id("who"), f.in.optionalNumber("count", limits::stainsAtOnce).value_or(1), readReplies(f.in)};
}

Action readRemorse(const Fields& f) {
    return RemorseCheck{f.id("who"), readDice(f.in, "dice"), readReplies(f.in)};
}

Action readResonance(const Fields& f) {
    return SetResonance{f.id("who"), f.in.choice<Humor>("humor"),
                        f.in.optionalNumber("count", limits::resonance).value_or(1)};
}

Action readLoseTouchstone(const Fields& f) {
    return LoseTouchstone{f.id("who"), f.in.text("touchstone")};
}

Action readDebt(const Fields& f) {
    return HandleDebt{f.id("who"),
                      f.in.choice<DebtAct>("act"),
                      f.in.text("party"),
                      f.in.optionalFlag("owedByParty"),
                      f.in.optionalText("reason"),
                      readReplies(f.in)};
}

Action readDrink(const Fields& f) {
    return Drink{f.id("who"), f.in.text("from"), readReplies(f.in)};
}

QJsonObject attentionAnswer(const Fields& f) {
    const auto who = f.optionalIds("who");
    f.in.refuseRest();
    QJsonArray notices;
    for (const Character& character : f.chronicle.cast)
        if (!who || who->contains(character.id))
            for (const Notice& notice : noticesOf(f.chronicle.cast, character))
                notices.append(QJsonObject{{"who", character.name},
                                           {"topic", keyOf(notice.topic)},
                                           {"text", fill(Words::tr("%1: %2"), notice.gist, notice.detail)},
                                           {"action", remedyJson(notice.remedy, character)}});
    return {{"notices", notices}};
}

} // namespace scarbook
