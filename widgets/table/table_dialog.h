#pragma once

class QAbstractButton;
class QWidget;

namespace scarbook {

class TableHost;

/// Opens the table, and shows its seats. It is named "tableDialog".
void openTableDialog(TableHost& host, QWidget* parent);
/// For the status bar: says that the table is open and who is connected, and leads to the dialog.
QAbstractButton* makeTableStatus(TableHost& host, QWidget* window);

} // namespace scarbook
