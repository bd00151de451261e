#include "widgets/rulebook/use_chooser.h"

#include "model/document/document.h"
#include "model/powers/entry_details.h"
#include "model/powers/entry_search.h"
#include "model/powers/learning.h"
#include "model/powers/using.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/rulebook/entry_chooser.h"

namespace scarbook {
namespace {

class UseChooser : public EntryChooser {
public:
    UseChooser(const Document& document, const Character& user, QWidget* parent)
        : EntryChooser(fill(Words::tr("%1 Uses…"), user.name), Words::tr("Use…"), Words::tr("Find a Power or a Move"),
                       parent),
          m_document(document), m_user(user), m_index(user.book) {
        setObjectName("useChooser");
        setPreferredWidth(500);
        note()->setObjectName("useNote");
    }

    EntryKey choice() const { return m_offers[list()->currentRow()].entry->key(); }

private:
    QList<EntryList::Row> rowsFor(const QString& words) override {
        m_offers = usesAmong(m_index.find({words}), m_document.chronicle(), m_user);
        QList<EntryList::Row> rows;
        for (const auto& [entry, refusal] : std::as_const(m_offers))
            rows.append({entry->key(), entry->name,
                         joinedTerms(QStringList{placeOf(m_user.book, *entry)} + termsOf(*entry, &m_user)),
                         m_user.book.isHomebrew(*entry), !refusal.isEmpty()});
        return rows;
    }

    Note noteOn(int row) const override {
        const auto [entry, refusal] = m_offers.value(row);
        const QString none =
            m_user.harm() ? Words::tr("Nothing that they can use has those words.")
                          : Words::tr("Powers and Moves are for characters who play by the Harm rules. Roll a pool "
                                      "from this sheet, or give them a condition.");
        const QString reason = entry ? refusal : none;
        return reason.isEmpty() ? Note{textFor(m_user, entry->text)} : Note{reason, true};
    }

    const Document& m_document;
    Character m_user;
    EntryIndex m_index;
    QList<UseOffer> m_offers;
};

} // namespace

void chooseUse(const Document& document, const QUuid& who, QWidget* parent,
               const std::function<void(const EntryKey&)>& chosen) {
    auto* chooser = new UseChooser(document, *document.cast().find(who), parent);
    QObject::connect(chooser, &QDialog::accepted, parent, [chooser, chosen] { chosen(chooser->choice()); });
    chooser->start();
}

} // namespace scarbook
