#include "model/play/debts.h"
#include "model/play/resolve.h"
#include "model/powers/learning.h"
#include "model/vampire/bonds.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/item_dialogs.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"
#include "widgets/vampire/vampire_dialogs.h"

#include <QPainter>
#include <QToolButton>

namespace scarbook {
namespace {

/// Something that can be done about a tie. Without `act` it is not offered.
struct TieOffer {
    QString name; ///< the control's, to which the line adds its place
    QString text;
    QString tip;
    std::function<void()> act;
    QString refusal;
};

struct TieFace {
    QString name;
    QString note;
    TieOffer edit; ///< by a click on the name
    std::array<TieOffer, 2> buttons;
    TieOffer erase;
};

class TieLine : public QWidget {
public:
    explicit TieLine(qsizetype place) : m_place(place) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 5, 0, 4);
        layout->addWidget(m_name);
        layout->addWidget(m_note, 1);
        m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        answer(m_name, m_face.edit);
        for (std::size_t index = 0; index < m_buttons.size(); ++index) {
            setButtonRole(m_buttons[index], ButtonRole::Compact);
            layout->addWidget(answer(m_buttons[index], m_face.buttons[index]));
        }
        layout->addWidget(answer(m_erase, m_face.erase));
    }

    void display(const TieFace& face) {
        m_face = face;
        m_name->setPlainText(face.name);
        m_note->setText(face.note);
        offer(m_name, face.edit);
        m_name->setEnabled(face.edit.act && face.edit.refusal.isEmpty());
        for (std::size_t index = 0; index < m_buttons.size(); ++index) {
            m_buttons[index]->setText(face.buttons[index].text);
            m_buttons[index]->setVisible(bool(face.buttons[index].act));
            offer(m_buttons[index], face.buttons[index]);
        }
        m_erase->setVisible(bool(face.erase.act));
        offer(m_erase, face.erase);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(0, 0, width(), 1, colors().border); }

private:
    QWidget* answer(QAbstractButton* button, const TieOffer& offered) {
        // Through a copy, since this line is shown afresh before the act returns.
        connect(button, &QAbstractButton::clicked, this, [&offered] { std::function(offered.act)(); });
        return button;
    }

    void offer(QWidget* control, const TieOffer& offered) const {
        control->setObjectName(offered.name + numeral(m_place));
        giveSpokenName(control, joinedTerms({offered.text, m_face.name, m_face.note}));
        setRefusal(control, offered.refusal, offered.tip);
    }

    qsizetype m_place;
    TieFace m_face;
    TextButton* m_name = new TextButton;
    Label* m_note = new Label({}, Label::Role::Small, Label::Fit::Elide);
    std::array<QPushButton*, 2> m_buttons{new QPushButton, new QPushButton};
    QToolButton* m_erase = makeCrossButton();
};

using TieFaces = QList<TieFace> (*)(SheetBinding&, QWidget* card);

class TieCard : public Card {
public:
    TieCard(SheetBinding& sheet, Field field, TieFaces facesOf)
        : Card(sheet.info(field).label()), m_sheet(sheet), m_field(field) {
        auto* list = new QVBoxLayout;
        list->setSpacing(0);
        body()->addLayout(list);
        body()->addLayout(m_adders);
        sheet.follow(this, [this, list, facesOf](const Character& /*character*/) {
            const QList<TieFace> faces = facesOf(m_sheet, this);
            showRows<TieLine>(m_lines, faces.size(), [&] {
                auto* line = new TieLine(m_lines.size());
                list->addWidget(line);
                return line;
            });
            for (qsizetype index = 0; index < faces.size(); ++index)
                m_lines[index]->display(faces[index]);
        });
    }

    void addAdder(const QString& text, const QString& name, const std::function<void(QWidget* window)>& open) {
        auto* button = new TextButton(text, TextButton::Tone::Muted);
        button->setObjectName(name);
        m_adders->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, open] { open(window()); });
        m_sheet.follow(button,
                       [this, button](const Character& /*character*/) { setRefusal(button, m_sheet.lockOn(m_field)); });
    }

private:
    SheetBinding& m_sheet;
    Field m_field;
    QList<TieLine*> m_lines;
    FlowLayout* m_adders = new FlowLayout(nullptr, 18, 4);
};

/// One that is done at a click.
TieOffer tieDeed(SheetBinding& sheet, const QString& name, const QString& text, const QString& tip,
                 const Action& action) {
    return {name, text, tip, [&sheet, action] { std::ignore = sheet.document().perform(action); },
            reasonOf(whyNot(sheet.document().chronicle(), action))};
}

QList<TieFace> convictionFaces(SheetBinding& sheet, QWidget* card) {
    QList<TieFace> faces;
    for (const Conviction& conviction : sheet.character().harm()->convictions) {
        const auto edit = [&sheet, card, index = faces.size()] {
            openConvictionDialog(sheet.document(), sheet.id(), index, card->window());
        };
        faces.append(
            {conviction.rule,
             conviction.touchstone.isEmpty() ? Words::tr("no Touchstone yet")
                                             : fill(Words::tr("Touchstone: %1"), conviction.touchstone),
             {"conviction", {}, Words::tr("Edit or remove this Conviction"), edit, sheet.lockOn(Field::Convictions)},
             {tieDeed(sheet, "loseTouchstone", Words::tr("Lose"),
                      Words::tr(
                          "The Touchstone is lost, and the Conviction with them. Above Humanity 2 that marks a Stain."),
                      LoseTouchstone{sheet.id(), conviction.rule})}});
    }
    return faces;
}

TieFace debtFace(SheetBinding& sheet, QWidget* card, const StandingDebt& standing) {
    const auto deed = [&](DebtAct act, const QString& tip) {
        return tieDeed(sheet, keyOf(act), labelOf(act), tip, standing.action(sheet.id(), act));
    };
    const Debt& debt = standing.debt;
    TieFace face{
        fill(debt.owedByParty ? Words::tr("Owed by %1") : Words::tr("Owes %1"), debt.party), debt.reason, {"debt"}};
    face.buttons[1] =
        deed(DebtAct::CashIn, standing.ofBond ? Words::tr("One favor is called in, and the Debt still stands")
                                              : Words::tr("One favor is called in, and the Debt is gone"));
    if (debt.owedByParty) {
        face.buttons[0] =
            deed(DebtAct::Invoke, Words::tr("+2 Forward on a social or investigative roll that involves them"));
    } else if (!standing.ofBond) {
        face.buttons[0] = {"refuse", Words::tr("Refuse…"),
                           Words::tr("It costs the Coterie 1 Clout, and brings a complication"),
                           [&sheet, card, refusal = standing.action(sheet.id(), DebtAct::Refuse)] {
                               openRefuseDebt(sheet.document(), refusal, card->window());
                           }};
    }
    if (!standing.ofBond)
        face.erase = deed(DebtAct::Erase, Words::tr("Erase this Debt"));
    return face;
}

QList<TieFace> debtFaces(SheetBinding& sheet, QWidget* card) {
    QList<TieFace> faces;
    for (const StandingDebt& standing : debtsOf(sheet.document().cast(), sheet.character()))
        faces.append(debtFace(sheet, card, standing));
    return faces;
}

TieFace bondFace(SheetBinding& sheet, QWidget* card, const Character& drinker, const Bond& bond) {
    const QString name =
        drinker.id == sheet.id()
            ? fill(bond.bound ? Words::tr("Blood Bound to %1") : Words::tr("Has drunk from %1"), bond.regnant)
            : fill(bond.bound ? Words::tr("Holds %1 in a Blood Bond") : Words::tr("Has given Vitae to %1"),
                   drinker.name);
    const int nights = std::max(1, nightsPerDrink(drinker) - bond.dryNights);
    return {name,
            joinedTerms({Words::tr("%n drink(s)", nullptr, bond.drinks),
                         Words::tr("one wears off in %n night(s)", nullptr, nights)}),
            {"bond",
             {},
             Words::tr("Edit or remove this Bond"),
             [&sheet, card, who = drinker.id, index = drinker.harm()->bonds.indexOf(bond)] {
                 openBondDialog(sheet.document(), who, index, card->window());
             }},
            {TieOffer{"drink", Words::tr("Drink…"), Words::tr("Another drink of the same Vitae"),
                      [&sheet, card, who = drinker.id, giver = bond.regnant] {
                          openDrink(sheet.document(), who, giver, card->window());
                      }}}};
}

QList<TieFace> bondFaces(SheetBinding& sheet, QWidget* card) {
    const Character& character = sheet.character();
    QList<TieFace> faces;
    for (const Bond& bond : character.harm()->bonds)
        faces.append(bondFace(sheet, card, character, bond));
    for (const auto& [thrall, bond] : thrallsOf(sheet.document().cast(), character).mid(0, limits::listLength))
        faces.append(bondFace(sheet, card, *thrall, bond));
    return faces;
}

} // namespace

bool showsTies(const Character& character) {
    const HarmSheet& sheet = *character.harm();
    return hasPlaybook(character) || sheet.convictions.size() + sheet.debts.size() + sheet.bonds.size() > 0;
}

QList<QWidget*> makeTieCards(SheetBinding& sheet) {
    Document& document = sheet.document();
    auto* convictions = new TieCard(sheet, Field::Convictions, convictionFaces);
    convictions->addAdder(Words::tr("+ Conviction"), "convictions", [&](QWidget* window) {
        openConvictionDialog(document, sheet.id(), sheet.character().harm()->convictions.size(), window);
    });
    auto* debts = new TieCard(sheet, Field::Debts, debtFaces);
    debts->addAdder(Words::tr("+ Debt"), "debts", [&](QWidget* window) { openNewDebt(document, sheet.id(), window); });
    auto* bonds = new TieCard(sheet, Field::Bonds, bondFaces);
    bonds->addAdder(Words::tr("+ Drink Vitae"), "drinkVitae",
                    [&](QWidget* window) { openDrink(document, sheet.id(), {}, window); });
    bonds->addAdder(Words::tr("+ Give Vitae"), "giveVitae",
                    [&](QWidget* window) { openDrink(document, {}, sheet.character().name, window); });
    bonds->addAdder(Words::tr("+ An old Bond"), "bonds", [&](QWidget* window) {
        openBondDialog(document, sheet.id(), sheet.character().harm()->bonds.size(), window);
    });
    return {convictions, debts, bonds};
}

} // namespace scarbook
