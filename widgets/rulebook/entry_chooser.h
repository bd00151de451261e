#pragma once

#include "widgets/controls/dialog.h"
#include "widgets/rulebook/entry_list.h"

namespace scarbook {

/// A search field, a list of the entries that it finds, and a note on the current one.
class EntryChooser : public Dialog {
public:
    /// Fills the list, opens the dialog and returns at once. It deletes itself when it closes.
    void start();

protected:
    struct Note {
        QString text;
        bool refuses = false; ///< it is why nothing can be chosen just now
    };

    EntryChooser(const QString& title, const QString& primaryText, const QString& prompt, QWidget* parent);

    virtual QList<EntryList::Row> rowsFor(const QString& words) = 0;
    /// `row` is -1 where nothing was found.
    virtual Note noteOn(int row) const = 0;

    QLineEdit* field() const { return m_field; }
    EntryList* list() const { return m_list; }
    Label* note() const { return m_note; }

private:
    EntryList* m_list;
    QLineEdit* m_field;
    Label* m_note;
};

} // namespace scarbook
