#include "model/core/json_reader.h"
#include "tests/support/registry.h"
#include "tests/support/system.h"
#include "tests/support/table.h"
#include "widgets/portrait/portrait_image.h"

#include <QBuffer>
#include <QImageWriter>
#include <QRandomGenerator>
#include <QtEndian>

namespace scarbook {

class PortraitTest : public QObject {
    Q_OBJECT

    static QImage noise(int side = 64) {
        QImage image(side, side, QImage::Format_RGB32);
        QRandomGenerator random(1);
        for (int pixel = 0; pixel < side * side; ++pixel)
            image.setPixel(pixel % side, pixel / side, random.generate() | 0xff000000);
        return image;
    }
    static QByteArray encoded(const QImage& image, const QByteArray& format, bool progressive = false) {
        QBuffer buffer;
        QImageWriter writer(&buffer, format);
        writer.setProgressiveScanWrite(progressive);
        return writer.write(image) ? buffer.data() : QByteArray();
    }
    /// With a place in each spot where a camera or an editor leaves one, and a thumbnail that ends like a picture.
    static QByteArray photograph(int side, bool progressive = false) {
        const auto segment = [](char marker, const QByteArray& data) {
            QByteArray head{"\xff...", 4};
            head[1] = marker;
            qToBigEndian(quint16(data.size() + 2), head.data() + 2);
            return QByteArray(head + data);
        };
        QByteArray file = encoded(noise(side), "jpeg", progressive);
        file.insert(file.size() - 2, segment('\xfe', "Saltmarsh"));
        return file.insert(2, segment('\xe1', QByteArray("Exif\0\0", 6) + "Saltmarsh\xff\xd8\xff\xd9") +
                                  segment('\xed', "Photoshop Saltmarsh")) +
               "Saltmarsh";
    }
    static Result<QByteArray> load(const QByteArray& file) {
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("picture"), file);
        return loadPortrait(folder.filePath("picture"));
    }

private slots:
    void eachFormatIsReadWholeOrNotAtAll_data() {
        QTest::addColumn<QByteArray>("file");
        for (const char* format : {"png", "jpeg", "bmp", "ico", "ppm"})
            QTest::newRow(format) << encoded(noise(), format);
        if (!testing::onWindows)
            QTest::newRow("webp") << encoded(noise(), "webp");
        QTest::newRow("progressive") << encoded(noise(), "jpeg", true);
        QTest::newRow("large, with a thumbnail") << photograph(600);
        QTest::newRow("gif") << testing::readFile(testing::dataFile("portraits/noise.gif"));
    }
    void eachFormatIsReadWholeOrNotAtAll() {
        QFETCH(QByteArray, file);
        const auto stored = load(file);
        QVERIFY2(stored, qPrintable(stored.reason()));
        QCOMPARE(decodePortrait(*stored).size(), QImage::fromData(file).size().boundedTo({512, 512}));
        for (const int percent : {50, 95})
            QVERIFY(load(file.first(file.size() * percent / 100)).reason().contains("cut short"));
        for (qsizetype size = 0; size < 80; ++size)
            QVERIFY(!load(file.first(size)));
    }

    void aDrawingIsRefusedWhateverItIsCalled() {
        testing::Table table;
        table.add("'name':'Mara','rules':'health'");
        table.close();
        const QByteArray drawing = testing::readFile(testing::dataFile("portraits/lettered.svg"));
        for (const char* name : {"lettered.svg", "lettered.png"}) {
            testing::writeFile(table.file(name), drawing);
            const auto ran =
                testing::runScarbook({"apply", table.path()},
                                     fill(R"({"do":"portrait","who":"Mara","file":"%1"})", table.file(name)).toUtf8());
            QCOMPARE(ran.status, 1);
            QVERIFY(ran.error.contains("Use a PNG"));
        }
        testing::writeFile(table.file("in.json"),
                           compactJson({{"name", "A"},
                                        {"rules", "harm"},
                                        {"portrait", "data:image/png;base64," + QString(drawing.toBase64())}}));
        QCOMPARE(testing::runScarbook({"import", table.path(), table.file("in.json")}).status, 1);
        QVERIFY(decodePortrait(drawing).isNull());
        QVERIFY(!portraitEndings().contains("svg"));
    }

    void metadataIsDroppedAndPixelsAreNot() {
        QImage captioned = noise();
        captioned.setText("Place", "Saltmarsh");
        for (const QByteArray& file : {photograph(64), photograph(64, true), encoded(captioned, "png")}) {
            const QByteArray stored = *load(file);
            QVERIFY(file.contains("Saltmarsh") && !stored.contains("Saltmarsh"));
            QCOMPARE(decodePortrait(stored), QImage::fromData(file));
            QCOMPARE(*makePortrait(stored), stored);
        }
        QVERIFY(!load(photograph(600))->contains("Saltmarsh"));
        QVERIFY(!makePortrait(captioned)->contains("Saltmarsh"));
    }

    void whatAnEarlierVersionStoredIsMailedBareAndStillImports() {
        testing::Table table;
        const QByteArray half = photograph(64).first(1500);
        QVERIFY(table.document().perform(SetPortrait{table.add("'name':'Mara','rules':'health'"), half}));
        QCOMPARE(testing::runScarbook({"export", table.path(), table.file("out.json")}).status, 0);
        const QString url =
            QJsonValue(parseObject(testing::readFile(table.file("out.json"))))["characters"][0]["portrait"].toString();
        const QByteArray mailed = QByteArray::fromBase64(url.section(u',', 1).toLatin1());
        QVERIFY(!mailed.contains("Saltmarsh"));
        QCOMPARE(decodePortrait(mailed), decodePortrait(half));

        testing::Table other;
        other.close();
        const auto ran = testing::runScarbook({"import", other.path(), table.file("out.json")});
        QVERIFY2(ran.status == 0 && ran.error.contains("cut short"), qPrintable(ran.error));
    }
};
SCARBOOK_TEST(PortraitTest)

} // namespace scarbook

#include "portrait_test.moc"
