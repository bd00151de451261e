#include "widgets/actions/option_lines.h"

#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace scarbook {

/// A line of text that may have a box. A check box's own text cannot wrap, so the whole line takes the click.
/// Lines are hidden and used again, never deleted, since a click on one redraws them all.
class OptionLine : public QWidget {
public:
    enum class Style { Term, Pick };

    explicit OptionLine(Style style)
        : m_style(style),
          m_name(new Label({}, Label::Role::Body, style == Style::Term ? Label::Fit::Elide : Label::Fit::Wrap)) {
        const int padding = style == Style::Term ? 5 : 1;
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, padding, 0, padding);
        layout->setSpacing(0);
        m_note->setContentsMargins(6, 0, 6, 0);
        layout->addWidget(m_box);
        layout->addWidget(m_name, style == Style::Pick ? 1 : 0);
        layout->addWidget(m_note, 1);
        layout->addWidget(m_value);
        m_note->setVisible(style == Style::Term);
    }

    QCheckBox* box() const { return m_box; }
    const QString& id() const { return m_id; }

    void setLine(const TermLine& line, const QString& namePrefix) {
        m_id = line.tick;
        m_name->setText(line.name);
        m_note->setText(line.note);
        m_value->setText(line.value);
        m_value->setRole(line.on ? Label::Role::Body : Label::Role::Muted);
        m_box->setObjectName(namePrefix + line.tick);
        m_box->setAccessibleName(line.name);
        m_box->setAccessibleDescription(QStringList{line.note, line.value}.join(u'\n'));
        m_box->setChecked(line.on);
        m_box->setHidden(line.tick.isEmpty());
        show();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { event->setAccepted(m_box->isVisible()); }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (m_box->isVisible() && event->button() == Qt::LeftButton && rect().contains(event->position().toPoint()))
            m_box->click();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (m_style == Style::Term)
            QPainter(this).fillRect(0, 0, width(), 1, blend(colors().panel, colors().border, 0.7));
    }

private:
    Style m_style;
    QString m_id;
    QCheckBox* m_box = new QCheckBox(this);
    Label* m_name;
    Label* m_note = new Label({}, Label::Role::Small, Label::Fit::Wrap);
    Label* m_value = new Label;
};

namespace {

QVBoxLayout* tightColumn(QWidget* owner) {
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    return layout;
}

QString headingOfOffer(const PickOffer& offer) {
    const bool player = offer.chooser == Chooser::Player;
    if (!offer.most)
        return player ? PickList::tr("One of these") : PickList::tr("The storyteller picks one of these");
    return fill(player ? PickList::tr("Pick up to %1") : PickList::tr("The storyteller picks up to %1"), *offer.most);
}

} // namespace

TermList::TermList(QString prefix) : m_prefix(std::move(prefix)) {
    setObjectName(m_prefix + "terms");
    tightColumn(this);
}

void TermList::setLines(const QList<TermLine>& lines) {
    m_shown = lines;
    while (m_lines.size() < lines.size()) {
        OptionLine* line = m_lines.emplaceBack(new OptionLine(OptionLine::Style::Term));
        layout()->addWidget(line);
        connect(line->box(), &QCheckBox::clicked, this, [this, line](bool on) {
            (on ? m_ticks.off : m_ticks.on).removeAll(line->id());
            (on ? m_ticks.on : m_ticks.off).append(line->id());
            emit edited();
        });
    }
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        if (index < lines.size())
            m_lines[index]->setLine(lines[index], m_prefix + "tick-");
        else
            m_lines[index]->hide();
    }
    setHidden(lines.isEmpty());
}

PickList::PickList(QString prefix) : m_prefix(std::move(prefix)), m_unfold(new QPushButton(tr("List the picks"))) {
    m_unfold->setObjectName(m_prefix + "showPicks");
    m_unfold->setAutoDefault(false);
    setButtonRole(m_unfold, ButtonRole::Compact);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(m_unfold, 0, Qt::AlignLeft);
    column->addLayout(m_grid = new QGridLayout);
    m_grid->setHorizontalSpacing(16);
    m_grid->setVerticalSpacing(0);
    connect(m_unfold, &QPushButton::clicked, this, [this] {
        m_folded = false;
        emit edited();
        if (!m_offers.isEmpty())
            m_groups.first().lines.first()->box()->setFocus();
    });
}

void PickList::setOffers(const QList<PickOffer>& offers) {
    m_offers = offers;
    const bool folded = m_folded &&
                        std::ranges::all_of(offers, [](const PickOffer& offer) { return offer.most.has_value(); }) &&
                        m_wishes.isEmpty();
    for (qsizetype place = 0; place < std::max(folded ? 0 : offers.size(), m_groups.size()); ++place)
        showOffer(place, folded ? PickOffer() : offers.value(place));
    for (int column = 0; column < m_columns; ++column)
        m_grid->setColumnStretch(column, column < offers.size() ? 1 : 0);
    m_unfold->setVisible(folded);
    setHidden(offers.isEmpty());
}

void PickList::showOffer(qsizetype place, const PickOffer& offer) {
    if (place == m_groups.size()) {
        const Group& group = m_groups.emplaceBack(Group{new Label({}, Label::Role::Caption), new QVBoxLayout});
        group.heading->setContentsMargins(0, place < m_columns ? 0 : 8, 0, 3);
        m_grid->addLayout(group.layout, int(place / m_columns), int(place % m_columns), Qt::AlignTop);
        group.layout->addWidget(group.heading);
    }
    Group& group = m_groups[place];
    group.heading->setTextOrHide(offer.items.isEmpty() ? QString() : headingOfOffer(offer));
    while (group.lines.size() < offer.items.size()) {
        OptionLine* line = group.lines.emplaceBack(new OptionLine(OptionLine::Style::Pick));
        group.layout->addWidget(line);
        connect(line->box(), &QCheckBox::clicked, this, [this, line](bool wanted) { wish(line->id(), wanted); });
    }
    for (qsizetype index = 0; index < group.lines.size(); ++index) {
        OptionLine* line = group.lines[index];
        if (index >= offer.items.size()) {
            line->hide();
            continue;
        }
        const auto& [id, name, price, picked] = offer.items[index];
        line->setLine({name, {}, price == 1 ? QString() : fill(tr("costs %1"), price), id, picked}, m_prefix + "pick-");
        setRefusal(line, price > offer.most.value_or(price)
                             ? fill(tr("This costs %1, and there is only %2 to spend."), price, *offer.most)
                             : QString());
    }
}

void PickList::wish(const QString& id, bool wanted) {
    // One that was displaced must not come back when its rival is unticked.
    m_wishes = picksThatFit(m_wishes, m_offers);
    m_wishes.removeAll(id);
    if (wanted)
        m_wishes.append(id);
    emit edited();
}

} // namespace scarbook
