#include "widgets/rulebook/entry_chooser.h"

#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>

namespace scarbook {

EntryChooser::EntryChooser(const QString& title, const QString& primaryText, const QString& prompt, QWidget* parent)
    : Dialog(title, primaryText, parent), m_list(new EntryList), m_field(m_list->makeSearchField(prompt)),
      m_note(new Label({}, Label::Role::Body, Label::Fit::Wrap)) {
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_list->setMinimumHeight(std::min(scaled(310), 330));
    m_note->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_note->setMinimumHeight(3 * m_note->fontMetrics().lineSpacing());
    body()->addWidget(m_field);
    body()->addWidget(m_list, 1);
    body()->addWidget(m_note);
    setTabOrder(m_field, m_list);
    connect(m_field, &QLineEdit::textChanged, this, [this](const QString& words) { m_list->offer(rowsFor(words)); });
    connect(m_list, &EntryList::turned, this, [this] {
        const auto [text, refuses] = noteOn(m_list->currentRow());
        m_note->setRole(refuses ? Label::Role::Warning : Label::Role::Body);
        m_note->setText(text);
        setRefusal(primaryButton(), refuses ? text : QString());
    });
    connect(m_list, &EntryList::itemDoubleClicked, primaryButton(), &QPushButton::click);
}

void EntryChooser::start() {
    m_list->offer(rowsFor({}));
    m_field->setFocus();
    openAndForget();
}

} // namespace scarbook
