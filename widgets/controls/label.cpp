#include "widgets/controls/label.h"

#include "widgets/controls/plain_text.h"
#include "widgets/controls/reading_order.h"
#include "widgets/controls/speech.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QTimer>
#include <QToolTip>

namespace scarbook {
namespace {

std::pair<TextStyle, QColor> lookOf(Label::Role role) {
    using enum Label::Role;
    const Colors& c = colors();
    switch (role) {
    case Display: return {TextStyle::Display, c.text};
    case Title: return {TextStyle::Title, c.text};
    case Figure: return {TextStyle::Figure, c.text};
    case Lead: return {TextStyle::Lead, c.text};
    case Heading: return {TextStyle::Heading, c.heading};
    case Strong: return {TextStyle::Strong, c.text};
    case Muted: return {TextStyle::Body, c.muted};
    case Small: return {TextStyle::Small, c.muted};
    case Caption: return {TextStyle::Caption, c.muted};
    case Warning: return {TextStyle::Body, c.warning};
    case Danger: return {TextStyle::Body, c.danger};
    case Body: break;
    }
    return {TextStyle::Body, c.text};
}

} // namespace

Label::Label(const QString& text, Role role, Fit fit, QWidget* parent) : QLabel(parent), m_role(role), m_fit(fit) {
    setTextFormat(Qt::PlainText);
    setWordWrap(fit == Fit::Wrap);
    setForegroundRole(QPalette::WindowText);
    setText(text);
    followTheme(this, [this] { restyle(); });
}

void Label::setRole(Role role) {
    if (std::exchange(m_role, role) != role)
        restyle();
}

void Label::setTextOrHide(const QString& text) {
    const bool isNews = !text.isEmpty() && (isHidden() || text != this->text());
    setText(text);
    setHidden(text.isEmpty());
    // Later, when the role is settled and a dialog that opens with it is up.
    if (isNews)
        QTimer::singleShot(0, this, [this, text] {
            if (m_role == Role::Danger && isVisible() && text == this->text())
                speak(this, text);
        });
}

void Label::restyle() {
    const auto [style, color] = lookOf(m_role);
    setFont(fontOf(style));
    QPalette own;
    own.setColor(QPalette::WindowText, color);
    own.setColor(QPalette::Disabled, QPalette::WindowText, colors().disabled);
    setPalette(own);
}

QSize Label::minimumSizeHint() const {
    const QSize whole = QLabel::minimumSizeHint();
    // A short heading stays whole, and the note beside it gives way.
    return m_fit == Fit::Whole ? whole : whole.boundedTo({scaled(m_role == Role::Heading ? 70 : 40), whole.height()});
}

bool Label::isElided() const {
    return m_fit == Fit::Elide && fontMetrics().horizontalAdvance(text()) > contentsRect().width();
}

void Label::paintEvent(QPaintEvent* event) {
    // Only the drawing is reordered, so that what is copied or read aloud stays as it was typed.
    const QString ordered = inReadingOrder(text());
    const bool elided = isElided();
    if (!elided && ordered == text())
        return QLabel::paintEvent(event);
    const QRect room = contentsRect().adjusted(elided ? 0 : std::max(0, indent()), 0, 0, 0);
    QPainter painter(this);
    style()->drawItemText(
        &painter, room, int(alignment()) | (elided ? Qt::TextSingleLine : 0) | (wordWrap() ? Qt::TextWordWrap : 0),
        palette(), isEnabled(), elided ? fontMetrics().elidedText(ordered, Qt::ElideRight, room.width()) : ordered,
        foregroundRole());
}

bool Label::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || !isElided())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

Label* wrappedLabel(const QString& objectName, Label::Role role, const QString& text) {
    auto* label = new Label(text, role, Label::Fit::Wrap);
    label->setObjectName(objectName);
    return label;
}

} // namespace scarbook
