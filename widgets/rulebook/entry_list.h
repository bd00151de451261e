#pragma once

#include "model/rulebook/entry.h"

#include <QListWidget>

class QLineEdit;

namespace scarbook {

/// Entries to choose from, each on two lines.
class EntryList : public QListWidget {
    Q_OBJECT
public:
    struct Row {
        EntryKey key;
        QString name;
        QString detail;
        bool homebrew = false;
        bool dimmed = false;
    };

    explicit EntryList(QWidget* parent = nullptr);

    /// Makes `wanted` current if it is among them, and otherwise the first.
    void offer(const QList<Row>& rows, const std::optional<EntryKey>& wanted = {});
    const Row& rowAt(int index) const { return m_rows[index]; }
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
