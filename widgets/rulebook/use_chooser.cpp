#include "widgets/rulebook/use_chooser.h"

#include "model/document/document.h"
#include "model/powers/entry_details.h"
#include "model/powers/entry_search.h"
#include "model/powers/learning.h"
#include "model/powers/using.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/rulebook/entry_list.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>

namespace scarbook {
namespace {

class UseChooser : public Dialog {
public:
    UseChooser(const Document& document, const Character& user, QWidget* parent)
        : Dialog(fill(Words::tr("%1 Uses…"), user.name), Words::tr("Use…"), parent), m_document(document), m_user(user),
          m_index(user.book) {
        setObjectName("useChooser");
        setPreferredWidth(500);
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        m_list->setMinimumHeight(scaled(7 * 44));
        m_note->setObjectName("useNote");
        m_note->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        m_note->setMinimumHeight(scaled(64));
        body()->addWidget(m_search);
        body()->addWidget(m_list, 1);
        body()->addWidget(m_note);
        setTabOrder(m_search, m_list);
        connect(m_search, &QLineEdit::textChanged, this, &UseChooser::search);
        connect(m_list, &EntryList::turned, this, &UseChooser::describe);
        connect(m_list, &EntryList::itemDoubleClicked, primaryButton(), &QPushButton::click);
        search();
        m_search->setFocus();
    }

    EntryKey choice() const { return m_offers[m_list->currentRow()].entry->key(); }

private:
    void search() {
        m_offers = usesAmong(m_index.find({m_search->text()}), m_document.chronicle(), m_user);
        QList<EntryList::Row> rows;
        for (const auto& [entry, refusal] : std::as_const(m_offers))
            rows.append({entry->key(), entry->name,
                         joinedTerms(QStringList{placeOf(m_user.book, *entry)} + termsOf(*entry, &m_user)),
                         m_user.book.isHomebrew(*entry), !refusal.isEmpty()});
        m_list->offer(rows);
    }

    void describe() {
        const auto [entry, refusal] = m_offers.value(m_list->currentRow());
        const QString none =
            m_user.harm() ? Words::tr("Nothing that they can use has those words.")
                          : Words::tr("Powers and Moves are for characters who play by the Harm rules. Roll a pool "
                                      "from this sheet, or give them a condition.");
        const QString reason = entry ? refusal : none;
        m_note->setRole(reason.isEmpty() ? Label::Role::Muted : Label::Role::Warning);
        m_note->setText(reason.isEmpty() ? textFor(m_user, entry->text) : reason);
        setRefusal(primaryButton(), reason);
    }

    const Document& m_document;
    Character m_user;
    EntryIndex m_index;
    QList<UseOffer> m_offers;
    EntryList* m_list = new EntryList;
    QLineEdit* m_search = m_list->makeSearchField(Words::tr("Find a Power or a Move"));
    Label* m_note = new Label({}, Label::Role::Muted, Label::Fit::Wrap);
};

} // namespace

void chooseUse(const Document& document, const QUuid& who, QWidget* parent,
               const std::function<void(const EntryKey&)>& chosen) {
    auto* chooser = new UseChooser(document, *document.cast().find(who), parent);
    QObject::connect(chooser, &QDialog::accepted, parent, [chooser, chosen] { chosen(chooser->choice()); });
    chooser->openAndForget();
}

} // namespace scarbook
