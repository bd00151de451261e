#include "model/coterie/coterie_moves.h"
#include "model/coterie/coterie_sheet.h"
#include "model/powers/learning.h"
#include "widgets/controls/plain_text.h"
#include "widgets/coterie/coterie_card.h"
#include "widgets/coterie/coterie_dialogs.h"
#include "widgets/sheet/chip_row.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scarbook {
namespace {

/// A name and a note over a text, with two buttons at the right.
class CoterieLine : public QWidget {
public:
    CoterieLine(QPushButton* leftButton, QPushButton* rightButton) : lesser(leftButton), usual(rightButton) {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 7, 0, 0);
        grid->setVerticalSpacing(1);
        grid->setColumnStretch(1, 1);
        grid->addWidget(m_name, 0, 0);
        grid->addWidget(m_note, 0, 1);
        grid->addWidget(m_text, 1, 0, 1, 2);
        grid->addWidget(lesser, 0, 2, 2, 1);
        grid->addWidget(usual, 0, 3, 2, 1);
    }

    void display(const QString& name, const QString& note, const QString& text) {
        m_name->setText(name);
        m_note->setText(note);
        m_text->setTextOrHide(text);
        for (QPushButton* button : {lesser, usual})
            giveSpokenName(button, joinedTerms({button->text(), name, note}));
    }

    QPushButton* lesser;
    QPushButton* usual;

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(0, 0, width(), 1, colors().border); }

private:
    Label* m_name = new Label({}, Label::Role::Strong, Label::Fit::Elide);
    Label* m_note = new Label({}, Label::Role::Small, Label::Fit::Elide);
    Label* m_text = new Label({}, Label::Role::Small, Label::Fit::Wrap);
};

class CoterieMovesCard : public CoterieCard {
    Q_DECLARE_TR_FUNCTIONS(CoterieMovesCard)
public:
    explicit CoterieMovesCard(Document& opened) : CoterieCard(opened, tr("Coterie Moves")) {
        setNote(tr("Everyone rolls. Each is made once an evening."));
    }

    void display(const Coterie& coterie) override {
        const QList<const Entry*> all = moves();
        const bool nobody = membersOf(document().cast()).isEmpty();
        showRows<CoterieLine>(m_lines, all.size(), [this] { return addLine(m_lines.size()); });
        for (qsizetype index = 0; index < all.size(); ++index) {
            const Entry& move = *all[index];
            const SharedHold* hold = coterie.holdOf(move.id, stage().clock);
            CoterieLine& line = *m_lines[index];
            line.usual->setObjectName("roll " + move.id);
            setRefusal(line.usual, nobody ? tr("Add a player’s character of the Harm rules first.") : QString(),
                       rollTermsOf(*move.as<CoterieMoveFacts>()));
            line.lesser->setObjectName("spend " + move.id);
            line.lesser->setText(fill(tr("Spend Hold %1…"), hold ? hold->count : 0));
            line.lesser->setVisible(hold != nullptr);
            line.display(move.name,
                         hasMadeThisEvening(coterie, stage().clock, move) ? tr("made this evening") : QString(),
                         withNumbers(move.text, nullptr));
        }
    }

private:
    QList<const Entry*> moves() const { return stage().rulebook.all(EntryKind::CoterieMove); }

    CoterieLine* addLine(qsizetype place) {
        auto* line = new CoterieLine(
            makeButton({}, {}, [this, place] { openSharedHold(document(), *moves().at(place), window()); }),
            makeButton(tr("Roll…"), {}, [this, place] { openCoterieMove(document(), *moves().at(place), window()); }));
        body()->addWidget(line);
        return line;
    }

    QList<CoterieLine*> m_lines;
};

class CoterieDebtsCard : public CoterieCard {
    Q_DECLARE_TR_FUNCTIONS(CoterieDebtsCard)
public:
    explicit CoterieDebtsCard(Document& opened) : CoterieCard(opened, tr("Debts")) {
        addAdder(tr("+ Debt"), "addCoterieDebt", [this] { openCoterieDebtDialog(document(), window()); });
    }

    void display(const Coterie& coterie) override {
        showRows<CoterieLine>(m_lines, coterie.debts.size(), [this] { return addLine(m_lines.size()); });
        for (qsizetype index = 0; index < coterie.debts.size(); ++index) {
            const Debt& debt = coterie.debts[index];
            m_lines[index]->lesser->setHidden(debt.owedByParty);
            m_lines[index]->display(fill(debt.owedByParty ? tr("Owed by %1") : tr("Owes %1"), debt.party), {},
                                    debt.reason);
        }
    }

private:
    CoterieLine* addLine(qsizetype place) {
        const auto settling = [this, place](bool refused) {
            return [this, place, refused] {
                keepFocusFrom(m_lines[place]);
                perform(SettleCoterieDebt{place, refused});
            };
        };
        auto* line = new CoterieLine(makeButton(tr("Refuse"), "refuseDebt" + numeral(place), settling(true)),
                                     makeButton(tr("Settle"), "settleDebt" + numeral(place), settling(false)));
        line->lesser->setToolTip(tr("The Debt is erased, and the Coterie loses 1 Clout."));
        line->usual->setToolTip(tr("The favor is done, and the Debt is erased."));
        body()->addWidget(line);
        return line;
    }

    QList<CoterieLine*> m_lines;
};

class HavenCard : public CoterieCard {
    Q_DECLARE_TR_FUNCTIONS(HavenCard)
public:
    explicit HavenCard(Document& opened) : CoterieCard(opened, tr("Haven")) {
        body()->addWidget(m_description);
        for (const FeatureSide side : {FeatureSide::Good, FeatureSide::Bad}) {
            const bool good = side == FeatureSide::Good;
            ChipRow* row = good ? m_good : m_bad;
            body()->addWidget(row);
            connect(row->addButton(), &QPushButton::clicked, this,
                    [this, side] { openFeatureDialog(document(), side, window()); });
            row->closed = [this, good](qsizetype index) {
                QStringList features = good ? stage().coterie->goodFeatures : stage().coterie->badFeatures;
                features.removeAt(index);
                perform(good ? EditCoterie{.goodFeatures = features} : EditCoterie{.badFeatures = features});
            };
        }
    }

    void display(const Coterie& coterie) override {
        m_description->setTextOrHide(coterie.haven);
        m_good->display(chipsFor(coterie.goodFeatures, true));
        m_bad->display(chipsFor(coterie.badFeatures, false));
        const Entry* type = typeOf(coterie, stage().rulebook);
        const auto* facts = type ? type->as<CoterieTypeFacts>() : nullptr;
        const bool wanting =
            facts && (coterie.goodFeatures.size() < facts->good.count || coterie.badFeatures.size() < facts->bad.count);
        setNote(wanting ? fill(tr("It begins with %1 good Features and %2 bad."), facts->good.count, facts->bad.count)
                        : QString());
    }

private:
    static QList<ChipFace> chipsFor(const QStringList& features, bool good) {
        QList<ChipFace> chips;
        for (const QString& feature : features)
            chips.append({.name = feature,
                          .tip = good ? tr("A good Feature") : tr("A bad Feature"),
                          .closes = fill(tr("Remove %1"), feature),
                          .gold = good});
        return chips;
    }

    Label* m_description = wrappedLabel("havenText", Label::Role::Body);
    ChipRow* m_good = new ChipRow(tr("+ Good Feature"), "addGoodFeature");
    ChipRow* m_bad = new ChipRow(tr("+ Bad Feature"), "addBadFeature");
};

} // namespace

CoterieCard* makeCoterieMovesCard(Document& document) {
    return new CoterieMovesCard(document);
}

CoterieCard* makeCoterieDebtsCard(Document& document) {
    return new CoterieDebtsCard(document);
}

CoterieCard* makeHavenCard(Document& document) {
    return new HavenCard(document);
}

} // namespace scarbook
