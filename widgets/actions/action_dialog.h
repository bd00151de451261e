#pragma once

#include "model/document/preview.h"
#include "model/play/offers.h"
#include "widgets/controls/dialog.h"

#include <QPointer>

namespace scarbook {

class DiceRow;
class Label;
class OptionsPanel;

/// A dialog for one action. After every edit it resolves the action again with the dice already shown, and accepting
/// it commits the very Change that is on show.
class ActionDialog : public Dialog {
    Q_OBJECT
public:
    ~ActionDialog() override;

    /// Shows the first preview and opens the dialog, which deletes itself when it closes.
    void start();
    void accept() override;
    Document& document() const { return m_document; }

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
    void useDice(const Dice& dice) { m_preview.useDice(dice); }
    /// The action takes the place of that one, and has its dice.
    void replace(const PlayedRoll& played) { m_preview.replace(played); }
    /// Resolves a draft of the action with the dice on show, to learn which choices they open.
    Trial trial(const Action& action) { return m_preview.tryOut(action); }
    /// Has the panel draw the action's options, and returns the action with their answers. Throws a Refusal.
    Action settle(OptionsPanel& panel, const std::function<Action(const Answers&)>& actionWith);

    const Chronicle& chronicle() const;
    /// Throws a Refusal for someone who has left the chronicle.
    const Character& character(const QUuid& id) const;
    /// Empty for someone who is not in the chronicle.
    QString nameOf(const QUuid& id) const;

    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <typename Control, typename Signal>
    void refreshOn(Signal signal);
    /// Controls come and go with the options, and Qt would put the new ones after the buttons.
    void tabInLayoutOrder();
    /// The first row of dice on show that the Tab key would reach from `from`, going round if it `wraps`.
    DiceRow* diceAfter(const QWidget* from, bool wraps) const;
    void startTyping(const DiceRow& row, const QString& text);

    Document& m_document;
    Label* m_failure;
    Preview m_preview;
    QList<QPointer<QWidget>> m_tabStops;
    bool m_busy = false; ///< refreshing or committing, during which edits and the document's signals are our own
};

} // namespace scarbook
