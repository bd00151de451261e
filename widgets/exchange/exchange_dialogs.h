#pragma once

#include "model/change/action.h"

class QWidget;

// Characters into the open chronicle and out of it. Nothing is imported until the preview ("importDialog") is accepted.
namespace scarbook {

class Document;

void chooseAndImport(Document& document, QWidget* parent);
/// By its ending.
bool isImportable(const QString& path);
void importFile(Document& document, const QString& path, QWidget* parent);
/// Cells copied from a spreadsheet with their header row, or JSON.
void importPasted(Document& document, const QString& text, QWidget* parent);

void openExport(Document& document, const Ids& selected, QWidget* parent); // exportDialog

} // namespace scarbook
