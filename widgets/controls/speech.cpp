#include "widgets/controls/speech.h"

#include <QAccessibleWidget>
#include <QTimer>
#include <QWidget>

namespace scarbook {
namespace {

constexpr const char* speakerName = "speaker";

QAccessibleInterface* accessibleSpeakerOf(const QString& /*className*/, QObject* object) {
    if (!object || !object->isWidgetType() || object->objectName() != speakerName)
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
}

} // namespace

void speak(QWidget* where, const QString& text) {
    QAccessible::installFactory(accessibleSpeakerOf);
    auto* speaker = where->window()->findChild<QWidget*>(speakerName, Qt::FindDirectChildrenOnly);
    if (!speaker) {
        speaker = new QWidget;
        speaker->setObjectName(speakerName);
        speaker->setParent(where->window());
        speaker->setFixedSize(0, 0);
    }
    // Orca drops it amid the many events of a sheet that is being refreshed, and cuts it short for those of the focus.
    QTimer::singleShot(std::chrono::milliseconds(300), speaker, [speaker, text] {
        // Qt's AT-SPI bridge drops alerts. What Orca reads out is a notification that has just been shown.
        speaker->hide();
        speaker->setAccessibleName(text);
        speaker->show();
        QAccessibleEvent alert(speaker, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    });
}

} // namespace scarbook
