#include "model/play/resolve.h"
#include "widgets/controls/plain_text.h"
#include "widgets/coterie/coterie_card.h"
#include "widgets/coterie/coterie_dialogs.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scarbook {
namespace {

/// The Coterie's stats move a point at a time, so each has a step down and a step up.
class SteppedTile : public QWidget {
public:
    explicit SteppedTile(CoterieStat stat) {
        figure->setObjectName(keyOf(stat));
        down->setObjectName(keyOf(stat) + "Down");
        up->setObjectName(keyOf(stat) + "Up");
        auto* name = new Label(labelOf(stat), Label::Role::Small, Label::Fit::Elide);
        for (Label* label : {figure, name})
            label->setAlignment(Qt::AlignCenter);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(2, 4, 2, 8);
        grid->setSpacing(0);
        grid->addWidget(down, 0, 0);
        grid->addWidget(figure, 0, 1);
        grid->addWidget(up, 0, 2);
        grid->addWidget(name, 1, 0, 1, 3);
        for (TextButton* button : {down, up})
            button->setCentered(true);
    }

    TextButton* down = new TextButton(QStringLiteral("−"), TextButton::Tone::Muted);
    Label* figure = new Label({}, Label::Role::Figure);
    TextButton* up = new TextButton(QStringLiteral("+"), TextButton::Tone::Muted);

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintPanel(painter, rect(), colors().raised, colors().border, 7);
    }
};

class CoterieStatsCard : public CoterieCard {
    Q_DECLARE_TR_FUNCTIONS(CoterieStatsCard)
public:
    explicit CoterieStatsCard(Document& opened) : CoterieCard(opened, {}) {
        body()->addLayout(m_grid);
        for (const CoterieStat stat : allOf<CoterieStat>()) {
            SteppedTile* tile = m_tiles[stat] = new SteppedTile(stat);
            // Equal shares of the row, and no claim on the card's width, since the row can break.
            tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            for (const int by : {-1, 1})
                connect(by < 0 ? tile->down : tile->up, &QPushButton::clicked, this, [this, stat, by] {
                    perform(EditCoterie{.stats = {{stat, stage().coterie->stats[stat] + by}}});
                });
        }
        arrange(int(m_tiles.size()));
        m_stake = makeButton(tr("Stake Clout…"), "stakeClout", [this] { openStakeDialog(document(), window()); });
        m_won = makeButton(tr("Won"), "stakeWon", [this] { perform(SettleStake{true}); });
        m_lost = makeButton(tr("Lost"), "stakeLost", [this] { perform(SettleStake{false}); });
        m_won->setToolTip(tr("The stake returns, with 1 more."));
        m_lost->setToolTip(tr("The stake is gone."));
        auto* row = new QHBoxLayout;
        body()->addLayout(row);
        row->addWidget(m_note, 1);
        for (QPushButton* button : {m_stake, m_won, m_lost})
            row->addWidget(button);
    }

    void display(const Coterie& coterie) override {
        for (const auto& [stat, tile] : m_tiles) {
            const QString rating = signedNumeral(coterie.stats[stat]);
            const Entry* entry = stage().rulebook.find(EntryKind::CoterieStat, keyOf(stat));
            tile->figure->setText(rating);
            tile->setToolTip(plainToolTip(entry ? entry->text : QString()));
            offerStep(tile->down, fill(tr("Lower %1 from %2"), labelOf(stat), rating), coterie.stats[stat] - 1);
            offerStep(tile->up, fill(tr("Raise %1 from %2"), labelOf(stat), rating), coterie.stats[stat] + 1);
        }
        const bool staked = coterie.staked > 0;
        const QString cohesion = signedNumeral(coterie.cohesionIn(stage().clock));
        m_note->setRole(staked ? Label::Role::Warning : Label::Role::Small);
        m_note->setText(staked ? fill(tr("%1 Clout is at stake. Cohesion counts as %2."), coterie.staked, cohesion)
                               : fill(tr("Cohesion counts as %1 in every roll of a Coterie Move."), cohesion));
        for (QPushButton* button : {m_stake, m_won, m_lost}) {
            const bool gone = (button == m_stake) == staked;
            if (gone)
                keepFocusFrom(button);
            button->setHidden(gone);
        }
        setRefusal(m_stake, reasonOf(whyNot(document().chronicle(), StakeClout{})),
                   tr("Put the Coterie’s name behind a conflict."));
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        CoterieCard::resizeEvent(event);
        const int count = int(m_tiles.size());
        arrange(width() >= count * scaled(76) ? count : (count + 1) / 2);
    }

private:
    void arrange(int columns) {
        if (std::exchange(m_columns, columns) == columns)
            return;
        for (int index = 0; const auto& [stat, tile] : m_tiles) {
            m_grid->removeWidget(tile);
            m_grid->addWidget(tile, index / columns, index % columns);
            m_grid->setColumnStretch(index, index < columns ? 1 : 0);
            ++index;
        }
    }

    void offerStep(QPushButton* button, const QString& text, int result) {
        const bool possible = coterieStatRange.contains(result);
        if (!possible)
            keepFocusFrom(button);
        giveSpokenName(button, text);
        setRefusal(button,
                   possible ? QString()
                            : fill(tr("The Coterie’s stats run from %1 to %2."), signedNumeral(coterieStatRange.min),
                                   signedNumeral(coterieStatRange.max)),
                   text);
    }

    QGridLayout* m_grid = new QGridLayout;
    int m_columns = 0;
    std::map<CoterieStat, SteppedTile*> m_tiles;
    Label* m_note = wrappedLabel("stakeNote", Label::Role::Small);
    QPushButton* m_stake;
    QPushButton* m_won;
    QPushButton* m_lost;
};

} // namespace

CoterieCard* makeCoterieStatsCard(Document& document) {
    return new CoterieStatsCard(document);
}

} // namespace scarbook
