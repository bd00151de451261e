#include "widgets/sheet/rows.h"

#include "model/cast/editing.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/card.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace scarbook {
namespace {

void openMove(Move move, Document& document, const QUuid& who, QWidget* parent) {
    switch (move) {
    case Move::Attack: return openAttack(document, who, parent);
    case Move::TakeDamage: return openDamage(document, {who}, parent);
    case Move::Heal: return openHeal(document, {who}, parent);
    case Move::Treat: std::ignore = document.perform(Treat{{who}}); return;
    case Move::Mend: return openMend(document, who, parent);
    case Move::Feed: return openFeed(document, who, parent);
    case Move::HungerCheck: return openHungerCheck(document, who, parent);
    case Move::Vitae: return openVitae(document, who, parent);
    case Move::Revive: return openRevive(document, who, parent);
    case Move::Unstake: return openUnstake(document, who, parent);
    case Move::Roll: break; // a roll starts from the name of what is rolled
    }
}

} // namespace

TextButton::TextButton(const QString& text, Tone tone) : m_tone(tone) {
    setPlainText(text);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void TextButton::setPlainText(const QString& text) {
    if (std::exchange(m_text, text) != text)
        setText(withoutMnemonic(text));
}

QSize TextButton::sizeHint() const {
    return {fontMetrics().horizontalAdvance(m_text) + scaled(6), fontMetrics().height() + scaled(8)};
}

QSize TextButton::minimumSizeHint() const {
    return sizeHint().boundedTo({scaled(32), QWIDGETSIZE_MAX});
}

void TextButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // A button that a layout moves from under the pointer is never told that it has left.
    const bool pointedAt = underMouse() && rect().contains(mapFromGlobal(QCursor::pos()));
    const bool lit = isEnabled() && (pointedAt || isChecked());
    QFont shown = font();
    shown.setUnderline(lit || showsFocus(this));
    painter.setFont(shown);
    const bool dimmed = m_tone == Tone::Muted;
    painter.setPen(lit ? colors().heading : !dimmed ? colors().text : isEnabled() ? colors().muted : colors().disabled);
    const QString text = fontMetrics().elidedText(m_text, Qt::ElideRight, width());
    // The ring needs a little room, which the text gives it only while it shows.
    const QRect room = rect().adjusted(showsFocus(this) && !m_centered ? scaled(3) : 0, 0, 0, 0);
    painter.drawText(room, int(m_centered ? Qt::AlignCenter : Qt::AlignVCenter) | Qt::TextSingleLine, text);
    if (showsFocus(this))
        paintFocusRing(painter, rect());
}

FieldRows::FieldRows(SheetBinding& sheet, Card* card) : m_sheet(sheet), m_grid(new QGridLayout) {
    m_grid->setColumnStretch(1, 1);
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(7);
    card->body()->addLayout(m_grid);
}

void FieldRows::add(Field field, QWidget* editor, const QString& text) {
    const int row = m_grid->rowCount();
    auto* label = new Label(text.isEmpty() ? m_sheet.info(field).label() : text);
    label->setBuddy(editor);
    m_grid->addWidget(label, row, 0);
    // Without an alignment, a control that cannot grow would hold the whole column to its own width.
    const bool grows = editor->sizePolicy().horizontalPolicy() & QSizePolicy::GrowFlag;
    m_grid->addWidget(editor, row, 1, grows ? Qt::Alignment() : Qt::AlignLeft);
    m_sheet.follow(label, [field, label, editor](const Character& character) {
        const bool hidden = !appliesTo(field, character);
        label->setHidden(hidden);
        editor->setHidden(hidden);
    });
}

QPushButton* moveButton(SheetBinding& sheet, Move move, const QString& text, const QString& name, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, &sheet,
                     [&sheet, move, button] { openMove(move, sheet.document(), sheet.id(), button->window()); });
    sheet.follow(button, [&sheet, move, button, tip](const Character& character) {
        const bool applies = appliesTo(move, character);
        button->setHidden(!applies);
        if (applies)
            setRefusal(button, reasonOf(whyNot(sheet.document().chronicle(), character, move)), tip);
    });
    return button;
}

void giveSpokenName(QWidget* control, const QString& name) {
    if (control->accessibleName() != name)
        control->setAccessibleName(name);
}

QToolButton* makeCrossButton() {
    auto* cross = new QToolButton;
    cross->setIcon(iconOf(Icon::Close));
    setButtonRole(cross, ButtonRole::Flat);
    followTheme(cross, [cross] {
        cross->setFixedSize(scaled(20), scaled(20));
        cross->setIconSize({scaled(10), scaled(10)});
    });
    return cross;
}

LayoutPause::LayoutPause(QWidget* widget) : m_layout(widget->layout()) {
    m_layout->setEnabled(false);
}

LayoutPause::~LayoutPause() {
    m_layout->setEnabled(true);
}

QWidget* makeDefenseLine(SheetBinding& sheet) {
    auto* line = new Label({}, Label::Role::Muted, Label::Fit::Elide);
    line->setObjectName("defense");
    sheet.follow(line, [line](const Character& character) {
        const Sum defense = character.defense();
        line->setText(character.health() ? Words::tr("Defense: %n (die|dice)", nullptr, defense.total())
                                         : Words::tr("Defense against d10s: %n (die|dice)", nullptr, defense.total()));
        line->setToolTip(plainToolTip(defense.equation()));
    });
    return line;
}

} // namespace scarbook
