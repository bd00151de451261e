#include "model/rulebook/entry.h"

#include "model/core/json_reader.h"

namespace scarbook {

Names<EntryKind> namesOf(EntryKind /*tag*/) {
    using enum EntryKind;
    static constexpr Named<EntryKind> names[] = {
        {Discipline, "discipline", QT_TRANSLATE_NOOP("Words", "Discipline")},
        {Power, "power", QT_TRANSLATE_NOOP("Words", "Power")},
        {Perk, "perk", QT_TRANSLATE_NOOP("Words", "Perk")},
        {Move, "move", QT_TRANSLATE_NOOP("Words", "Move")},
        {Playbook, "playbook", QT_TRANSLATE_NOOP("Words", "Playbook")},
        {Bane, "bane", QT_TRANSLATE_NOOP("Words", "Bane")},
        {Compulsion, "compulsion", QT_TRANSLATE_NOOP("Words", "Compulsion")},
        {PredatorType, "predator-type", QT_TRANSLATE_NOOP("Words", "Predator Type")},
        {Age, "age", QT_TRANSLATE_NOOP("Words", "Age")},
        {Merit, "merit", QT_TRANSLATE_NOOP("Words", "Merit")},
        {Flaw, "flaw", QT_TRANSLATE_NOOP("Words", "Flaw")},
        {FolkloricBane, "folkloric-bane", QT_TRANSLATE_NOOP("Words", "Folkloric Bane")},
        {CoterieType, "coterie-type", QT_TRANSLATE_NOOP("Words", "Coterie type")},
        {EntryKind::CoterieStat, "coterie-stat", QT_TRANSLATE_NOOP("Words", "Coterie stat")},
        {CoterieMove, "coterie-move", QT_TRANSLATE_NOOP("Words", "Coterie Move")},
        {Tag, "tag", QT_TRANSLATE_NOOP("Words", "Tag")},
        {Condition, "condition", QT_TRANSLATE_NOOP("Words", "Condition")},
        {EntryKind::Weapon, "weapon", QT_TRANSLATE_NOOP("Words", "Weapon")},
        {Armor, "armor", QT_TRANSLATE_NOOP("Words", "Armor")},
        {Hazard, "hazard", QT_TRANSLATE_NOOP("Words", "Hazard")},
        {Advancement, "advancement", QT_TRANSLATE_NOOP("Words", "Advancement")},
        {Template, "template", QT_TRANSLATE_NOOP("Words", "Template")},
    };
    return names;
}

Names<Applied> namesOf(Applied /*tag*/) {
    using enum Applied;
    static constexpr Named<Applied> names[] = {
        {Fully, "fully", QT_TRANSLATE_NOOP("Words", "Applied fully")},
        {Partly, "partly", QT_TRANSLATE_NOOP("Words", "Applied partly")},
        {Story, "story", QT_TRANSLATE_NOOP("Words", "Story")},
    };
    return names;
}

Names<Period> namesOf(Period /*tag*/) {
    using enum Period;
    static constexpr Named<Period> names[] = {
        {Scene, "scene", QT_TRANSLATE_NOOP("Words", "scene")},
        {Night, "night", QT_TRANSLATE_NOOP("Words", "night")},
        {Evening, "evening", QT_TRANSLATE_NOOP("Words", "evening of play")},
    };
    return names;
}

Names<PowerForm> namesOf(PowerForm /*tag*/) {
    using enum PowerForm;
    static constexpr Named<PowerForm> names[] = {
        {Power, "power", QT_TRANSLATE_NOOP("Words", "Power")},
        {Ritual, "ritual", QT_TRANSLATE_NOOP("Words", "Ritual")},
        {Ceremony, "ceremony", QT_TRANSLATE_NOOP("Words", "Ceremony")},
    };
    return names;
}

Names<MoveFacts::Engine> namesOf(MoveFacts::Engine /*tag*/) {
    using enum MoveFacts::Engine;
    static constexpr Named<MoveFacts::Engine> names[] = {
        {Attack, "attack"},
        {Feed, "feed"},
    };
    return names;
}

int HazardFacts::total(int harmEach, int secondsExposed) const {
    const qint64 periods = seconds == 0 ? 1 : (qint64(secondsExposed) + seconds - 1) / seconds;
    return int(std::clamp<qint64>(periods * harmEach, limits::amount.min, limits::amount.max));
}

Applied Entry::applied() const {
    const auto* tag = as<TagFacts>();
    const auto* power = as<PowerFacts>();
    const bool factsAreRules = tag     ? !tag->qualities.isEmpty()
                               : power ? !power->upgrades.isEmpty()
                                       : !as<std::monostate>() && !as<PerkFacts>() && !as<FeatureFacts>();
    if (!byHand.isEmpty())
        return Applied::Partly;
    return passive.empty() && !use && !reaction && spending.empty() && !factsAreRules ? Applied::Story : Applied::Fully;
}

QString Entry::discipline() const {
    if (const auto* power = as<PowerFacts>())
        return power->discipline;
    return as<PerkFacts>() ? as<PerkFacts>()->discipline : QString();
}

QString idOf(const QString& name) {
    QString id;
    bool gap = false;
    for (const QChar unit : name.normalized(QString::NormalizationForm_KD).toLower()) {
        if (unit.isLetterOrNumber() || unit.isSurrogate())
            id.append(QStringView(std::exchange(gap, false) && !id.isEmpty() ? u"-" : u"")).append(unit);
        else if (!unit.isMark() && unit != u'\'' && unit != u'’')
            gap = true;
    }
    return id;
}

QStringList idsUnder(JsonReader& in, const QString& key) {
    return in.list(key, [](const QString& name, const QJsonValue& json) { return idOf(textValue(name, json)); });
}

} // namespace scarbook
