#pragma once

#include "tests/app/window/monkey_goods.h"

#include <QLoggingCategory>
#include <QWidget>

class QFileDialog;

namespace scarbook::testing {

/// Names each act before it is done.
Q_DECLARE_LOGGING_CATEGORY(monkeyLog)

/// Works a window at random, with every menu and dialog that comes of it. It knows no widget of Scarbook's by name.
/// It answers file choosers only with paths in its folder, closes printer choosers, and opens no link.
class Monkey : public QObject {
    Q_OBJECT
public:
    Monkey(QWidget& window, const QDir& folder, quint32 seed);
    ~Monkey() override;

    /// Something more to do now and then, such as another actor's action.
    void addAct(int weight, const std::function<void(QRandomGenerator&)>& act);
    /// Returns with every menu and dialog closed.
    void play(int acts);

    /// The dialogs that it has been in.
    const QSet<QString>& visited() const { return m_visited; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private slots:
    void ignoreLink(const QUrl& link);

private:
    struct Act {
        int weight;
        std::function<void(QWidget& front)> run;
    };

    void takeTurn();
    void act();
    QWidget& front();
    QWidget& anyControl(QWidget& front, const std::function<bool(const QWidget*)>& fits);
    QPoint anyPointIn(QWidget& control);

    void click(QWidget& front);
    void drag(QWidget& front);
    void turnWheel(QWidget& front);
    void pressKey(QWidget& front);
    void useCommand(QWidget& front);
    void type(QWidget& front);
    void paste(QWidget& front);
    void drop(QWidget& front);
    void chooseEntry(QWidget& popup);
    void answer(QFileDialog& chooser);

    QWidget& m_window;
    QRandomGenerator m_random;
    MonkeyGoods m_goods;
    QList<Act> m_acts;
    QSet<QString> m_visited;
    int m_actsLeft = 0;
    int m_actingAt = 0; ///< the depth of event loops at which an act is under way
};

} // namespace scarbook::testing
