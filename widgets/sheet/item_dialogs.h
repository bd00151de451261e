#pragma once

#include "model/document/document.h"

class QWidget;

// Each edits the item at `index` of a character's list, or adds `item` where the index is past its end.
namespace scarbook {

enum class TraitFocus { Name, Note };
void openTraitDialog(Document& document, const QUuid& who, qsizetype index, const Trait& item, QWidget* parent,
                     TraitFocus focus = TraitFocus::Name);
void openWeaponDialog(Document& document, const QUuid& who, qsizetype index, const Weapon& item, QWidget* parent);
/// These two add a blank item.
void openConvictionDialog(Document& document, const QUuid& who, qsizetype index, QWidget* parent);
void openBondDialog(Document& document, const QUuid& who, qsizetype index, QWidget* parent);

} // namespace scarbook
