#include "model/change/list_edits.h"

#include "model/cast/usual_traits.h"
#include "model/core/result.h"

#include <numeric>

namespace scarbook {
namespace {

/// Whether `now` is a changed `was`, and not another item in its stead. An item without a name goes by its place.
template <typename Item>
bool isSameItem(const Item& was, const Item& now, bool samePlace) {
    if constexpr (std::same_as<Item, QString>)
        return false;
    else if constexpr (requires { was.name; })
        return was.name == now.name || samePlace;
    else
        return samePlace;
}

template <typename Item>
struct ListEdit {
    QList<Item> added;
    QList<Item> removed;
    QList<std::pair<Item, Item>> changed;
};

template <typename Item>
ListEdit<Item> compareLists(const QList<Item>& before, const QList<Item>& after) {
    QList<qsizetype> gone(before.size());
    std::iota(gone.begin(), gone.end(), 0);
    // Takes the first that matches out of `gone`.
    const auto claim = [&](const auto& matches) -> const Item* {
        const auto found = std::ranges::find_if(gone, matches);
        return found == gone.end() ? nullptr : &before[gone.takeAt(found - gone.begin())];
    };
    QList<qsizetype> fresh;
    for (qsizetype place = 0; place < after.size(); ++place)
        if (!claim([&](qsizetype was) { return before[was] == after[place]; }))
            fresh.append(place);

    ListEdit<Item> edit;
    const bool oneForOne = gone.size() == 1 && gone == fresh;
    for (const qsizetype place : std::as_const(fresh)) {
        if (const Item* was = claim([&](qsizetype old) { return isSameItem(before[old], after[place], oneForOne); }))
            edit.changed.append({*was, after[place]});
        else
            edit.added.append(after[place]);
    }
    for (const qsizetype place : std::as_const(gone))
        edit.removed.append(before[place]);
    return edit;
}

/// A usual Attribute or Skill is on every Health sheet in effect, so it is never added or removed: its dots change.
void countUsualAsChanged(ListEdit<Trait>& edit) {
    const auto move = [&](QList<Trait>& traits, bool added) {
        traits.removeIf([&](const Trait& trait) {
            const UsualTrait* usual = usualTraitOf(trait);
            if (!usual || trait.dots == usual->defaultDots())
                return false;
            Trait unrated = trait;
            unrated.dots = usual->defaultDots();
            edit.changed.append(added ? std::pair(unrated, trait) : std::pair(trait, unrated));
            return true;
        });
    };
    move(edit.added, true);
    move(edit.removed, false);
}

template <typename Item>
QStringList listSentences(const FieldInfo& field, const QList<Item>& before, const QList<Item>& after,
                          const Rulebook& book) {
    ListEdit<Item> edit = compareLists(before, after);
    if constexpr (std::same_as<Item, Trait>)
        if (field.rules == Rules::Health)
            countUsualAsChanged(edit);
    const auto words = [&](const QList<Item>& items) { return valueText(field, items, book); };
    const QString label = field.label();
    QStringList sentences;
    if (!edit.added.isEmpty())
        sentences.append(fill(Words::tr("%1: added %2."), label, words(edit.added)));
    if (!edit.removed.isEmpty())
        sentences.append(fill(Words::tr("%1: removed %2."), label, words(edit.removed)));
    for (const auto& [was, now] : std::as_const(edit.changed)) {
        if constexpr (std::same_as<Item, Trait>) {
            if (was.name == now.name && was.dots != now.dots) {
                sentences.append(fill(Words::tr("%1: %2 → %3."), now.name, was.dots, now.dots));
                continue;
            }
        }
        const QString former = words({was});
        const QString present = words({now});
        sentences.append(former == present ? fill(Words::tr("%1: edited %2."), label, present)
                                           : fill(Words::tr("%1: %2 → %3."), label, former, present));
    }
    if (sentences.isEmpty())
        sentences.append(fill(Words::tr("%1: put in another order."), label));
    return sentences;
}

} // namespace

std::optional<QStringList> tellOfListEdit(const FieldInfo& field, const FieldValue& before, const FieldValue& after,
                                          const Rulebook& book) {
    using Sentences = std::optional<QStringList>;
    return std::visit(Overloaded{
                          [&]<typename Item>(const QList<Item>& items) -> Sentences {
                              return listSentences(field, std::get<QList<Item>>(before), items, book);
                          },
                          [](const auto& /*single*/) -> Sentences { return std::nullopt; },
                      },
                      after);
}

} // namespace scarbook
