#pragma once

#include <QAccessibleWidget>
#include <QToolTip>

namespace scarbook {

/// How a screen reader meets a widget that only draws, and that says through `text()` what it shows. Its action goes
/// to the field that edits it or, without one, shows its tooltip.
template <typename Picture, QAccessible::Role Role>
class SpokenPicture : public QAccessibleWidget {
public:
    explicit SpokenPicture(Picture* picture) : QAccessibleWidget(picture, Role) {}

    static void install() {
        QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
            auto* picture = qobject_cast<Picture*>(object);
            return picture ? new SpokenPicture(picture) : nullptr;
        });
    }

    QString text(QAccessible::Text kind) const override {
        const bool contents = kind == QAccessible::Value || kind == QAccessible::Description;
        return contents ? static_cast<Picture*>(widget())->text() : QAccessibleWidget::text(kind);
    }

    QStringList actionNames() const override { return {widget()->focusProxy() ? setFocusAction() : pressAction()}; }
    void doAction(const QString& name) override {
        if (name == pressAction())
            QToolTip::showText(rect().center(), widget()->toolTip(), widget());
        else
            QAccessibleWidget::doAction(name);
    }
};

} // namespace scarbook
