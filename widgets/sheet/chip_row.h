#pragma once

#include <QWidget>

#include <functional>

namespace scarbook {

class ChipView;
class TextButton;

/// What one chip shows.
struct ChipFace {
    QString name;
    QString note;      ///< small and muted, after the name
    QString tip;       ///< what it does
    QString opens;     ///< what a click on it does, in words; empty if nothing
    QString closes;    ///< the same for its ×
    bool gold = false; ///< its outline
};

/// Rounded labels that can each be closed, and after them a button that adds one. They wrap like words.
class ChipRow : public QWidget {
public:
    /// The chips are named "chip NAME" and "close NAME".
    ChipRow(const QString& addText, const QString& addName);

    /// With a `refusal`, all of it is disabled and says why.
    void display(const QList<ChipFace>& faces, const QString& refusal = {});
    TextButton* addButton() const { return m_add; }

    std::function<void(qsizetype)> opened;
    std::function<void(qsizetype)> closed;

private:
    QList<ChipView*> m_chips;
    TextButton* m_add;
};

} // namespace scarbook
