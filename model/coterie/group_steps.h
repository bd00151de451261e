#pragma once

#include "model/change/draft.h"

namespace scarbook {

/// A list of options, of which so many may be picked.
struct GroupMenu {
    const std::vector<GroupOption>* options = nullptr;
    int most = 0;
    Chooser chooser = Chooser::Player;
};

/// Carries out what one Coterie Move does to the group, and to those who rolled it.
class GroupSteps {
public:
    /// `hold` has the results, and takes whatever Hold the steps give or bar.
    GroupSteps(Draft& draft, const Entry& move, SharedHold& hold) : m_draft(draft), m_move(move), m_hold(hold) {}

    void run(const std::vector<GroupStep>& steps, const GroupPick& pick = {});
    /// Offers every menu, and then carries out the picks that are on one. Returns the ids of those.
    QStringList choose(const QList<GroupMenu>& menus, const QList<GroupPick>& picks);

private:
    /// Those who rolled, and have neither died nor left since.
    QList<MemberResult> present() const;
    Ids membersFor(Whom whom, const GroupPick& pick) const;
    ParticularsOffer particularsOf(const GroupOption& option) const;
    void slake(const QUuid& who, int amount);
    void settleDebt(const Ids& pair);
    void makeDebt(const Ids& pair);

    Draft& m_draft;
    const Entry& m_move;
    SharedHold& m_hold;
};

} // namespace scarbook
