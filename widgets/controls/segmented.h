#pragma once

#include <QWidget>

class QButtonGroup;
class QPushButton;

namespace scarbook {

/// A row of buttons of which one is chosen, by a click or the arrow keys. It wraps when it is narrow.
class Segmented : public QWidget {
    Q_OBJECT
public:
    explicit Segmented(QWidget* parent = nullptr);

    /// Adds a choice, whose `id` is 0 or more and usually an enum's value. The first one added is chosen.
    QPushButton* addSegment(int id, const QString& text, const QString& objectName);
    QPushButton* segment(int id) const;
    int current() const;
    void setCurrent(int id);

signals:
    /// Sent for the user's choices only.
    void chosen(int id);

private:
    QButtonGroup* m_group;
};

} // namespace scarbook
