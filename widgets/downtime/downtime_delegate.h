#pragma once

#include "model/document/downtime_model.h"

#include <QAbstractItemDelegate>

namespace scarbook {

/// Where the parts of a row lie. Those that the row lacks are empty.
struct DowntimeRowLayout {
    QRect tick;
    QRect name;
    QRect hunger;
    QRect mend;
    QRect die;
    QRect tracks;
    QRect words;
};

/// Draws a row: the name with Hunger and the Mend, the track before and after, and why marks are left.
class DowntimeDelegate : public QAbstractItemDelegate {
    Q_OBJECT
public:
    DowntimeDelegate(const DowntimeModel& model, QObject* parent) : QAbstractItemDelegate(parent), m_model(model) {}

    static int rowHeight();
    DowntimeRowLayout layOut(const QRect& row, const DowntimeLine& line) const;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    static QString mendText(const DowntimeLine& line);
    static void paintMend(QPainter& painter, const DowntimeRowLayout& layout, const DowntimeLine& line);

    const DowntimeModel& m_model;
};

} // namespace scarbook
