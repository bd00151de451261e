#include "widgets/actions/dice_row.h"

#include "widgets/actions/dice_faces.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/theme/theme.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace scarbook {
namespace {

constexpr int longestTypedDice = 1000;

QString typingHelp(RollKind kind) {
    if (kind == RollKind::Hunger || kind == RollKind::Remorse)
        return DiceRow::tr("Type the dice that were rolled at the table, one check after another.");
    if (kind == RollKind::Amount)
        return DiceRow::tr("Type the faces, such as 6 4, or just their total, such as =10.");
    if (kind == RollKind::Move)
        return DiceRow::tr("Type the faces, such as 6 4, or just the total with its bonuses, such as 11.");
    return DiceRow::tr("Type the faces, such as 10 8 6, or just the successes, such as =4.");
}

} // namespace

DiceRow::DiceRow(RollKind kind, const QString& title, const QString& fieldName, QWidget* parent)
    : QWidget(parent), m_kind(kind), m_faces(new DiceFaces),
      m_result(wrappedLabel(fieldName + "Result", Label::Role::Body)), m_field(new QLineEdit) {
    auto* name = new Label(title, Label::Role::Muted, Label::Fit::Elide);
    m_faces->setObjectName(fieldName + "Faces");
    m_faces->setAccessibleName(fill(tr("%1 dice"), title));
    m_faces->setFocusProxy(m_field);
    m_field->setObjectName(fieldName);
    m_field->setAccessibleName(fill(tr("%1, typed dice"), title));
    m_field->setPlaceholderText(tr("Type dice"));
    m_field->setToolTip(plainToolTip(typingHelp(kind)));
    m_field->setMaxLength(longestTypedDice);
    // A click anywhere on the row is a wish to type over it.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_field);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(name);
    layout->addWidget(m_faces, 1);
    layout->addWidget(m_result);
    layout->addWidget(m_field);
    followTheme(this, [this, name] {
        name->setFixedWidth(scaled(56));
        if (!m_large)
            m_result->setFixedWidth(scaled(m_kind == RollKind::Move || m_kind == RollKind::Hunger ? 140 : 104));
        m_field->setFixedWidth(scaled(118));
        // With the usual space, "1 1" looks like 11.
        QFont spaced;
        spaced.setWordSpacing(scaled(3));
        m_field->setFont(spaced);
    });
    showBlank(0);
}

bool DiceRow::startsDice(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           ((event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9) || event.key() == Qt::Key_Equal);
}

bool DiceRow::isTyped() const {
    return !m_field->text().trimmed().isEmpty();
}

bool DiceRow::hasAllItsChecks() const {
    const QString typed = m_field->text();
    return m_kind == RollKind::Hunger && !m_field->hasSelectedText() && m_field->cursorPosition() == typed.size() &&
           std::ranges::count_if(typed, [](QChar character) { return character.isDigit(); }) >= m_faces->roll().pool;
}

void DiceRow::replaceTitle(QWidget* title) {
    layout()->itemAt(0)->widget()->hide();
    static_cast<QHBoxLayout*>(layout())->insertWidget(1, title);
}

void DiceRow::enlargeResult() {
    m_large = true;
    m_result->setRole(Label::Role::Figure);
    m_result->setMinimumWidth(0);
    m_result->setMaximumWidth(QWIDGETSIZE_MAX);
    auto* row = static_cast<QHBoxLayout*>(layout());
    row->setStretchFactor(m_faces, 0);
    row->setStretchFactor(m_result, 1);
}

GivenDice DiceRow::read(int pool) {
    if (isTyped() || pool != m_faces->roll().pool)
        showBlank(pool);
    GivenDice given = readTypedDice(m_field->text(), m_kind, pool).orRefuse();
    if (const auto* faces = std::get_if<Faces>(&given)) {
        Roll sofar{.kind = m_kind, .pool = pool, .faces = *faces};
        std::ranges::replace(sofar.faces, 0, 10);
        std::ranges::replace_if(
            sofar.faces, [this](int face) { return face > sidesOf(m_kind); }, 0);
        showRoll(sofar, {});
    }
    return given;
}

void DiceRow::showRolls(const QList<Roll>& rolls, const QString& result) {
    m_faces->setRolls(rolls);
    m_result->setText(result);
    m_field->setAccessibleDescription(QStringList{m_faces->text(), result, typingHelp(m_kind)}.join(u'\n'));
}

void DiceRow::showBlank(int pool, const QString& note) {
    showRoll({.kind = m_kind, .pool = pool}, note);
}

QString DiceRow::resultOf(const Roll& roll) {
    return tr("%n success(es)", nullptr, roll.value);
}

QString DiceRow::resultOf(const Rolled& rolled) {
    return rolled.tier ? fill(tr("Total %1 (%2)"), rolled.roll.value, labelOf(*rolled.tier)) : resultOf(rolled.roll);
}

} // namespace scarbook
