#pragma once

#include "model/document/document.h"
#include "widgets/controls/card.h"

#include <functional>

class QPushButton;

namespace scarbook {

/// A card of the Coterie's sheet.
class CoterieCard : public Card {
public:
    CoterieCard(Document& document, const QString& heading) : Card(heading), m_document(document) {}

    /// Where there is no Coterie, only the Clocks are on show, and `coterie` is a blank one.
    virtual void display(const Coterie& coterie) = 0;

protected:
    Document& document() const { return m_document; }
    const Stage& stage() const { return m_document.stage(); }
    /// A refusal reaches the user through the document.
    void perform(const Action& action) const { std::ignore = m_document.perform(action); }

    QPushButton* makeButton(const QString& text, const QString& objectName, const std::function<void()>& act);
    /// Puts "+ Clock" or the like at the right of the heading.
    QPushButton* addAdder(const QString& text, const QString& objectName, const std::function<void()>& act);
    /// For a control that is about to be hidden or disabled. Qt would hand its focus to the next one, where a second
    /// press of Space would do something else.
    void keepFocusFrom(const QWidget* control);

private:
    Document& m_document;
};

CoterieCard* makeCoterieStatsCard(Document& document);
CoterieCard* makeClocksCard(Document& document);
CoterieCard* makeCoterieMovesCard(Document& document);
CoterieCard* makeHavenCard(Document& document);
CoterieCard* makeCoterieDebtsCard(Document& document);

} // namespace scarbook
