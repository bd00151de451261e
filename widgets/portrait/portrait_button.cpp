#include "widgets/portrait/portrait_button.h"

#include "model/core/words.h"
#include "widgets/controls/file_chooser.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/progress.h"
#include "widgets/portrait/portrait_image.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace scarbook {
namespace {

QString pictureFileIn(const QMimeData* data) {
    const QString path = data->urls().value(0).toLocalFile();
    return portraitEndings().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ? path : QString();
}

QString firstLetterOf(const QString& word) {
    return word.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, word).toNextBoundary());
}

} // namespace

PortraitButton::PortraitButton(QWidget* parent) : QPushButton(parent) {
    setObjectName("portrait");
    setAccessibleName(tr("Portrait"));
    setAcceptDrops(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, &PortraitButton::offerMenu);
}

void PortraitButton::setName(const QString& name) {
    const QStringList words = name.split(u' ', Qt::SkipEmptyParts);
    const QString initials =
        firstLetterOf(words.value(0)) + (words.size() > 1 ? firstLetterOf(words.last()) : QString());
    if (std::exchange(m_initials, initials) != initials)
        update();
}

void PortraitButton::setImage(const QByteArray& image) {
    m_image = image.isEmpty() ? QImage() : decodePortrait(image);
    m_scaled = {};
    update();
}

QSize PortraitButton::sizeHint() const {
    return {scaled(84), scaled(84)};
}

void PortraitButton::paintEvent(QPaintEvent* /*event*/) {
    constexpr int radius = 8;
    QPainter painter(this);
    paintPanel(painter, rect(), isEnabled() && underMouse() ? colors().checked : colors().raised, colors().border,
               radius);
    if (m_image.isNull()) {
        painter.setFont(fontOf(TextStyle::Display));
        painter.setPen(colors().muted);
        painter.drawText(rect(), Qt::AlignCenter, m_initials);
    } else {
        if (const QSize pixels = size() * devicePixelRatioF(); m_scaled.size() != pixels) {
            const QImage cover = m_image.scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
            // Faces are usually in the upper part of a tall picture.
            const QPoint corner((cover.width() - pixels.width()) / 2, (cover.height() - pixels.height()) / 4);
            m_scaled = QPixmap::fromImage(cover.copy({corner, pixels}));
            m_scaled.setDevicePixelRatio(devicePixelRatioF());
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_scaled);
        painter.drawRoundedRect(rect(), radius, radius);
    }
    if (showsFocus(this))
        paintFocusRing(painter, rect(), radius);
}

void PortraitButton::offerMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Choose a Picture…"), this, &PortraitButton::chooseFile);
    menu->addAction(tr("&Paste"), this, [this] { take(QApplication::clipboard()->mimeData()); })
        ->setEnabled(holdsPicture(QApplication::clipboard()->mimeData()));
    menu->addAction(tr("&Remove"), this, [this] { emit chosen({}); })->setEnabled(!m_image.isNull());
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void PortraitButton::chooseFile() {
    chooseFileToOpen(this, tr("Choose a Portrait"), fill(tr("Pictures (%1)"), "*." + portraitEndings().join(" *.")), {},
                     [this](const QString& path) { prepare([path] { return loadPortrait(path); }); });
}

bool PortraitButton::holdsPicture(const QMimeData* data) {
    return data && (data->hasImage() || !pictureFileIn(data).isEmpty());
}

void PortraitButton::take(const QMimeData* data) {
    if (const QString path = pictureFileIn(data); !path.isEmpty())
        prepare([path] { return loadPortrait(path); });
    else
        prepare([image = qvariant_cast<QImage>(data->imageData())] { return makePortrait(image); });
}

void PortraitButton::prepare(const std::function<Result<QByteArray>()>& make) {
    Result<QByteArray> image = QByteArray();
    if (!runWithProgress(window(), tr("Reading the picture…"),
                         [&](const ReportProgress& /*report*/) { image = make(); }))
        return;
    if (image)
        emit chosen(*image);
    else
        showMessage(window(), tr("Portrait"), image.reason());
}

void PortraitButton::dragEnterEvent(QDragEnterEvent* event) {
    if (holdsPicture(event->mimeData()))
        event->acceptProposedAction();
}

void PortraitButton::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    take(event->mimeData());
}

} // namespace scarbook
