#pragma once

#include <QScrollArea>

class QPushButton;

namespace scarbook {

class Card;
class CoterieCard;
class Document;
class Label;

/// The Coterie's own sheet, and the Clocks. It keeps up with the document only while it shows.
class CoterieView : public QScrollArea {
    Q_OBJECT
public:
    explicit CoterieView(Document& document, QWidget* parent = nullptr);

    /// On the first Clock or, without one, on the button that founds a Coterie.
    void focusFirst();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void display();

    Document& m_document;
    Label* m_title;
    Label* m_subtitle;
    QPushButton* m_edit;
    CoterieCard* m_clocks;
    QList<CoterieCard*> m_cards;
    Card* m_notesCard;
    Label* m_notes;
};

} // namespace scarbook
