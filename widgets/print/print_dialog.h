#pragma once

class QWidget;

namespace scarbook {

class Document;
class Selection;

/// Opens the Print dialog ("printDialog") window-modally, and returns at once.
void openPrint(Document& document, const Selection& selection, QWidget* parent);

} // namespace scarbook
