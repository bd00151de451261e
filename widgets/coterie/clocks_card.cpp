#include "model/coterie/coterie_sheet.h"
#include "model/powers/learning.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/plain_text.h"
#include "widgets/coterie/clock_dial.h"
#include "widgets/coterie/coterie_card.h"
#include "widgets/coterie/coterie_dialogs.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"

namespace scarbook {
namespace {

class ClockTile : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ClockTile)
public:
    ClockTile() {
        name->setCentered(true);
        m_state->setAlignment(Qt::AlignCenter);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(0);
        column->addWidget(dial, 0, Qt::AlignHCenter);
        column->addWidget(name);
        column->addWidget(m_state);
        followTheme(this, [this] { setFixedWidth(scaled(158)); });
    }

    void display(const ProgressClock& clock) {
        m_clock = clock.name;
        dial->setObjectName("clock " + clock.name);
        dial->setRange({0, clock.segments});
        dial->setValue(clock.filled);
        giveSpokenName(dial, fill(tr("%1 Clock"), clock.name));
        name->setObjectName("edit " + clock.name);
        name->setPlainText(clock.name);
        setRefusal(
            name, namesMasquerade(clock.name) ? tr("This Clock is always there. Powers and Moves fill it.") : QString(),
            fill(tr("Edit or remove the Clock “%1”"), clock.name));
        m_state->setObjectName("state " + clock.name);
        m_state->setRole(clock.isFull() ? Label::Role::Warning : Label::Role::Small);
        m_state->setText(joinedTerms({clock.isFull() ? tr("Full") : fill(tr("%1 of %2"), clock.filled, clock.segments),
                                      clock.secret ? tr("secret") : QString()}));
    }
    const QString& clock() const { return m_clock; }

    ClockDial* dial = new ClockDial;
    TextButton* name = new TextButton;

private:
    QString m_clock;
    Label* m_state = new Label({}, Label::Role::Small, Label::Fit::Elide);
};

class ClocksCard : public CoterieCard {
    Q_DECLARE_TR_FUNCTIONS(ClocksCard)
public:
    explicit ClocksCard(Document& opened) : CoterieCard(opened, tr("Clocks")) {
        addAdder(tr("+ Clock"), "addClock", [this] { openClockDialog(document(), {}, window()); });
        body()->addLayout(m_flow);
        body()->addWidget(m_hint);
    }

    void display(const Coterie& /*coterie*/) override {
        const QList<ProgressClock> clocks = clocksOf(stage());
        showRows<ClockTile>(m_tiles, clocks.size(), [this] { return addTile(); });
        for (qsizetype index = 0; index < clocks.size(); ++index)
            m_tiles[index]->display(clocks[index]);
        m_hint->setVisible(clocks.isEmpty());
    }

private:
    ClockTile* addTile() {
        auto* tile = new ClockTile;
        m_flow->addWidget(tile);
        connect(tile->name, &QPushButton::clicked, this,
                [this, tile] { openClockDialog(document(), tile->clock(), window()); });
        connect(tile->dial, &DotsWidget::valueEdited, this, [this, tile](int filled) {
            // The dial has moved already, and must go back if the change is not saved.
            if (!document().perform(SetClock{tile->clock(), filled}))
                display({});
        });
        return tile;
    }

    FlowLayout* m_flow = new FlowLayout(nullptr, 4, 10);
    QList<ClockTile*> m_tiles;
    Label* m_hint = new Label(tr("A Clock fills as something draws near: a raid, a rival’s plan, the dawn."),
                              Label::Role::Small, Label::Fit::Wrap);
};

} // namespace

CoterieCard* makeClocksCard(Document& document) {
    return new ClocksCard(document);
}

} // namespace scarbook
