#include "widgets/downtime/downtime_panel.h"

#include "model/document/downtime_model.h"
#include "model/harm/blood.h"
#include "model/play/moves.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/segmented.h"
#include "widgets/downtime/downtime_list.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

namespace scarbook {
namespace {

/// Long enough for a run of clicks on a track to end first.
constexpr std::chrono::milliseconds pauseAfterChange(150);

int segmentOf(std::optional<TimeUnit> unit) {
    return unit ? int(*unit) + 1 : 0;
}

} // namespace

DowntimePanel::DowntimePanel(Document& document, Selection& selection, QWidget* parent)
    : QWidget(parent), m_document(document), m_selection(selection), m_model(new DowntimeModel(document, this)) {
    setObjectName("downtimePanel");
    setAccessibleName(tr("Downtime"));
    buildSpans();
    m_options = buildOptions();
    buildWho();
    m_outcome = new Label({}, Label::Role::Small, Label::Fit::Wrap);
    m_outcome->setObjectName("downtimeOutcome");
    m_list = new DowntimeList(*m_model);
    m_apply = new QPushButton;
    m_apply->setObjectName("applyDowntime");
    m_apply->setAutoDefault(true);
    m_apply->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setButtonRole(m_apply, ButtonRole::Primary);
    followTheme(m_apply, [this] { m_apply->setMinimumHeight(scaled(32)); });

    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    auto* whoLine = new QHBoxLayout;
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(6);
    column->addWidget(m_spans);
    column->addWidget(m_options);
    column->addLayout(whoLine);
    whoLine->addWidget(m_who);
    whoLine->addWidget(m_outcome, 1);
    column->addWidget(m_list, 1);

    // In a dock too low for the choices and one row, they scroll and the button stays.
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(body);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->setSpacing(6);
    layout->addWidget(scroll, 1);
    layout->addWidget(m_apply);

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &DowntimePanel::refreshIfSeen);
    connect(m_model, &DowntimeModel::wentStale, this, [this] {
        showChoices();
        m_pause.start(pauseAfterChange);
    });
    connect(m_model, &DowntimeModel::refreshed, this, &DowntimePanel::showOutcome);
    connect(m_apply, &QPushButton::clicked, this, &DowntimePanel::apply);
    showChoices();
}

void DowntimePanel::buildSpans() {
    m_spans = new Segmented;
    m_spans->setAccessibleName(tr("How much time passes"));
    QList<QPushButton*> segments{m_spans->addSegment(segmentOf({}), tr("Scene"), "spanScene")};
    for (const TimeUnit unit : allOf<TimeUnit>()) {
        const QString key = keyOf(unit);
        segments.append(
            m_spans->addSegment(segmentOf(unit), labelOf(unit), "span" + key.first(1).toUpper() + key.mid(1)));
        m_choices[unit].feeding = feedsByDefault(unit);
    }
    // With their usual padding, six would not fit across the dock.
    followTheme(m_spans, [segments] {
        const QFontMetrics metrics(fontOf(TextStyle::Small));
        for (QPushButton* segment : segments) {
            segment->setFont(fontOf(TextStyle::Small));
            segment->setFixedWidth(metrics.horizontalAdvance(segment->text()) + scaled(12));
        }
    });
    connect(m_spans, &Segmented::chosen, this, [this] { setSpan(span()); });
}

QWidget* DowntimePanel::buildOptions() {
    m_count = new QSpinBox;
    m_count->setObjectName("downtimeCount");
    m_count->setMinimum(1);
    followTheme(m_count, [this] { m_count->setFixedWidth(scaled(66)); });
    m_resting = new QCheckBox(tr("Resting"));
    m_resting->setObjectName("resting");
    m_resting->setChecked(DowntimeOptions().resting);
    m_resting->setToolTip(plainToolTip(tr("Bashing damage heals only during rest.")));
    m_feeding = new QCheckBox(tr("Vampires feed"));
    m_feeding->setObjectName("feeding");
    m_feeding->setToolTip(plainToolTip(tr("Each vampire who has not fed that night feeds off-screen before slumber.")));
    m_vitae = new QCheckBox(tr("Ghouls drink"));
    m_vitae->setObjectName("ghoulsDrink");
    m_vitae->setToolTip(plainToolTip(
        tr("At each dusk, a hurt ghoul drinks from their patron, unless that would bring the patron to Hunger 5.")));

    auto* options = new QWidget;
    auto* flow = new FlowLayout(options, 6, 2);
    flow->addWidget(m_count);
    flow->addWidget(m_resting);
    flow->addWidget(m_feeding);
    flow->addWidget(m_vitae);
    connect(m_vitae, &QCheckBox::clicked, this, &DowntimePanel::takeOptions);
    connect(m_count, &QSpinBox::valueChanged, this, &DowntimePanel::takeOptions);
    connect(m_resting, &QCheckBox::clicked, this, &DowntimePanel::takeOptions);
    connect(m_feeding, &QCheckBox::clicked, this, &DowntimePanel::takeOptions);
    return options;
}

void DowntimePanel::buildWho() {
    m_who = new QToolButton;
    m_who->setObjectName("downtimeWho");
    m_who->setAccessibleDescription(tr("Choose for whom time passes"));
    m_who->setPopupMode(QToolButton::InstantPopup);
    m_who->setToolButtonStyle(Qt::ToolButtonTextOnly);
    setButtonRole(m_who, ButtonRole::Compact);
    followTheme(m_who, [this] { m_who->setMinimumWidth(scaled(92)); });

    auto* menu = new QMenu(m_who);
    const auto offer = [&](const QString& text, const QString& name, const std::function<void()>& tick) {
        menu->addAction(text, this,
                        [this, tick] {
                            tick();
                            refreshIfSeen();
                        })
            ->setObjectName(name);
    };
    offer(tr("Tick &Everyone"), "tickEveryone", [this] { m_model->tickEveryone(); });
    offer(tr("Tick &Nobody"), "tickNobody", [this] { m_model->tickOnly({}); });
    offer(tr("Tick Only the &Selection"), "tickSelection", [this] { m_model->tickOnly(m_selection.selected()); });
    menu->addSeparator();
    m_listEveryone = menu->addAction(tr("&List the Unaffected Too"), this, &DowntimePanel::takeOptions);
    m_listEveryone->setObjectName("listEveryone");
    m_listEveryone->setCheckable(true);
    m_who->setMenu(menu);
}

std::optional<TimeUnit> DowntimePanel::span() const {
    return m_spans->current() == segmentOf({}) ? std::nullopt : std::optional(TimeUnit(m_spans->current() - 1));
}

void DowntimePanel::setSpan(std::optional<TimeUnit> unit) {
    m_spans->setCurrent(segmentOf(unit));
    if (unit) {
        const QSignalBlocker quiet(m_count);
        m_count->setMaximum(mostAtOnce(*unit));
        m_count->setValue(m_choices[*unit].count);
        m_feeding->setChecked(m_choices[*unit].feeding);
    }
    takeOptions();
}

void DowntimePanel::takeOptions() {
    const DowntimeOptions options{.unit = span(),
                                  .count = m_count->value(),
                                  .resting = m_resting->isChecked(),
                                  .feeding = m_feeding->isChecked(),
                                  .listsEveryone = span() && m_listEveryone->isChecked(),
                                  .vitae = m_vitae->isChecked()};
    if (options.unit)
        m_choices[*options.unit] = {options.count, options.feeding};
    m_model->setOptions(options);
    refreshIfSeen();
}

void DowntimePanel::focusApply() {
    (m_apply->isEnabled() ? static_cast<QWidget*>(m_apply) : m_who)->setFocus(Qt::ShortcutFocusReason);
}

QSize DowntimePanel::sizeHint() const {
    return {scaled(340), scaled(400)};
}

void DowntimePanel::showEvent(QShowEvent* /*event*/) {
    // A short preview takes less time than painting the panel a second time.
    if (m_document.cast().size() <= limits::listLength)
        refreshIfSeen();
}

void DowntimePanel::paintEvent(QPaintEvent* /*event*/) {
    // Behind another tab a dock still counts as visible, so being painted is the one sign of coming into view.
    if (m_model->isStale() && !m_pause.isActive())
        m_pause.start(0);
}

void DowntimePanel::refreshIfSeen() {
    m_pause.stop();
    if (!m_model->isStale() || visibleRegion().isEmpty())
        return;
    const QUuid current = m_model->idAt(m_list->currentIndex().row());
    m_model->refresh();
    if (m_list->hasFocus() && !m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_model->index(std::max(0, m_model->rowOf(current))));
}

void DowntimePanel::showChoices() {
    const DowntimeOptions& options = m_model->options();
    const int ticked = m_model->tickedCount();
    const int everyone = m_document.cast().size();
    m_options->setHidden(!options.unit);
    m_who->setHidden(!options.unit);
    m_vitae->setVisible(options.unit && std::ranges::any_of(m_document.cast(), [](const Character& one) {
                            return one.harm() && !one.harm()->patron.isNull();
                        }));
    m_who->setText(ticked == everyone ? tr("Everyone") : fill(tr("%1 of %2"), ticked, everyone));
    m_count->setAccessibleName(options.unit ? labelOf(*options.unit) : tr("How many"));
    if (!options.unit)
        m_apply->setText(tr("Begin a new scene"));
    else if (ticked == everyone)
        m_apply->setText(fill(tr("Advance %1"), spanText(*options.unit, options.count)));
    else
        m_apply->setText(fill(tr("Advance %1 for %2 of %3"), spanText(*options.unit, options.count), ticked, everyone));
}

void DowntimePanel::showOutcome() {
    showChoices();
    const DowntimeOptions& options = m_model->options();
    Clock clock = m_document.stage().clock;
    QStringList sentences;
    if (m_model->warnings() > 0)
        sentences.append(fill(tr("%n (reaches|reach) Hunger %1.", nullptr, m_model->warnings()), mostHunger));
    if (options.unit) {
        clock.hour += clock.hoursIn(*options.unit, options.count);
        sentences.append(fill(tr("Until %1."), clock.text()));
    } else {
        sentences.append(fill(tr("Scene %1 ends. No time passes."), clock.scene));
    }
    if (!m_document.stage().encounter.order.isEmpty())
        sentences.append(tr("The encounter ends."));
    m_outcome->setText(m_model->refusal().isEmpty() ? sentences.join(u' ') : m_model->refusal());
    setRefusal(m_apply, m_model->refusal());
}

void DowntimePanel::apply() {
    // The document reports a failed write, and the refreshed preview shows a refusal.
    std::ignore = m_model->apply();
    m_pause.start(0);
}

} // namespace scarbook
