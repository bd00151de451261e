#pragma once

#include "widgets/controls/label.h"

#include <QBoxLayout>

namespace scarbook {

/// A rounded panel under a gold heading. Its contents keep to the top when it is given more height than they need.
class Card : public QWidget {
    Q_OBJECT
public:
    explicit Card(const QString& heading = {}, QWidget* parent = nullptr);

    void setHeading(const QString& heading);
    /// Small muted text at the right of the heading.
    void setNote(const QString& note);
    /// Puts a widget at the right of the heading.
    void addToHeader(QWidget* widget);
    /// Gives any spare height to the body.
    void growWithBody();
    QVBoxLayout* body() const { return m_body; }
    /// Adds a row that keeps to the bottom.
    void addFooter(QLayout* row);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_heading;
    Label* m_note = nullptr;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
};

} // namespace scarbook
