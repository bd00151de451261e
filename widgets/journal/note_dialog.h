#pragma once

#include "model/document/document.h"
#include "widgets/controls/dialog.h"

class QCheckBox;
class QPlainTextEdit;

namespace scarbook {

/// Adds a note to the journal, about one character or about nobody.
class NoteDialog : public Dialog {
    Q_OBJECT
public:
    /// `aboutThem` says whether the note starts out as one about `character`, who may be null.
    NoteDialog(Document& document, const QUuid& character, bool aboutThem, QWidget* parent = nullptr);

    void accept() override;

private:
    Note note() const;

    Document& m_document;
    QUuid m_character;
    QPlainTextEdit* m_text;
    QCheckBox* m_about;
};

} // namespace scarbook
