#include "tests/app/window/window_rig.h"

#include "model/store/folders.h"
#include "tests/support/pointer.h"

#include <QDir>
#include <QMenuBar>
#include <QSettings>
#include <QTest>

namespace scarbook::testing {

const Character& WindowRig::operator[](const QString& name) const {
    const Character* character = document().cast().findByName(name);
    if (!character)
        qFatal("Nobody is named %s", qPrintable(name));
    return *character;
}

void WindowRig::press(const QKeySequence& keys) {
    const PlayDialog inFront(window);
    QTest::keySequence(&window, keys);
    QCoreApplication::processEvents();
}

void WindowRig::menu(char mnemonic, const QStringList& path) {
    press(QKeySequence(QString("Alt+") + mnemonic));
    chooseFromMenu(path);
}

void WindowRig::turnTo(const QString& name) {
    press(QKeySequence::Find);
    hand.type("rosterSearch", name + '\n');
    QCOMPARE(window.workspace()->selection.current(), (*this)[name].id);
}

void forgetUser() {
    QSettings().clear();
    userFolder().removeRecursively();
}

} // namespace scarbook::testing
