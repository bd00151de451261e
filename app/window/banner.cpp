#include "app/window/banner.h"

#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/speech.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace scarbook {

Banner::Banner(const QString& objectName, QWidget* parent)
    : QWidget(parent), m_text(new Label({}, Label::Role::Body, Label::Fit::Wrap)), m_offers(new QWidget(this)) {
    setObjectName(objectName);
    new FlowLayout(m_offers);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QToolButton;
    dismiss->setObjectName("dismiss");
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setToolTip(tr("Dismiss"));
    dismiss->setIcon(iconOf(Icon::Close));
    setButtonRole(dismiss, ButtonRole::Flat);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(18, 8, 8, 8);
    layout->setVerticalSpacing(4);
    layout->addWidget(m_text, 0, 0);
    layout->addWidget(dismiss, 0, 2, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    hide();
}

void Banner::tell(Tone tone, const QString& text, const QList<Offer>& offers) {
    m_tone = tone;
    m_text->setText(text);
    for (QPushButton* old : m_offers->findChildren<QPushButton*>()) {
        old->setObjectName({});
        old->hide();
        old->deleteLater();
    }
    for (const Offer& offer : offers) {
        auto* button = new QPushButton(offer.text);
        button->setObjectName(offer.objectName);
        setButtonRole(button, ButtonRole::Compact);
        connect(button, &QPushButton::clicked, this, offer.act);
        m_offers->layout()->addWidget(button);
    }
    // A short notice keeps to one line, with its button beside it.
    const bool beside = tone == Tone::Notice && offers.size() == 1;
    static_cast<QGridLayout*>(layout())->addWidget(m_offers, beside ? 0 : 1, beside ? 1 : 0, Qt::AlignVCenter);
    m_offers->setHidden(offers.isEmpty());
    show();
    update();
    setAccessibleName(text);
    speak(this, text);
}

QString Banner::text() const {
    return isHidden() ? QString() : m_text->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool trouble = m_tone == Tone::Trouble;
    painter.fillRect(rect(), trouble ? colors().selection : colors().raised);
    painter.fillRect(0, 0, 4, height(), trouble ? colors().danger : colors().heading);
}

} // namespace scarbook
