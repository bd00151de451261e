#pragma once

#include "model/document/selection.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QPushButton;
class QSpinBox;
class QToolButton;

namespace scarbook {

class DowntimeList;
class DowntimeModel;
class Label;
class Segmented;

/// Ends the scene or lets time pass, after showing what that does to everyone. The preview is worked out only while
/// the panel can be seen, and a moment after a change, so that it never holds up a repaint.
class DowntimePanel : public QWidget {
    Q_OBJECT
public:
    DowntimePanel(Document& document, Selection& selection, QWidget* parent = nullptr);

    /// None is a new scene.
    void setSpan(std::optional<TimeUnit> unit);
    void focusApply();

    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// What the user last chose for one unit of time.
    struct SpanChoices {
        int count = 1;
        bool feeding = false;
    };

    void buildSpans();
    QWidget* buildOptions();
    void buildWho();
    std::optional<TimeUnit> span() const;
    void takeOptions();
    void refreshIfSeen();
    void showChoices();
    void showOutcome();
    void apply();

    Document& m_document;
    Selection& m_selection;
    DowntimeModel* m_model;
    Segmented* m_spans = nullptr;
    QWidget* m_options = nullptr;
    QSpinBox* m_count = nullptr;
    QCheckBox* m_resting = nullptr;
    QCheckBox* m_feeding = nullptr;
    QCheckBox* m_vitae = nullptr;
    QToolButton* m_who = nullptr;
    QAction* m_listEveryone = nullptr;
    Label* m_outcome = nullptr;
    DowntimeList* m_list = nullptr;
    QPushButton* m_apply = nullptr;
    std::map<TimeUnit, SpanChoices> m_choices;
    QTimer m_pause;
};

} // namespace scarbook
