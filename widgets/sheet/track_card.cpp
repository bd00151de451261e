#include "model/cast/numbers.h"
#include "model/healing/outlook.h"
#include "model/play/at_a_glance.h"
#include "model/play/repertoire.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/field_editors.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"
#include "widgets/track/track_painter.h"
#include "widgets/track/track_widget.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QPainter>

namespace scarbook {
namespace {

/// A small mark, and what will heal it.
class OutlookLabel : public Label {
public:
    explicit OutlookLabel(Mark mark) : Label({}, Role::Muted, Fit::Wrap), m_mark(mark) {
        followTheme(this, [this] { setContentsMargins(scaled(21), 0, 0, 0); });
    }

    /// One line, where there is room.
    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(text()) + scaled(23), fontMetrics().height()};
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        Label::paintEvent(event);
        QPainter painter(this);
        const qreal side = scaled(14);
        paintBox(painter, {0, std::floor((fontMetrics().height() - side) / 2), side, side}, m_mark, screenInk());
    }

private:
    Mark m_mark;
};

Label* makeStanding(SheetBinding& sheet) {
    auto* standing = new Label;
    standing->setObjectName("standing");
    sheet.follow(standing, [standing](const Character& character) {
        const Track track = character.track();
        const Status status = character.status();
        standing->setText(fill(SheetBinding::tr("%1 of %2 left  ·  %3"), track.left(), track.maximum, labelOf(status)));
        standing->setRole(isDead(status)       ? Label::Role::Danger
                          : character.canAct() ? Label::Role::Body
                                               : Label::Role::Warning);
        standing->setToolTip(plainToolTip(
            fill(SheetBinding::tr("Boxes: %1\nMarked: %2"), character.maximum().equation(), track.marks.total())));
    });
    return standing;
}

TrackWidget* makeTrack(SheetBinding& sheet) {
    auto* track = new TrackWidget;
    track->setObjectName("track");
    QObject::connect(track, &TrackWidget::marksEdited, &sheet,
                     [&sheet](const Marks& marks) { sheet.edit(valuesOf(marks, sheet.rules())); });
    QObject::connect(&sheet, &SheetBinding::turned, track, &TrackWidget::reset);
    sheet.follow(track, [track](const Character& character) { track->setTrack(character.track()); });
    return track;
}

void addOutlook(SheetBinding& sheet, Card* card) {
    auto* lines = new FlowLayout(nullptr, 28, 4);
    card->body()->addLayout(lines);
    auto* unhurt = new Label(SheetBinding::tr("Unhurt."), Label::Role::Muted);
    lines->addWidget(unhurt);
    std::map<Mark, OutlookLabel*> labels;
    for (const Mark mark : worstFirst) {
        lines->addWidget(labels[mark] = new OutlookLabel(mark));
        labels[mark]->setObjectName(keyOf(typeOf(mark, sheet.rules())) + "Outlook");
    }
    sheet.follow(card, [&sheet, labels, unhurt](const Character& character) {
        const QList<Outlook> outlook = outlookOf(character, sheet.document().stage().houseRules);
        unhurt->setHidden(!outlook.isEmpty());
        for (const auto& [mark, label] : labels) {
            const auto line = std::ranges::find(outlook, mark, &Outlook::mark);
            label->setTextOrHide(line == outlook.end() ? QString() : line->text);
        }
    });
}

Label* makePeril(SheetBinding& sheet) {
    auto* peril = new Label({}, Label::Role::Small, Label::Fit::Elide);
    peril->setObjectName("peril");
    peril->setContentsMargins(0, 0, 12, 0);
    sheet.follow(peril, [peril](const Character& character) { peril->setText(perilOf(character)); });
    return peril;
}

/// A button for each Perk or Move that has only so many uses, and after them what will meet a hit.
void addCountedUses(SheetBinding& sheet, FlowLayout* buttons) {
    auto* protection = new Label({}, Label::Role::Small, Label::Fit::Elide);
    protection->setObjectName("protection");
    buttons->addWidget(protection);
    const auto makeButton = [&sheet, buttons, protection](qsizetype index) {
        auto* button = new QPushButton;
        QObject::connect(button, &QPushButton::clicked, &sheet, [&sheet, button, index] {
            const CountedUse use = countedUsesOf(sheet.document().chronicle(), sheet.character()).value(index);
            openUse(sheet.document(), sheet.id(), use.ability.key, button->window());
        });
        buttons->removeWidget(protection);
        buttons->addWidget(button);
        buttons->addWidget(protection);
        return button;
    };
    sheet.follow(protection, [=, &sheet, made = QList<QPushButton*>()](const Character& character) mutable {
        const QList<CountedUse> uses = countedUsesOf(sheet.document().chronicle(), character);
        showRows<QPushButton>(made, uses.size(), [&] { return makeButton(made.size()); });
        for (qsizetype index = 0; index < uses.size(); ++index) {
            const auto& [ability, left] = uses[index];
            made[index]->setObjectName("quick " + ability.key.id);
            made[index]->setText(fill(left ? Words::tr("%1 · %n left", nullptr, *left) : Words::tr("%1…"),
                                      withoutMnemonic(excerpt(ability.name))));
            setRefusal(made[index], ability.refusal, ability.text);
        }
        const auto [text, working] = protectionOf(character);
        protection->setTextOrHide(text);
        protection->setToolTip(plainToolTip((QStringList{text} + working).join(u'\n')));
    });
}

void addMoves(SheetBinding& sheet, Card* card) {
    auto* buttons = new FlowLayout;
    card->body()->addLayout(buttons);
    const auto add = [&](Move move, const QString& text, const QString& name, const QString& tip) {
        QPushButton* button = moveButton(sheet, move, text, name, tip);
        buttons->addWidget(button);
        return button;
    };
    const bool harm = sheet.rules() == Rules::Harm;
    add(Move::TakeDamage, harm ? Words::tr("Take Harm…") : Words::tr("Take damage…"), "takeDamage",
        Words::tr("Damage without an attack roll: a fall, a fire, a ruling"));
    if (harm) {
        QPushButton* mend = add(Move::Mend, {}, "mend", Words::tr("Heal Superficial Harm for a Hunger Check"));
        sheet.follow(mend, [mend](const Character& character) {
            mend->setText(fill(Words::tr("Mend %1…"), mendAmount(character)));
        });
        add(Move::Feed, Words::tr("Feed…"), "feed", Words::tr("Roll + Blood to slake Hunger, and perhaps to heal"));
        add(Move::Vitae, Words::tr("Drink Vitae…"), "vitae",
            Words::tr("Heal as many marks as the patron’s Blood Potency"));
        add(Move::Revive, Words::tr("Revive…"), "revive", Words::tr("End Torpor with blood"));
        add(Move::Unstake, Words::tr("Remove stake…"), "unstake", Words::tr("Anyone else who can act may pull it out"));
    }
    add(Move::Heal, Words::tr("Heal…"), "heal", Words::tr("Supernatural healing: any type, at once"));
    QPushButton* treat =
        add(Move::Treat, Words::tr("Treat"), "treat", Words::tr("A doctor’s care, which speeds healing"));
    QCheckBox* treated = switchEditor(sheet, Field::Treated, Words::tr("Under treatment"));
    buttons->addWidget(treated);
    // The button begins treatment, and the box that takes its place can end it.
    sheet.follow(card, [treat, treated](const Character& character) {
        (character.body().treated ? static_cast<QWidget*>(treat) : treated)->hide();
    });
    if (harm)
        addCountedUses(sheet, buttons);
}

} // namespace

Card* makeTrackCard(SheetBinding& sheet) {
    auto* card = new Card(labelOf(sheet.rules()));
    card->addToHeader(makePeril(sheet));
    card->addToHeader(makeStanding(sheet));
    card->body()->addWidget(makeTrack(sheet));
    addOutlook(sheet, card);
    if (sheet.rules() == Rules::Harm)
        card->body()->addWidget(makeNoticeLines(sheet));
    card->body()->addWidget(makeRunningChips(sheet));
    addMoves(sheet, card);
    return card;
}

} // namespace scarbook
