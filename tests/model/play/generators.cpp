#include "tests/model/play/generators.h"

#include "model/cast/editing.h"

#include <QRegularExpression>

namespace scarbook::testing {
namespace {

QString anyWordFor(const QString& blank) {
    static const QHash<QString, QStringList> words{
        {"who", {"A", "B", "C", "D"}},
        {"flag", {"true", "false"}},
        {"number", {"0", "1", "2", "3", "5"}},
        {"rules", {"health", "harm"}},
        {"kind", keysOf<Kind>()},
        {"source", keysOf<Source>()},
        {"type", keysOf<DamageType>()},
        {"unit", keysOf<TimeUnit>()},
        {"weapon", {"unarmed", "claws", "knife", "stake", "Own"}},
        {"clan", {"Brujah", "Salubri", "Ghoul", "Thin-Blood", ""}},
        {"text", {"", "Żółć 吸血鬼", R"(a\nb \u0000 \"%1\" \\)", R"(\ud83e\udddb)", "null"}},
    };
    // Late enough to leave the cast that the other actions need.
    if (blank == "lateentry")
        return QString::number(anyNumber(15, 25));
    return blank == "entry" ? QString::number(anyNumber(5, 25)) : anyOf(words[blank]);
}

} // namespace

void seedProperties(int runs) {
    qputenv("RC_PARAMS", "seed=20240229 max_success=" + QByteArray::number(runs));
}

int anyNumber(int min, int max) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min, max + 1));
}

bool anyFlag() {
    return anyNumber(0, 1) == 1;
}

Character anyCharacter(const QString& name) {
    const Rules rules = anyFlag() ? Rules::Harm : Rules::Health;
    FieldValues values{{Field::Name, name}};
    if (rules == Rules::Harm)
        values.insert({{Field::Kind, anyOf(allOf<Kind>())},
                       {Field::Perks, QStringList{anyOf(QStringList{"brutality", "psychic-predator", "resilience",
                                                                    "mending-touch", "duskborn"})}}});
    Character character = makeCharacter(rules, values);
    character.id = QUuid::createUuid();

    // clang-format off
    values = {{Field::Stamina, anyNumber(1, 4)}, {Field::Mortal, anyFlag()}, {Field::Armor, anyNumber(0, 3)},
              {Field::Bashing, anyNumber(0, 3)}, {Field::Lethal, anyNumber(0, 3)}, {Field::Aggravated, anyNumber(0, 3)},
              {Field::Superficial, anyNumber(0, 5)}, {Field::Treated, anyFlag()},
              {Field::LethalProgress, anyNumber(0, 200)}, {Field::AggravatedProgress, anyNumber(0, 200)},
              {Field::BloodPotency, anyNumber(0, 3)}, {Field::Blood, anyNumber(-2, 3)}, {Field::Hunger, anyNumber(0, 5)},
              {Field::Fed, anyFlag()}, {Field::Staked, anyNumber(0, 7) == 7}};
    // clang-format on
    std::erase_if(values, [&](const auto& value) { return !appliesTo(value.first, character); });
    applyEdit(character, values);
    return character;
}

QString anyActionLine() {
    static const QStringList forms{
        "'add','character':{'name':'$who','rules':'$rules','aggravated':$number}",
        "'edit','who':'$who','set':{'name':'$who'}",
        "'edit','who':['$who','$who'],'set':{'notes':'$text','armor':$number}",
        "'edit','who':'$who','set':{'kind':'$kind'}",
        "'edit','who':'$who','set':{'clan':'$clan','hp':$number}",
        "'edit','who':'$who','set':{'hp':null,'patron':null}",
        "'edit','who':'$who','set':{'weapons':[{'name':'Own','source':'$source','number':$number}]}",
        "'remove','who':'$who'",
        "'copy','who':'$who','count':$number",
        "'create','surprise':true,'unfinished':$flag",
        "'create','who':'$who','playbook':'gangrel','overrule':true",
        "'buy','who':'$who','stat':'wits','overrule':$flag",
        "'award','who':['$who','$who'],'xp':$number",
        "'end-evening','yes':[1,3],'award':$number",
        "'save-template','who':'$who','name':'Own'",
        "'add-template','template':'Own'",
        "'remove-template','name':'Own'",
        "'attack','who':'$who','target':'$who','weapon':'$weapon','modifier':$number,'spare':$flag",
        "'attack','who':'$who','target':'$who','weapon':'stake','stake':true,'helpless':true,'lands':$flag",
        "'attack','who':'$who','target':'$who','weapon':'knife','willpower':true,'dice':{'damage':[6,6]}",
        "'damage','who':['$who','$who'],'amount':$number,'source':'$source'",
        "'damage','who':['$who','Ghoul'],'amount':2,'amounts':{'Ghoul':$number},'source':'fire','by':'$who'",
        "'attack','who':'$who','weapon':'$weapon'",
        "'heal','who':['$who','$who'],'type':'$type','amount':$number",
        "'treat','who':['$who','$who']",
        "'roll','who':'$who','stat':'wits','modifier':$number",
        "'roll','who':'$who','pool':['strength','Charisma'],'willpower':$flag",
        "'hunger-check','who':'$who'",
        "'edit','who':'$who','set':{'playbook':'gangrel'}",
        "'lose-touchstone','who':'Salubri','touchstone':'Ana'",
        "'stain','who':'$who','count':2",
        "'remorse','who':'$who'",
        "'resonance','who':'$who','humor':'sanguine'",
        "'debt','who':'$who','act':'incur','party':'$who','owedByParty':$flag",
        "'debt','who':'$who','act':'cash-in','party':'$who'",
        "'drink','who':'$who','from':'Salubri'",
        "'move','who':'$who','move':'help-or-hinder','target':'$who'",
        "'unstake','who':'Staked'",
        "'revive','who':'Torpid','blood':2",
        "'vitae','who':'Ghoul','bloodPotency':2",
        "'touch','who':'Salubri','target':'Ghoul','type':'superficial'",
        "'mend','who':'Salubri','when':'end'",
        "'mend','who':'$who','when':'start'",
        "'feed','who':'$who','heal':'$type'",
        "'vitae','who':'$who','patron':'$who'",
        "'touch','who':'$who','target':'$who','type':'$type'",
        "'revive','who':'$who','blood':$number",
        "'edit','who':'$who','set':{'disciplines':['fortitude'],'powers':['toughness','prowess']}",
        "'use','who':'$who','what':'prowess','force':$flag",
        "'use','who':'Salubri','what':'grasp'",
        "'move','who':'$who','move':'discern-vibes'",
        "'spend','who':'Salubri','hold':'grasp'",
        "'end','who':'Salubri','what':'grasp'",
        "'condition','who':'$who','name':'Burning','eachTurn':{'amount':1,'source':'$source'},'turns':2",
        "'homebrew','entries':[{'kind':'perk','name':'Grasp','passive':[{'number':'max-hp','add':$number}]}]",
        "'coterie','set':{'name':'$text','type':'the-fixers','clout':2,'debts':[{'party':'$who'}]}",
        "'disband'",
        "'stake-clout'",
        "'settle-stake','won':$flag",
        "'coterie-debt','debt':1,'refuse':$flag",
        "'coterie-move','move':'talk-it-out','who':['Salubri','Ghoul'],'modifier':$number,'force':$flag",
        "'coterie-spend','hold':'talk-it-out','pick':'lesson'",
        "'clock','name':'Masquerade','by':$number",
        "'clock','name':'$who','filled':$number,'secret':$flag",
        "'remove-clock','name':'A'",
        "'unstake','who':'$who','by':'$who'",
        "'scene','mend':'$who'",
        "'advance','$unit':$number,'feeding':$flag,'vitae':$flag",
        "'house-rules','set':{'lethalHours':$number,'wakingHunger':$flag}",
        "'note','text':'$text'",
        "'encounter','order':['$who','$who','$who']",
        "'next-turn'",
        "'initiative','who':['$who','Salubri','Ghoul'],'reveal':'name'",
        "'delay','after':'Ghoul'",
        "'reveal-on-turn','who':'Ghoul','reveal':'word'",
        "'evade'",
        "'surprise','who':'$who'",
        "'take-back','entry':$entry",
        "'take-back','entry':$entry",
        "'undo'",
        "'undo','to':$lateentry",
        "'redo'",
    };
    return "{'do':" + filledIn(anyOf(forms), anyWordFor) + "}";
}

QString filledIn(QString form, const std::function<QString(const QString&)>& wordFor) {
    static const QRegularExpression blank(R"(\$([a-z]+))");
    for (auto match = blank.match(form); match.hasMatch(); match = blank.match(form))
        form.replace(match.capturedStart(), match.capturedLength(), wordFor(match.captured(1)));
    return form;
}

} // namespace scarbook::testing
