#pragma once

#include "model/play/offers.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QPushButton;
class QVBoxLayout;

namespace scarbook {

class Label;
class OptionLine;

/// A roll's sum term by term, and the action's tick boxes, each named with "tick-" and its id.
class TermList : public QWidget {
    Q_OBJECT
public:
    explicit TermList(QString prefix);

    /// Hidden while there are none.
    void setLines(const QList<TermLine>& lines);
    const QList<TermLine>& lines() const { return m_shown; }
    /// The boxes that the user has changed.
    const Ticks& ticks() const { return m_ticks; }
    void forget() { m_ticks = {}; }
    void startWith(const Ticks& ticks) { m_ticks = ticks; }

signals:
    void edited();

private:
    QString m_prefix;
    QList<OptionLine*> m_lines;
    QList<TermLine> m_shown;
    Ticks m_ticks;
};

/// What a result lets the table pick, each box named with "pick-" and its id.
class PickList : public QWidget {
    Q_OBJECT
public:
    explicit PickList(QString prefix);

    /// Keeps picks that may be left alone behind a button, "showPicks", until it is pressed.
    void fold(bool folded) { m_folded = folded; }
    /// How many lists stand side by side. Call it before any is shown.
    void setColumns(int columns) { m_columns = columns; }
    /// Hidden while there are none.
    void setOffers(const QList<PickOffer>& offers);
    /// Oldest first. They outlast a roll that does not offer them.
    const QStringList& wishes() const { return m_wishes; }
    void forget() { m_wishes.clear(); }
    void startWith(const QStringList& wishes) { m_wishes = wishes; }

signals:
    void edited();

private:
    struct Group {
        Label* heading;
        QVBoxLayout* layout;
        QList<OptionLine*> lines;
    };

    void showOffer(qsizetype place, const PickOffer& offer);
    void wish(const QString& id, bool wanted);

    QString m_prefix;
    QPushButton* m_unfold;
    QGridLayout* m_grid = nullptr;
    int m_columns = 1;
    QList<Group> m_groups;
    QList<PickOffer> m_offers;
    QStringList m_wishes;
    bool m_folded = false;
};

} // namespace scarbook
