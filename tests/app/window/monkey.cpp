#include "tests/app/window/monkey.h"

#include "tests/support/pointer.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QWindow>

namespace scarbook::testing {

Q_LOGGING_CATEGORY(monkeyLog, "monkey", QtWarningMsg)

namespace {

constexpr std::array linkSchemes{"http", "https", "ftp", "mailto", "file"};

bool takesFocus(const QWidget* control) {
    return control->focusPolicy() != Qt::NoFocus;
}

bool takesText(const QWidget* control) {
    return control->testAttribute(Qt::WA_InputMethodEnabled);
}

bool anyWillDo(const QWidget* /*control*/) {
    return true;
}

QWidget* popupOrDialog() {
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
}

/// By way of the window, as a user's keys come. The key may close it.
void sendKey(const QPointer<QWindow>& window, QKeyCombination keys, QString text = {}) {
    qCDebug(monkeyLog) << "key" << QKeySequence(keys).toString();
    if (text.isEmpty() && keys.toCombined() <= Qt::Key_AsciiTilde)
        text = QChar(keys.toCombined());
    for (const bool press : {true, false})
        if (window)
            QTest::simulateEvent(window, press, keys.key(), keys.keyboardModifiers(), text, false);
}

void sendClick(const QPointer<QWindow>& window, const QPoint& at, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseMove(window, at);
    for (const auto action : {QTest::MousePress, QTest::MouseRelease})
        if (window)
            QTest::mouseEvent(action, window, button, modifiers, at);
}

} // namespace

Monkey::Monkey(QWidget& window, const QDir& folder, quint32 seed)
    : m_window(window), m_random(seed), m_goods(folder, m_random) {
    for (const auto& [weight, run] : {std::pair{36, &Monkey::click},
                                      {3, &Monkey::drag},
                                      {2, &Monkey::turnWheel},
                                      {18, &Monkey::pressKey},
                                      {14, &Monkey::useCommand},
                                      {12, &Monkey::type},
                                      {7, &Monkey::paste},
                                      {5, &Monkey::drop}})
        m_acts.append({weight, std::bind_front(run, this)});
    // Even listing the printers would ask a real print server.
    qputenv("CUPS_SERVER", folder.filePath("no-print-server").toLocal8Bit());
    for (const char* scheme : linkSchemes)
        QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
    qApp->installEventFilter(this);
}

Monkey::~Monkey() {
    for (const char* scheme : linkSchemes)
        QDesktopServices::unsetUrlHandler(scheme);
}

void Monkey::ignoreLink(const QUrl& link) {
    qCDebug(monkeyLog) << "not opening" << link;
}

bool Monkey::eventFilter(QObject* watched, QEvent* event) {
    // Whatever is on its way when one opens, such as the rest of a double click, must not reach it.
    if (event->type() == QEvent::Show && watched->inherits("QPrintDialog")) {
        auto* chooser = static_cast<QDialog*>(watched);
        chooser->setEnabled(false);
        QTimer::singleShot(0, chooser, &QDialog::reject);
    }
    return false;
}

void Monkey::addAct(int weight, const std::function<void(QRandomGenerator&)>& act) {
    m_acts.append({weight, [this, act](QWidget& /*front*/) { act(m_random); }});
}

void Monkey::play(int acts) {
    m_actsLeft = acts;
    QEventLoop loop;
    // A timer, since Qt runs some menus and dialogs in a loop of their own, inside the act that opened them. One
    // timer would not fire again until that act had ended, so each turn is a call of its own.
    QTimer turns;
    connect(
        &turns, &QTimer::timeout, &loop,
        [&] {
            takeTurn();
            if (m_actsLeft == 0 && m_actingAt == 0 && !popupOrDialog())
                loop.quit();
        },
        Qt::QueuedConnection);
    turns.start(1);
    loop.exec();
}

void Monkey::takeTurn() {
    const int depth = QThread::currentThread()->loopLevel();
    if (depth <= m_actingAt)
        return;
    const QScopedValueRollback acting(m_actingAt, depth);
    if (m_actsLeft > 0) {
        --m_actsLeft;
        act();
    } else if (QWidget* open = popupOrDialog()) {
        open->close();
    }
}

void Monkey::act() {
    QWidget& inFront = front();
    qCDebug(monkeyLog) << m_actsLeft << "in" << &inFront;
    if (qobject_cast<QDialog*>(&inFront))
        m_visited.insert(inFront.objectName());
    // A test opens the table to this computer only, whose address is the last.
    if (auto* address = inFront.findChild<QComboBox*>("address"))
        while (address->count() > 1)
            address->removeItem(0);
    if (auto* chooser = qobject_cast<QFileDialog*>(&inFront))
        return answer(*chooser);
    if (&inFront == QApplication::activePopupWidget() && m_random.bounded(4) > 0)
        return chooseEntry(inFront);
    if (!inFront.isActiveWindow() && !QApplication::activePopupWidget())
        inFront.activateWindow();

    int total = 0;
    for (const Act& one : std::as_const(m_acts))
        total += one.weight;
    int drawn = m_random.bounded(total);
    for (const Act& one : std::as_const(m_acts)) {
        drawn -= one.weight;
        if (drawn < 0)
            return one.run(inFront);
    }
}

QWidget& Monkey::front() {
    if (QWidget* open = popupOrDialog())
        return *open;
    // It may have quit.
    m_window.show();
    QWidgetList others = QApplication::topLevelWidgets();
    others.removeIf([](const QWidget* other) { return !other->isVisible() || other->windowType() == Qt::ToolTip; });
    std::ranges::sort(others, {}, &QWidget::objectName);
    return m_random.bounded(4) > 0 ? m_window : *anyOf(others, m_random);
}

QWidget& Monkey::anyControl(QWidget& front, const std::function<bool(const QWidget*)>& fits) {
    QWidgetList controls = front.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* control) {
        // Qt keeps the panels behind a tab visible, but off to the left.
        return control->window() != &front || control->mapTo(&front, control->rect().center()).x() < 0 ||
               !control->isVisible() || !control->isEnabled() || control->size().isEmpty() || !fits(control);
    });
    QWidget& control = controls.isEmpty() ? front : *anyOf(controls, m_random);
    qCDebug(monkeyLog) << "  at" << &control;
    return control;
}

/// In the control's window, and scrolled into sight.
QPoint Monkey::anyPointIn(QWidget& control) {
    const int x = m_random.bounded(control.width());
    const QPoint point(x, m_random.bounded(control.height()));
    for (QWidget* outer = control.parentWidget(); outer && !outer->isWindow(); outer = outer->parentWidget()) {
        auto* area = qobject_cast<QScrollArea*>(outer);
        if (area && area->widget()->isAncestorOf(&control)) {
            const QPoint onPage = control.mapTo(area->widget(), point);
            area->ensureVisible(onPage.x(), onPage.y());
        }
    }
    return control.mapTo(control.window(), point);
}

void Monkey::click(QWidget& front) {
    const auto isList = [](const QWidget* control) { return control->inherits("QAbstractItemView"); };
    const auto isButton = [](const QWidget* control) { return control->inherits("QAbstractButton"); };
    const QList<std::function<bool(const QWidget*)>> kinds{takesFocus, takesFocus, takesFocus,
                                                           isList,     isButton,   anyWillDo};
    const QPoint at = anyPointIn(anyControl(front, anyOf(kinds, m_random)));
    const int how = m_random.bounded(20);
    qCDebug(monkeyLog) << "click" << at << how;
    const QPointer<QWindow> window = front.windowHandle();
    const QList<Qt::KeyboardModifiers> held{Qt::ControlModifier, Qt::ShiftModifier};
    if (how == 0)
        return QTest::mouseDClick(window, Qt::LeftButton, {}, at);
    sendClick(window, at, how < 3 ? Qt::RightButton : how < 4 ? Qt::MiddleButton : Qt::LeftButton, held.value(how - 4));
}

void Monkey::drag(QWidget& front) {
    const QPoint from = anyPointIn(anyControl(front, anyWillDo));
    const QPoint to = anyPointIn(front);
    qCDebug(monkeyLog) << "drag" << from << to;
    const QPointer<QWindow> window = front.windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    for (const QPoint& point : {(from + to) / 2, to})
        if (window)
            QTest::mouseMove(window, point);
    if (window)
        QTest::mouseRelease(window, Qt::LeftButton, {}, to);
}

void Monkey::turnWheel(QWidget& front) {
    const QPoint at = anyPointIn(anyControl(front, takesFocus));
    const QPoint turn(0, 120 * m_random.bounded(-3, 4));
    qCDebug(monkeyLog) << "wheel" << at << turn;
    QWheelEvent wheel(at, front.mapToGlobal(at), {}, turn, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(front.windowHandle(), &wheel);
}

void Monkey::pressKey(QWidget& front) {
    sendKey(front.windowHandle(), m_goods.key());
}

void Monkey::useCommand(QWidget& front) {
    // A dialog has no commands, and Enter is the way on from it.
    const auto* bar = front.findChild<QMenuBar*>();
    if (!bar)
        return sendKey(front.windowHandle(), Qt::Key_Return);
    if (m_random.bounded(3) == 0) {
        QAction* menu = anyOf(bar->actions(), m_random);
        qCDebug(monkeyLog) << "menu" << menu->text();
        return sendClick(front.windowHandle(), bar->mapTo(&front, bar->actionGeometry(menu).center()));
    }
    QList<QKeySequence> shortcuts;
    for (const QAction* action : front.findChildren<QAction*>())
        shortcuts += action->shortcuts();
    sendKey(front.windowHandle(), anyOf(shortcuts, m_random)[0]);
}

void Monkey::type(QWidget& front) {
    const QPointer<QWindow> window = front.windowHandle();
    if (m_random.bounded(3) > 0)
        anyControl(front, takesText).setFocus();
    const QString text = m_goods.text().left(12);
    qCDebug(monkeyLog) << "type" << text;
    const QWidget* open = popupOrDialog();
    for (const char32_t letter : text.toUcs4()) {
        // A file chooser may have opened, where stray text would be a path.
        if (!window || popupOrDialog() != open)
            return;
        const Qt::Key key = letter == '\n' ? Qt::Key_Return : Qt::Key(QChar::toUpper(letter));
        sendKey(window, key, QString::fromUcs4(&letter, 1));
    }
}

void Monkey::paste(QWidget& front) {
    anyControl(front, m_random.bounded(2) == 0 ? takesText : takesFocus).setFocus();
    std::unique_ptr<QMimeData> data = m_goods.data();
    qCDebug(monkeyLog) << "paste" << data->formats() << data->text().left(60);
    QApplication::clipboard()->setMimeData(data.release());
    sendKey(front.windowHandle(), Qt::CTRL | Qt::Key_V);
}

void Monkey::drop(QWidget& front) {
    std::unique_ptr<QMimeData> data = m_goods.data();
    const auto hasRowsToDrag = [](const QWidget* control) {
        const auto* list = qobject_cast<const QAbstractItemView*>(control);
        return list && list->dragEnabled() && list->selectionModel()->hasSelection();
    };
    const auto* list = qobject_cast<QAbstractItemView*>(&anyControl(front, hasRowsToDrag));
    if (list && m_random.bounded(2) == 0)
        if (QMimeData* rows = list->model()->mimeData(list->selectionModel()->selectedIndexes()))
            data.reset(rows);

    QWidget& target = anyControl(front, &QWidget::acceptDrops);
    const QPoint at = target.mapFrom(&front, anyPointIn(target));
    qCDebug(monkeyLog) << "drop" << data->formats() << data->text().left(60);
    dropOn(target, at, *data, Qt::CopyAction | Qt::MoveAction);
}

void Monkey::chooseEntry(QWidget& popup) {
    QPoint at = anyPointIn(popup);
    if (const auto* menu = qobject_cast<QMenu*>(&popup); menu && !menu->isEmpty()) {
        QAction* entry = anyOf(menu->actions(), m_random);
        qCDebug(monkeyLog) << "entry" << entry->text();
        at = menu->actionGeometry(entry).center();
    }
    sendClick(popup.windowHandle(), at);
}

void Monkey::answer(QFileDialog& chooser) {
    if (m_random.bounded(5) == 0)
        return chooser.reject();
    const bool saves = chooser.acceptMode() == QFileDialog::AcceptSave;
    const QString path = saves ? m_goods.newFile(chooser.defaultSuffix()) : m_goods.file();
    qCDebug(monkeyLog) << "choose" << path;
    auto* name = chooser.findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

} // namespace scarbook::testing
