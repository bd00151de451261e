#pragma once

#include "widgets/actions/action_dialog.h"

#include <QSet>

namespace scarbook {

class Card;
class ChangeRow;
class FlowLayout;
class Label;

/// The shape of the smaller play dialogs: a card of options and dice, over a card that shows everyone the action
/// touches, before and after.
class PreviewDialog : public ActionDialog {
    Q_OBJECT
protected:
    PreviewDialog(Document& document, const QString& objectName, const QString& title, const QString& primaryText,
                  QWidget* parent);

    void addOption(QWidget* option);
    /// A line of its own under the options and dice added so far.
    void addLine(QWidget* line);
    /// The next option starts a new line.
    void endOptions() { m_options = nullptr; }
    /// Adds the panel that draws the action's options, and a Roll again button for as long as any dice show.
    OptionsPanel* addPanel();
    /// Says that the action is about to be refused only for want of a choice, which is no fault.
    void expectRefusal() { m_waiting = true; }
    /// For a plain roll: shows its result as a large figure in place of the roller's track.
    void showFigureOnly() { m_figureOnly = true; }

    /// Those of `who` for whom `actionFor` is allowed; the preview names the rest. Refuses if nobody is left.
    Ids admit(const Ids& who, const std::function<Action(const Ids&)>& actionFor);
    /// Those whose Spare box is ticked.
    Ids spared() const { return m_spared.values(); }
    /// One name, or "6 characters".
    QString namesOf(const Ids& who) const;

    void present(const Result<Change>& change) override;

private:
    void showControls();
    void showDeaths(const Change& change);
    void showRows(const Change& change);

    Card* m_optionsCard;
    FlowLayout* m_options = nullptr;
    OptionsPanel* m_panel = nullptr;
    QPushButton* m_rollAgain = nullptr;
    Label* m_figure;
    Label* m_refusal;
    Label* m_deaths;
    QPushButton* m_spareAll;
    Label* m_leftOut;
    QVBoxLayout* m_rowLayout;
    QList<ChangeRow*> m_rows;
    Label* m_account;
    Ids m_dying; ///< those whom the change on show kills
    QSet<QUuid> m_spared;
    bool m_figureOnly = false;
    bool m_waiting = false;
};

} // namespace scarbook
