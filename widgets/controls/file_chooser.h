#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// Each opens a window-modal file dialog named "QFileDialog", and returns at once. `use` is called after it has closed.
namespace scarbook {

using UsePath = std::function<void(const QString& path)>;

/// Starts in `folder`, or in the user's documents if there is no such folder.
void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const QString& folder,
                      const UsePath& use);
/// A name that has neither the ending of `suggested` nor one of `otherEndings` gets the former. If that makes it
/// the name of a file that exists, which the dialog could not know, the user is asked first.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggested,
                      const UsePath& use, const QStringList& otherEndings = {});

/// A path for a new file named after a user's text, in `folder` or else in the user's documents.
QString suggestPath(const QString& folder, QString name, const QString& ending);

} // namespace scarbook
