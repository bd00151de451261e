#include "model/cast/holdings.h"
#include "widgets/controls/label.h"
#include "widgets/controls/plain_text.h"
#include "widgets/controls/reading_order.h"
#include "widgets/portrait/portrait_button.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/field_editors.h"
#include "widgets/sheet/growth_parts.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLineEdit>

namespace scarbook {
namespace {

QString subtitleOf(const Character& character) {
    QStringList parts{character.kindText(), character.clan};
    if (character.harm())
        parts += natureNamesOf(character);
    parts += {fill(SheetBinding::tr("%1 rules"), labelOf(character.rules())), character.group};
    parts.removeAll(QString());
    parts.removeDuplicates();
    std::ranges::transform(parts, parts.begin(), isolated);
    return parts.join(QStringLiteral("  ·  "));
}

/// Gives a long name smaller type before it is cut off.
class NameFitter : public QObject {
public:
    explicit NameFitter(QLineEdit* name) : QObject(name), m_name(name) {
        name->installEventFilter(this);
        connect(name, &QLineEdit::textChanged, this, &NameFitter::fit);
        followTheme(this, [this] {
            m_name->setFixedHeight(QFontMetrics(fontOf(TextStyle::Display)).height());
            fit();
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            fit();
        return false;
    }

private:
    void fit() {
        TextStyle style = TextStyle::Display;
        for (const TextStyle smaller : {TextStyle::Title, TextStyle::Lead})
            if (QFontMetrics(fontOf(style)).horizontalAdvance(m_name->text()) > m_name->width() - scaled(10))
                style = smaller;
        m_name->setFont(fontOf(style));
    }

    QLineEdit* m_name;
};

QLineEdit* makeNameEditor(SheetBinding& sheet) {
    QLineEdit* name = lineEditor(sheet, Field::Name, Save::WhenDone);
    name->setFrame(false);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    new NameFitter(name);
    followTheme(name, [name] {
        QPalette clear;
        clear.setColor(QPalette::Base, colors().page);
        name->setPalette(clear);
    });
    return name;
}

QPushButton* makeLockButton(SheetBinding& sheet) {
    auto* lock = new QPushButton;
    lock->setObjectName("locked");
    lock->setCheckable(true);
    lock->setToolTip(
        SheetBinding::tr("Guard the traits against stray clicks. Tracks, Hunger and Willpower still work."));
    QObject::connect(lock, &QPushButton::clicked, &sheet, [&sheet](bool on) { sheet.edit({{Field::Locked, on}}); });
    sheet.follow(lock, [lock](const Character& character) {
        const QString text = character.locked ? SheetBinding::tr("Traits locked") : SheetBinding::tr("Lock traits");
        lock->setChecked(character.locked);
        if (lock->text() == text)
            return;
        lock->setText(text);
        lock->setIcon(character.locked ? iconOf(Icon::Lock, &Colors::heading) : QIcon());
    });
    return lock;
}

PortraitButton* makePortraitButton(SheetBinding& sheet) {
    auto* portrait = new PortraitButton;
    QObject::connect(portrait, &PortraitButton::chosen, &sheet, [&sheet](const QByteArray& image) {
        std::ignore = sheet.document().perform(SetPortrait{sheet.id(), image});
    });
    sheet.follow(portrait, [&sheet, portrait, shown = QString()](const Character& character) mutable {
        portrait->setName(character.name);
        if (std::exchange(shown, character.portrait) != character.portrait)
            portrait->setImage(sheet.document().portrait(character.portrait));
        setRefusal(portrait, sheet.lockOn(Field::Portrait), SheetBinding::tr("Choose, drop or paste a portrait"));
    });
    return portrait;
}

} // namespace

QWidget* makeHeader(SheetBinding& sheet) {
    auto* header = new QWidget;
    auto* subtitle = new Label({}, Label::Role::Muted, Label::Fit::Elide);
    subtitle->setObjectName("subtitle");
    subtitle->setIndent(2);
    sheet.follow(subtitle, [subtitle](const Character& character) { subtitle->setText(subtitleOf(character)); });

    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(16);
    layout->addWidget(makePortraitButton(sheet));
    auto* titles = new QVBoxLayout;
    layout->addLayout(titles, 1);
    titles->setSpacing(0);
    titles->addStretch();
    titles->addWidget(makeNameEditor(sheet));
    titles->addWidget(subtitle);
    auto* buttons = new QVBoxLayout;
    layout->addLayout(buttons);
    buttons->setSpacing(6);
    buttons->addWidget(makeLockButton(sheet));
    if (sheet.rules() == Rules::Harm) {
        titles->addWidget(makePendingGrowthLine(sheet));
        buttons->addWidget(makeGrowthButton(sheet));
    }
    titles->addStretch();
    buttons->addStretch();
    return header;
}

} // namespace scarbook
