#include "widgets/journal/note_dialog.h"

#include "model/play/resolve.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/text_area.h"

#include <QCheckBox>
#include <QShortcut>

namespace scarbook {

NoteDialog::NoteDialog(Document& document, const QUuid& character, bool aboutThem, QWidget* parent)
    : Dialog(tr("A note for the journal"), tr("Add note"), parent), m_document(document), m_character(character),
      m_text(new TextArea), m_about(new QCheckBox) {
    setObjectName("noteDialog");
    setPreferredWidth(460);
    m_text->setObjectName("noteText");
    m_text->setAccessibleName(tr("Note"));
    m_text->setPlaceholderText(tr("What happened? Ctrl+Enter adds the note."));
    body()->addWidget(m_text, 1);

    const Character* subject = document.cast().find(character);
    m_about->setObjectName("noteAbout");
    m_about->setText(withoutMnemonic(fill(tr("It is about %1"), subject ? excerpt(subject->name) : QString())));
    m_about->setChecked(subject && aboutThem);
    body()->addWidget(m_about);
    m_about->setHidden(!subject);

    const auto check = [this] { setRefusal(primaryButton(), reasonOf(whyNot(m_document.chronicle(), note()))); };
    connect(m_text, &QPlainTextEdit::textChanged, this, check);
    check();
    auto* add = new QShortcut(this);
    add->setKeys({QKeySequence(Qt::CTRL | Qt::Key_Return), QKeySequence(Qt::CTRL | Qt::Key_Enter)});
    connect(add, &QShortcut::activated, primaryButton(), &QPushButton::click);
    m_text->setFocus();
}

Note NoteDialog::note() const {
    return {m_text->toPlainText(), m_about->isChecked() ? Ids{m_character} : Ids()};
}

void NoteDialog::accept() {
    // After a failed write the dialog stays, so that the text is not lost.
    if (m_document.perform(note()))
        Dialog::accept();
}

} // namespace scarbook
