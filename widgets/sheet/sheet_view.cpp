#include "widgets/sheet/sheet_view.h"

#include "widgets/sheet/sheet_page.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/theme.h"
#include "widgets/track/track_widget.h"

#include <QPointer>
#include <QScrollBar>
#include <QStyle>
#include <QVBoxLayout>

namespace scarbook {

SheetView::SheetView(Document& document, Selection& selection, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_selection(selection), m_typing(document) {
    setObjectName("sheet");
    setAccessibleName(tr("Character sheet"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    // If it came and went with the length of a tab, lines would wrap anew and move the tabs from under the pointer.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWidgetResizable(true);
    setWidget(new QWidget);
    usePageBackground(this);
    usePageBackground(widget());
    usePageBackground(verticalScrollBar());
    (new QVBoxLayout(widget()))->addStretch(1);

    connect(&selection, &Selection::currentChanged, this, &SheetView::turnToCurrent);
    // An import can give the current character the other system.
    connect(&document, &Document::changed, this, &SheetView::showCurrent);
    followTheme(this, [this] { fitPages(); });
    showCurrent();
}

SheetView::~SheetView() {
    // The pages use `m_typing`, so they must go before it does.
    m_document.disconnect(this);
    m_selection.disconnect(this);
    for (const auto& [rules, page] : std::exchange(m_pages, {})) {
        page->hide();
        delete page;
    }
}

void SheetView::showCurrent() {
    const Character* current = m_document.cast().find(m_selection.current());
    if (current && !m_pages.contains(current->rules())) {
        const Rules rules = current->rules();
        auto* page = m_pages[rules] = new SheetPage(m_document, m_typing, rules, wholeSheet(rules), widget());
        page->setObjectName(keyOf(rules) + "Sheet");
        page->hide();
        static_cast<QVBoxLayout*>(widget()->layout())->insertWidget(0, page);
        fitPages();
    }
    for (const auto& [rules, page] : m_pages) {
        const bool shown = current && current->rules() == rules;
        page->binding().show(shown ? current->id : QUuid());
        if (!shown)
            page->hide();
    }
    if (current)
        m_pages[current->rules()]->show();
}

void SheetView::turnToCurrent() {
    // Queued text belongs to the character who is leaving the sheet.
    m_typing.end();
    const QPointer<QWidget> focused = isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : nullptr;
    showCurrent();
    const bool stranded = focused && !focused->isVisibleTo(this);
    // Qt would hand the keyboard to any button at all, and the next Space would press it.
    if (stranded && qobject_cast<TrackWidget*>(focused))
        focusTrack();
    else if (stranded)
        setFocus();
    // The name says whose sheet this now is, but a field that is being typed in must stay in sight.
    if (stranded || !focused || !focused->testAttribute(Qt::WA_InputMethodEnabled))
        verticalScrollBar()->setValue(0);
}

void SheetView::fitPages() {
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int margin = std::max(16, (room - scaled(1040)) / 2);
    widget()->layout()->setContentsMargins(margin, 16, margin - 6, 16);
    for (const auto& [rules, page] : m_pages)
        page->fitTo(room - 2 * margin);
}

void SheetView::resizeEvent(QResizeEvent* event) {
    fitPages();
    QScrollArea::resizeEvent(event);
    // A banner about this very text must not push it out of sight.
    if (!m_typing.unsaved().isEmpty() && focusWidget())
        ensureWidgetVisible(focusWidget());
}

void SheetView::focusTrack() {
    for (const auto& [rules, page] : m_pages) {
        if (page->isHidden())
            continue;
        auto* track = page->findChild<TrackWidget*>();
        track->setFocus(Qt::ShortcutFocusReason);
        ensureWidgetVisible(track);
    }
}

} // namespace scarbook
