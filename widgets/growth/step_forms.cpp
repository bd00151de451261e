#include "model/cast/editing.h"
#include "widgets/actions/character_picker.h"
#include "widgets/actions/options.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/label.h"
#include "widgets/controls/segmented.h"
#include "widgets/controls/text_area.h"
#include "widgets/growth/step_form.h"

#include <QFormLayout>
#include <QLineEdit>

namespace scarbook {
namespace {

FlowLayout* flowIn(QWidget* form) {
    auto* layout = new FlowLayout(form, 14);
    layout->setContentsMargins({});
    return layout;
}

class HumanityForm : public StepForm {
    Q_DECLARE_TR_FUNCTIONS(HumanityForm)
public:
    explicit HumanityForm(const Builder& given) : StepForm(given) {
        flowIn(this)->addWidget(labelled(tr("Humanity to start from"), m_humanity));
        connect(m_humanity, &QSpinBox::valueChanged, this, [this](int humanity) {
            Build build = builder().build();
            build.humanity = humanity;
            emit edited(build);
        });
    }

    bool load() override {
        const Entry* age = builder().made().character.book.find(EntryKind::Age, builder().build().age);
        if (!age || builder().foundation().takesUp)
            return false;
        const Range usual = age->as<AgeFacts>()->humanity;
        const int chosen = builder().build().humanity.value_or(usual.min);
        const Range range = builder().isOverruled() || !usual.contains(chosen) ? limits::dots : usual;
        const QSignalBlocker quiet(m_humanity);
        m_humanity->setRange(range.min, range.max);
        m_humanity->setValue(chosen);
        return range.min < range.max;
    }

private:
    QSpinBox* m_humanity = numberOption("humanity", limits::dots, 0);
};

class SpreadForm : public StepForm {
public:
    explicit SpreadForm(const Builder& given) : StepForm(given) {
        FlowLayout* layout = flowIn(this);
        for (const Stat stat : allOf<Stat>()) {
            QComboBox* box = m_boxes.emplace_back(new QComboBox);
            box->setObjectName("spread-" + keyOf(stat));
            layout->addWidget(labelled(labelOf(stat), box));
            connect(box, &QComboBox::activated, this, [this, stat, box] {
                emit edited(builder().withStat(stat, box->currentData().toInt()));
                load();
            });
        }
    }

    bool load() override {
        const std::optional<StatLine>& stats = builder().build().stats;
        if (!stats)
            return false;
        for (const Stat stat : allOf<Stat>()) {
            QComboBox* box = m_boxes[int(stat)];
            box->clear();
            for (const int rating : builder().ratingsFor(stat))
                box->addItem(signedNumeral(rating), rating);
            box->setCurrentIndex(box->findData((*stats)[std::size_t(stat)]));
        }
        return true;
    }

private:
    QList<QComboBox*> m_boxes;
};

class PatronForm : public StepForm {
    Q_DECLARE_TR_FUNCTIONS(PatronForm)
public:
    explicit PatronForm(const Builder& given) : StepForm(given) {
        flowIn(this)->addWidget(labelled(tr("Patron, whose Disciplines you can learn"), m_patron));
        connect(m_patron, &QComboBox::activated, this, [this] { setDetail(Field::Patron, m_patron->current()); });
    }

    bool load() override {
        const Character& character = builder().made().character;
        if (!appliesTo(Field::Patron, character))
            return false;
        const auto isOffered = [&](const Character& one) { return one.id != character.id && canBePatron(one); };
        m_patron->offer(builder().chronicle().cast, isOffered, tr("Nobody on the roster"));
        m_patron->setCurrent(detail<QUuid>(Field::Patron));
        return true;
    }

private:
    CharacterPicker* m_patron = new CharacterPicker("patron", {});
};

class NameForm : public StepForm {
    Q_DECLARE_TR_FUNCTIONS(NameForm)
public:
    explicit NameForm(const Builder& given) : StepForm(given) {
        m_form->setContentsMargins({});
        m_form->setHorizontalSpacing(14);
        m_form->setVerticalSpacing(10);
        addLine(Field::Name, {});
        m_form->addRow(m_question, m_answer);
        addLine(Field::Concept, tr("In a few words"));
        addLine(Field::Player, {});
        addLine(Field::Group, tr("No group"));
        m_played->addSegment(int(true), tr("A player"), "playedByPlayer");
        m_played->addSegment(int(false), tr("The storyteller (NPC)"), "npc");
        addRow(tr("Played by"), m_played);
        m_notes->setObjectName("notes");
        m_notes->setTabChangesFocus(true);
        m_notes->setPlaceholderText(tr("How old they look, what people notice first, and who made them"));
        addRow(tr("Notes"), m_notes);

        connect(m_answer, &QLineEdit::textEdited, this, [this](const QString& text) {
            Build build = builder().build();
            build.answer = text;
            emit edited(build);
        });
        connect(m_played, &Segmented::chosen, this, [this](int id) { setDetail(Field::PlayerCharacter, id != 0); });
        connect(m_notes, &TextArea::textChanged, this, [this] { setDetail(Field::Notes, m_notes->toPlainText()); });
    }

    bool load() override {
        for (const auto& [field, line] : m_lines)
            line->setText(detail<QString>(field));
        const PlaybookTerms* terms = playbookTermsOf(builder().made().character);
        const PlaybookQuestion question = terms ? terms->question.value_or(PlaybookQuestion()) : PlaybookQuestion();
        m_form->setRowVisible(m_answer, !question.name.isEmpty());
        m_question->setText(question.name);
        m_answer->setAccessibleName(question.ask);
        m_answer->setPlaceholderText(question.ask);
        m_answer->setText(builder().build().answer);
        m_played->setCurrent(int(detail<bool>(Field::PlayerCharacter)));
        const QSignalBlocker quiet(m_notes);
        m_notes->setPlainText(detail<QString>(Field::Notes));
        return true;
    }

private:
    void addRow(const QString& label, QWidget* control) {
        control->setAccessibleName(label);
        m_form->addRow(new Label(label, Label::Role::Muted), control);
    }

    void addLine(Field field, const QString& placeholder) {
        const FieldInfo& info = *findField(Rules::Harm, field);
        QLineEdit* line = m_lines[field] = makeLine(info.key, info.label(), placeholder);
        addRow(info.label(), line);
        connect(line, &QLineEdit::textEdited, this,
                [this, field](const QString& text) { setDetail(field, text.simplified()); });
    }

    QFormLayout* m_form = new QFormLayout(this);
    std::map<Field, QLineEdit*> m_lines;
    Label* m_question = new Label({}, Label::Role::Muted);
    QLineEdit* m_answer = makeLine("answer", tr("Your Playbook’s question"));
    Segmented* m_played = new Segmented;
    TextArea* m_notes = new TextArea;
};

} // namespace

void StepForm::setDetail(Field field, const FieldValue& value) {
    Build build = m_builder.build();
    build.details[field] = value;
    emit edited(build);
}

QLineEdit* StepForm::makeLine(const QString& objectName, const QString& spokenName, const QString& placeholder) {
    auto* line = new QLineEdit;
    line->setObjectName(objectName);
    line->setAccessibleName(spokenName);
    line->setPlaceholderText(placeholder);
    line->setMaxLength(limits::nameLength);
    return line;
}

StepForm* makeHumanityForm(const Builder& builder) {
    return new HumanityForm(builder);
}

StepForm* makeSpreadForm(const Builder& builder) {
    return new SpreadForm(builder);
}

StepForm* makePatronForm(const Builder& builder) {
    return new PatronForm(builder);
}

StepForm* makeNameForm(const Builder& builder) {
    return new NameForm(builder);
}

} // namespace scarbook
