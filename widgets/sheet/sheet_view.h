#pragma once

#include "model/document/selection.h"
#include "model/document/typing.h"

#include <QScrollArea>

namespace scarbook {

class SheetPage;

/// The current character's sheet, by whichever system they play.
class SheetView : public QScrollArea {
    Q_OBJECT
public:
    SheetView(Document& document, Selection& selection, QWidget* parent = nullptr);
    ~SheetView() override;

    Typing& typing() { return m_typing; }
    void focusTrack();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCurrent();
    void turnToCurrent();
    void fitPages();

    Document& m_document;
    Selection& m_selection;
    Typing m_typing;
    std::map<Rules, SheetPage*> m_pages; ///< each is built when it is first needed
};

} // namespace scarbook
