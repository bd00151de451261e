#pragma once

#include <QLabel>

namespace scarbook {

/// Plain text in a font and colour that follow the theme and the text zoom.
class Label : public QLabel {
    Q_OBJECT
public:
    enum class Role {
        Display, ///< a character's name
        Title,   ///< a dialog's title
        Figure,  ///< a large serif number
        Lead,    ///< small serif
        Heading, ///< gold serif
        Body,
        Strong,
        Muted,
        Small,   ///< small and muted
        Caption, ///< muted capitals
        Warning,
        Danger,
    };
    /// What happens to text that is too long. Only `Whole` makes the layout wider.
    enum class Fit { Whole, Elide, Wrap };

    explicit Label(const QString& text = {}, Role role = Role::Body, Fit fit = Fit::Whole, QWidget* parent = nullptr);

    void setRole(Role role);
    /// Sets the text, and hides the label while there is none. In the role of Danger, a screen reader says it.
    void setTextOrHide(const QString& text);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void restyle();
    bool isElided() const;

    Role m_role;
    Fit m_fit;
};

Label* wrappedLabel(const QString& objectName, Label::Role role, const QString& text = {});

} // namespace scarbook
