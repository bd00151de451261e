#include "widgets/sheet/entry_picker.h"

#include "widgets/controls/dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/rulebook/entry_list.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>

namespace scarbook {
namespace {

class EntryPicker : public Dialog {
public:
    EntryPicker(Character character, const EntryQuestion& question, std::function<void(const EntryKey&)> chosen,
                QWidget* parent)
        : Dialog(question.title, Words::tr("Add"), parent), m_character(std::move(character)),
          m_wanted(question.wanted), m_chosen(std::move(chosen)) {
        setObjectName("entryPicker");
        setPreferredWidth(620);
        m_list->setObjectName("offers");
        m_list->setAccessibleName(Words::tr("What can be added"));
        m_list->setMinimumHeight(std::min(scaled(310), 330));
        m_text->setObjectName("offerText");
        m_text->setAlignment(Qt::AlignTop);
        m_text->setMinimumHeight(3 * m_text->fontMetrics().lineSpacing());
        body()->addWidget(m_search);
        body()->addWidget(m_list, 1);
        body()->addWidget(m_text);
        connect(m_search, &QLineEdit::textChanged, this, [this] { search(); });
        connect(m_list, &EntryList::turned, this, [this] { describeCurrent(); });
        connect(m_list, &QListWidget::itemDoubleClicked, this, [this] { accept(); });
        search();
    }

    void accept() override {
        if (m_list->currentRow() < 0)
            return;
        const EntryOffer offer = m_offers[m_list->currentRow()];
        if (const auto blank = blankIn(offer)) {
            m_search->setText(blank->text);
            m_search->setFocus(Qt::OtherFocusReason);
            m_search->setSelection(int(blank->place), 1);
            m_text->setText(Words::tr("Type its number or its word, and press Enter."));
            return;
        }
        Dialog::accept();
        m_chosen(offer.key);
    }

private:
    void search() {
        m_offers = offersFor(m_index, m_character, m_wanted, m_search->text());
        QList<EntryList::Row> rows;
        for (const auto& [key, name, terms, text] : std::as_const(m_offers)) {
            const Entry* entry = m_character.book.find(key);
            rows.append({key, name, joinedTerms({terms, text}), entry && m_character.book.isHomebrew(*entry)});
        }
        m_list->offer(rows);
    }

    void describeCurrent() {
        const QString none = Words::tr("Nothing like that is left to add. Homebrew is made in the Rulebook.");
        m_text->setText(m_offers.isEmpty() ? none : m_offers.value(m_list->currentRow()).text);
        setRefusal(primaryButton(), m_offers.isEmpty() ? none : QString());
    }

    Character m_character;
    Wanted m_wanted;
    std::function<void(const EntryKey&)> m_chosen;
    QList<EntryOffer> m_offers;
    EntryIndex m_index{m_character.book};
    EntryList* m_list = new EntryList;
    QLineEdit* m_search = m_list->makeSearchField(Words::tr("Type a name, or what it should do"));
    Label* m_text = new Label({}, Label::Role::Body, Label::Fit::Wrap);
};

} // namespace

void openEntryPicker(const Character& character, const EntryQuestion& question,
                     const std::function<void(const EntryKey&)>& chosen, QWidget* parent) {
    (new EntryPicker(character, question, chosen, parent))->openAndForget();
}

} // namespace scarbook
