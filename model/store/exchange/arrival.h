#pragma once

#include "model/cast/chronicle.h"
#include "model/change/action.h"
#include "model/core/result.h"
#include "model/store/exchange/travelling_homebrew.h"

// What the JSON and CSV readers have in common: characters as a file gives them, before they meet the chronicle.
namespace scarbook {

struct Arrival {
    qint64 number = 0; ///< its row, or its place in a list
    QString place;     ///< "Row 4"
    QUuid id;          ///< null if the file gives none
    Rules rules = Rules::Health;
    FieldValues values;  ///< always with a name, and never with the patron
    QList<Field> blanks; ///< fields that the file has but leaves empty, which means their default
    QString patronName;
    QUuid patronId;
    QJsonObject unknown;

    const QString& name() const { return std::get<QString>(values.at(Field::Name)); }
};

/// Gathers a file's mistakes, so that one message names them all.
class FileMistakes {
public:
    void add(qint64 number, const QString& place, const QString& reason);
    qsizetype count() const { return qsizetype(m_lines.size()); }
    /// So many that reading on would tell the user nothing new.
    bool isFull() const;
    void refuseIfAny() const;

private:
    std::multimap<qint64, QString> m_lines;
};

struct Arrivals {
    std::vector<Arrival> characters; ///< without those that have mistakes
    Portraits portraits;
    ArrivingHomebrew homebrew;
    QStringList warnings;
    FileMistakes mistakes;
};

/// Tells how far the work is, and returns false to stop it.
using ExchangeProgress = std::function<bool(qint64 done, qint64 total)>;
/// Throws a Refusal once the user has cancelled.
void reportProgress(const ExchangeProgress& progress, qint64 done, qint64 total);

struct ImportContext {
    const Cast& cast;
    Rulebook book;
    /// Checks and scales an image file's bytes. The model cannot, since it does not link Qt Gui.
    std::function<Result<QByteArray>(const QByteArray&)> makePortrait;
    ExchangeProgress progress;
};

/// The system that has the field `key` when the other has not. A later field tells none, since anyone may have an Age.
std::optional<Rules> onlySystemWith(QStringView key);
/// The system that these fields belong to; none if they are all shared. Refuses fields of both.
std::optional<Rules> systemOfFields(const QStringList& keys);
/// The system of the character in the cast who has this id, or else this name.
std::optional<Rules> systemInCast(const Cast& cast, const QUuid& id, const QString& name);

[[noreturn]] void refuseUntoldSystem();
[[noreturn]] void refuseOtherSystem(Rules rules, const QString& key, const QString& value);
[[noreturn]] void refuseTooManyArrivals();

} // namespace scarbook
