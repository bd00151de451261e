#include "widgets/track/track_accessible.h"

#include "widgets/track/track_widget.h"

#include <QAccessibleWidget>
#include <QHash>
#include <QPointer>

namespace scarbook {
namespace {

QString trackName(const TrackWidget& track) {
    return track.accessibleName().isEmpty() ? labelOf(track.track().rules) : track.accessibleName();
}

class AccessibleBox : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleBox(TrackWidget* track, int index) : m_track(track), m_index(index) {}

    int index() const { return m_index; }

    bool isValid() const override { return m_track && m_index < m_track->boxes().size(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_track); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override {
        return m_track->isReadOnly() ? QAccessible::Graphic : QAccessible::Button;
    }
    QRect rect() const override { return m_track->boxRect(m_index).translated(m_track->mapToGlobal(QPoint())); }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name || !isValid())
            return {};
        const Track& track = m_track->track();
        const std::optional<Mark> mark = m_track->boxes()[m_index];
        return fill(m_index < track.maximum ? Words::tr("%1, box %2 of %3, %4")
                                            : Words::tr("%1, box %2, past the maximum of %3, %4"),
                    trackName(*m_track), m_index + 1, track.maximum,
                    mark ? labelOf(typeOf(*mark, track.rules)) : Words::tr("empty"));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = !m_track->isReadOnly();
        state.focused = m_track->hasFocus() && m_track->currentBox() == m_index;
        state.invisible = !m_track->isVisible();
        state.disabled = !m_track->isEnabled();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    QStringList actionNames() const override {
        if (m_track->isReadOnly() || !m_track->isEnabled())
            return {};
        return {pressAction(), clearAction(), setFocusAction()};
    }

    QString localizedActionName(const QString& name) const override {
        return name == clearAction() ? Words::tr("Clear") : QAccessibleActionInterface::localizedActionName(name);
    }

    void doAction(const QString& name) override {
        if (!actionNames().contains(name))
            return;
        m_track->setCurrentBox(m_index);
        m_track->setFocus();
        if (name == pressAction())
            m_track->clickBox(m_index);
        else if (name == clearAction())
            m_track->clearBox(m_index);
    }

    QStringList keyBindingsForAction(const QString& name) const override {
        if (name == setFocusAction())
            return {};
        return {QKeySequence(name == pressAction() ? Qt::Key_Space : Qt::Key_Delete).toString()};
    }

private:
    static QString clearAction() { return QStringLiteral("Clear"); }

    QPointer<TrackWidget> m_track;
    int m_index;
};

class AccessibleTrack : public QAccessibleWidget {
public:
    explicit AccessibleTrack(TrackWidget* track) : QAccessibleWidget(track, QAccessible::Grouping) {}
    ~AccessibleTrack() override {
        for (const QAccessible::Id id : std::as_const(m_boxes))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return int(track()->boxes().size()); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_boxes.contains(index))
            m_boxes.insert(index, QAccessible::registerAccessibleInterface(new AccessibleBox(track(), index)));
        return QAccessible::accessibleInterface(m_boxes.value(index));
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* box = dynamic_cast<const AccessibleBox*>(child);
        return box && box->parent() == this ? box->index() : -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        return child(track()->boxAt(track()->mapFromGlobal(QPoint(x, y))));
    }

    QAccessibleInterface* focusChild() const override {
        return track()->hasFocus() ? child(track()->currentBox()) : nullptr;
    }

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name)
            return trackName(*track());
        if (kind != QAccessible::Value && kind != QAccessible::Description)
            return QAccessibleWidget::text(kind);
        const Track& shown = track()->track();
        if (shown.marks.total() == 0)
            return Words::tr("%n empty box(es)", nullptr, shown.maximum);
        return fill(Words::tr("%1 of %2 left, with %3"), shown.left(), shown.maximum,
                    describe(shown.marks, shown.rules));
    }

private:
    TrackWidget* track() const { return static_cast<TrackWidget*>(widget()); }

    mutable QHash<int, QAccessible::Id> m_boxes;
};

QAccessibleInterface* accessibleTrackOf(const QString& /*className*/, QObject* object) {
    auto* track = qobject_cast<TrackWidget*>(object);
    return track ? new AccessibleTrack(track) : nullptr;
}

} // namespace

void installTrackAccessibility() {
    QAccessible::installFactory(accessibleTrackOf);
}

void announceTrack(TrackWidget* track) {
    if (!QAccessible::isActive())
        return;
    QAccessibleEvent event(track, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&event);
}

void announceBox(TrackWidget* track, int index, QAccessible::Event what) {
    if (!QAccessible::isActive())
        return;
    QAccessibleEvent event(track, what);
    event.setChild(index);
    QAccessible::updateAccessibility(&event);
}

} // namespace scarbook
