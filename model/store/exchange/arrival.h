#pragma once

#include "model/cast/chronicle.h"
#include "model/cast/usual_traits.h"
#include "model/change/action.h"
#include "model/core/result.h"
#include "model/store/exchange/travelling_homebrew.h"

// What the JSON and CSV readers have in common: characters as a file gives them, before they meet the chronicle.
namespace scarbook {

/// What a file was recognised as.
enum class FileKind { Spreadsheet, Json, Export, Progeny, Foundry };
Names<FileKind> namesOf(FileKind);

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
    QList<std::pair<const UsualTrait*, int>> usualDots; ///< set after `values`, for those that are not fields
    QMap<QString, QString> derived; ///< what the file says of the status and the like, which follow from the rest
    /// A sheet as a program saved it, which can be compared with an earlier one. Typed cells and keys are not.
    bool isWhole = false;
    QString receipt; ///< the sender's `Character::received`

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
    CoteriePapers papers;
    QStringList warnings;
    FileMistakes mistakes;
    FileKind kind = FileKind::Spreadsheet;
    QStringList withoutSystem; ///< the names of those whose system nothing tells
};

/// The refusal of a file that could be imported if the context gave `rules`.
struct SystemUntold : Refusal {};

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
    std::optional<Rules> rules; ///< for those whose system neither their own fields nor a namesake tells
};

/// The system that has the field `key` when the other has not. A later field tells none, since anyone may have an Age,
/// and neither does Resolve, which is an Attribute too.
std::optional<Rules> onlySystemWith(QStringView key);
/// The system that these fields belong to; none if they are all shared. Refuses fields of both.
std::optional<Rules> systemOfFields(const QStringList& keys);
/// The system of the character in the cast who has this id, or else this name.
std::optional<Rules> systemInCast(const Cast& cast, const QUuid& id, const QString& name);

[[noreturn]] void refuseOtherSystem(Rules rules, const QString& key, const QString& value);
[[noreturn]] void refuseTooManyArrivals();

} // namespace scarbook
