#pragma once

#include "model/rulebook/rulebook.h"

// The usual homebrew as the fields of a form, and its translation to and from a definition.
namespace scarbook {

enum class Lasting { Scene, NextRoll, NextHit, Turns, Scenes, Nights, Slumber, Ended };
Names<Lasting> namesOf(Lasting);

/// The fields that hold a number or a formula.
enum class FormAmount { Checks, Hunger, Modifier, Armor, AddedHarm, Length, Harm, Healing };

struct HomebrewForm {
    EntryKind kind = EntryKind::Power;
    QString name;
    QString text; ///< without one, the definition gets `suggestedText`
    QString byHand;
    QString discipline;
    int level = 1;
    bool used = true;  ///< or else always on
    QList<Stat> stats; ///< to roll; the rest then happens on 7 or more
    std::optional<Edge> edge;
    DamageType harmType = DamageType::Superficial;
    Lasting lasting = Lasting::Scene;
    std::array<QString, std::size_t(FormAmount::Healing) + 1> amounts; ///< as typed; empty for none
    QJsonObject original; ///< what the form was filled from; all that it has no field for is kept

    QString& operator[](FormAmount amount) { return amounts[std::size_t(amount)]; }
    const QString& operator[](FormAmount amount) const { return amounts[std::size_t(amount)]; }
    /// Whether the field means anything, given the others.
    bool takes(FormAmount amount) const;
    bool canBeUsed() const;
    bool canBePassive() const;
};

/// The kinds that need nothing but what the form has.
QList<EntryKind> formKinds();

HomebrewForm formOf(const QJsonObject& definition);
/// Under a name that is free.
HomebrewForm formOfCopy(const Rulebook& book, const Entry& entry);
QJsonObject definitionOf(const HomebrewForm& form);
QString suggestedText(const HomebrewForm& form);
/// A definition without any of the mechanics that its form shows.
QJsonObject beyondForm(const QJsonObject& original);
/// What the definition has beyond the form, in a few words each.
QStringList keptBeyond(const HomebrewForm& form);

/// Refused as the loader would.
Result<Formula> formulaIn(const QString& typed);

enum class FormPlace { Name, Way, Roll, Whole };
struct FormFault {
    std::variant<FormPlace, FormAmount> place;
    QString reason;
};
/// `edited` is the homebrew that the definition replaces. Only it may have the same id, and it must.
std::optional<FormFault> faultIn(const QJsonObject& definition, const Rulebook& book,
                                 const std::optional<EntryKey>& edited);
std::optional<FormFault> faultIn(const HomebrewForm& form, const Rulebook& book, const std::optional<EntryKey>& edited);

/// The definition with its id written out, so that its name can change later.
QJsonObject withId(QJsonObject definition);

} // namespace scarbook
