#include "app/window/canvas.h"
#include "tests/support/registry.h"

#include <QScreen>
#include <QTest>

namespace scarbook {

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void aWindowIsPaintedWhole_data() {
        QTest::addColumn<QSize>("shownAt");
        QTest::newRow("at the size reserved") << QSize(300, 200);
        QTest::newRow("larger") << QSize(500, 400);
    }

    void aWindowIsPaintedWhole() {
        QFETCH(const QSize, shownAt);
        QWidget window;
        window.setPalette(QPalette(Qt::red, Qt::red));
        window.resize(300, 200);
        const std::function<void()> supply = reserveCanvas(window);
        window.resize(shownAt);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        supply();

        const auto shownPixel = [&](const QPoint& at) {
            return window.screen()->grabWindow(window.winId()).toImage().pixelColor(at);
        };
        QTRY_COMPARE(shownPixel(window.rect().topLeft()), QColor(Qt::red));
        QTRY_COMPARE(shownPixel(window.rect().bottomRight()), QColor(Qt::red));
    }
};

SCARBOOK_TEST(CanvasTest)

} // namespace scarbook

#include "canvas_test.moc"
