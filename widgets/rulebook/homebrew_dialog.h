#pragma once

#include "model/document/document.h"
#include "model/rulebook/homebrew_form.h"
#include "widgets/controls/dialog.h"

class QCheckBox;
class QTabWidget;

namespace scarbook {

class EntryPage;
class HomebrewFields;
class TextArea;

/// Makes or changes one homebrew entry, in a form or as JSON, beside a preview.
class HomebrewDialog : public Dialog {
    Q_OBJECT
public:
    /// `edited` is the homebrew that it replaces. `reader` is offered a new entry, and may be null.
    HomebrewDialog(Document& document, const HomebrewForm& form, const std::optional<EntryKey>& edited,
                   const QUuid& reader, QWidget* parent);

    void accept() override;

signals:
    void saved(const scarbook::EntryKey& key);

private:
    bool showsJson() const;
    Result<QJsonObject> definition() const;
    void changeTab();
    void preview();
    void offerToGive(const Entry& entry);

    Document& m_document;
    std::optional<EntryKey> m_edited;
    QUuid m_reader;
    HomebrewFields* m_fields;
    TextArea* m_json;
    QTabWidget* m_tabs;
    EntryPage* m_page;
    Label* m_kept;
    Label* m_fault;
    QCheckBox* m_give;
};

} // namespace scarbook
