#include "widgets/controls/file_chooser.h"

#include "model/core/words.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace scarbook {
namespace {

QString folderOrDocuments(const QString& folder) {
    for (const QString& place : {folder, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)})
        if (QFileInfo(place).isDir())
            return place;
    return QDir::homePath();
}

void openChooser(QFileDialog* chooser, const UsePath& use) {
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(chooser, &QFileDialog::fileSelected, chooser->parent(), use, Qt::QueuedConnection);
    chooser->open();
}

} // namespace

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const QString& folder,
                      const UsePath& use) {
    auto* chooser = new QFileDialog(parent, title, folderOrDocuments(folder), filter);
    chooser->setFileMode(QFileDialog::ExistingFile);
    openChooser(chooser, use);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggested,
                      const UsePath& use) {
    auto* chooser = new QFileDialog(parent, title, suggested, filter);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QFileInfo(suggested).suffix());
    openChooser(chooser, use);
}

QString suggestPath(const QString& folder, QString name, const QString& ending) {
    static const QRegularExpression unfit(R"([/\\:*?"<>|]|^\.)");
    name = excerpt(name.replace(unfit, QStringLiteral(" ")).simplified());
    return QDir(folderOrDocuments(folder)).filePath(name + u'.' + ending);
}

} // namespace scarbook
