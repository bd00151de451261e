#include "model/seats/news.h"

#include "model/seats/hearing.h"
#include "model/seats/seat_limits.h"

namespace scarbook {
namespace {

constexpr std::size_t itemsKept = 200;
constexpr qsizetype itemsTold = 12;

bool saysNothing(const Account& account) {
    return account.headline.isEmpty() && account.steps.isEmpty();
}

} // namespace

News::News(const Document& document) : m_document(document), m_newest(document.newestEntry()) {
    connect(&document, &Document::changed, this, &News::follow);
}

QList<Account> News::toldTo(const QUuid& seat) const {
    QList<Account> told;
    for (auto item = m_items.rbegin(); item != m_items.rend() && told.size() < itemsTold; ++item)
        if (const Account account = item->own.value(seat, item->forAll);
            item->entry <= m_newest && !saysNothing(account))
            told.append(account);
    return told;
}

void News::tell(const QUuid& seat, const Account& account) {
    add({.own = {{seat, account}}});
}

void News::follow(const Change& change, Cause cause) {
    const qint64 before = std::exchange(m_newest, m_document.newestEntry());
    if (cause == Cause::Undo || cause == Cause::Redo) {
        for (const Item& item : m_items)
            if ((item.entry <= before) != (item.entry <= m_newest))
                announce(item);
        return;
    }
    std::erase_if(m_items, [&](const Item& item) { return item.entry > before; });
    if (cause == Cause::Typing)
        return;
    const Chronicle& chronicle = m_document.chronicle();
    Item item{m_newest, heardBy(chronicle, change, {})};
    Ids concerned = change.headline.who.mid(0, 1);
    for (const CharacterChange& one : change.characters)
        if (one.after && one.after->playerCharacter && concerned.size() <= limits::seats)
            concerned.append(one.after->id);
    for (const QUuid& seat : std::as_const(concerned)) {
        const Character* own = chronicle.cast.find(seat);
        if (!own || !own->playerCharacter || item.own.contains(seat))
            continue;
        if (const Account account = heardBy(chronicle, change, seat); !saysNothing(account))
            item.own.insert(seat, account);
    }
    if (!saysNothing(item.forAll) || !item.own.isEmpty())
        add(item);
}

void News::add(const Item& item) {
    m_items.push_back(item);
    if (m_items.size() > itemsKept)
        m_items.pop_front();
    announce(item);
}

void News::announce(const Item& item) {
    for (const QUuid& seat : saysNothing(item.forAll) ? item.own.keys() : Ids{QUuid()})
        emit changedFor(seat);
}

} // namespace scarbook
