#pragma once

#include <QPlainTextEdit>

namespace scarbook {

/// Several lines of plain text to type in. Use it in place of QPlainTextEdit, which in Qt 6.4 crashes on a paste from
/// an empty clipboard.
class TextArea : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit TextArea(QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace scarbook
