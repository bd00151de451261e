#pragma once

#include "model/growth/builder.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QScrollArea;

namespace scarbook {

class EntryList;

/// A searchable list of choices, beside a page that explains the one under the pointer or the keyboard.
class ChoicePane : public QWidget {
    Q_OBJECT
public:
    struct Line {
        BuildChoice choice;
        QString refusal;
    };
    /// Whether the lines are ticked in place, or one is only singled out for a button to act on.
    enum class Manner { Ticking, Pointing };

    explicit ChoicePane(Manner manner);

    /// Keeps the search and the place in the list. The pages are in the numbers of `reader`.
    void display(const QList<Line>& lines, const Character& reader);
    /// Forgets the search and the place, before another kind of choice is shown.
    void reset();
    /// Null while the list is empty.
    const Line* current() const;
    bool isSearching() const;
    /// Ticks the line that the keys have come to or, while a choice is `needed`, the one that they started on. Returns
    /// false if that leaves nothing to do.
    bool takeSought(bool needed);

signals:
    void turned();
    void searched();
    /// A click or Space when Ticking; a double click when Pointing. The line may be one that is refused.
    void taken(const scarbook::ChoicePane::Line& line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offerSections();
    void relist();
    void take();
    void explain(int row);

    Manner m_manner;
    QList<Line> m_lines;
    QList<Line> m_shown; ///< those that the search finds
    Character m_reader;
    EntryList* m_list;
    QLineEdit* m_search;
    QComboBox* m_section;
    QScrollArea* m_page;
    int m_explained = -1;
    bool m_sought = false; ///< the user has moved or searched since the last tick
};

} // namespace scarbook
