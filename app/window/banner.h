#pragma once

#include <QWidget>

#include <functional>

class QLayout;

namespace scarbook {

class Label;

/// A message across the sheet, with what can be done about it. It never takes the keyboard or blocks play.
class Banner : public QWidget {
    Q_OBJECT
public:
    struct Offer {
        QString text;
        QString objectName;
        std::function<void()> act;
    };
    enum class Tone { Notice, Trouble };

    explicit Banner(const QString& objectName, QWidget* parent = nullptr);

    void tell(Tone tone, const QString& text, const QList<Offer>& offers = {});
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_text;
    QWidget* m_offers;
    Tone m_tone = Tone::Notice;
};

} // namespace scarbook
