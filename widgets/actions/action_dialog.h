#pragma once

#include "model/change/action.h"
#include "model/play/resolve.h"
#include "widgets/controls/dialog.h"

namespace scarbook {

class DiceRow;
class Document;
class Label;

/// A dialog for one action. After every edit it resolves the action again with the dice already shown, and accepting
/// it commits the very Change that is on show.
class ActionDialog : public Dialog {
    Q_OBJECT
public:
    ~ActionDialog() override;

    /// Shows the first preview and opens the dialog, which deletes itself when it closes.
    void start();
    void accept() override;

protected:
    ActionDialog(Document& document, const QString& objectName, const QString& title, const QString& primaryText,
                 QWidget* parent);

    /// Reads the controls, and may adjust those that depend on others. It may throw a Refusal.
    virtual Action action() = 0;
    virtual void present(const Result<Change>& change) = 0;
    /// Called when the dialog starts and whenever the chronicle changes, to fill the lists of characters.
    virtual void listCharacters() {}

    void refresh();
    /// Drops the dice on show, rolled or typed, for fresh ones.
    void rollAgain();
    /// Resolves a draft of the action with the dice on show, to learn which choices they open. Throws a Refusal.
    Change tryOut(const Action& action);
    /// The same with its options, which a refused action has too.
    Trial trial(const Action& action);

    const Chronicle& chronicle() const;
    /// Throws a Refusal for someone who has left the chronicle.
    const Character& character(const QUuid& id) const;
    /// Empty for someone who is not in the chronicle.
    QString nameOf(const QUuid& id) const;

    void keyPressEvent(QKeyEvent* event) override;

private:
    template <typename Control, typename Signal>
    void refreshOn(Signal signal);

    Document& m_document;
    Label* m_failure;
    Dice m_dice;
    Result<Change> m_change = Refusal{};
    bool m_busy = false; ///< refreshing or committing, during which edits and the document's signals are our own
};

} // namespace scarbook
