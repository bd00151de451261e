#pragma once

#include "model/growth/builder.h"

#include <QWidget>

class QLineEdit;

namespace scarbook {

/// What a step of the guided path asks beside its list of choices, or in place of one.
class StepForm : public QWidget {
    Q_OBJECT
public:
    /// Shows the build as it stands. Returns whether the form has anything to ask of it.
    virtual bool load() = 0;

signals:
    void edited(const scarbook::Build& build);

protected:
    /// The builder must outlive it.
    explicit StepForm(const Builder& builder) : m_builder(builder) {}

    const Builder& builder() const { return m_builder; }
    /// As the build gives it, or else as the sheet had it.
    template <typename T>
    T detail(Field field) const {
        const FieldValues& details = m_builder.build().details;
        return details.contains(field) ? std::get<T>(details.at(field))
                                       : valueOf<T>(m_builder.foundation().character, field);
    }
    void setDetail(Field field, const FieldValue& value);

    static QLineEdit* makeLine(const QString& objectName, const QString& spokenName, const QString& placeholder = {});

private:
    const Builder& m_builder;
};

// step_forms.cpp
StepForm* makeHumanityForm(const Builder& builder);
StepForm* makeSpreadForm(const Builder& builder);
StepForm* makePatronForm(const Builder& builder);
StepForm* makeNameForm(const Builder& builder);

// ties_form.cpp
StepForm* makeTiesForm(const Builder& builder);

} // namespace scarbook
