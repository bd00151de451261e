#pragma once

#include "model/rulebook/entry.h"

#include <QListWidget>

class QLineEdit;

namespace scarbook {

/// Entries to choose from, each on two lines.
class EntryList : public QListWidget {
    Q_OBJECT
public:
    /// What is drawn before a row that can be chosen: a box, or a ring for one of several.
    enum class Marker { None, Box, Ring };
    struct Row {
        EntryKey key;
        QString name;
        QString detail;
        bool homebrew = false;
        bool dimmed = false;
        QString heading; ///< drawn once, over the rows in a run that share it
        QString aside;   ///< at the end of the first line, such as a price
        Marker marker = Marker::None;
        bool chosen = false;
    };

    explicit EntryList(QWidget* parent = nullptr);

    /// Makes `wanted` current if it is among them, and otherwise the first.
    void offer(const QList<Row>& rows, const std::optional<EntryKey>& wanted = {});
    /// Shows the same rows as they now stand, without moving in the list.
    void restate(const QList<Row>& rows);
    const Row& rowAt(int index) const { return m_rows[index]; }
    bool startsRun(int index) const;
    std::optional<EntryKey> currentKey() const;
    /// A field ("search") in which the up and down keys move through this list.
    QLineEdit* makeSearchField(const QString& prompt);

signals:
    /// Once for each `offer`, and whenever the user moves.
    void turned();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<Row> m_rows;
    QLineEdit* m_search = nullptr;
};

} // namespace scarbook
