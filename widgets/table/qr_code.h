#pragma once

#include <QImage>
#include <QWidget>

namespace scarbook {

/// A link for a phone's camera: black on white in every theme, since not all cameras read it the other way round.
class QrCode : public QWidget {
    Q_OBJECT
public:
    explicit QrCode(QWidget* parent = nullptr);

    /// An empty one shows nothing.
    void setLink(const QString& link);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_modules; ///< a pixel for each
};

} // namespace scarbook
