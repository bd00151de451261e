#pragma once

#include <QWidget>

namespace scarbook {

class Label;
class RequestCard;
class TableHost;

/// The players' oldest requests, each with its preview. They come and go without taking the keyboard.
class RequestCards : public QWidget {
    Q_OBJECT
public:
    explicit RequestCards(TableHost& host, QWidget* parent = nullptr);

private:
    void showRequests();

    TableHost& m_host;
    QList<RequestCard*> m_cards;
    Label* m_more;
    int m_newest = 0; ///< of those that a screen reader has been told of
};

} // namespace scarbook
