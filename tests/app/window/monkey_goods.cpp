#include "tests/app/window/monkey_goods.h"

#include "tests/support/table.h"

#include <QImage>
#include <QUrl>

namespace scarbook::testing {
namespace {

QImage plainPicture(const QSize& size) {
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::darkRed);
    return picture;
}

} // namespace

MonkeyGoods::MonkeyGoods(const QDir& folder, QRandomGenerator& random) : m_folder(folder), m_random(random) {
    plainPicture({90, 120}).save(m_folder.filePath("face.png"));
    writeFile(m_folder.filePath("cut.png"), readFile(m_folder.filePath("face.png")).first(60));
    writeFile(m_folder.filePath("roster.tsv"), cells().toUtf8());
    writeFile(m_folder.filePath("empty.csv"), {});
    writeFile(m_folder.filePath("broken.json"), R"({"characters":[{"name":)");
}

QKeyCombination MonkeyGoods::key() {
    using namespace Qt;
    static const QList<QKeyCombination> keys{Key_Return,
                                             Key_Return,
                                             Key_Escape,
                                             Key_Escape,
                                             Key_Tab,
                                             Key_Tab,
                                             SHIFT | Key_Backtab,
                                             Key_Space,
                                             Key_Space,
                                             Key_Delete,
                                             Key_Backspace,
                                             Key_Up,
                                             Key_Down,
                                             Key_Down,
                                             Key_Left,
                                             Key_Right,
                                             Key_Home,
                                             Key_End,
                                             Key_PageUp,
                                             Key_PageDown,
                                             SHIFT | Key_Down,
                                             Key_F2,
                                             Key_F4,
                                             Key_Plus,
                                             Key_Minus,
                                             Key_1,
                                             Key_5,
                                             Key_0,
                                             CTRL | Key_A,
                                             CTRL | Key_C,
                                             CTRL | Key_X,
                                             CTRL | Key_Z,
                                             CTRL | Key_Return,
                                             ALT | Key_Up,
                                             ALT | Key_Down,
                                             CTRL | Key_Up,
                                             CTRL | Key_Down};
    return anyOf(keys, m_random);
}

QString MonkeyGoods::text() {
    // clang-format off
    static const QStringList texts{
        "1", "3", "0", "-1", "999999999999", "6 5", "10 9 1 6", "2\n", " ", "Brujah", "Ghoul", "Odile", "Thug",
        "Mara\n", "<b>Vlad</b>", "&Co %1 %n", "שרה", "🦇 é", "=1+1", "'; --", "two\nlines", QString(300, 'W')};
    // clang-format on
    return anyOf(texts, m_random);
}

QString MonkeyGoods::cells() {
    QString rows = "name\trules\tgroup\tnotes\n";
    for (int row = m_random.bounded(4); row >= 0; --row) {
        const QString name = anyOf<QString>({"Mara", "Thug 1", "Odile Varga", text()}, m_random);
        const QString rules = anyOf<QString>({"harm", "health", "harm", "health", ""}, m_random);
        rows += QStringList{name, rules, "Strays", text()}.join(u'\t') + u'\n';
    }
    return rows;
}

std::unique_ptr<QMimeData> MonkeyGoods::data() {
    auto data = std::make_unique<QMimeData>();
    switch (m_random.bounded(7)) {
    case 0: break;
    case 1: data->setText(text()); break;
    case 2: data->setHtml("<p>Only <b>markup</b></p>"); break;
    case 3: data->setImageData(plainPicture(anyOf<QSize>({{0, 0}, {1, 900}, {64, 64}}, m_random))); break;
    case 4:
        data->setText(cells());
        data->setImageData(plainPicture({200, 40}));
        break;
    default: data->setUrls({QUrl::fromLocalFile(file())});
    }
    return data;
}

QString MonkeyGoods::file() {
    return m_folder.filePath(anyOf(m_folder.entryList(QDir::Files, QDir::Name), m_random));
}

QString MonkeyGoods::newFile(const QString& ending) {
    return m_folder.filePath(QString("saved %1.%2").arg(m_random.bounded(3)).arg(ending));
}

} // namespace scarbook::testing
