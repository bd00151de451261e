#pragma once

#include "model/store/exchange/merge/sheet_merge.h"
#include "model/store/exchange/update.h"

#include <QSet>

namespace scarbook {

/// `Add` is for someone new; `Merge`, `Update` and `KeepBoth` are for someone who is there already.
enum class ImportChoice { Add, Merge, Update, KeepBoth, Skip };
Names<ImportChoice> namesOf(ImportChoice);

/// What importing a file would do to each of its characters, and the choices that change that. Every outcome is worked
/// out beforehand, so that choosing is quick. At first the new are added and the others updated.
class ImportPlan {
public:
    /// Throws one Refusal that names all the mistakes.
    ImportPlan(Arrivals arrivals, const Cast& cast, const ExchangeProgress& progress = {});

    int size() const { return int(m_rows.size()); }
    FileKind kind() const { return m_kind; }
    const QStringList& warnings() const { return m_warnings; }
    /// The entries that come in with the characters.
    const QJsonArray& homebrew() const { return m_homebrew; }
    const QString& nameInFile(int row) const { return m_rows[row].nameInFile; }
    /// Null for someone new.
    const Character* present(int row) const { return m_rows[row].present ? &*m_rows[row].present : nullptr; }
    QList<int> rowsAlreadyHere() const;
    /// Those of them that are whole sheets, which are better merged than updated.
    QList<int> rowsComingHome() const;

    QList<ImportChoice> choices(int row) const;
    ImportChoice choice(int row) const { return m_rows[row].choice; }
    /// Rows that do not offer the choice are left as they are.
    void choose(const QList<int>& rows, ImportChoice choice);
    void setWounds(ImportWounds wounds);
    /// Null unless the row's choice is to merge.
    const SheetMerge* merge(int row) const;
    /// Makes choices in a row's merge.
    void decide(int row, const std::function<void(SheetMerge&)>& choose);

    /// The character as the choice leaves them; for a skipped row, as it would otherwise.
    Result<Character> outcome(int row) const;
    /// False for a skipped row, and for an update that changes nothing and supplies no missing entry.
    bool changes(int row) const;
    /// A sentence for a name that is not the file's, or a change of system; otherwise empty.
    QString remark(int row) const;
    /// Why the plan cannot be carried out as it stands.
    std::optional<Refusal> problem() const;

    /// `from` names the file in the journal. Throws the `problem`.
    Import action(const QString& from) const;

private:
    struct Merging {
        SheetMerge sheets;
        Result<Character> outcome;
    };
    struct Row {
        QString nameInFile;
        QString key; ///< of that name
        std::optional<Character> present;
        Result<Character> added;
        std::vector<Result<Character>> updated; ///< by ImportWounds
        qsizetype patronRow = -1;
        ImportChoice choice = ImportChoice::Add;
        QString name;                   ///< as the choices leave it
        std::optional<Receipt> receipt; ///< for a whole sheet
        QList<Receipt> bases;
        std::shared_ptr<const Merging> merging; ///< from when that is first chosen

        bool replaces() const { return choice == ImportChoice::Merge || choice == ImportChoice::Update; }
        bool canMerge() const { return present && updated.back() && updated.back()->rules() == present->rules(); }
        const QString& wantedName() const;
        void receive(const Arrival& arrival);
        void mergeAs(SheetMerge sheets);
    };

    const Result<Character>& chosen(const Row& row) const;
    QSet<QString> nameUpdates();
    void nameRows();
    void warnOfMissingEntries();
    void warnOfContradictions(const QMap<QString, QStringList>& namesByKey);

    std::vector<Row> m_rows;
    QSet<QString> m_namesInCast;
    int m_castSize;
    FileKind m_kind;
    Portraits m_portraits;
    QJsonArray m_homebrew;
    CoteriePapers m_papers;
    QStringList m_warnings;
    ImportWounds m_wounds = ImportWounds::Keep;
};

} // namespace scarbook
