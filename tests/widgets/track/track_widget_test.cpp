#include "tests/support/registry.h"
#include "widgets/controls/card.h"
#include "widgets/track/track_painter.h"
#include "widgets/track/track_widget.h"

#include <QAccessible>
#include <QPainter>
#include <QShortcut>

namespace scarbook {

class TrackWidgetTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TrackWidget> m_track;
    QList<Marks> m_edits;

    QString shown() const {
        QString text;
        for (const auto& box : m_track->boxes())
            text += !box ? u'.' : *box == Mark::Slash ? u'/' : *box == Mark::Cross ? u'X' : u'#';
        return text;
    }
    void click(int box, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(m_track.get(), button, {}, m_track->boxRect(box).center());
    }
    void leave() {
        QEvent event(QEvent::Leave);
        QCoreApplication::sendEvent(m_track.get(), &event);
    }

private slots:
    void init() {
        m_edits.clear();
        m_track = std::make_unique<TrackWidget>();
        m_track->setTrack({Rules::Health, 5, {}});
        connect(m_track.get(), &TrackWidget::marksEdited, this, [this](const Marks& marks) {
            m_edits.append(marks);
            m_track->setTrack({m_track->track().rules, m_track->track().maximum, marks});
        });
        m_track->show();
        QVERIFY(QTest::qWaitForWindowActive(m_track.get()));
    }
    void cleanup() { m_track.reset(); }

    void aCopiedBoxOrDotLooksLikeOneThatIsDrawn() {
        struct Shapes : QWidget {
            static void paintOn(QPaintDevice* device) {
                QPainter painter(device);
                painter.fillRect(0, 0, 400, 120, Qt::darkBlue);
                int top = 0;
                for (const Ink& ink : {screenInk(), paperInk()}) {
                    for (const int side : {14, 30}) {
                        paintTrack(painter, QPoint(0, top), {Rules::Health, 3, {2, 1, 1}}, side, 200, ink);
                        paintTrack(painter, QPoint(200, top), {Rules::Health, 2, {}}, side, 100, ink);
                        paintDot(painter, QRect(300, top, side, side), true, ink);
                        paintDot(painter, QRect(340, top, side, side), false, ink);
                        top += 30;
                    }
                }
            }
            void paintEvent(QPaintEvent* /*event*/) override { paintOn(this); }
        } shapes;
        shapes.resize(400, 120);
        const QImage copied = shapes.grab().toImage();
        QImage drawn = copied;
        Shapes::paintOn(&drawn);
        for (int y = 0; y < drawn.height(); ++y)
            for (int x = 0; x < drawn.width(); ++x)
                QVERIFY(std::abs(qGray(copied.pixel(x, y)) - qGray(drawn.pixel(x, y))) <= 3);
    }

    void aShortHeadingStaysWholeBesideALongNote() {
        Card card("Harm");
        card.setNote("Dying at 0 HP with 3 Aggravated; dead with 6");
        card.resize(150, 80);
        card.show();
        const Label* heading = card.findChild<Label*>();
        QVERIFY(heading->text() == "Harm" && heading->width() >= heading->sizeHint().width());
        QVERIFY(card.width() < card.sizeHint().width());
    }

    void marksKeepTheirPlacesUntilThePointerLeaves() {
        click(2);
        QCOMPARE(shown(), "///..");
        click(2);
        click(2);
        QCOMPARE(shown(), "//#..");
        leave();
        QCOMPARE(shown(), "#//..");
        QCOMPARE(m_edits, (QList<Marks>{{.slash = 3}, {.slash = 2, .cross = 1}, {.slash = 2, .fill = 1}}));
    }

    void aDoubleClickIsTwoClicks() {
        QTest::mouseDClick(m_track->windowHandle(), Qt::LeftButton, {}, m_track->boxRect(1).center());
        QCOMPARE(shown(), "/X...");
    }

    void rightClickAndDeleteClearAnyMarkEvenTheLast() {
        bool shortcutFired = false;
        new QShortcut(QKeySequence::Delete, m_track.get(), [&] { shortcutFired = true; });
        m_track->setTrack({Rules::Harm, 3, {.slash = 1, .fill = 1}});
        click(0, Qt::RightButton);
        QCOMPARE(shown(), "./.");
        QTest::keyClick(m_track.get(), Qt::Key_Right);
        QTest::keyClick(m_track.get(), Qt::Key_Delete);
        QCOMPARE(m_edits, (QList<Marks>{{.slash = 1}, {}}));
        QVERIFY(!shortcutFired);
    }

    void marksKeepTheirPlacesUntilTheKeyboardLeaves() {
        m_track->setFocus();
        for (const auto key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Space})
            QTest::keyClick(m_track.get(), key);
        leave();
        QCOMPARE(shown(), "/X...");
        m_track->clearFocus();
        QCOMPARE(shown(), "X/...");
    }

    void otherMarksReplaceThoseShown() {
        click(3);
        m_track->setTrack({Rules::Health, 5, {.cross = 1}});
        QCOMPARE(shown(), "X....");
    }

    void hoveringPreviewsWithoutMarking() {
        const auto middleOf = [this](int box) {
            return m_track->grab().toImage().pixel(m_track->boxRect(box).center());
        };
        const QRgb empty = middleOf(0);
        QTest::mouseMove(m_track->windowHandle(), m_track->boxRect(2).center());
        QVERIFY(middleOf(0) != empty);
        QCOMPARE(middleOf(3), empty);
        QVERIFY(m_edits.isEmpty());
    }

    void aReadOnlyTrackIgnoresClicks() {
        m_track->setReadOnly(true);
        click(1);
        QCOMPARE(shown(), ".....");
    }

    void longTracksWrapInWholeGroups() {
        const TrackLayout layout = layoutTrack(200, 20, 300);
        QCOMPARE(layout.boxes.size(), 200);
        QVERIFY(layout.size.width() <= 300);
        QCOMPARE(layout.boxes[12].topLeft(), QPointF(0, 23));
    }

    void anyTrackFitsOneLine() {
        QImage image(300, 40, QImage::Format_ARGB32);
        for (const int maximum : {1, 9, 18, 25, 200}) {
            image.fill(0);
            QPainter painter(&image);
            paintTrackInLine(painter, {0, 0, 200, 14}, {Rules::Health, maximum, {1, 1, maximum / 2}}, paperInk());
            painter.end();
            const QImage line = image.copy(0, 0, 201, 15); // with a pixel for antialiasing
            QCOMPARE(line.copy(image.rect()), image);
            QVERIFY(line != line.copy(line.rect().translated(300, 0)));
        }
    }

    void eachBoxSpeaksAndActs() {
        m_track->setTrack({Rules::Harm, 9, {.slash = 1, .fill = 2}});
        const QAccessibleInterface* track = QAccessible::queryAccessibleInterface(m_track.get());
        QCOMPARE(track->childCount(), 9);
        QAccessibleInterface* third = track->child(2);
        QCOMPARE(third->text(QAccessible::Name), "Harm, box 3 of 9, Superficial");
        third->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(third->text(QAccessible::Name), "Harm, box 3 of 9, Aggravated");
        third->actionInterface()->doAction("Clear");
        QCOMPARE(m_edits.last(), (Marks{.fill = 2}));
    }
};

SCARBOOK_TEST(TrackWidgetTest)

} // namespace scarbook

#include "track_widget_test.moc"
