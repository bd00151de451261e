#include "model/change/action.h"

#include <QCryptographicHash>

namespace scarbook {

Names<MendTime> namesOf(MendTime /*tag*/) {
    using enum MendTime;
    static constexpr Named<MendTime> names[] = {
        {Start, "start", QT_TRANSLATE_NOOP("Words", "At the scene’s start")},
        {End, "end", QT_TRANSLATE_NOOP("Words", "At the scene’s end")},
        {Now, "now", QT_TRANSLATE_NOOP("Words", "Now")},
    };
    return names;
}

Names<DebtAct> namesOf(DebtAct /*tag*/) {
    using enum DebtAct;
    static constexpr Named<DebtAct> names[] = {
        {Incur, "incur", QT_TRANSLATE_NOOP("Words", "Add")},
        {Invoke, "invoke", QT_TRANSLATE_NOOP("Words", "Invoke")},
        {CashIn, "cash-in", QT_TRANSLATE_NOOP("Words", "Cash In")},
        {Refuse, "refuse", QT_TRANSLATE_NOOP("Words", "Refuse")},
        {Erase, "erase", QT_TRANSLATE_NOOP("Words", "Erase")},
    };
    return names;
}

Names<Vessel> namesOf(Vessel /*tag*/) {
    using enum Vessel;
    static constexpr Named<Vessel> names[] = {
        {Mortal, "mortal", QT_TRANSLATE_NOOP("Words", "A mortal")},
        {Animal, "animal", QT_TRANSLATE_NOOP("Words", "An animal")},
        {Bag, "bag", QT_TRANSLATE_NOOP("Words", "A bag")},
        {Vampire, "vampire", QT_TRANSLATE_NOOP("Words", "A vampire")},
    };
    return names;
}

Names<Ware> namesOf(Ware /*tag*/) {
    static constexpr Named<Ware> names[] = {
        {Ware::Power, "power", QT_TRANSLATE_NOOP("Words", "Powers")},
        {Ware::Discipline, "discipline", QT_TRANSLATE_NOOP("Words", "Disciplines")},
        {Ware::AdvancedMove, "advancedMove", QT_TRANSLATE_NOOP("Words", "Advanced Moves")},
        {Ware::Stat, "stat", QT_TRANSLATE_NOOP("Words", "Stats")},
        {Ware::Potency, "bloodPotency", QT_TRANSLATE_NOOP("Words", "Blood Potency")},
        {Ware::Feature, "feature", QT_TRANSLATE_NOOP("Words", "Merits and Flaws")},
    };
    return names;
}

QString portraitHash(const QByteArray& image) {
    return QString::fromLatin1(QCryptographicHash::hash(image, QCryptographicHash::Sha256).toHex());
}

} // namespace scarbook
