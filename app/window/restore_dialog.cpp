#include "app/window/restore_dialog.h"

#include "model/core/words.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"

#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace scarbook {

void openRestoreDialog(const QString& firstOf, QWidget* parent, const std::function<void(const Backup&)>& restore) {
    QList<Backup> backups = firstOf.isEmpty() ? QList<Backup>() : backupsOf(firstOf);
    for (const Backup& backup : backupsOf())
        if (std::ranges::find(backups, backup.path, &Backup::path) == backups.end())
            backups.append(backup);

    auto* dialog = new Dialog(Words::tr("Restore from backup"), Words::tr("Open as a copy…"), parent);
    dialog->setObjectName("restoreDialog");
    dialog->setPreferredWidth(520);
    auto* list = new QListWidget;
    list->setObjectName("backups");
    list->setAccessibleName(Words::tr("Backups"));
    list->setSpacing(2);
    for (const Backup& backup : std::as_const(backups))
        list->addItem(fill(backup.beforeMigration ? Words::tr("%1  ·  %2, before an upgrade") : Words::tr("%1  ·  %2"),
                           backup.chronicle, QLocale().toString(backup.day)));
    list->setCurrentRow(0);
    dialog->body()->addWidget(list);
    dialog->body()->addWidget(new Label(
        fill(Words::tr("A chronicle is backed up on each day that it is opened. Restoring makes a new file, and leaves "
                       "the chronicle and the backup as they are. Backups are in %1."),
             QDir::toNativeSeparators(backupRoot())),
        Label::Role::Small, Label::Fit::Wrap));
    setRefusal(dialog->primaryButton(), backups.isEmpty() ? Words::tr("There are no backups yet.") : QString());

    QObject::connect(list, &QListWidget::doubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { restore(backups[std::max(0, list->currentRow())]); });
    dialog->openAndForget();
}

} // namespace scarbook
