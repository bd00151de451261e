#include "widgets/sheet/ability_row.h"

#include "model/powers/learning.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QPainter>
#include <QToolButton>

namespace scarbook {
namespace {

// In pixels at 100% text.
constexpr int abilityPadding = 6;
constexpr int abilityNameHeight = 19;
constexpr int abilityButtonWidth = 66;
constexpr int abilityCrossWidth = 24;

struct HandleWords {
    QString objectName;
    QString text;
    QString spoken; ///< with a place for the name
};

std::optional<HandleWords> wordsOfHandle(Ability::Handle handle) {
    switch (handle) {
    case Ability::Handle::Use: return HandleWords{"use ", Words::tr("Use…"), Words::tr("Use %1")};
    case Ability::Handle::Roll: return HandleWords{"use ", Words::tr("Roll…"), Words::tr("Roll %1")};
    case Ability::Handle::End: return HandleWords{"end ", Words::tr("End"), Words::tr("End %1")};
    case Ability::Handle::Adopt: return HandleWords{"adopt ", Words::tr("Convert"), Words::tr("Make %1 a Discipline")};
    default: return std::nullopt;
    }
}

/// Leaves the painter set for small, muted text.
void paintNameAndTerms(QPainter& painter, const QRect& line, const QString& name, const QString& terms,
                       const QColor& color) {
    painter.setFont(fontOf(TextStyle::Strong));
    painter.setPen(color);
    const QFontMetrics strong = painter.fontMetrics();
    const QString shown = strong.elidedText(name, Qt::ElideRight, line.width());
    const int baseline = line.top() + (line.height() - strong.height()) / 2 + strong.ascent();
    painter.drawText(line.left(), baseline, shown);
    const int taken = strong.horizontalAdvance(shown) + scaled(6);
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(colors().muted);
    painter.drawText(line.left() + taken, baseline,
                     painter.fontMetrics().elidedText(terms, Qt::ElideRight, line.width() - taken));
}

} // namespace

AbilityRow::AbilityRow(SheetBinding& sheet)
    : m_sheet(sheet), m_button(new QPushButton(this)), m_remove(makeCrossButton()) {
    m_remove->setParent(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_button, &QPushButton::clicked, this, &AbilityRow::act);
    connect(m_remove, &QToolButton::clicked, this, [this] {
        if (m_ability.heldIn)
            m_sheet.edit(withoutEntry(m_sheet.character(), *m_ability.heldIn, m_ability.key.id));
    });
    followTheme(this, [this] { measure(); });
}

void AbilityRow::act() {
    // A copy, since this row is shown afresh before any of these returns.
    const EntryKey key = m_ability.key;
    if (m_ability.handle == Ability::Handle::End)
        std::ignore = m_sheet.document().perform(EndEffect{{m_sheet.id()}, key.id});
    else if (m_ability.handle == Ability::Handle::Adopt)
        m_sheet.edit(withAdopted(m_sheet.character(), key.id));
    else
        openUse(m_sheet.document(), m_sheet.id(), key, window());
}

void AbilityRow::display(const Ability& ability) {
    const auto look = [](const Ability& one) {
        return std::tie(one.name, one.terms, one.text, one.handle, one.dormant, one.heldIn);
    };
    const bool changed = look(m_ability) != look(ability);
    m_ability = ability;
    setObjectName("ability " + ability.key.id);
    const auto words = wordsOfHandle(ability.handle);
    m_button->setHidden(!words);
    if (words) {
        m_button->setObjectName(words->objectName + ability.key.id);
        m_button->setText(words->text);
        giveSpokenName(m_button, fill(words->spoken, ability.name));
        setRefusal(m_button,
                   ability.handle == Ability::Handle::Adopt ? m_sheet.lockOn(Field::Disciplines) : ability.refusal,
                   ability.text);
    }
    displayHolding();
    if (!changed)
        return;
    setAccessibleName(joinedTerms({ability.name, ability.terms, status()}));
    setAccessibleDescription(ability.text);
    measure();
}

void AbilityRow::displayHolding() {
    const QString& id = m_ability.key.id;
    const QString lock = m_ability.heldIn ? m_sheet.lockOn(*m_ability.heldIn) : QString();
    const bool advances = m_ability.heldIn == Field::AdvancedMoves && !m_ability.dormant;
    m_remove->setHidden(!m_ability.heldIn || advances);
    m_remove->setObjectName("remove " + id);
    giveSpokenName(m_remove, fill(Words::tr("Remove %1"), m_ability.name));
    setRefusal(m_remove, lock, m_remove->accessibleName());
    if (advances && !m_advanced) {
        m_advanced = new QCheckBox(Words::tr("Advanced"), this);
        m_advanced->stackUnder(m_button);
        connect(m_advanced, &QCheckBox::clicked, this, [this](bool on) {
            m_sheet.edit((on ? withEntry : withoutEntry)(m_sheet.character(), Field::AdvancedMoves, m_ability.key.id));
        });
    }
    if (!m_advanced)
        return;
    m_advanced->setHidden(!advances);
    m_advanced->setObjectName("advanced " + id);
    giveSpokenName(m_advanced, fill(Words::tr("%1 is Advanced"), m_ability.name));
    m_advanced->setChecked(m_sheet.character().harm()->advancedMoves.contains(id));
    setRefusal(m_advanced, lock, Words::tr("An Advanced Move gives more: for most, a result of its own on 12 or more"));
}

QString AbilityRow::status() const {
    return m_ability.handle == Ability::Handle::AlwaysOn   ? Words::tr("always on")
           : m_ability.handle == Ability::Handle::Reaction ? Words::tr("reaction")
                                                           : QString();
}

void AbilityRow::measure() {
    m_button->resize(m_button->sizeHint().expandedTo({scaled(abilityButtonWidth), 0}));
    m_sideWidth =
        m_button->isHidden() ? QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(status()) : m_button->width();
    if (m_advanced && !m_advanced->isHidden()) {
        m_advanced->adjustSize();
        m_sideWidth += m_advanced->width() + scaled(8);
    }
    // Rows that cannot be removed keep room for the ×, so that the buttons stand in one column.
    if (m_ability.key.kind != EntryKind::Move || !m_remove->isHidden())
        m_sideWidth += scaled(abilityCrossWidth);
    m_sideWidth += scaled(14);
    m_lines = {m_ability.text, fontOf(TextStyle::Small)};
    place();
    updateGeometry();
    update();
}

void AbilityRow::place() {
    int right = width();
    const auto put = [&](QWidget* control) {
        control->move(right - control->width(), (height() - control->height() + 1) / 2);
    };
    put(m_remove);
    if (m_ability.key.kind != EntryKind::Move)
        right -= scaled(abilityCrossWidth);
    put(m_button);
    right -= m_button->width() + scaled(8);
    if (m_advanced)
        put(m_advanced);
}

int AbilityRow::heightForWidth(int width) const {
    return scaled(2 * abilityPadding + abilityNameHeight) + m_lines.heightAt(std::max(scaled(80), width - m_sideWidth));
}

QSize AbilityRow::sizeHint() const {
    return minimumSizeHint();
}

QSize AbilityRow::minimumSizeHint() const {
    return {scaled(200), scaled(40)};
}

void AbilityRow::resizeEvent(QResizeEvent* /*event*/) {
    place();
}

void AbilityRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 1, colors().border);
    const QRect line(0, scaled(abilityPadding), std::max(scaled(80), width() - m_sideWidth), scaled(abilityNameHeight));
    paintNameAndTerms(painter, line, m_ability.name, m_ability.terms,
                      m_ability.handle == Ability::Handle::End ? colors().heading
                      : m_ability.dormant                      ? colors().muted
                                                               : colors().text);
    painter.drawText(QRect(0, line.bottom() + 1, line.width(), height()), Qt::TextWordWrap, m_ability.text);
    painter.drawText(rect().adjusted(0, 0, -scaled(abilityCrossWidth), 0), Qt::AlignRight | Qt::AlignVCenter, status());
}

} // namespace scarbook
