#include "widgets/roster/template_picker.h"

#include "model/cast/templates.h"
#include "widgets/controls/card.h"
#include "widgets/controls/reading_order.h"
#include "widgets/theme/theme.h"
#include "widgets/track/track_widget.h"

#include <QListWidget>
#include <QPushButton>

namespace scarbook {
namespace {

QString templateDetails(const Character& pattern) {
    QStringList lines{pattern.characterConcept};
    QList<Field> fields = attributeFields() + skillFields();
    if (pattern.harm()) {
        fields = {Field::BloodPotency};
        for (const Stat stat : allOf<Stat>())
            fields.append(fieldOf(stat));
    }
    QStringList ratings;
    for (const Field field : fields)
        if (const int value = valueOf<int>(pattern, field); value != 0)
            ratings.append(fill(Words::tr("%1\u00a0%2", "a trait, its rating"),
                                findField(pattern.rules(), field)->label(), value));
    lines.append(ratings.join(QStringLiteral(", ")));

    QStringList weapons;
    for (const Weapon& weapon : pattern.weapons)
        weapons.append(weapon.name);
    if (!weapons.isEmpty())
        lines.append(fill(Words::tr("Weapons: %1"), listed(weapons, 4)));
    if (pattern.body().armor > 0)
        lines.append(fill(Words::tr("Armor: %1"), pattern.body().armor));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

TemplatePicker::TemplatePicker(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_list(new QListWidget),
      m_name(new Label({}, Label::Role::Heading, Label::Fit::Elide)),
      m_kind(new Label({}, Label::Role::Small, Label::Fit::Wrap)), m_track(new TrackWidget),
      m_details(new Label({}, Label::Role::Body, Label::Fit::Wrap)), m_remove(new QPushButton(tr("Remove template"))) {
    m_list->setObjectName("templates");
    m_list->setAccessibleName(tr("Template"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setFrameShape(QFrame::NoFrame);
    followTheme(this, [this] { setMinimumHeight(scaled(220)); });
    m_details->setObjectName("templateDetails");
    m_track->setReadOnly(true);
    m_track->setBoxSize(14);
    m_remove->setObjectName("removeTemplate");
    m_remove->setAutoDefault(false);
    setButtonRole(m_remove, ButtonRole::Compact);
    setFocusProxy(m_list);

    auto* card = new Card;
    for (QWidget* part : QWidgetList{m_name, m_kind, m_track, m_details})
        card->body()->addWidget(part);
    card->body()->addWidget(m_remove, 0, Qt::AlignLeft);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 2);
    layout->addWidget(card, 3);

    listTemplates();
    connect(m_list, &QListWidget::currentRowChanged, this, &TemplatePicker::describeChosen);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.stage && change.stage->before.templates != change.stage->after.templates)
            listTemplates();
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_list->setFocus();
        std::ignore = m_document.perform(RemoveTemplate{chosen().name});
    });
}

const Character& TemplatePicker::chosen() const {
    return m_templates[std::max(0, m_list->currentRow())];
}

void TemplatePicker::choose(const QString& name) {
    const auto found = std::ranges::find(m_templates, name, &Character::name);
    if (found != m_templates.end())
        m_list->setCurrentRow(int(found - m_templates.begin()));
}

void TemplatePicker::listTemplates() {
    const Stage& stage = m_document.stage();
    m_templates = stage.templates;
    for (const Character& pattern : readyTemplates(stage.rulebook))
        if (std::ranges::none_of(stage.templates,
                                 [&](const Character& own) { return nameKey(own.name) == nameKey(pattern.name); }))
            m_templates.append(pattern);
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Character& pattern : m_templates)
            m_list->addItem(m_list->count() < stage.templates.size() ? fill(tr("%1 (your own)"), isolated(pattern.name))
                                                                     : pattern.name);
        m_list->setCurrentRow(0);
    }
    describeChosen();
}

void TemplatePicker::describeChosen() {
    const Character& pattern = chosen();
    m_name->setText(pattern.name);
    m_kind->setText(fill(tr("%1, by the %2 rules"), pattern.kindText(), labelOf(pattern.rules())));
    m_track->setTrack(pattern.track());
    m_details->setText(templateDetails(pattern));
    m_remove->setVisible(m_list->currentRow() < m_document.stage().templates.size());
    emit changed();
}

} // namespace scarbook
