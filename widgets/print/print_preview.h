#pragma once

#include "widgets/print/booklet.h"

#include <QWidget>

class QPushButton;

namespace scarbook {

class Label;
class PageView;

/// Leafs through a job. Only the part on show is ever laid out.
class PrintPreview : public QWidget {
    Q_OBJECT
public:
    explicit PrintPreview(PortraitSource portraits, QWidget* parent = nullptr);

    /// Stays at the same place if the job is for the same people in the same layout.
    void showJob(Result<PrintJob> job);

signals:
    /// Why there is nothing to show, or what cannot be printed on the pages seen so far. Empty if all is well.
    void warningChanged(const QString& warning);

private:
    void turn(int step);
    /// Both are brought into range.
    void goTo(int part, int page);
    QString placeText() const;

    PortraitSource m_portraits;
    PrintJob m_job;
    std::optional<Booklet> m_booklet;
    Pages m_pages; ///< of the part on show
    int m_part = 0;
    int m_page = 0;

    PageView* m_view;
    QPushButton* m_previous;
    QPushButton* m_next;
    Label* m_place;
};

} // namespace scarbook
