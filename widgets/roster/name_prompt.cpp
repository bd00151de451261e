#include "widgets/roster/name_prompt.h"

#include "model/play/resolve.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"

#include <QLineEdit>

namespace scarbook {

void openNamePrompt(Document& document, const NamePrompt& prompt, QWidget* parent) {
    auto* dialog = new Dialog(prompt.title, prompt.primaryText, parent);
    dialog->setObjectName("namePrompt");
    auto* name = new QLineEdit(prompt.name);
    name->setObjectName("name");
    name->setAccessibleName(prompt.label);
    name->selectAll();
    auto* remark = new Label({}, Label::Role::Warning, Label::Fit::Wrap);
    remark->setObjectName("remark");
    dialog->body()->addWidget(new Label(prompt.label, Label::Role::Muted, Label::Fit::Wrap));
    dialog->body()->addWidget(name);
    dialog->body()->addWidget(remark);
    dialog->body()->addStretch();

    const auto check = [&document, prompt, dialog, name, remark] {
        const auto refusal = whyNot(document.chronicle(), prompt.actionFor(name->text()));
        if (name->text().trimmed().isEmpty())
            setRefusal(dialog->primaryButton(), Words::tr("Type a name first."));
        else
            setRefusal(dialog->primaryButton(), reasonOf(refusal));
        remark->setRole(refusal ? Label::Role::Danger : Label::Role::Warning);
        if (refusal && !name->text().isEmpty())
            remark->setTextOrHide(refusal->reason);
        else
            remark->setTextOrHide(prompt.remarkOn ? prompt.remarkOn(name->text()) : QString());
    };
    QObject::connect(name, &QLineEdit::textChanged, dialog, check);
    QObject::connect(dialog, &QDialog::accepted, &document,
                     [&document, prompt, name] { std::ignore = document.perform(prompt.actionFor(name->text())); });
    check();
    dialog->openAndForget();
}

} // namespace scarbook
