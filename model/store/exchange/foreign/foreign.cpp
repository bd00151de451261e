#include "model/store/exchange/foreign/foreign.h"

#include "model/cast/character_json.h"
#include "model/store/exchange/foreign/foreign_sheet.h"

namespace scarbook {

std::optional<FileKind> programThatSaved(const QJsonObject& object) {
    // The first release kept the keys of such a file on a default sheet, which is a Scarbook character all the same.
    if (object.contains(u"aggravatedProgress"))
        return std::nullopt;
    if (isFromProgeny(object))
        return FileKind::Progeny;
    return isFromFoundry(object) ? std::optional(FileKind::Foundry) : std::nullopt;
}

QStringList readForeign(FileKind program, const QJsonObject& object, Arrival& arrival) {
    ForeignSheet sheet;
    sheet.setLine(Field::Name, object.value(u"name"));
    if (program == FileKind::Progeny)
        readProgeny(object, sheet);
    else
        readFoundry(object, sheet);
    arrival.values = sheet.values();
    return sheet.warnings();
}

bool looksLikeOurs(const QJsonObject& object) {
    static const QStringList ofEveryVampireGame{"hunger",    "humanity", "bloodPotency", "stains",
                                                "willpower", "hp",       "blood"};
    int known = 0;
    int unknown = 0;
    bool nests = false;
    bool hasOurNumbers = false;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = entry.key();
        if (key == u"name" || key == u"id" || key == u"rules")
            continue;
        const bool isKnown = findField(Rules::Health, key) || findField(Rules::Harm, key) || isOutputOnly(key);
        ++(isKnown ? known : unknown);
        nests |= entry->isObject() || (!isKnown && entry->toArray().at(0).isObject());
        hasOurNumbers |= entry->isDouble() && onlySystemWith(key) && !ofEveryVampireGame.contains(key);
    }
    if (hasOurNumbers)
        return true;
    // Adding `rules` to another program's file does not make a sheet of it.
    if (object.value(u"rules").isString())
        return !nests || known > 0 || unknown == 1;
    return !nests && unknown <= known;
}

void refuseOtherProgram() {
    refuse(Words::tr("This JSON is not a character from Scarbook, from Progeny or from Foundry’s wod5e, so nothing was "
                     "imported."));
}

} // namespace scarbook
