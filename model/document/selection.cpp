#include "model/document/selection.h"

namespace scarbook {

Selection::Selection(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::changed, this, &Selection::follow);
    select({});
}

void Selection::select(const QUuid& current, const Ids& selected) {
    const Cast& cast = m_document.cast();
    Ids present = selected;
    present.removeIf([&](const QUuid& id) { return !cast.find(id); });
    QUuid shown = cast.find(current) ? current : present.value(0, m_current);
    if (!cast.find(shown))
        shown = cast.isEmpty() ? QUuid() : cast[std::min(m_currentIndex, cast.size() - 1)].id;
    if (!shown.isNull() && !present.contains(shown))
        present.prepend(shown);

    m_currentIndex = std::max(0, cast.indexOf(shown));
    const bool turned = std::exchange(m_current, shown) != shown;
    const bool differs = std::exchange(m_selected, present) != present;
    if (turned)
        emit currentChanged();
    if (turned || differs)
        emit changed();
}

void Selection::follow(const Change& change, Cause cause, const Actor& actor) {
    Ids added;
    for (const CharacterChange& one : change.characters)
        if (!one.before && actor.isStoryteller())
            added.append(one.after->id);
    const bool rewound = actor.isStoryteller() && (cause == Cause::Undo || cause == Cause::Redo);
    const QUuid subject = change.account.about.value(0);

    // Six new thugs are selected together, ready to be moved; a whole imported roster is not.
    if (!added.isEmpty())
        select(added.first(), added.size() <= limits::copies.max ? added : Ids());
    else if (rewound && m_document.cast().find(subject) && !(change.stage && change.find(m_current)))
        select(subject);
    else if (change.addsOrRemoves())
        select(m_current, m_selected);
}

} // namespace scarbook
