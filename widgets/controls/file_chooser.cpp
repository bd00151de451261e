#include "widgets/controls/file_chooser.h"

#include "model/core/words.h"
#include "widgets/controls/ask_before.h"
#include "widgets/controls/reading_order.h"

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

void useWithEnding(QWidget* parent, const QString& path, const QStringList& endings, const UsePath& use) {
    if (endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return use(path);
    const QString named = (path.endsWith(u'.') ? path : path + u'.') + endings.first();
    if (!QFileInfo::exists(named))
        return use(named);
    askBefore(parent, Words::tr("Replace the File?"),
              fill(Words::tr("%1 already exists. Replace it?"), isolated(QFileInfo(named).fileName())),
              Words::tr("&Replace"), [use, named] { use(named); });
}

} // namespace

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const QString& folder,
                      const UsePath& use) {
    auto* chooser = new QFileDialog(parent, title, folderOrDocuments(folder), filter);
    chooser->setFileMode(QFileDialog::ExistingFile);
    openChooser(chooser, use);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggested,
                      const UsePath& use, const QStringList& otherEndings) {
    const QStringList endings = QStringList{QFileInfo(suggested).suffix()} + otherEndings;
    auto* chooser = new QFileDialog(parent, title, suggested, filter);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    // Qt adds this only to a name without a dot, which "St. Louis by Night" is not.
    chooser->setDefaultSuffix(endings.first());
    openChooser(chooser, [parent, endings, use](const QString& path) { useWithEnding(parent, path, endings, use); });
}

QString suggestPath(const QString& folder, QString name, const QString& ending) {
    static const QRegularExpression unfit(R"([/\\:*?"<>|]|^\.)");
    // Windows takes these for devices whatever their ending, and a file made anywhere may be mailed there.
    static const QRegularExpression device(R"(^(con|prn|aux|nul|(com|lpt)[0-9¹²³])(?= ?(\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    name = excerpt(name.replace(unfit, QStringLiteral(" ")).simplified()).replace(device, QStringLiteral("\\1_"));
    return QDir(folderOrDocuments(folder)).filePath(name + u'.' + ending);
}

} // namespace scarbook
