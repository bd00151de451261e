#pragma once

#include <QWidget>

class QAction;

namespace scarbook {

class Menus;

/// Stands in for the sheet while there is none, and says what to do first.
class StartPage : public QWidget {
    Q_OBJECT
public:
    static StartPage* withoutChronicle(const Menus& menus);
    static StartPage* withoutCharacters(const Menus& menus);

private:
    struct Way {
        QAction* action;
        QString explanation;
    };

    /// The first way is the main one.
    StartPage(const QString& title, const QString& text, const QList<Way>& ways);
};

} // namespace scarbook
