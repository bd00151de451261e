#include "model/growth/buying.h"
#include "widgets/controls/card.h"
#include "widgets/growth/step_form.h"
#include "widgets/sheet/rows.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace scarbook {
namespace {

constexpr int debtsToAgree = 2;

/// Controls side by side, which are shown and hidden together.
template <typename... Controls>
void layOutRow(QWidget* row, Controls*... controls) {
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    (layout->addWidget(controls, 1), ...);
}

class TiesForm : public StepForm {
    Q_DECLARE_TR_FUNCTIONS(TiesForm)
public:
    explicit TiesForm(const Builder& given) : StepForm(given) {
        auto* convictions = new Card(tr("Convictions"));
        auto* debts = new Card(tr("Debts"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(convictions);
        layout->addWidget(debts);
        layout->addStretch(1);
        for (const QUuid& mate : eveningPlayers(given.chronicle().cast))
            m_mates.append(given.chronicle().cast.find(mate)->name);
        for (int place = 1; place <= advancementOf(given.made().character.book).mostConvictions; ++place)
            convictions->body()->addWidget(makeConvictionRow(place));
        debts->body()->addLayout(m_givenColumn);
        for (int place = 1; place <= debtsToAgree; ++place)
            debts->body()->addWidget(makeDebtRow(place));
    }

    bool load() override {
        const auto convictions = detail<QList<Conviction>>(Field::Convictions);
        for (qsizetype index = 0; index < m_convictions.size(); ++index) {
            ConvictionRow& row = m_convictions[index];
            row.loaded = convictions.value(index);
            row.rule->setText(row.loaded.rule);
            row.touchstone->setText(row.loaded.touchstone);
        }
        m_further = convictions.mid(m_convictions.size());

        const Assessment& made = builder().made();
        showRows<GivenRow>(m_given, made.debtsToName, [this] { return makeGivenRow(); });
        for (int index = 0; index < made.debtsToName; ++index) {
            const Debt& debt = made.startingDebts[index];
            const QString ask =
                fill(debt.owedByParty ? tr("%1: who owes you?") : tr("%1: whom do you owe?"), debt.reason);
            m_given[index]->ask->setText(ask);
            m_given[index]->party->setAccessibleName(ask);
            m_given[index]->party->setText(builder().build().debtParties.value(index));
        }
        return true;
    }

private:
    struct ConvictionRow {
        QLineEdit* rule;
        QLineEdit* touchstone;
        Conviction loaded;
    };
    struct DebtRow {
        QComboBox* direction;
        QLineEdit* party;
        QLineEdit* reason;
    };
    /// A Debt that comes with the Predator Type.
    struct GivenRow : QWidget {
        Label* ask = new Label({}, Label::Role::Body, Label::Fit::Elide);
        QLineEdit* party = nullptr;
    };

    QLineEdit* makePartyLine(const QString& objectName, const QString& spokenName, const QString& placeholder) {
        QLineEdit* line = makeLine(objectName, spokenName, placeholder);
        line->setCompleter(new QCompleter(m_mates, line));
        line->completer()->setCaseSensitivity(Qt::CaseInsensitive);
        return line;
    }

    QWidget* makeConvictionRow(int place) {
        const ConvictionRow& row = m_convictions.emplace_back(ConvictionRow{
            makeLine("conviction" + numeral(place), fill(tr("Conviction %1"), place), tr("Always…, or never…")),
            makeLine("touchstone" + numeral(place), fill(tr("Touchstone %1"), place), tr("Its Touchstone, a mortal"))});
        for (const QLineEdit* line : {row.rule, row.touchstone})
            connect(line, &QLineEdit::textEdited, this, &TiesForm::storeConvictions);
        auto* holder = new QWidget;
        layOutRow(holder, row.rule, row.touchstone);
        return holder;
    }

    GivenRow* makeGivenRow() {
        const qsizetype index = m_given.size();
        auto* row = new GivenRow;
        row->party = makePartyLine("givenParty" + numeral(index + 1), {}, tr("Someone"));
        layOutRow(row, row->ask, row->party);
        m_givenColumn->addWidget(row);
        connect(row->party, &QLineEdit::textEdited, this, [this, index](const QString& text) {
            Build build = builder().build();
            build.debtParties.resize(std::max(build.debtParties.size(), index + 1));
            build.debtParties[index] = text.simplified();
            emit edited(build);
        });
        return row;
    }

    QWidget* makeDebtRow(int place) {
        const DebtRow& row = m_debts.emplace_back(DebtRow{
            new QComboBox, makePartyLine("party" + numeral(place), fill(tr("Debt %1: with whom"), place), tr("Whom")),
            makeLine("reason" + numeral(place), fill(tr("Debt %1: for what"), place), tr("For what"))});
        row.direction->setObjectName("direction" + numeral(place));
        row.direction->setAccessibleName(fill(tr("Debt %1: who owes it"), place));
        row.direction->addItem(tr("You owe"), false);
        row.direction->addItem(tr("You are owed by"), true);
        connect(row.direction, &QComboBox::activated, this, &TiesForm::storeDebts);
        for (const QLineEdit* line : {row.party, row.reason})
            connect(line, &QLineEdit::textChanged, this, &TiesForm::storeDebts);
        auto* holder = new QWidget;
        layOutRow(holder, row.direction, row.party, row.reason);
        return holder;
    }

    void storeConvictions() {
        QList<Conviction> convictions;
        for (const ConvictionRow& row : std::as_const(m_convictions))
            if (const QString rule = row.rule->text().simplified(); !rule.isEmpty())
                convictions.append({rule, row.touchstone->text().simplified(), row.loaded.unknown});
        setDetail(Field::Convictions, convictions + m_further);
    }

    void storeDebts() {
        QList<Debt> debts = builder().foundation().character.harm()->debts;
        for (const DebtRow& row : std::as_const(m_debts))
            if (const QString party = row.party->text().simplified(); !party.isEmpty())
                debts.append({party, row.direction->currentData().toBool(), row.reason->text().simplified()});
        setDetail(Field::Debts, debts);
    }

    QStringList m_mates;
    QList<ConvictionRow> m_convictions;
    QList<Conviction> m_further; ///< that a played character has beyond the rows
    QVBoxLayout* m_givenColumn = new QVBoxLayout;
    QList<GivenRow*> m_given;
    QList<DebtRow> m_debts;
};

} // namespace

StepForm* makeTiesForm(const Builder& builder) {
    return new TiesForm(builder);
}

} // namespace scarbook
