#pragma once

#include <QListView>

namespace scarbook {

class JournalDelegate;
class JournalModel;

/// The entries. A click, Space or Enter unfolds a long one or a run, and folds it again.
class JournalList : public QListView {
    Q_OBJECT
public:
    explicit JournalList(JournalModel& model, QWidget* parent = nullptr);

signals:
    /// One of the current entry's own buttons was clicked.
    void takeBackClicked();
    void undoToHereClicked();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rewrap();
    void toggleFold(const QModelIndex& index);

    JournalModel& m_model;
    JournalDelegate* m_delegate;
    bool m_secondClick = false;
};

} // namespace scarbook
