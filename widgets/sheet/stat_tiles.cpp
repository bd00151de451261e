#include "widgets/sheet/stat_tiles.h"

#include "model/cast/numbers.h"
#include "model/rolls/pools.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace scarbook {
namespace {

/// A stat has one digit, so typing one sets it and moves on to the next.
class StatTile : public QWidget {
public:
    StatTile(SheetBinding& sheet, Stat stat);

    void setNext(StatTile* next);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintPanel(painter, rect(), colors().raised, colors().border, 7);
    }

private:
    void offerValues();
    /// False for a key that is no part of a number.
    bool type(const QKeyEvent& key);

    SheetBinding& m_sheet;
    Field m_field;
    TextButton* m_value = new TextButton;
    StatTile* m_next = nullptr;
    QString m_shown;
    bool m_minus = false;
    bool m_justReached = false; ///< by the digit before, so a Tab out of habit must not skip this stat
};

StatTile::StatTile(SheetBinding& sheet, Stat stat) : m_sheet(sheet), m_field(fieldOf(stat)) {
    TextButton* value = m_value;
    value->installEventFilter(this);
    auto* name = new TextButton(labelOf(stat), TextButton::Tone::Muted);
    value->setObjectName(keyOf(stat));
    name->setObjectName(keyOf(stat) + "Roll");
    name->setAccessibleName(fill(Words::tr("Roll %1"), labelOf(stat)));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    for (TextButton* button : {value, name}) {
        button->setCentered(true);
        layout->addWidget(button);
    }
    followTheme(this, [value, name] {
        value->setFont(fontOf(TextStyle::Figure));
        name->setFont(fontOf(TextStyle::Small));
        name->setMinimumWidth(name->sizeHint().width());
    });

    connect(value, &QPushButton::clicked, this, [this] { offerValues(); });
    connect(name, &QPushButton::clicked, this, [this, &sheet, stat] {
        openRoll(sheet.document(), RollStat{sheet.id(), stat}, window());
    });
    sheet.follow(this, [this, &sheet, stat, value, name](const Character& character) {
        const QString written = signedNumeral(character.harm()->rating(stat));
        const QString rating = signedNumeral(ratingOf(character, stat));
        value->setPlainText(m_shown = rating);
        value->setAccessibleName(fill(Words::tr("%1: %2"), labelOf(stat), rating));
        setRefusal(value, sheet.lockOn(m_field),
                   rating == written
                       ? fill(Words::tr("Change %1: choose a number, or type it"), labelOf(stat))
                       : fill(Words::tr("Change %1, which is %2 without what is running"), labelOf(stat), written));
        setRefusal(name, reasonOf(whyNot(sheet.document().chronicle(), character, Move::Roll)),
                   fill(Words::tr("Roll 2d6 + %1"), statBonus(character, stat).working()));
    });
}

void StatTile::offerValues() {
    auto* menu = new QMenu(this);
    menu->installEventFilter(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Range range = m_sheet.info(m_field).range;
    const int present = valueOf<int>(m_sheet.character(), m_field);
    for (int rating = range.max; rating >= range.min; --rating) {
        QAction* action = menu->addAction(signedNumeral(rating), this, [this, rating] {
            m_sheet.edit({{m_field, rating}});
        });
        if (rating == present)
            menu->setActiveAction(action);
    }
    menu->popup(mapToGlobal(QPoint(0, height() / 4)), menu->activeAction());
}

void StatTile::setNext(StatTile* next) {
    m_next = next;
    setTabOrder(m_value, next->m_value);
}

bool StatTile::type(const QKeyEvent& key) {
    const bool separates = key.key() == Qt::Key_Tab || key.key() == Qt::Key_Space || key.key() == Qt::Key_Comma;
    if (separates)
        return std::exchange(m_justReached, false);
    const bool isSign = key.key() == Qt::Key_Minus || key.key() == Qt::Key_Plus;
    if (!isSign && (key.key() < Qt::Key_0 || key.key() > Qt::Key_9))
        return false;
    m_justReached = false;
    const bool negative = std::exchange(m_minus, key.key() == Qt::Key_Minus);
    m_value->setPlainText(m_minus ? QStringLiteral("−") : m_shown);
    if (isSign)
        return true;
    const int rating = (negative ? -1 : 1) * (key.key() - Qt::Key_0);
    m_sheet.edit({{m_field, rating}});
    if (m_next && valueOf<int>(m_sheet.character(), m_field) == rating) {
        m_next->m_value->setFocus(Qt::TabFocusReason);
        m_next->m_justReached = true;
    }
    return true;
}

bool StatTile::eventFilter(QObject* watched, QEvent* event) {
    // The window may blink out as the list of values closes, which is no leaving of the stat.
    if (event->type() == QEvent::FocusOut && watched == m_value && window()->focusWidget() != m_value) {
        m_justReached = m_minus = false;
        m_value->setPlainText(m_shown);
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (auto* menu = qobject_cast<QMenu*>(watched)) {
        if (key.text().size() != 1 || !QStringLiteral("0123456789+-").contains(key.text()))
            return false;
        menu->close();
        m_value->setFocus();
    }
    return type(key);
}

} // namespace

void addStatTiles(SheetBinding& sheet, QBoxLayout* row) {
    StatTile* last = nullptr;
    for (const Stat stat : allOf<Stat>()) {
        auto* tile = new StatTile(sheet, stat);
        row->addWidget(tile, 1);
        if (last)
            last->setNext(tile);
        last = tile;
    }
}

} // namespace scarbook
