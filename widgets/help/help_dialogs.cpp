#include "model/core/words.h"
#include "widgets/controls/card.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/label.h"
#include "widgets/help/help.h"
#include "widgets/theme/fonts.h"

#include <QApplication>
#include <QDirIterator>
#include <QGridLayout>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>

namespace scarbook {
namespace {

using KeyList = QList<std::pair<QString, QString>>;

Dialog* makeNotice(const QString& title, const QString& name, int width, QWidget* parent) {
    auto* dialog = new Dialog(title, Words::tr("Close"), parent);
    dialog->setObjectName(name);
    dialog->setPreferredWidth(width);
    dialog->cancelButton()->hide();
    return dialog;
}

/// As the menu has it, unless that text changes with every step.
QString commandName(const QAction& action) {
    return action.whatsThis().isEmpty() ? action.text().remove(u'&').remove(u'…') : action.whatsThis();
}

KeyList keysIn(const QMenu* menu) {
    KeyList keys;
    for (const QAction* action : menu->actions()) {
        if (const QMenu* inner = action->menu())
            keys += keysIn(inner);
        else if (!action->shortcut().isEmpty())
            keys.append({commandName(*action), action->shortcut().toString(QKeySequence::NativeText)});
    }
    return keys;
}

Card* keyCard(const QString& heading, const KeyList& keys) {
    auto* card = new Card(heading);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    card->body()->addLayout(grid);
    for (int row = 0; row < keys.size(); ++row) {
        grid->addWidget(new Label(keys[row].first, Label::Role::Muted, Label::Fit::Elide), row, 0);
        grid->addWidget(new Label(keys[row].second), row, 1, Qt::AlignRight);
    }
    return card;
}

QString licenceTexts() {
    QStringList paths;
    for (QDirIterator files(":/", {"*LICENSE*"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths.append(files.next());
    paths.sort();
    QStringList texts;
    for (const QString& path : std::as_const(paths))
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            texts.append(QString::fromUtf8(file.readAll()).trimmed());
    return texts.join(QStringLiteral("\n\n———\n\n"));
}

} // namespace

void openShortcuts(const QMenuBar* menus, QWidget* parent) {
    QList<std::pair<QString, KeyList>> groups{{Words::tr("On the sheet"),
                                               {{Words::tr("Next or previous control"), Words::tr("Tab, Shift+Tab")},
                                                {Words::tr("Move along a track"), Words::tr("Arrows")},
                                                {Words::tr("Mark or worsen a box"), Words::tr("Space")},
                                                {Words::tr("Clear a box"), Words::tr("Delete")},
                                                {Words::tr("Set dots"), Words::tr("Digits, arrows")},
                                                {Words::tr("Set one stat after another"), Words::tr("Digits, minus")}}},
                                              {Words::tr("In an attack"),
                                               {{Words::tr("The table’s dice"), Words::tr("Digits")},
                                                {Words::tr("Attacker, target"), Words::tr("Alt+A, Alt+T")},
                                                {Words::tr("Weapon, modifier"), Words::tr("Alt+W, Alt+M")}}}};
    for (const QAction* title : menus->actions())
        groups.append({title->iconText(), keysIn(title->menu())});

    Dialog* dialog = makeNotice(Words::tr("Keyboard shortcuts"), "shortcutsDialog", 1000, parent);
    auto* columns = new QHBoxLayout;
    dialog->body()->addLayout(columns);
    std::array<std::pair<qsizetype, QVBoxLayout*>, 3> stacks;
    for (auto& [lines, stack] : stacks)
        columns->addLayout(stack = new QVBoxLayout, 1);
    for (const auto& [heading, keys] : std::as_const(groups)) {
        auto& [lines, stack] = *std::ranges::min_element(stacks, {}, [](const auto& one) { return one.first; });
        stack->addWidget(keyCard(heading, keys));
        lines += keys.size() + 3;
    }
    for (const auto& [lines, stack] : stacks)
        stack->addStretch(1);
    dialog->openAndForget();
}

void openAbout(QWidget* parent) {
    Dialog* dialog =
        makeNotice(fill(Words::tr("Scarbook %1"), QCoreApplication::applicationVersion()), "aboutDialog", 680, parent);
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(scaled(88)));
    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    top->addWidget(icon);
    top->addWidget(
        new Label(
            fill(
                Words::tr(
                    "Character sheets for vampire tabletop games. Free software, under the MIT licence.\n\n"
                    "The Harm rules are those of Coterie (CC0). The typefaces Cardo and Inter are under "
                    "the SIL Open Font License, and Bootstrap Icons under the MIT licence. Scarbook "
                    "runs on Qt %1 and libcsv (both LGPL), SQLite (public domain), simdjson (Apache 2.0), CLI11 (BSD), "
                    "Boost (Boost Software License) and qrcodegen (MIT)."),
                qVersion()),
            Label::Role::Body, Label::Fit::Wrap),
        1);
    dialog->body()->addLayout(top);
    auto* licences = new QPlainTextEdit(licenceTexts());
    licences->setObjectName("licences");
    licences->setAccessibleName(Words::tr("Licences"));
    licences->setReadOnly(true);
    licences->setTabChangesFocus(true);
    licences->setMinimumHeight(scaled(220));
    dialog->body()->addWidget(licences);
    dialog->openAndForget();
}

} // namespace scarbook
