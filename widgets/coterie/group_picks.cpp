#include "widgets/coterie/group_picks.h"

#include "widgets/actions/option_lines.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace scarbook {

class ParticularsLine : public QWidget {
public:
    ParticularsLine(const ParticularsOffer& offer, const std::function<void()>& edited) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 2, 0, 0);
        column->setSpacing(3);
        column->addWidget(new Label(offer.name, Label::Role::Small, Label::Fit::Wrap));
        auto* row = new QHBoxLayout;
        column->addLayout(row);
        const auto add = [&](const QString& objectName, const QString& spoken) {
            auto* box = new QComboBox;
            box->setObjectName(objectName);
            box->setAccessibleName(spoken);
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            row->addWidget(box, 1);
            return box;
        };
        for (int place = 0; place < 2; ++place) {
            m_members.append(add(fill("who-%1-%2", offer.id, place),
                                 fill(place == 0 ? Words::tr("Who: %1") : Words::tr("Who else: %1"), offer.name)));
            connect(m_members.last(), &QComboBox::activated, this, edited);
        }
        m_name = add("name-" + offer.id, offer.question);
        m_name->setEditable(true);
        m_name->setInsertPolicy(QComboBox::NoInsert);
        m_name->addItems(offer.suggestions);
        m_name->lineEdit()->setPlaceholderText(offer.question);
        m_name->setHidden(offer.question.isEmpty());
        connect(m_name, &QComboBox::editTextChanged, this, edited);
    }

    GroupPick answer(const Cast& cast, const ParticularsOffer& offer) {
        const bool sameMembers = std::exchange(m_among, offer.among) == offer.among;
        GroupPick pick{offer.id, {}, m_name->currentText()};
        for (int place = 0; place < m_members.size(); ++place) {
            QComboBox* box = m_members[place];
            if (!sameMembers) {
                const QVariant chosen = box->currentData();
                box->clear();
                for (const QUuid& id : offer.among)
                    box->addItem(cast.find(id)->name, id);
                box->setCurrentIndex(box->findData(chosen) < 0 ? place : box->findData(chosen));
            }
            box->setVisible(place < offer.members);
            if (place < offer.members)
                pick.who.append(box->currentData().toUuid());
        }
        return pick;
    }

    bool isAsking() const { return !isHidden() && !m_name->isHidden() && m_name->currentText().trimmed().isEmpty(); }

private:
    Ids m_among;
    QList<QComboBox*> m_members;
    QComboBox* m_name;
};

GroupPicks::GroupPicks() : m_picks(new PickList({})), m_ticks(new TermList({})) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_picks);
    column->addWidget(m_ticks);
    connect(m_picks, &PickList::edited, this, &GroupPicks::edited);
    connect(m_ticks, &TermList::edited, this, &GroupPicks::edited);
}

const Ticks& GroupPicks::ticks() const {
    return m_ticks->ticks();
}

bool GroupPicks::isAsking() const {
    return std::ranges::any_of(m_lines, &ParticularsLine::isAsking);
}

QList<GroupPick> GroupPicks::settle(const Cast& cast, const Try& tryWith) {
    QList<GroupPick> picks;
    for (const QString& id : picksThatFit(m_picks->wishes(), tryWith({}, ticks()).options.picks))
        picks.append({id});
    const Options options = tryWith(picks, ticks()).options;
    m_picks->setOffers(options.picks);

    for (const ParticularsOffer& offer : options.particulars) {
        ParticularsLine*& line = m_lines[offer.id];
        if (!line)
            layout()->addWidget(line = new ParticularsLine(offer, [this] { emit edited(); }));
        *std::ranges::find(picks, offer.id, &GroupPick::id) = line->answer(cast, offer);
    }
    for (const auto& [id, line] : m_lines.asKeyValueRange())
        line->setVisible(std::ranges::count(options.particulars, id, &ParticularsOffer::id) > 0);
    m_ticks->setLines(termLines({}, tryWith(picks, ticks()).options.ticks));
    return picks;
}

} // namespace scarbook
