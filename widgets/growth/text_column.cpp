#include "widgets/growth/text_column.h"

#include "widgets/theme/theme.h"

#include <QScrollArea>

namespace scarbook {

void TextColumn::add(const QString& text, Label::Role role, const QString& objectName) {
    if (!text.isEmpty())
        body()->addWidget(wrappedLabel(objectName, role, text));
}

void TextColumn::addCaption(const QString& text) {
    body()->addSpacing(scaled(6));
    add(text, Label::Role::Caption);
}

QScrollArea* makeTextPane(const QString& objectName, const QString& accessibleName) {
    auto* pane = new QScrollArea;
    pane->setObjectName(objectName);
    pane->setAccessibleName(accessibleName);
    pane->setWidgetResizable(true);
    pane->setFrameShape(QFrame::NoFrame);
    pane->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    usePageBackground(pane->viewport());
    return pane;
}

} // namespace scarbook
