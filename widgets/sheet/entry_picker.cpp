#include "widgets/sheet/entry_picker.h"

#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/rulebook/entry_chooser.h"

#include <QLineEdit>

namespace scarbook {
namespace {

class EntryPicker : public EntryChooser {
public:
    EntryPicker(Character character, const EntryQuestion& question, std::function<void(const EntryKey&)> chosen,
                QWidget* parent)
        : EntryChooser(question.title, Words::tr("Add"), Words::tr("Type a name, or what it should do"), parent),
          m_character(std::move(character)), m_wanted(question.wanted), m_chosen(std::move(chosen)) {
        setObjectName("entryPicker");
        setPreferredWidth(620);
        list()->setObjectName("offers");
        list()->setAccessibleName(Words::tr("What can be added"));
        note()->setObjectName("offerText");
    }

    void accept() override {
        if (list()->currentRow() < 0)
            return;
        const EntryOffer offer = m_offers[list()->currentRow()];
        if (const auto blank = blankIn(offer)) {
            field()->setText(blank->text);
            field()->setFocus(Qt::OtherFocusReason);
            field()->setSelection(int(blank->place), 1);
            note()->setText(Words::tr("Type its number or its word, and press Enter."));
            return;
        }
        Dialog::accept();
        m_chosen(offer.key);
    }

private:
    QList<EntryList::Row> rowsFor(const QString& words) override {
        m_offers = offersFor(m_index, m_character, m_wanted, words);
        QList<EntryList::Row> rows;
        for (const auto& [key, name, terms, text] : std::as_const(m_offers)) {
            const Entry* entry = m_character.book.find(key);
            rows.append({key, name, joinedTerms({terms, text}), entry && m_character.book.isHomebrew(*entry)});
        }
        return rows;
    }

    Note noteOn(int row) const override {
        if (row < 0)
            return {Words::tr("Nothing like that is left to add. Homebrew is made in the Rulebook."), true};
        return {m_offers[row].text};
    }

    Character m_character;
    Wanted m_wanted;
    std::function<void(const EntryKey&)> m_chosen;
    QList<EntryOffer> m_offers;
    EntryIndex m_index{m_character.book};
};

} // namespace

void openEntryPicker(const Character& character, const EntryQuestion& question,
                     const std::function<void(const EntryKey&)>& chosen, QWidget* parent) {
    (new EntryPicker(character, question, chosen, parent))->start();
}

} // namespace scarbook
