#pragma once

#include "model/cast/character.h"
#include "model/rulebook/homebrew_form.h"
#include "widgets/actions/options.h"

class QFormLayout;
class QLineEdit;

namespace scarbook {

class Label;
class Segmented;
class TextArea;

/// The controls of a `HomebrewForm`. Only those that mean something for its kind and its way of use show.
class HomebrewFields : public QWidget {
    Q_OBJECT
public:
    HomebrewFields(const Rulebook& book, bool kindIsFixed, QWidget* parent = nullptr);

    void load(const HomebrewForm& form);
    const HomebrewForm& form() const { return m_form; }
    /// Says beside each formula what it comes to, and shows the fault under its field. Returns false for a fault
    /// that belongs to no field.
    bool annotate(const Character* reader, const std::optional<FormFault>& fault);

signals:
    void edited();

private:
    using Place = decltype(FormFault::place);
    struct FieldRow {
        QWidget* widget;
        Label* fault;
    };

    void addRow(const QString& label, const QList<QWidget*>& controls, const QList<Place>& places = {});
    void addAmountRow(const QString& label, FormAmount amount, QList<QWidget*> before = {},
                      const QList<QWidget*>& after = {});
    void buildIdentity(const Rulebook& book);
    void buildMechanics();
    void read();
    void showWhatApplies();

    HomebrewForm m_form;
    bool m_loading = false;
    QFormLayout* m_layout;
    QLineEdit* m_name;
    EnumBox<EntryKind>* m_kind;
    QComboBox* m_discipline;
    QSpinBox* m_level;
    Segmented* m_way;
    QComboBox* m_roll;
    EnumBox<Edge>* m_edge;
    EnumBox<Lasting>* m_lasting;
    EnumBox<DamageType>* m_harmType;
    TextArea* m_text;
    QLineEdit* m_byHand;
    std::map<Place, FieldRow> m_rows;
    std::map<FormAmount, std::pair<QLineEdit*, Label*>> m_amounts; ///< each with what it comes to
};

} // namespace scarbook
