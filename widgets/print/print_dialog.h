#pragma once

class QWidget;

namespace scarbook {

class Document;
class Selection;

/// What the dialog starts with.
enum class PrintSubject { Characters, Coterie };

/// Opens the Print dialog ("printDialog") window-modally, and returns at once.
void openPrint(Document& document, const Selection& selection, QWidget* parent,
               PrintSubject subject = PrintSubject::Characters);

} // namespace scarbook
