#include "model/document/script.h"

#include "model/cast/editing.h"
#include "model/combat/odds.h"
#include "model/store/action_json.h"
#include "model/store/growth_json.h"
#include "model/store/stage_json.h"
#include "model/store/vampire_json.h"

namespace scarbook {
namespace {

QJsonObject oddsAnswer(JsonReader& in, const Chronicle& chronicle) {
    JsonReader attack(objectValue("attack", in.require("attack")));
    in.refuseRest();
    if (const auto verb = attack.take("do"); verb && *verb != "attack")
        refuseValue("do", *verb, "\"attack\"");
    if (attack.take("dice"))
        refuse(Words::tr("Odds are for an attack without “dice”. Leave them out."));
    const Odds odds = oddsOf(chronicle, readAttack(attack, chronicle)).orRefuse();
    QJsonArray damage;
    for (const double chance : odds.damage)
        damage.append(chance);
    return {{"hit", odds.hit}, {"damage", damage}, {"down", odds.down}, {"kill", odds.kill}};
}

QJsonObject bookAnswer(JsonReader& in, const Rulebook& book) {
    const auto kind = in.optionalChoice<EntryKind>("kind");
    const auto name = in.optionalText("id");
    in.refuseRest();
    if (name) {
        const Entry* entry = book.findNamed(kind ? QList{*kind} : allOf<EntryKind>(), *name);
        if (!entry)
            refuse(fill(Words::tr("The rulebook has no “%1”."), excerpt(*name)));
        QJsonObject definition = entry->definition;
        definition.insert("id", entry->id);
        definition.insert("applied", keyOf(entry->applied()));
        return {{"entry", definition}};
    }
    QJsonArray entries;
    for (const Entry* entry : kind ? book.all(*kind) : book.all())
        entries.append(QJsonObject{{"id", entry->id},
                                   {"name", entry->name},
                                   {"kind", keyOf(entry->kind)},
                                   {"applied", keyOf(entry->applied())},
                                   {"homebrew", book.isHomebrew(*entry)}});
    return {{"entries", entries}};
}

QJsonObject journalAnswer(JsonReader& in, const Document& document) {
    JournalPage page{.size = in.optionalNumber("count", {1, 10'000}).value_or(JournalPage().size)};
    if (const auto who = in.take("who"))
        page.about = namedCharacter("who", *who, document.cast()).id;
    page.search = in.optionalText("search").value_or(QString());
    checkLine(QT_TRANSLATE_NOOP("Words", "A search"), page.search, {0, limits::nameLength});
    in.refuseRest();
    QJsonArray entries;
    for (const JournalEntry& entry : document.journal(page).orRefuse())
        entries.append(QJsonObject{{"entry", entry.number},
                                   {"hour", entry.clock.hour},
                                   {"scene", entry.clock.scene},
                                   {"undone", entry.undone},
                                   {"takenBack", entry.takenBack},
                                   {"by", entry.by.name.isEmpty() ? QJsonValue() : entry.by.name},
                                   {"log", Account{entry.headline, entry.steps}.text()}});
    return {{"entries", entries}};
}

} // namespace

Script::Script(Document& document, const Dice& dice, PortraitLoader loadPortrait)
    : m_document(document), m_dice(dice), m_loadPortrait(std::move(loadPortrait)) {}

QJsonObject Script::run(const QByteArray& line) {
    auto answered = attempt([&] {
        if (line.size() > limits::actionLineBytes)
            refuse(fill(Words::tr("An action line can be at most %1 MB."), limits::actionLineBytes / limits::megabyte));
        if (!line.isValidUtf8() || line.contains('\0'))
            refuse(Words::tr("This line is not UTF-8 text. Save the actions as UTF-8."));
        const auto object = attempt([&] { return parseObject(line); });
        if (!object)
            refuse(fill(Words::tr("%1 Each action is one JSON object, whole on a line of its own."), object.reason()));
        return answer(JsonReader(*object));
    });
    if (!answered)
        return refusalJson(answered.reason());
    answered->insert("ok", true);
    return *answered;
}

QJsonObject Script::answer(JsonReader in) {
    const QString verb = in.text("do");
    const Chronicle& chronicle = m_document.chronicle();
    if (verb == "odds")
        return oddsAnswer(in, chronicle);
    if (verb == "attention")
        return attentionAnswer({in, chronicle});
    if (verb == "book")
        return bookAnswer(in, chronicle.stage.rulebook);
    if (verb == "prices")
        return pricesAnswer({in, chronicle});
    if (verb == "choices")
        return choicesAnswer({in, chronicle});
    if (verb == "journal")
        return journalAnswer(in, m_document);
    if (verb == "show" || verb == "redo") {
        in.refuseRest();
        return verb == "show" ? shownJson(chronicle) : answerTo(m_document.redo());
    }
    constexpr Range entries{1, std::numeric_limits<int>::max()};
    if (verb == "undo") {
        const auto entry = in.optionalNumber("to", entries);
        in.refuseRest();
        return answerTo(entry ? m_document.undoTo(*entry) : m_document.undo());
    }
    if (verb == "take-back") {
        const int entry = in.number("entry", entries);
        in.refuseRest();
        return answerTo(m_document.takeBack(entry));
    }
    m_dice.forget();
    const Action action = verb == "portrait" ? readPortrait(in) : readAction(verb, in, chronicle);
    QJsonObject answered = answerTo(m_document.perform(action, m_dice));
    answered.insert("entry", m_document.newestEntry());
    return answered;
}

QJsonObject Script::answerTo(Result<Change> change) {
    const Change done = std::move(change).orRefuse();
    QJsonObject answered{{"log", done.account.text()}};
    if (done.result)
        answered.insert("result", *done.result);
    if (done.result && done.tier && !done.roll(RollKind::Attack))
        answered.insert("tier", keyOf(*done.tier));
    for (const Event& event : done.events)
        if (const auto* group = std::get_if<GroupRolled>(&event))
            answered.insert("tier", keyOf(group->tier));
    return answered;
}

SetPortrait Script::readPortrait(JsonReader& in) const {
    SetPortrait action{namedCharacter("who", in.require("who"), m_document.cast()).id};
    const auto file = in.optionalText("file");
    in.refuseRest();
    if (file && !m_loadPortrait)
        refuse(Words::tr("Portraits cannot be read here."));
    if (file)
        action.image = m_loadPortrait(*file).orRefuse();
    return action;
}

} // namespace scarbook
