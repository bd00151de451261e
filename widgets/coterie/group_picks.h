#pragma once

#include "model/play/resolve.h"

#include <QWidget>

#include <functional>

namespace scarbook {

class Label;
class ParticularsLine;
class PickList;
class TermList;

/// What a Coterie Move or its Hold lets the table pick, and under that whom or what each pick falls on. Those controls
/// are named "who-ID-0", "who-ID-1" and "name-ID".
class GroupPicks : public QWidget {
    Q_OBJECT
public:
    using Try = std::function<Trial(const QList<GroupPick>&, const Ticks&)>;

    GroupPicks();

    /// Draws what the rules offer, and returns the picks as they stand.
    QList<GroupPick> settle(const Cast& cast, const Try& tryWith);
    const Ticks& ticks() const;
    /// Whether a pick still waits for its name.
    bool isAsking() const;

signals:
    void edited();

private:
    PickList* m_picks;
    TermList* m_ticks;
    QMap<QString, ParticularsLine*> m_lines; ///< by option; they keep their answers while they are hidden
};

} // namespace scarbook
