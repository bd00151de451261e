#include "widgets/controls/card.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace scarbook {

Card::Card(const QString& heading, QWidget* parent)
    : QWidget(parent), m_heading(new Label({}, Label::Role::Heading, Label::Fit::Elide, this)),
      m_header(new QHBoxLayout), m_body(new QVBoxLayout) {
    setBackgroundRole(QPalette::Window);
    m_header->addWidget(m_heading);
    m_header->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(6);
    m_body->setSpacing(8);
    layout->addLayout(m_header);
    layout->addLayout(m_body);
    layout->addStretch();
    setHeading(heading);
}

void Card::setHeading(const QString& heading) {
    m_heading->setTextOrHide(heading);
    setAccessibleName(heading);
    layout()->setContentsMargins(16, heading.isEmpty() ? 14 : 9, 16, 14);
}

void Card::setNote(const QString& note) {
    if (!m_note) {
        m_note = new Label({}, Label::Role::Small, Label::Fit::Elide);
        addToHeader(m_note);
    }
    m_note->setTextOrHide(note);
}

void Card::addToHeader(QWidget* widget) {
    m_header->addWidget(widget);
}

void Card::addFooter(QLayout* row) {
    static_cast<QVBoxLayout*>(layout())->addLayout(row);
}

void Card::growWithBody() {
    static_cast<QBoxLayout*>(layout())->setStretchFactor(m_body, 1);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect(), colors().panel, colors().border, 8);
}

} // namespace scarbook
