#pragma once

#include "widgets/print/drawing.h"

#include <QWidget>

namespace scarbook {

/// One page, as large as there is room for.
class PageView : public QWidget {
    Q_OBJECT
public:
    explicit PageView(QWidget* parent = nullptr);

    /// `paper` is in points.
    void showPage(const Drawing& page, const QSizeF& paper);
    void showNothing();

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing m_page;
    QSizeF m_paper;
    QImage m_picture; ///< of the page, at the size last painted
};

} // namespace scarbook
