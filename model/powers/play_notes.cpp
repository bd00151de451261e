#include "model/powers/play_notes.h"

#include "model/cast/situation.h"
#include "model/harm/blood.h"
#include "model/powers/entry_details.h"

#include <ranges>

namespace scarbook {

QString PlayNotes::worded(const QString& text) const {
    return m_reader ? textFor(*m_reader, text) : withNumbers(text, nullptr);
}

void PlayNotes::addList(QList<PlayNote>& notes, const QString& lead, const QStringList& names, Chooser chooser) {
    const QSet<QString> these(names.begin(), names.end());
    if (m_given.contains(these))
        return;
    m_given += these;
    notes.append({lead, names.join(u" · "),
                  chooser == Chooser::Player ? PlayNote::Kind::Picks : PlayNote::Kind::StorytellerPicks});
}

QStringList PlayNotes::optionNames(const std::vector<Option>& options) const {
    QStringList names;
    for (const Option& option : options)
        names.append(worded(pricedName(option)));
    return names;
}

/// A tier's text says how many are picked, and names both sides of a "this or that".
void PlayNotes::addChoices(QList<PlayNote>& notes, const Instructions& instructions, bool described) {
    for (const Instruction& instruction : instructions) {
        const auto* choice = std::get_if<Choice>(&instruction.deed);
        if (!choice || (described && !choice->count))
            continue;
        const Formula count = choice->count.value_or(1);
        const QString counted =
            m_reader && count.isPersonal() ? numeral(count.valueIn(Situation(*m_reader, noSetting()))) : count.words();
        const bool plenty = count.constant() > int(choice->options.size());
        const QString lead = choice->chooser == Chooser::Storyteller ? Words::tr("Storyteller picks")
                             : described || plenty                   ? Words::tr("Picks")
                                                                     : fill(Words::tr("Pick %1"), counted);
        addList(notes, lead, optionNames(choice->options), choice->chooser);
    }
}

void PlayNotes::addProcedure(QList<PlayNote>& notes, const Procedure& how) {
    addChoices(notes, how.first, false);
    QList<PlayNote> lists;
    addChoices(lists, how.success, false);
    // A list that tiers share follows them all. One that only a 12+ has follows that.
    QList<PlayNote> ofPeak;
    for (const auto& [tier, outcome] : how.outcomes)
        addChoices(tier == Tier::Peak ? ofPeak : lists, outcome.instructions, !outcome.text.isEmpty());
    for (const auto& [tier, outcome] : std::views::reverse(how.outcomes)) {
        if (!outcome.text.isEmpty())
            notes.append({labelOf(tier), worded(outcome.text)});
        notes += std::exchange(ofPeak, {});
    }
    addChoices(lists, how.last, false);
    std::ranges::stable_sort(lists, {}, &PlayNote::kind);
    notes += lists;
}

void PlayNotes::addCoterieMove(QList<PlayNote>& notes, const CoterieMoveFacts& move) {
    for (const GroupTier tier : {GroupTier::Everyone, GroupTier::Half, GroupTier::Fewer, GroupTier::Nobody})
        notes.append({labelOf(tier), worded(move.outcome(tier).text)});
    const auto add = [&](const QString& lead, const std::vector<GroupOption>& options, Chooser chooser) {
        QStringList names;
        for (const GroupOption& option : options)
            names.append(option.name);
        addList(notes, lead, names, chooser);
    };
    add(Words::tr("Benefits"), move.benefits, Chooser::Player);
    add(Words::tr("Hold buys"), move.spending, Chooser::Player);
    add(Words::tr("Complications"), move.complications, Chooser::Storyteller);
}

QList<PlayNote> PlayNotes::of(const Entry& entry) {
    QList<PlayNote> hold;
    addList(hold, Words::tr("Hold buys"), optionNames(entry.spending), Chooser::Player);
    QList<PlayNote> notes;
    if (const auto* move = entry.as<CoterieMoveFacts>())
        addCoterieMove(notes, *move);
    if (entry.use)
        addProcedure(notes, *entry.use);
    if (entry.reaction)
        addProcedure(notes, *entry.reaction);
    if (entry.meanwhile) {
        QList<PlayNote> sequel;
        addProcedure(sequel, entry.meanwhile->how);
        if (!sequel.isEmpty())
            notes << PlayNote{Words::tr("While it runs"), entry.meanwhile->name} << sequel;
    }
    return notes + hold;
}

QList<PlayNote> generalNotes() {
    return {
        {Words::tr("Rolls"), Words::tr("2d6 + a stat. Advantage keeps the best two of three dice, and Disadvantage the "
                                       "worst. A 12+ needs the Advanced Move. Two 1s are always a 6−.")},
        {Words::tr("Forward"),
         Words::tr("changes one roll, and Ongoing every roll that it fits. Hold lasts the scene.")},
        {Words::tr("Hunger"),
         fill(
             Words::tr(
                 "At 3 rolls take %1, and from 4 %2, but for Hunt, Feed and Dirty Your Claws. At %3, Stay Chill "
                 "or Frenzy. A Hunger Check is 1d6: gain 1 if it is at or below your Hunger or, at Hunger 0, not a 6."),
             signedNumeral(hungerPenalty(3)), signedNumeral(hungerPenalty(4)), mostHunger)},
        {Words::tr("Stains"),
         Words::tr("At 5, or at 10 − Humanity, lose 1 Humanity and clear them. Before a slumber, roll 1d6: at or "
                   "below your Stains, lose 1 Humanity. They clear either way.")}};
}

} // namespace scarbook
