#pragma once

#include <QLayout>

namespace scarbook {

/// Lays its items out like words: along a line, each centred in its height, and on to the next when it is full.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr, int across = 8, int down = 8);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override;
    int count() const override { return int(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;

private:
    struct Flow {
        QList<std::pair<QLayoutItem*, QRect>> places;
        QSize size{0, 0};
    };
    Flow flow(int width) const;

    QList<QLayoutItem*> m_items;
    int m_across;
    int m_down;
};

} // namespace scarbook
