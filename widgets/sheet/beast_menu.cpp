#include "model/cast/numbers.h"
#include "model/play/attention.h"
#include "model/play/offers.h"
#include "model/play/repertoire.h"
#include "model/vampire/resonance.h"
#include "widgets/actions/play_dialogs.h"
#include "widgets/controls/plain_text.h"
#include "widgets/sheet/cards.h"
#include "widgets/sheet/rows.h"
#include "widgets/theme/theme.h"
#include "widgets/vampire/vampire_dialogs.h"

#include <QMenu>

namespace scarbook {
namespace {

/// What the story brings on a vampire: a Compulsion, a Bane, Stains, Frenzy, a Resonance.
class BeastMenu : public QMenu {
public:
    BeastMenu(SheetBinding& sheet, QWidget* button)
        : QMenu(button), m_document(sheet.document()), m_who(sheet.id()), m_window(button->window()) {
        setAttribute(Qt::WA_DeleteOnClose);
        setToolTipsVisible(true);
        const Character& character = sheet.character();
        for (const EntryKind kind : {EntryKind::Compulsion, EntryKind::Bane})
            for (const AbilityGroup& group : repertoireOf(m_document.chronicle(), character))
                for (const Ability& ability : group.abilities)
                    if (ability.key.kind == kind)
                        addUrge(ability);
        if (isFrenzied(character))
            addDeed(Words::tr("End the &Frenzy"), EndEffect{{m_who}, frenzyByHand(m_who).name});
        else if (character.isVampire())
            addDeed(Words::tr("&Frenzy"), frenzyByHand(m_who));
        addSeparator();
        addAction(Words::tr("Mark &Stains…"), this, [this] { openStain(m_document, m_who, m_window); });
        addAction(Words::tr("&Remorse Check…"), this, [this] {
            openRemorse(m_document, m_who, m_window);
        })->setEnabled(character.harm()->stains > 0);
        if (character.isVampire())
            addResonances();
    }

private:
    QAction* addDeed(const QString& text, const Action& action, QMenu* menu = nullptr) {
        return (menu ? menu : this)->addAction(text, this, [this, action] {
            std::ignore = m_document.perform(action);
        });
    }

    void addUrge(const Ability& ability) {
        const bool compels = ability.key.kind == EntryKind::Compulsion;
        const QString name = withoutMnemonic(excerpt(ability.name));
        const Use use{m_who, ability.key};
        QAction* item = nullptr;
        if (ability.handle == Ability::Handle::End) {
            item = addDeed(fill(compels ? Words::tr("End the &Compulsion: %1") : Words::tr("End the &Bane: %1"), name),
                           EndEffect{{m_who}, ability.key.id});
        } else if (ability.handle == Ability::Handle::Use) {
            const QString text = fill(compels ? Words::tr("&Compulsion: %1") : Words::tr("&Bane: %1"), name);
            item = asksNothing(m_document.chronicle(), use)
                       ? addDeed(text, use)
                       : addAction(fill(Words::tr("%1…"), text), this,
                                   [this, use] { openUse(m_document, m_who, use.what, m_window); });
        } else {
            return;
        }
        setRefusal(item, ability.refusal, ability.text);
    }

    void addResonances() {
        QMenu* humors = addMenu(Words::tr("Reso&nance"));
        for (const Humor humor : allOf<Humor>()) {
            QMenu* strengths = humors->addMenu(humorText(humor));
            for (const Intensity intensity : allOf<Intensity>())
                addDeed(labelOf(intensity), SetResonance{m_who, humor, int(intensity) + 1}, strengths);
        }
    }

    Document& m_document;
    QUuid m_who;
    QWidget* m_window;
};

} // namespace

QWidget* makeBeastButton(SheetBinding& sheet) {
    auto* button = new QPushButton(Words::tr("The Beast…"));
    button->setObjectName("beast");
    setButtonRole(button, ButtonRole::Compact);
    QObject::connect(button, &QPushButton::clicked, &sheet, [&sheet, button] {
        (new BeastMenu(sheet, button))->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    sheet.follow(button, [&sheet, button](const Character& character) {
        button->setVisible(hasPlaybook(character));
        if (hasPlaybook(character))
            setRefusal(button, reasonOf(whyNot(sheet.document().chronicle(), character, Move::TakeDamage)),
                       Words::tr("Compulsion, Frenzy, Stains, Remorse and Resonance"));
    });
    return button;
}

} // namespace scarbook
