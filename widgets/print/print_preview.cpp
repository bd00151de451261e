#include "widgets/print/print_preview.h"

#include "widgets/controls/label.h"
#include "widgets/print/page_view.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QShortcut>

namespace scarbook {

PrintPreview::PrintPreview(PortraitSource portraits, QWidget* parent)
    : QWidget(parent), m_portraits(std::move(portraits)), m_view(new PageView), m_previous(new QPushButton),
      m_next(new QPushButton), m_place(new Label({}, Label::Role::Muted)) {
    m_view->setObjectName("printPage");
    m_view->setAccessibleName(tr("Preview"));
    m_place->setObjectName("printPlace");

    const auto setUp = [this](QPushButton* button, const char* name, Icon icon, const QString& text,
                              const QKeySequence& key, int step) {
        button->setObjectName(name);
        button->setIcon(iconOf(icon, &Colors::text));
        button->setAccessibleName(text);
        button->setToolTip(fill(tr("%1 (%2)"), text, key.toString(QKeySequence::NativeText)));
        button->setAutoDefault(false);
        button->setAutoRepeat(true);
        connect(button, &QPushButton::clicked, this, [this, step] { turn(step); });
        connect(new QShortcut(key, this), &QShortcut::activated, button, &QPushButton::click);
    };
    setUp(m_previous, "previousPage", Icon::Left, tr("Previous page"), Qt::Key_PageUp, -1);
    setUp(m_next, "nextPage", Icon::Right, tr("Next page"), Qt::Key_PageDown, 1);

    auto* leafing = new QHBoxLayout;
    leafing->addStretch();
    leafing->addWidget(m_previous);
    leafing->addWidget(m_place);
    leafing->addWidget(m_next);
    leafing->addStretch();
    m_place->setAlignment(Qt::AlignCenter);
    m_place->setMinimumWidth(m_place->fontMetrics().averageCharWidth() * 28);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 1);
    layout->addLayout(leafing);
}

void PrintPreview::showJob(Result<PrintJob> job) {
    m_booklet.reset();
    m_pages.clear();
    if (!job) {
        m_view->showNothing();
        m_place->setText(tr("No pages"));
        m_previous->setEnabled(false);
        m_next->setEnabled(false);
        emit warningChanged(job.reason());
        return;
    }
    const bool samePlace = job->options.layout == m_job.options.layout &&
                           std::ranges::equal(job->characters, m_job.characters, {}, &Character::id, &Character::id);
    m_job = std::move(*job);
    m_booklet.emplace(m_job, m_portraits);
    goTo(samePlace ? m_part : 0, samePlace ? m_page : 0);
}

void PrintPreview::turn(int step) {
    const int page = m_page + step;
    if (page < 0)
        goTo(m_part - 1, std::numeric_limits<int>::max());
    else if (page >= int(m_pages.size()))
        goTo(m_part + 1, 0);
    else
        goTo(m_part, page);
}

void PrintPreview::goTo(int part, int page) {
    const int lastPart = m_booklet->partCount() - 1;
    if (m_pages.empty() || part != m_part) {
        m_part = std::clamp(part, 0, lastPart);
        m_pages = m_booklet->pagesOf(m_part);
    }
    const int lastPage = int(m_pages.size()) - 1;
    m_page = std::clamp(page, 0, lastPage);

    m_view->showPage(m_pages[m_page], pageSizeOf(m_job.options.paper).sizePoints());
    m_place->setText(placeText());
    m_view->setAccessibleDescription(m_place->text());
    m_previous->setEnabled(m_part > 0 || m_page > 0);
    m_next->setEnabled(m_part < lastPart || m_page < lastPage);
    emit warningChanged(m_booklet->warning());
}

QString PrintPreview::placeText() const {
    const int parts = m_booklet->partCount();
    if (parts == 1)
        return fill(tr("Page %1 of %2"), m_page + 1, m_pages.size());
    if (m_job.options.layout != PrintLayout::Sheets)
        return fill(tr("Page %1 of %2"), m_part + 1, parts);
    if (m_pages.size() == 1)
        return fill(tr("Sheet %1 of %2"), m_part + 1, parts);
    return fill(tr("Sheet %1 of %2, page %3 of %4"), m_part + 1, parts, m_page + 1, m_pages.size());
}

} // namespace scarbook
