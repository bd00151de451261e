#include "model/play/attention.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"
#include "widgets/vampire/vampire_dialogs.h"

#include <QPainter>
#include <QToolButton>

namespace scarbook {
namespace {

/// What needs attention, and the button that settles it.
class NoticeLine : public QWidget {
public:
    explicit NoticeLine(SheetBinding& sheet) : m_sheet(sheet) {
        auto* layout = new QHBoxLayout(this);
        layout->addWidget(m_gist);
        layout->addWidget(m_detail, 1);
        layout->addWidget(m_settle);
        layout->addWidget(m_waive);
        m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setButtonRole(m_settle, ButtonRole::Compact);
        followTheme(this, [layout] { layout->setContentsMargins(scaled(10), scaled(4), scaled(4), scaled(4)); });
        connect(m_settle, &QPushButton::clicked, this, &NoticeLine::settle);
        connect(m_waive, &QToolButton::clicked, this, [this] {
            if (const auto waiver = m_notice.waiver)
                std::ignore = m_sheet.document().perform(*waiver);
        });
    }

    void display(const Notice& notice) {
        m_notice = notice;
        const QString topic = keyOf(notice.topic);
        m_gist->setObjectName("notice " + topic);
        m_gist->setText(notice.gist);
        m_gist->setRole(notice.isUrgent() ? Label::Role::Warning : Label::Role::Body);
        m_detail->setText(notice.detail);
        m_settle->setObjectName("settle " + topic);
        const QString verb = withoutMnemonic(excerpt(notice.verb));
        const bool atAClick =
            std::holds_alternative<Edit>(notice.remedy) || std::holds_alternative<LoseTouchstone>(notice.remedy);
        m_settle->setText(atAClick ? verb : fill(Words::tr("%1…"), verb));
        m_settle->setAccessibleDescription(fill(Words::tr("%1: %2"), notice.gist, notice.detail));
        m_waive->setObjectName("waive " + topic);
        m_waive->setVisible(notice.waiver.has_value());
        giveSpokenName(m_waive, notice.topic == Notice::Topic::Roll ? Words::tr("Waive this roll")
                                                                    : fill(Words::tr("End %1"), notice.gist));
        m_waive->setToolTip(plainToolTip(m_waive->accessibleName()));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QColor tint = m_notice.isUrgent() ? colors().warning : colors().muted;
        paintPanel(painter, rect(), blend(colors().panel, tint, 0.07), blend(colors().panel, tint, 0.35), 7);
    }

private:
    void settle() {
        Document& document = m_sheet.document();
        // A copy, since this line is shown afresh before an edit returns.
        const Notice::Remedy remedy = m_notice.remedy;
        std::visit(Overloaded{
                       [&](const Use& use) { openUse(document, use.who, use.what, window()); },
                       [&](const Feed& feed) { openFeed(document, feed.who, window()); },
                       [&](const Vitae& vitae) { openVitae(document, vitae.who, window()); },
                       [&](const RemorseCheck& check) { openRemorse(document, check.who, window()); },
                       [&](const LoseTouchstone& loss) { std::ignore = document.perform(loss); },
                       [&](const Edit& edit) { m_sheet.edit(edit.values); },
                   },
                   remedy);
    }

    SheetBinding& m_sheet;
    Notice m_notice;
    Label* m_gist = new Label({}, Label::Role::Body, Label::Fit::Elide);
    Label* m_detail = new Label({}, Label::Role::Small, Label::Fit::Elide);
    QPushButton* m_settle = new QPushButton;
    QToolButton* m_waive = makeCrossButton();
};

} // namespace

QWidget* makeNoticeLines(SheetBinding& sheet) {
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    sheet.follow(box, [&sheet, box, column, lines = QList<NoticeLine*>()](const Character& character) mutable {
        const QList<Notice> notices = noticesOf(sheet.document().cast(), character);
        showRows<NoticeLine>(lines, notices.size(), [&] {
            auto* line = new NoticeLine(sheet);
            column->addWidget(line);
            return line;
        });
        for (qsizetype index = 0; index < notices.size(); ++index)
            lines[index]->display(notices[index]);
        box->setHidden(notices.isEmpty());
    });
    return box;
}

} // namespace scarbook
