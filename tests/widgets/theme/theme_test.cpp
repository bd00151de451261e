#include "tests/support/registry.h"
#include "widgets/controls/label.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFontInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QVBoxLayout>

#include <cmath>

namespace scarbook {

class ThemeTest : public QObject {
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrast(const QColor& one, const QColor& other) {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
        };
        const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    static QStringList tooFaint(const QList<QColor>& inks, const QList<QColor>& grounds, double least) {
        QStringList faults;
        for (const QColor& ink : inks)
            for (const QColor& ground : grounds)
                if (contrast(ink, ground) < least)
                    faults.append(ink.name() + " on " + ground.name());
        return faults;
    }

private slots:
    void cleanup() { applyTheme(Theme::Dark); }

    void textAndMarksStandOutInEveryTheme() {
        for (const Theme theme : allOf<Theme>()) {
            applyTheme(theme);
            const Colors& c = colors();
            const QList<QColor> grounds{c.page, c.panel, c.field, c.raised, c.selection};
            const double text = theme == Theme::HighContrast ? 7 : 4.5;
            const QStringList faults = tooFaint({c.text, c.muted, c.heading, c.warning, c.danger}, grounds, text) +
                                       tooFaint({c.text}, {c.checked, QPalette().highlight().color()}, text) +
                                       tooFaint({c.onPrimary}, {c.primary}, 4.5) +
                                       tooFaint({c.outline, c.wound, c.focus}, grounds, 3) +
                                       tooFaint({c.chart}, {c.panel}, 3);
            QVERIFY2(faults.isEmpty(), qPrintable(keyOf(theme) + ": " + faults.join(", ")));
        }
    }

    void theBundledFontsAreUsed() {
        QCOMPARE(QFontInfo(fontOf(TextStyle::Heading)).family(), "Cardo");
        QCOMPARE(QFontInfo(QApplication::font()).family(), "Scarbook Sans");
        QCOMPARE(QFontInfo(QApplication::font()).pixelSize(), 13);
    }

    void openWidgetsFollowThemeAndZoom() {
        QWidget window;
        const auto* heading = new Label("Harm", Label::Role::Heading, Label::Fit::Whole, &window);
        auto* button = new QPushButton("Apply", &window);
        setButtonRole(button, ButtonRole::Primary);
        window.show();
        const QSize before = button->sizeHint();

        applyTheme(Theme::Light, 150);
        QCoreApplication::processEvents();
        QCOMPARE(heading->palette().windowText().color(), colorsOf(Theme::Light).heading);
        QCOMPARE(heading->fontInfo().pixelSize(), 27);
        QCOMPARE(button->fontInfo().pixelSize(), 20);
        QCOMPARE(button->sizeHint().height(), before.height() * 3 / 2);
        QCOMPARE(window.grab().toImage().pixelColor(window.rect().bottomRight()), colorsOf(Theme::Light).panel);
    }

    void iconsTakeTheThemesColour() {
        const QIcon lock = iconOf(Icon::Lock);
        for (const Theme theme : allOf<Theme>()) {
            applyTheme(theme);
            QCOMPARE(lock.pixmap(32).toImage().pixelColor(16, 22), colors().muted);
        }
        for (int icon = 0; icon <= int(Icon::Pencil); ++icon)
            QVERIFY(!iconOf(Icon(icon)).pixmap(16).isNull());
    }

    void everyKindOfControlShowsTheKeyboardsFocus() {
        QWidget window;
        auto* layout = new QVBoxLayout(&window);
        const QWidgetList controls{new QPushButton("A"), new QCheckBox("B"), new QComboBox, new QSpinBox,
                                   new QLineEdit};
        for (QWidget* control : controls)
            layout->addWidget(control);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        controls.last()->setFocus();
        for (QWidget* control : controls) {
            const auto edge = [control] { return control->grab().toImage().pixelColor(control->width() / 2, 1); };
            QVERIFY(edge() != colors().focus);
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
            QCOMPARE(edge(), colors().focus);
        }
    }

    void theWheelScrollsThePageUnlessTheFieldHasFocus() {
        QScrollArea area;
        auto* page = new QWidget;
        page->setFixedSize(200, 2000);
        auto* spin = new QSpinBox(page);
        auto* combo = new QComboBox(page);
        spin->setValue(5);
        combo->addItems({"a", "b"});
        combo->move(100, 0);
        area.setWidget(page);
        area.show();
        QVERIFY(QTest::qWaitForWindowActive(&area));
        area.setFocus();
        const auto turnWheelOver = [&](QWidget* field) {
            area.verticalScrollBar()->setValue(0);
            const QPoint at = field->mapTo(&area, field->rect().center());
            QWheelEvent wheel(at, area.mapToGlobal(at), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&wheel);
            qApp->notify(field, &wheel);
            return area.verticalScrollBar()->value();
        };
        QVERIFY(turnWheelOver(spin) > 0);
        QVERIFY(turnWheelOver(combo) > 0);
        QCOMPARE(spin->value(), 5);
        QCOMPARE(combo->currentIndex(), 0);

        spin->setFocus();
        QCOMPARE(turnWheelOver(spin), 0);
        QCOMPARE(spin->value(), 4);
    }
};

SCARBOOK_TEST(ThemeTest)

} // namespace scarbook

#include "theme_test.moc"
