#pragma once

#include <QWidget>

#include <functional>

class QPushButton;
class QTreeWidget;

namespace scarbook {

class ImportModel;
class Label;
class SheetMerge;
enum class MergeSide;

/// The rows in which two versions of a sheet differ, with a tick on the side that is kept. A click on the other side,
/// or the left or right arrow, moves the tick.
class MergeTable : public QWidget {
    Q_OBJECT
public:
    explicit MergeTable(ImportModel& model);

    /// For a character whose choice is to merge.
    void showArrival(int arrival);
    bool hasUndecided() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const SheetMerge& merge() const;
    int currentRow() const;
    void listRows();
    void showSides();
    void showButtons();
    void choose(int row, MergeSide side);
    QPushButton* addButton(const QString& text, const char* objectName, const std::function<void()>& work);

    ImportModel& m_model;
    int m_arrival = -1;
    Label* m_summary;
    QTreeWidget* m_rows;
    Label* m_texts;
    QWidget* m_buttons;
    QPushButton* m_allHere = nullptr;
    QPushButton* m_allFile = nullptr;
    QPushButton* m_join = nullptr;
};

} // namespace scarbook
