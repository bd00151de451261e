#include "model/core/result.h"
#include "tests/support/registry.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/dots_widget.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/segmented.h"

#include <QAccessible>
#include <QLineEdit>
#include <QScreen>
#include <QSignalSpy>
#include <QTextDocumentFragment>
#include <QThread>
#include <QTimer>

namespace scarbook {

class ControlsTest : public QObject {
    Q_OBJECT
private slots:
    void dotsAreSetByClicksAndKeys() {
        DotsWidget dots({1, 10});
        const QSignalSpy edits(&dots, &DotsWidget::valueEdited);
        dots.show();
        dots.setValue(2);
        const auto click = [&](int dot) { QTest::mouseClick(&dots, Qt::LeftButton, {}, dots.dotRect(dot).center()); };
        click(4);
        click(4);
        QTest::keyClick(&dots, Qt::Key_Right);
        QTest::keyClick(&dots, Qt::Key_Home);
        click(1);
        QTest::keyClicks(&dots, "7");
        dots.setReadOnly(true);
        click(9);
        QCOMPARE(QList<QVariantList>(edits), (QList<QVariantList>{{4}, {3}, {4}, {1}, {7}}));
    }

    void dotsWrapAndSpeak() {
        DotsWidget dots({0, 20});
        QVERIFY(dots.heightForWidth(dots.sizeHint().width() / 2) > dots.sizeHint().height());
        QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&dots);
        accessible->valueInterface()->setCurrentValue(11);
        accessible->actionInterface()->doAction(QAccessibleActionInterface::increaseAction());
        QCOMPARE(accessible->text(QAccessible::Value), "12 of 20");
    }

    void usersTextStaysAsTyped() {
        const QString name = "<b>Vlad</b> & Co";
        QCOMPARE(QTextDocumentFragment::fromHtml(plainToolTip(name)).toPlainText(), name);
        QVERIFY(QKeySequence::mnemonic(withoutMnemonic("R&D")).isEmpty());
        QVERIFY(Label(name).sizeHint().width() > Label("Vlad & Co").sizeHint().width());
    }

    void longTextNeverWidensALayout() {
        for (const auto fit : {Label::Fit::Elide, Label::Fit::Wrap})
            QVERIFY(Label(QString(200, u'W'), Label::Role::Body, fit).minimumSizeHint().width() < 50);
    }

    void segmentsAreChosenByClicksAndArrowsAndWrap() {
        Segmented segments;
        for (int id = 0; id < 3; ++id)
            segments.addSegment(id, "Choice", {});
        const QSignalSpy chosen(&segments, &Segmented::chosen);
        segments.show();
        QVERIFY(QTest::qWaitForWindowActive(&segments));
        segments.setCurrent(2);
        QTest::mouseClick(segments.segment(0), Qt::LeftButton);
        QTest::keyClick(segments.segment(0), Qt::Key_Right);
        QCOMPARE(QList<QVariantList>(chosen), (QList<QVariantList>{{0}, {1}}));
        QVERIFY(segments.heightForWidth(segments.segment(0)->width()) > 3 * segments.segment(0)->height());
    }

    void aDialogFitsTheScreenAndTabsToItsButtonsLast() {
        Dialog dialog("Title", "Apply");
        QWidgetList order;
        for (int row = 0; row < 60; ++row)
            dialog.body()->addWidget(order.emplaceBack(new QLineEdit));
        order << dialog.addButton("More", "more") << dialog.cancelButton() << dialog.primaryButton();
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QVERIFY(dialog.height() < dialog.screen()->availableSize().height());
        QVERIFY(dialog.rect().contains(dialog.primaryButton()->geometry()));
        for (QWidget* next : std::as_const(order)) {
            QCOMPARE(dialog.focusWidget(), next);
            QVERIFY(!next->visibleRegion().isEmpty());
            QTest::keyClick(next, Qt::Key_Tab);
        }
    }

    void longWorkShowsProgressAndCanBeCancelled() {
        QTimer user;
        connect(&user, &QTimer::timeout, this, [] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget()))
                QTest::mouseClick(dialog->cancelButton(), Qt::LeftButton);
        });
        user.start(10);
        QVERIFY(!runWithProgress(nullptr, "Working", [](const ReportProgress& report) {
            while (report(1, 2))
                QThread::msleep(1);
        }));
    }

    void aRefusalCrossesBackFromTheWorker() {
        const auto work = [](const ReportProgress& /*report*/) { refuse("No room."); };
        QCOMPARE(attempt([&] { runWithProgress(nullptr, "Working", work); }).reason(), "No room.");
    }
};

SCARBOOK_TEST(ControlsTest)

} // namespace scarbook

#include "controls_test.moc"
