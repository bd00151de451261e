#include "widgets/actions/action_dialog.h"
#include "widgets/actions/options.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/card.h"
#include "widgets/controls/plain_text.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>

namespace scarbook {
namespace {

/// Each rule's control is named by its key, and its way back by the key and "Reset".
class HouseRulesDialog : public ActionDialog {
    Q_DECLARE_TR_FUNCTIONS(HouseRulesDialog)
public:
    HouseRulesDialog(Document& document, QWidget* parent)
        : ActionDialog(document, "houseRulesDialog", tr("House rules"), tr("Apply"), parent) {
        setPreferredWidth(700);
        QGridLayout* times = addSection(tr("Healing with time"));
        QGridLayout* switches = addSection(tr("Vampires"));
        body()->addWidget(new Label(tr("House rules travel in the chronicle, and hold for everyone in it."),
                                    Label::Role::Small, Label::Fit::Wrap));
        body()->addStretch();
        for (const HouseRuleInfo& rule : houseRuleTable())
            addRule(rule, std::holds_alternative<int HouseRules::*>(rule.member) ? times : switches);
        connect(addButton(tr("Reset all"), "resetAll"), &QPushButton::clicked, this, [this] {
            for (const Row& row : std::as_const(m_rows))
                write(row, HouseRules());
        });
    }

private:
    struct Row {
        const HouseRuleInfo* rule = nullptr;
        QSpinBox* hours = nullptr;
        QCheckBox* on = nullptr;
        QPushButton* reset = nullptr;
    };

    QGridLayout* addSection(const QString& heading) {
        auto* card = new Card(heading);
        auto* grid = new QGridLayout;
        grid->setColumnStretch(0, 1);
        grid->setHorizontalSpacing(12);
        card->body()->addLayout(grid);
        body()->addWidget(card);
        return grid;
    }

    void addRule(const HouseRuleInfo& rule, QGridLayout* grid) {
        const int line = grid->rowCount();
        Row row{.rule = &rule, .reset = new QPushButton(tr("Reset"))};
        if (std::holds_alternative<int HouseRules::*>(rule.member)) {
            row.hours = numberOption(rule.key, limits::healingHours, 0);
            row.hours->setSuffix(tr(" h"));
            row.hours->setAccessibleName(fill(tr("%1, in hours"), rule.label()));
            grid->addWidget(new Label(rule.label(), Label::Role::Body, Label::Fit::Wrap), line, 0);
            grid->addWidget(row.hours, line, 1);
        } else {
            row.on = checkOption(rule.key, rule.label());
            grid->addWidget(row.on, line, 0, 1, 2);
        }
        auto* usual = new Label(fill(tr("Default: %1"), rule.valueText({})), Label::Role::Small);
        followTheme(usual, [usual] { usual->setMinimumWidth(scaled(120)); });
        grid->addWidget(usual, line, 2);
        row.reset->setObjectName(QString(rule.key) + "Reset");
        row.reset->setAccessibleName(fill(tr("Reset “%1”"), rule.label()));
        row.reset->setAutoDefault(false);
        setButtonRole(row.reset, ButtonRole::Compact);
        grid->addWidget(row.reset, line, 3);
        connect(row.reset, &QPushButton::clicked, this, [row] { write(row, HouseRules()); });
        write(row, chronicle().stage.houseRules);
        m_rows.append(row);
    }

    static void write(const Row& row, const HouseRules& rules) {
        if (row.hours)
            row.hours->setValue(rules.*std::get<int HouseRules::*>(row.rule->member));
        else
            row.on->setChecked(rules.*std::get<bool HouseRules::*>(row.rule->member));
    }

    Action action() override {
        HouseRules rules;
        for (const Row& row : std::as_const(m_rows)) {
            if (row.hours) {
                rules.*std::get<int HouseRules::*>(row.rule->member) = row.hours->value();
                row.hours->setToolTip(plainToolTip(duration(row.hours->value())));
            } else {
                rules.*std::get<bool HouseRules::*>(row.rule->member) = row.on->isChecked();
            }
            const bool isDefault = row.rule->valueText(rules) == row.rule->valueText({});
            setRefusal(row.reset, isDefault ? tr("This rule is at its default.") : QString());
        }
        return SetHouseRules{rules};
    }

    void present(const Result<Change>& change) override {
        if (change && change->changesNothing())
            setRefusal(primaryButton(), tr("No rule has been changed."));
    }

    QList<Row> m_rows;
};

} // namespace

void openHouseRules(Document& document, QWidget* parent) {
    (new HouseRulesDialog(document, parent))->start();
}

} // namespace scarbook
