#pragma once

#include "model/document/document.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace scarbook {

class Label;
class TrackWidget;

/// The chronicle's own templates and the ready ones, beside what the chosen one is.
class TemplatePicker : public QWidget {
    Q_OBJECT
public:
    explicit TemplatePicker(Document& document, QWidget* parent = nullptr);

    const Character& chosen() const;
    void choose(const QString& name);

signals:
    void changed();

private:
    void listTemplates();
    void describeChosen();

    Document& m_document;
    QList<Character> m_templates; ///< one for each row, the chronicle's own first
    QListWidget* m_list;
    Label* m_name;
    Label* m_kind;
    TrackWidget* m_track;
    Label* m_details;
    QPushButton* m_remove;
};

} // namespace scarbook
