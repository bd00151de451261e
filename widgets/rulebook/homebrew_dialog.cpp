#include "widgets/rulebook/homebrew_dialog.h"

#include "model/powers/entry_search.h"
#include "model/rulebook/entry_reader.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/text_area.h"
#include "widgets/rulebook/entry_page.h"
#include "widgets/rulebook/homebrew_fields.h"
#include "widgets/theme/theme.h"

#include <QFontDatabase>
#include <QJsonDocument>
#include <QTabWidget>

namespace scarbook {

HomebrewDialog::HomebrewDialog(Document& document, const HomebrewForm& form, const std::optional<EntryKey>& edited,
                               const QUuid& reader, QWidget* parent)
    : Dialog(edited ? tr("Edit Homebrew") : tr("New Homebrew"), tr("Save"), parent), m_document(document),
      m_edited(edited), m_reader(reader), m_fields(new HomebrewFields(document.stage().rulebook, edited.has_value())),
      m_json(new TextArea), m_tabs(new QTabWidget), m_page(new EntryPage),
      m_kept(wrappedLabel("kept", Label::Role::Warning)), m_fault(wrappedLabel("fault", Label::Role::Danger)),
      m_give(checkOption("give", {})) {
    setObjectName("homebrewDialog");
    setPreferredWidth(940);
    m_json->setObjectName("json");
    m_json->setAccessibleName(tr("The entry as JSON"));
    m_json->setTabChangesFocus(true);
    followTheme(m_json, [this] {
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPixelSize(scaled(12));
        m_json->setFont(font);
    });
    m_tabs->setAccessibleName(tr("Form or JSON"));
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setObjectName("tabs");
    m_tabs->addTab(m_fields, tr("Form"));
    m_tabs->addTab(m_json, tr("JSON"));
    m_page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_give->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_give->setChecked(true);
    m_give->hide();

    auto* side = new QVBoxLayout;
    side->addWidget(m_give);
    side->addWidget(m_page, 1);
    side->addWidget(m_fault);
    side->addWidget(m_kept);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addWidget(m_tabs, 4);
    columns->addLayout(side, 3);
    body()->addLayout(columns);

    m_fields->load(form);
    connect(m_fields, &HomebrewFields::edited, this, &HomebrewDialog::preview);
    connect(m_json, &TextArea::textChanged, this, &HomebrewDialog::preview);
    connect(m_tabs, &QTabWidget::currentChanged, this, &HomebrewDialog::changeTab);
    preview();
    m_fields->setFocus();
}

bool HomebrewDialog::showsJson() const {
    return m_tabs->currentWidget() == m_json;
}

Result<QJsonObject> HomebrewDialog::definition() const {
    return attempt(
        [this] { return showsJson() ? parseObject(m_json->toPlainText().toUtf8()) : definitionOf(m_fields->form()); });
}

void HomebrewDialog::changeTab() {
    if (showsJson())
        return m_json->setPlainText(QString::fromUtf8(QJsonDocument(definitionOf(m_fields->form())).toJson()));
    if (m_json->document()->isModified()) {
        const auto entry = attempt([this] { return readEntry(parseObject(m_json->toPlainText().toUtf8())); });
        if (entry) {
            m_fields->load(formOf(entry->definition));
        } else {
            // The form cannot hold it, and going there would lose what was typed.
            const QSignalBlocker quiet(m_tabs);
            m_tabs->setCurrentWidget(m_json);
            return m_fault->setTextOrHide(
                fill(tr("Put this right before you go back to the form. %1"), entry.reason()));
        }
    }
    preview();
}

void HomebrewDialog::preview() {
    const Rulebook& book = m_document.stage().rulebook;
    const Character* reader = m_document.cast().find(m_reader);
    const auto typed = definition();
    const auto fault = !typed        ? FormFault{FormPlace::Whole, typed.reason()}
                       : showsJson() ? faultIn(*typed, book, m_edited)
                                     : faultIn(m_fields->form(), book, m_edited);
    // A form that has only just opened has done nothing wrong.
    const bool untouched = !showsJson() && m_fields->form().name.isEmpty() && fault &&
                           fault->place == decltype(fault->place)(FormPlace::Name);
    const bool placed = !showsJson() && m_fields->annotate(reader, untouched ? std::nullopt : fault);
    m_fault->setTextOrHide(fault && !placed ? fault->reason : QString());
    setRefusal(primaryButton(), fault ? fault->reason : QString());

    const QStringList kept = showsJson() ? QStringList() : keptBeyond(m_fields->form());
    m_kept->setTextOrHide(
        kept.isEmpty() ? QString()
                       : fill(tr("Kept as it is, beyond this form: %1. The JSON tab shows it all."), listed(kept)));

    QJsonObject shown = typed ? *typed : QJsonObject();
    if (untouched)
        shown.insert("name", tr("Unnamed"));
    // The last good preview stays while a formula is half typed.
    if (const auto entry = attempt([&] { return readEntry(shown); })) {
        m_page->display(book, *entry, reader);
        offerToGive(*entry);
    }
}

void HomebrewDialog::offerToGive(const Entry& entry) {
    const Character* reader = m_document.cast().find(m_reader);
    const bool offered = !m_edited && reader && reader->harm() && isGivable(entry.kind);
    m_give->setVisible(offered);
    if (!offered)
        return;
    m_give->setText(fill(tr("Give it to %1"), withoutMnemonic(excerpt(reader->name))));
    setRefusal(m_give, editToGive(*reader, entry.key()).reason());
    if (!m_give->isEnabled())
        m_give->setChecked(false);
}

void HomebrewDialog::accept() {
    const QJsonObject typed = withId(definition().orRefuse());
    if (const auto change = m_document.perform(SetHomebrew{{typed}}); !change)
        return m_fault->setTextOrHide(change.reason());
    const EntryKey key = readEntry(typed).key();
    if (const Character* reader = m_document.cast().find(m_reader);
        reader && !m_give->isHidden() && m_give->isChecked())
        if (const auto values = editToGive(*reader, key))
            std::ignore = m_document.edit({m_reader}, *values);
    emit saved(key);
    Dialog::accept();
}

} // namespace scarbook
