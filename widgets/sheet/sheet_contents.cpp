#include "model/play/repertoire.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/pool_picker.h"
#include "widgets/sheet/sheet_page.h"
#include "widgets/sheet/usual_traits_card.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QTabBar>

namespace scarbook {
namespace {

enum class SheetTab { Moves, Powers, Gear, Nature, Ties, Notes };

QList<QWidget*> makeNotesCards(SheetBinding& sheet) {
    return {makeProseCard(sheet, Field::Notes), makeProseCard(sheet, Field::StorytellerNotes)};
}

PageMaker contentsOf(SheetTab tab) {
    switch (tab) {
    case SheetTab::Moves: return [](SheetPage& page) { return PageCards{.top = {makeMovesCard(page.binding())}}; };
    case SheetTab::Powers: return [](SheetPage& page) { return PageCards{.top = {makePowerCards(page.binding())}}; };
    case SheetTab::Gear:
        return [](SheetPage& page) {
            return PageCards{.leading = {makeWeaponsCard(page.binding()), makeProseCard(page.binding(), Field::Gear)}};
        };
    case SheetTab::Nature:
        return [](SheetPage& page) {
            return PageCards{.leading = {makeNatureCard(page.binding()), makeAboutCard(page.binding())},
                             .sections = true};
        };
    case SheetTab::Ties: return [](SheetPage& page) { return PageCards{.top = makeTieCards(page.binding())}; };
    case SheetTab::Notes: break;
    }
    return [](SheetPage& page) { return PageCards{.top = makeNotesCards(page.binding())}; };
}

/// The lower half of a Harm sheet. Each tab is built when it is first shown.
class SheetTabs : public QWidget {
public:
    explicit SheetTabs(SheetPage& outer) : m_outer(outer) {
        m_bar->setObjectName("sheetTabs");
        m_bar->setAccessibleName(Words::tr("Parts of the sheet"));
        m_bar->setExpanding(false);
        m_bar->setDrawBase(false);
        for (const QString& title : {Words::tr("Moves"), Words::tr("Powers"), Words::tr("Gear"), Words::tr("Nature"),
                                     Words::tr("Ties"), Words::tr("Notes")})
            m_bar->addTab(title);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(10);
        column->addWidget(m_bar);
        connect(m_bar, &QTabBar::tabBarClicked, this, [this] { m_chosen = true; });
        connect(m_bar, &QTabBar::currentChanged, this, [this] {
            m_chosen = true;
            m_outer.binding().document().endTyping();
            showCurrent();
        });
        connect(&outer.binding(), &SheetBinding::turned, this, [this] { turn(); });
        outer.binding().follow(this, [this](const Character& character) { offerTies(showsTies(character)); });
    }

protected:
    /// The bar's own rule stops with its last tab.
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(0, m_bar->geometry().bottom(), width(), 1, colors().border);
    }

private:
    /// Until a tab has been chosen, each character opens at the one that has most to show.
    void turn() {
        if (const SheetBinding& sheet = m_outer.binding(); !m_chosen && !sheet.id().isNull()) {
            const QSignalBlocker quiet(m_bar);
            m_bar->setCurrentIndex(int(hasRepertoire(sheet.character()) ? SheetTab::Powers : SheetTab::Gear));
        }
        showCurrent();
    }

    void offerTies(bool offered) {
        if (m_bar->isTabVisible(int(SheetTab::Ties)) == offered)
            return;
        const bool leaves = m_bar->currentIndex() == int(SheetTab::Ties);
        // Hiding the chosen tab chooses another, which is no choice of the user's.
        const QSignalBlocker quiet(m_bar);
        m_bar->setTabVisible(int(SheetTab::Ties), offered);
        if (leaves)
            showCurrent();
    }

    void showCurrent() {
        const QUuid id = m_outer.binding().id();
        const auto current = SheetTab(m_bar->currentIndex());
        for (const auto& [tab, page] : m_pages) {
            if (tab != current)
                page->hide();
            if (tab != current || id.isNull())
                page->binding().show({});
        }
        if (id.isNull())
            return;
        SheetPage*& page = m_pages[current];
        if (!page) {
            page = m_outer.addInner(contentsOf(current), this);
            page->hide();
            layout()->addWidget(page);
        }
        page->binding().show(id);
        page->show();
    }

    SheetPage& m_outer;
    QTabBar* m_bar = new QTabBar;
    std::map<SheetTab, SheetPage*> m_pages;
    bool m_chosen = false;
};

PageCards makeHarmSheet(SheetPage& page) {
    SheetBinding& sheet = page.binding();
    return {.top = {makeHeader(sheet), makeTrackCard(sheet)},
            .leading = {makeBloodCard(sheet), makeStatsCard(sheet)},
            .bottom = {new SheetTabs(page)}};
}

PageCards makeHealthSheet(SheetPage& page) {
    SheetBinding& sheet = page.binding();
    auto* picker = new PoolPicker(sheet, &page);
    return {.top = {makeHeader(sheet), makeTrackCard(sheet), new UsualTraitsCard(sheet, *picker, TraitKind::Attribute),
                    new UsualTraitsCard(sheet, *picker, TraitKind::Skill)},
            .leading = {makeWeaponsCard(sheet), makeMettleCard(sheet, *picker)},
            .sections = true,
            .picker = picker,
            .trailing = {makeAboutCard(sheet)},
            .filler = makeProseCard(sheet, Field::Gear),
            .bottom = makeNotesCards(sheet)};
}

} // namespace

PageMaker wholeSheet(Rules rules) {
    return rules == Rules::Harm ? makeHarmSheet : makeHealthSheet;
}

} // namespace scarbook
