#include "widgets/sheet/sheet_binding.h"

#include "model/cast/editing.h"

namespace scarbook {

SheetBinding::SheetBinding(Document& document, Typing& typing, Rules rules, QObject* parent)
    : QObject(parent), m_document(document), m_typing(typing), m_rules(rules) {
    connect(&document, &Document::changed, this, &SheetBinding::refresh);
    // What was clicked or typed did not happen, and must not stay on screen.
    connect(&document, &Document::refused, this, &SheetBinding::refresh);
    connect(&document, &Document::fileFailed, this, &SheetBinding::refresh);
    connect(&typing, &Typing::stale, this, &SheetBinding::refresh);
}

const Character& SheetBinding::character() const {
    const Character* shown = m_document.cast().find(m_id);
    return shown && shown->rules() == m_rules ? *shown : blankCharacter(m_rules);
}

void SheetBinding::show(const QUuid& id) {
    if (m_id == id)
        return;
    m_id = id;
    emit turned();
    refresh();
}

void SheetBinding::refresh() {
    // The selection may not have heard yet that this character has left, or has changed systems.
    if (const Character* shown = m_document.cast().find(m_id); shown && shown->rules() == m_rules)
        emit stale();
}

void SheetBinding::follow(QObject* owner, const std::function<void(const Character&)>& update) {
    connect(this, &SheetBinding::stale, owner, [this, update] { update(character()); });
}

void SheetBinding::edit(const FieldValues& values) const {
    // A refusal comes back as the document's signal.
    std::ignore = m_document.edit({m_id}, values);
}

void SheetBinding::type(Field field, const FieldValue& value, Save when) const {
    m_typing.type(m_id, field, value, when);
}

QString SheetBinding::lockOn(Field field) const {
    return whyLocked(character(), field);
}

} // namespace scarbook
