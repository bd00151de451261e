#include "model/document/document.h"
#include "model/growth/creating.h"
#include "model/growth/surprise.h"
#include "widgets/actions/options.h"
#include "widgets/controls/ask_before.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/tab_order.h"
#include "widgets/growth/choice_pane.h"
#include "widgets/growth/growing_sheet.h"
#include "widgets/growth/growth_dialogs.h"
#include "widgets/growth/step_bar.h"
#include "widgets/growth/step_form.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QScreen>

namespace scarbook {
namespace {

/// The guided path. Nothing reaches the chronicle until it is finished or put off, which is then one step to undo.
class CreationDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(CreationDialog)
public:
    CreationDialog(Document& document, const QUuid& who, const Build& start, QWidget* parent);
    ~CreationDialog() override;
    Q_DISABLE_COPY_MOVE(CreationDialog)

    /// Goes on to the next step, and from the last one finishes.
    void accept() override;
    void reject() override;
    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void addButtons();
    void followChronicle();
    void goTo(BuildStep step);
    void focusStep();
    void take(const ChoicePane::Line& line);
    void surprise();
    void showForm();
    void refresh();
    void showProblems();
    void say(const QString& refusal);
    void commit(bool unfinished);

    Document& m_document;
    QUuid m_who;
    bool m_inCast;
    Builder m_builder;
    Build m_opened;
    struct Surprised {
        Build given;
        Build made;
    };
    std::optional<Surprised> m_surprised;
    BuildStep m_step = BuildStep::Age;
    bool m_committing = false;

    StepBar* m_steps = new StepBar;
    Label* m_explanation = wrappedLabel("explanation", Label::Role::Body);
    ChoicePane* m_choices = new ChoicePane(ChoicePane::Manner::Ticking);
    std::map<BuildStep, StepForm*> m_forms;
    Label* m_problems = wrappedLabel("problems", Label::Role::Muted);
    GrowingSheet* m_sheet = new GrowingSheet;
    QCheckBox* m_overrule = checkOption("overrule", tr("The storyteller &overrules the book"));
    QPushButton* m_back = nullptr;
};

CreationDialog::CreationDialog(Document& document, const QUuid& who, const Build& start, QWidget* parent)
    : Dialog({}, {}, parent), m_document(document), m_who(who), m_inCast(document.cast().find(who) != nullptr),
      m_builder(document.chronicle(), foundationOf(document.chronicle(), who), start), m_opened(start) {
    setObjectName("creationDialog");
    const Foundation& foundation = m_builder.foundation();
    setTitle(!m_inCast ? tr("Make a vampire")
                       : fill(foundation.takesUp ? tr("%1 takes up a Playbook") : tr("Finish making %1"),
                              excerpt(document.cast().find(who)->name)));
    layOut();
    addButtons();

    connect(m_steps, &Segmented::chosen, this, [this](int step) {
        goTo(BuildStep(step));
        // The arrow keys move along the steps, and must not be left behind by the focus.
        if (!focusWidget() || !m_steps->isAncestorOf(focusWidget()) || !showsFocus(focusWidget()))
            focusStep();
    });
    connect(m_choices, &ChoicePane::taken, this, &CreationDialog::take);
    connect(m_overrule, &QCheckBox::toggled, this, [this](bool overruled) {
        m_builder.setOverruled(overruled);
        showForm();
        refresh();
    });
    connect(&document, &Document::changed, this, &CreationDialog::followChronicle);
    connect(&document, &QObject::destroyed, this, [this] { done(Rejected); });
    const bool resumes = m_inCast && isUnfinished(*document.cast().find(who));
    goTo(resumes ? m_builder.firstUnsettled() : BuildStep::Age);
    focusStep();
}

CreationDialog::~CreationDialog() {
    // Controls still signal while they lose the focus, which is after the builder has gone.
    for (const auto& [step, form] : m_forms)
        delete form;
}

void CreationDialog::layOut() {
    m_overrule->setToolTip(plainToolTip(tr("Allows what the book does not. The journal lists each thing allowed.")));
    m_forms = {{BuildStep::Age, makeHumanityForm(m_builder)},
               {BuildStep::Stats, makeSpreadForm(m_builder)},
               {BuildStep::Disciplines, makePatronForm(m_builder)},
               {BuildStep::Ties, makeTiesForm(m_builder)},
               {BuildStep::Name, makeNameForm(m_builder)}};

    auto* columns = new QHBoxLayout;
    auto* asking = new QVBoxLayout;
    auto* side = new QVBoxLayout;
    body()->addWidget(m_steps);
    body()->addLayout(columns, 1);
    columns->setSpacing(14);
    columns->addLayout(asking, 8);
    columns->addLayout(side, 3);
    asking->addWidget(m_explanation);
    asking->addWidget(m_choices, 1);
    for (const auto& [step, form] : m_forms) {
        asking->addWidget(form, step >= BuildStep::Ties ? 1 : 0);
        connect(form, &StepForm::edited, this, [this](const Build& build) {
            m_builder.setBuild(build);
            refresh();
        });
    }
    asking->addWidget(m_problems);
    followTheme(this, [this] { m_sheet->setMinimumWidth(std::min(scaled(290), 420)); });
    side->addWidget(m_sheet, 1);
    side->addWidget(m_overrule);
}

void CreationDialog::addButtons() {
    m_back = addButton(tr("&Back"), "back");
    QPushButton* chance = addButton(tr("&Surprise me"), "surprise");
    QPushButton* later = addButton(tr("Finish &later"), "later");
    chance->setToolTip(plainToolTip(tr("Chance makes each choice that you have not. Press it again for another try.")));
    later->setToolTip(plainToolTip(tr("Keeps the choices so far on their sheet, which has a button to go on.")));
    for (QPushButton* button : {m_back, chance, later, cancelButton()})
        button->setAutoDefault(false);
    connect(m_back, &QPushButton::clicked, this, [this] {
        goTo(BuildStep(int(m_step) - 1));
        focusStep();
    });
    connect(chance, &QPushButton::clicked, this, &CreationDialog::surprise);
    connect(later, &QPushButton::clicked, this, [this] { commit(true); });
}

QSize CreationDialog::sizeHint() const {
    return QSize(scaled(1120), scaled(700)).boundedTo(screen()->availableSize() - QSize(16, 48));
}

void CreationDialog::followChronicle() {
    if (m_committing)
        return;
    const auto foundation = attempt([this] { return foundationOf(m_document.chronicle(), m_who); });
    if (!foundation || (m_inCast && !m_document.cast().find(m_who)))
        return done(Rejected);
    m_builder.setFoundation(*foundation);
    refresh();
}

void CreationDialog::goTo(BuildStep step) {
    m_step = step;
    m_choices->reset();
    m_choices->setVisible(step < BuildStep::Ties);
    showForm();
    refresh();
    tabThrough(tabStopsIn(*this));
}

void CreationDialog::focusStep() {
    if (!m_choices->isHidden())
        return m_choices->setFocus(Qt::OtherFocusReason);
    tabStopsIn(*m_forms.at(m_step)).first()->setFocus(Qt::TabFocusReason);
}

void CreationDialog::take(const ChoicePane::Line& line) {
    if (!line.refusal.isEmpty())
        return say(fill(tr("%1: %2 The storyteller can overrule this."), line.choice.name, line.refusal));
    if (!line.choice.result)
        return say(fill(tr("%1 comes with your other choices, or was yours before."), line.choice.name));
    m_builder.setBuild(*line.choice.result);
    showForm();
    refresh();
}

void CreationDialog::surprise() {
    const Build given = m_surprised && m_surprised->made == m_builder.build() ? m_surprised->given : m_builder.build();
    m_builder.setBuild(
        surprised(m_document.chronicle(), m_builder.foundation(), given, QRandomGenerator::global()->generate()));
    m_surprised = {given, m_builder.build()};
    goTo(BuildStep::Name);
    focusStep();
}

void CreationDialog::showForm() {
    for (const auto& [step, form] : m_forms)
        form->setVisible(step == m_step && form->load());
}

void CreationDialog::refresh() {
    m_steps->display(m_builder, m_step);
    m_explanation->setText(m_builder.explanation(m_step));
    QList<ChoicePane::Line> lines;
    for (const BuildChoice& choice : m_builder.choicesAt(m_step))
        lines.append({choice, m_builder.isOverruled() ? QString() : m_builder.whyNot(m_step, choice)});
    m_choices->display(lines, m_builder.made().character);
    m_sheet->display(m_document.chronicle(), m_builder.made());
    m_back->setEnabled(m_step != BuildStep::Age);
    showProblems();
}

void CreationDialog::showProblems() {
    const bool last = m_step == BuildStep::Name;
    const QStringList obstacles = last ? m_builder.obstacles() : QStringList();
    primaryButton()->setText(last ? tr("&Finish") : tr("&Next"));
    setRefusal(primaryButton(), obstacles.join(u'\n'));
    const bool warns = !obstacles.isEmpty() || m_builder.worstAt(m_step) == Gravity::Broken;
    m_problems->setRole(warns ? Label::Role::Warning : Label::Role::Muted);
    m_problems->setText(obstacles.isEmpty() ? m_builder.problemsAt(m_step).join(u' ') : obstacles.join(u'\n'));
}

void CreationDialog::say(const QString& refusal) {
    m_problems->setRole(Label::Role::Danger);
    m_problems->setTextOrHide(refusal);
}

void CreationDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // A held Enter would run through every step.
        if (event->isAutoRepeat() || (m_choices->isAncestorOf(focusWidget()) &&
                                      m_choices->takeSought(m_builder.worstAt(m_step) >= Gravity::Missing)))
            return;
        if (auto* button = qobject_cast<QPushButton*>(focusWidget()); button && !button->isCheckable())
            return button->click();
        return m_steps->isAncestorOf(focusWidget()) ? focusStep() : primaryButton()->click();
    }
    Dialog::keyPressEvent(event);
}

void CreationDialog::accept() {
    if (m_step == BuildStep::Name)
        return commit(false);
    goTo(BuildStep(int(m_step) + 1));
    focusStep();
}

void CreationDialog::reject() {
    if (m_builder.build() == m_opened)
        return Dialog::reject();
    askBefore(this, tr("Discard These Choices?"), tr("They are not saved. Finish later would keep them."),
              tr("Discard"), [this] { done(Rejected); });
}

void CreationDialog::commit(bool unfinished) {
    const QScopedValueRollback committing(m_committing, true);
    const auto made = m_document.perform(Create{m_builder.build(), m_who, m_builder.isOverruled(), unfinished});
    if (made)
        return done(Accepted);
    say(made.reason());
}

} // namespace

void openCreation(Document& document, const Build& start, QWidget* parent) {
    document.endTyping();
    (new CreationDialog(document, QUuid::createUuid(), start, parent))->openAndForget();
}

void openBuildOf(Document& document, const QUuid& who, QWidget* parent) {
    document.endTyping();
    if (const Character* character = document.cast().find(who); character && character->harm())
        (new CreationDialog(document, who, buildOf(document.chronicle(), who), parent))->openAndForget();
}

} // namespace scarbook
