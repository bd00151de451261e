#include "model/document/roster_index.h"

#include "model/core/name_match.h"

namespace scarbook {
namespace {

/// Without case or accents, so that "zoe" finds Zoë.
QString bareLetters(const QString& text) {
    QString bare = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    const auto isAccent = [](QChar unit) { return unit.unicode() >= 0x300 && unit.unicode() <= 0x36f; };
    return bare.removeIf(isAccent);
}

/// Puts its length before each number, so that Thug 9 sorts before Thug 10.
QString withNumbersInOrder(const QString& text) {
    QString key;
    key.reserve(text.size() + 2);
    for (auto at = text.begin(); at != text.end();) {
        const bool number = at->isDigit();
        const auto end = std::find_if(at, text.end(), [number](QChar unit) { return unit.isDigit() != number; });
        if (number)
            key.append(u'0').append(QChar(char16_t(end - at)));
        key.append(at, end - at);
        at = end;
    }
    return key;
}

/// Lower for a greater share of the track marked, and then for worse marks.
std::tuple<double, int, int> hurtRank(const Track& track) {
    return {-double(track.marks.total()) / std::max(1, track.maximum), -track.marks.fill, -track.marks.cross};
}

/// The few different kinds and statuses in a cast, each put into words once.
class StateWords {
public:
    /// Every word follows a space.
    const QString& of(const Character& character) {
        const int kind = character.harm() ? int(character.harm()->kind) : -1 - int(character.health()->mortal);
        QString& words = m_words[{kind, character.status()}];
        if (words.isEmpty())
            words = bareLetters(u' ' + character.kindText() + u' ' + labelOf(character.status()));
        return words;
    }

private:
    std::map<std::pair<int, Status>, QString> m_words;
};

} // namespace

Names<RosterSort> namesOf(RosterSort /*tag*/) {
    static constexpr Named<RosterSort> names[] = {
        {RosterSort::Added, "added", QT_TRANSLATE_NOOP("Words", "In the order added")},
        {RosterSort::Name, "name", QT_TRANSLATE_NOOP("Words", "By name")},
        {RosterSort::MostHurt, "hurt", QT_TRANSLATE_NOOP("Words", "Most hurt first")},
    };
    return names;
}

QString RosterSection::title() const {
    if (!group.isEmpty())
        return group;
    return players ? Words::tr("Player characters") : Words::tr("No group");
}

void RosterIndex::forget(int place) {
    if (std::size_t(place) < m_keys.size())
        m_keys[place] = {};
}

void RosterIndex::forgetState(int place) {
    if (std::size_t(place) < m_keys.size())
        m_keys[place].state.clear();
}

const QString& RosterIndex::searchKey(int place) {
    m_keys.resize(m_cast.size());
    QString& key = m_keys[place].search;
    if (key.isEmpty())
        key = bareLetters(m_cast[place].name);
    return key;
}

const QString& RosterIndex::sortKey(int place) {
    const QString& bare = searchKey(place);
    QString& key = m_keys[place].sort;
    if (key.isEmpty())
        key = withNumbersInOrder(bare);
    return key;
}

void RosterIndex::sortMembers(std::vector<int>& members, RosterSort sort) {
    const auto sortBy = [&members](const auto& keyOfPlace) {
        std::vector<std::pair<decltype(keyOfPlace(0)), int>> keyed;
        keyed.reserve(members.size());
        for (const int place : members)
            keyed.emplace_back(keyOfPlace(place), place);
        std::sort(keyed.begin(), keyed.end());
        std::ranges::transform(keyed, members.begin(), [](const auto& one) { return one.second; });
    };
    if (sort == RosterSort::Name)
        sortBy([this](int place) { return QStringView(sortKey(place)); });
    else if (sort == RosterSort::MostHurt)
        sortBy([this](int place) { return hurtRank(m_cast[place].track()); });
}

std::vector<RosterSection> RosterIndex::sections(RosterSort sort) {
    std::vector<RosterSection> sections;
    QHash<std::pair<QString, bool>, std::size_t> found;
    for (int place = 0; place < m_cast.size(); ++place) {
        const Character& character = m_cast[place];
        const std::pair key(character.group, character.playerCharacter);
        const std::size_t section = found.value(key, sections.size());
        if (section == sections.size()) {
            found.insert(key, section);
            sections.push_back({character.group, character.playerCharacter});
        }
        sections[section].members.push_back(place);
    }

    std::vector<std::tuple<bool, bool, QString, std::size_t>> order;
    order.reserve(sections.size());
    for (const RosterSection& section : sections)
        order.emplace_back(!section.players, section.group.isEmpty(),
                           sort == RosterSort::Name ? withNumbersInOrder(bareLetters(section.group)) : QString(),
                           order.size());
    std::sort(order.begin(), order.end());

    std::vector<RosterSection> sorted;
    sorted.reserve(sections.size());
    for (const auto& ranked : order)
        sortMembers(sorted.emplace_back(std::move(sections[std::get<std::size_t>(ranked)])).members, sort);
    return sorted;
}

std::vector<RosterSection> RosterIndex::matching(std::vector<RosterSection> sections, const QString& search) {
    StateWords states;
    const auto stateOf = [&](int place) -> const QString& {
        QString& words = m_keys[place].state;
        return words.isEmpty() ? words = states.of(m_cast[place]) : words;
    };
    for (const QString& word : bareLetters(search).simplified().split(u' ', Qt::SkipEmptyParts)) {
        const QString wordStart = u' ' + word;
        for (RosterSection& section : sections)
            if (!bareLetters(section.group).contains(word))
                std::erase_if(section.members, [&](int place) {
                    return !searchKey(place).contains(word) && !stateOf(place).contains(wordStart);
                });
        std::erase_if(sections, [](const RosterSection& section) { return section.members.empty(); });
    }
    if (const QString typed = bareLetters(search).simplified(); !typed.isEmpty()) {
        std::vector<NameMatch> matches(m_cast.size());
        const auto matchAt = [&](int place) { return matches[place]; };
        for (RosterSection& section : sections) {
            for (const int place : section.members)
                matches[place] = matchOf(searchKey(place), typed, Qt::CaseSensitive);
            if (!std::ranges::is_sorted(section.members, {}, matchAt))
                std::ranges::stable_sort(section.members, {}, matchAt);
        }
        std::ranges::stable_sort(sections, {}, [&](const RosterSection& one) { return matchAt(one.members.front()); });
    }
    return sections;
}

} // namespace scarbook
