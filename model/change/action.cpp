#include "model/change/action.h"

#include <QCryptographicHash>

namespace scarbook {

Names<MendTime> namesOf(MendTime /*tag*/) {
    using enum MendTime;
    static constexpr Named<MendTime> names[] = {
        {Start, "start", QT_TRANSLATE_NOOP("Words", "At the scene’s start")},
        {End, "end", QT_TRANSLATE_NOOP("Words", "At the scene’s end")},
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

QString portraitHash(const QByteArray& image) {
    return QString::fromLatin1(QCryptographicHash::hash(image, QCryptographicHash::Sha256).toHex());
}

} // namespace scarbook
