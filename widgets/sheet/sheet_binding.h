#pragma once

#include "model/document/typing.h"

namespace scarbook {

/// Ties the controls of one system's sheet to the character on show. Controls hold no state of their own: each asks
/// for an edit, and is then shown whatever the document holds.
class SheetBinding : public QObject {
    Q_OBJECT
public:
    SheetBinding(Document& document, Typing& typing, Rules rules, QObject* parent);

    Document& document() const { return m_document; }
    Rules rules() const { return m_rules; }
    const QUuid& id() const { return m_id; }
    /// A blank one while nobody is on show: a control can still get a click or lose the focus as its character leaves.
    const Character& character() const;
    const FieldInfo& info(Field field) const { return *findField(m_rules, field); }

    /// A null id while the sheet is hidden.
    void show(const QUuid& id);
    /// Calls `update` whenever what is on show may have changed.
    void follow(QObject* owner, const std::function<void(const Character&)>& update);

    void edit(const FieldValues& values) const;
    void type(Field field, const FieldValue& value, Save when = Save::Shortly) const;
    /// With what has been typed there and is not saved yet.
    QString textOf(Field field) const { return m_typing.textOf(character(), field); }
    /// Why the field cannot be edited just now; empty if it can.
    QString lockOn(Field field) const;

signals:
    /// Another character is about to be shown.
    void turned();
    void stale();

private:
    void refresh();

    Document& m_document;
    Typing& m_typing;
    Rules m_rules;
    QUuid m_id;
};

} // namespace scarbook
