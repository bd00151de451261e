#pragma once

#include "model/core/result.h"

#include <QPushButton>

class QMimeData;

namespace scarbook {

/// A portrait, or initials without one. A picture can be chosen from its menu, dropped on it or pasted.
class PortraitButton : public QPushButton {
    Q_OBJECT
public:
    explicit PortraitButton(QWidget* parent = nullptr);

    void setName(const QString& name);
    void setImage(const QByteArray& image);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

    static bool holdsPicture(const QMimeData* data);
    /// Uses the picture, or the picture's file, that was dropped or pasted.
    void take(const QMimeData* data);

signals:
    /// The image as it is to be stored; empty to remove the portrait.
    void chosen(const QByteArray& image);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void offerMenu();
    void chooseFile();
    void prepare(const std::function<Result<QByteArray>()>& make);

    QString m_initials;
    QImage m_image;
    QPixmap m_scaled;
};

} // namespace scarbook
