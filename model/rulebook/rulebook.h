#pragma once

#include "model/rulebook/entry.h"

namespace scarbook {

/// The tag that a weapon or armor names, with the N of an id such as `2-fireproof`.
struct HeldTag {
    const Entry* entry = nullptr;
    int number = 0;
};

/// The built-in entries and one chronicle's homebrew. It is a value that is cheap to copy, and its entries last as long
/// as any copy does.
class Rulebook {
public:
    Rulebook() = default;
    /// Definitions that cannot be read are kept, but give no entry.
    explicit Rulebook(const QJsonArray& homebrew);

    /// Null for an id that is not in the book.
    const Entry* find(EntryKind kind, const QString& id) const;
    const Entry* find(const EntryKey& key) const { return find(key.kind, key.id); }
    /// By id or by name, in any case, in the first of the kinds that has it.
    const Entry* findNamed(const QList<EntryKind>& kinds, const QString& name) const;
    /// Also finds `2-fireproof` as `n-fireproof`, `recharge-dawn` as `recharge-x`, and `ghoul-warded` as the one whose
    /// name begins with a blank in brackets and has that ending.
    HeldTag findTag(const QString& id) const;
    /// In the book's order, and then the homebrew.
    QList<const Entry*> all(EntryKind kind) const;
    QList<const Entry*> all() const;

    /// The entry that gives the words and the picks of an attack, or of Feeding.
    static const Entry* moveOf(MoveFacts::Engine engine);
    /// The Moves with passive rules, which bind everyone who has a Playbook.
    static const QList<const Entry*>& generalRules();

    bool isHomebrew(const Entry& entry) const;
    QJsonArray homebrew() const;
    /// A sentence for each definition that gives no entry.
    QStringList faults() const;
    /// Each takes the place of any homebrew of its kind and id. Throws a Refusal that names the entry and key at fault.
    Rulebook with(const QJsonArray& definitions) const;
    Rulebook without(const EntryKey& key) const;

    bool operator==(const Rulebook& other) const { return m_own == other.m_own || homebrew() == other.homebrew(); }

private:
    struct Shelf;
    static const Shelf& builtIn();

    std::shared_ptr<const Shelf> m_own;
};

/// The name of a tag as a weapon has it: "2-Fireproof".
QString tagName(const Rulebook& book, const QString& id);
/// The entry's name, or the id itself for one that is missing from the book.
QString entryName(const Rulebook& book, const QList<EntryKind>& kinds, const QString& id);

} // namespace scarbook
